// "Set homework": the dialog in which a teacher picks the problems.
import type { CodeApp } from "../code/words.ts";
import { hint, labelled, showDialog } from "../dialogs.ts";
import { make } from "../dom.ts";
import { ranked } from "../problems/search.ts";
import type { Catalogue, Listed } from "./catalogue.ts";
import { type Homework, nameOf } from "./homework.ts";

const MOST_FOUND = 30;

interface Chosen extends Listed {
  /** As typed. Empty for the problem's own rules. */
  moves: string;
  lastLoses: boolean;
}

/** As `--moves` and `--misere` spell it. */
const variantOf = ({ moves, lastLoses }: Chosen) => moves.trim() + (lastLoses ? "/misere" : "");

/** What is typed stays while the dialog is closed, so that a problem can be made meanwhile. */
export class Setter {
  readonly #app: CodeApp;
  readonly #catalogue: Catalogue;
  readonly #onSet: (homework: Homework) => void;
  readonly #title = make("input", { id: "homework-title", maxLength: 80, autocomplete: "off" });
  readonly #search = make("input", { id: "homework-search", autocomplete: "off" });
  readonly #list = make("ol", { id: "homework-chosen" });
  readonly #found = make("div", { id: "homework-found" });
  readonly #objection = make("p", { id: "homework-error", className: "warning", role: "alert" });
  #all: Listed[] = [];
  #chosen: Chosen[] = [];

  constructor(app: CodeApp, catalogue: Catalogue, onSet: (homework: Homework) => void) {
    this.#app = app;
    this.#catalogue = catalogue;
    this.#onSet = onSet;
    this.#search.oninput = () => this.#showFound();
    this.#search.onkeydown = ({ key, isComposing }) => {
      if (key === "Enter" && !isComposing) this.#found.querySelector("button")?.click();
    };
  }

  async show(): Promise<void> {
    const app = this.#app;
    this.#all = await this.#catalogue.all();
    this.#title.placeholder = app.say("homework_example");
    this.#search.placeholder = app.say("search_problems");
    this.#draw();
    const set = { id: "homework-set", className: "solid", onclick: () => this.#set() };
    showDialog(
      app.say("set_homework"),
      labelled(app.say("homework_title"), this.#title),
      this.#list,
      labelled(app.say("add_problem"), this.#search),
      this.#found,
      this.#objection,
      make("button", set, app.say("make_link")),
    );
    this.#title.focus();
  }

  #draw(): void {
    this.#objection.textContent = "";
    this.#list.replaceChildren(...this.#chosen.map((chosen) => this.#rowOf(chosen)));
    this.#showFound();
  }

  #labelOf({ set, number }: Listed): (Node | string)[] {
    return [nameOf(this.#app, set), " ", make("small", {}, number ? `#${number}` : "")];
  }

  #showFound(): void {
    const isFree = ({ set }: Listed) =>
      this.#chosen.every((each) => each.set.problem !== set.problem);
    const found = ranked(this.#all, this.#search.value).filter(isFree).slice(0, MOST_FOUND);
    const buttons = found.map((listed) => {
      const button = make("button", { onclick: () => this.#add(listed) }, ...this.#labelOf(listed));
      button.dataset.problem = listed.set.problem;
      return button;
    });
    this.#found.replaceChildren(
      ...(found.length > 0 ? buttons : [hint(this.#app.say("none_found"))]),
    );
  }

  /** A game comes with any rules that the teacher is playing it by. */
  #add(listed: Listed): void {
    const { workspace } = this.#app.wasm;
    const variant = listed.allowsVariants ? workspace.variantOf(listed.set.problem) : "";
    const [moves = "", ending] = variant.split("/");
    this.#chosen.push({ ...listed, moves, lastLoses: ending === "misere" });
    this.#search.value = "";
    this.#draw();
    if (!matchMedia("(pointer: coarse)").matches) this.#search.focus();
  }

  #rowOf(chosen: Chosen): HTMLElement {
    const app = this.#app;
    const onclick = () => {
      this.#chosen = this.#chosen.filter((each) => each !== chosen);
      this.#draw();
    };
    const rules = this.#rulesOf(chosen);
    const ownRules = make("button", { className: "link" }, app.say("own_rules"));
    rules.hidden = !variantOf(chosen);
    ownRules.hidden = !chosen.allowsVariants || !rules.hidden;
    ownRules.onclick = () => {
      [rules.hidden, ownRules.hidden] = [false, true];
      rules.querySelector("input")?.focus();
    };
    const remove = make("button", { className: "link", onclick }, app.say("take_out"));
    const head = make(
      "div",
      { className: "actions" },
      make("b", {}, ...this.#labelOf(chosen)),
      ownRules,
      remove,
    );
    return make("li", {}, head, rules);
  }

  #rulesOf(chosen: Chosen): HTMLElement {
    const placeholder = this.#app.say("own_moves_example");
    const moves = make("input", { value: chosen.moves, placeholder, ariaLabel: placeholder });
    const lastLoses = make("input", { type: "checkbox", checked: chosen.lastLoses });
    const oninput = () =>
      Object.assign(chosen, { moves: moves.value, lastLoses: lastLoses.checked });
    const ending = make("label", { className: "check" }, lastLoses, this.#app.say("last_loses"));
    return make("div", { className: "actions rules", oninput }, moves, ending);
  }

  async #set(): Promise<void> {
    const wanted = this.#chosen.map((each) => ({
      problem: each.set.problem,
      variant: variantOf(each),
    }));
    const homework = await this.#catalogue.homeworkOf(this.#title.value.trim(), wanted);
    if (typeof homework === "string") {
      this.#objection.textContent = homework;
      return;
    }
    this.#chosen = [];
    this.#title.value = "";
    this.#onSet(homework);
  }
}
