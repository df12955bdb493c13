// The list of problems, which takes the page's place while it is open.
import type { App } from "./app.ts";
import { byId, make, onClick, setText } from "./dom.ts";
import { leaveLearn } from "./place.ts";
import { showOwnRules } from "./play/own-rules.ts";
import type { Store } from "./storage/store.ts";
import type { ProblemWords } from "./wasm.ts";

const CHAPTERS = ["featured", "one_pile", "many_piles"] as const;

/** "돌게임3" finds "돌 게임 3", and "misere" finds "Misère". */
function plain(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/[^\p{L}\p{N}\n]/gu, "")
    .toLowerCase();
}

/** What people put around a number or a title. */
const FILLER = /백준|baekjoon|boj|problem|문제|번/gi;

/** 2 for its very number or title, 1 for a part of one, and otherwise 0. */
function relevance({ id, number, titles }: ProblemWords, query: string): number {
  const names = plain(`${titles}\n${id}\n${number}`);
  const wanted = plain(query.replace(FILLER, ""));
  const hasNumber = query.split(/\D/).includes(String(number));
  return hasNumber || names.split("\n").includes(wanted) ? 2 : Number(names.includes(wanted));
}

class Chooser {
  readonly #app: App;
  readonly #store: Store;
  readonly #search = byId("problem-search", HTMLInputElement);

  constructor(app: App, store: Store) {
    this.#app = app;
    this.#store = store;
    this.#search.addEventListener("input", () => this.fill());
    this.#search.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.isComposing || !this.#search.value) return;
      // Or the same key would press the button that gets the focus back.
      event.preventDefault();
      byId("chapters").querySelector("a")?.click();
    });
  }

  get isOpen(): boolean {
    return !byId("chooser").hidden;
  }

  open(): void {
    this.#search.value = "";
    this.fill();
    this.#show(true);
    // On a phone that would raise the keyboard over the list.
    if (!matchMedia("(pointer: coarse)").matches) this.#search.focus();
  }

  close(): void {
    if (!this.isOpen) return;
    const hadFocus = byId("chooser").contains(document.activeElement);
    this.#show(false);
    if (hadFocus) byId("problems").focus();
  }

  fill(): void {
    const app = this.#app;
    const query = this.#search.value;
    const found = [2, 1].flatMap((rank) =>
      app.problems.filter((problem) => relevance(problem, query) === rank),
    );
    const chapters = new Set([...found.map(({ chapter }) => chapter), ...CHAPTERS]);
    const sections = [...chapters].flatMap((chapter) => {
      const cards = found.flatMap((each) => (each.chapter === chapter ? this.#cardOf(each) : []));
      if (chapter === "many_piles" && plain(app.say("own_rules")).includes(plain(query)))
        cards.push(this.#ownRulesCard());
      const heading = make(
        "h2",
        {},
        app.say(chapter),
        " ",
        make("span", {}, app.say(`${chapter}_hint`)),
      );
      return cards.length > 0 ? [heading, make("div", { className: "cards" }, ...cards)] : [];
    });
    byId("chapters").replaceChildren(...sections);
    setText(byId("no-problem"), sections.length > 0 ? "" : app.say("no_problem_found"));
    this.#search.placeholder = app.say("search_problems");
  }

  #show(isOpen: boolean): void {
    byId("chooser").hidden = !isOpen;
    byId("problems").ariaExpanded = String(isOpen);
    scrollTo(0, 0);
  }

  /** A real link, so that it can be copied or opened in another tab. */
  #cardOf({ id, number, title, summary }: ProblemWords): HTMLElement {
    const app = this.#app;
    const onclick = (event: MouseEvent) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      this.close();
      if (id !== app.summary.problem) app.load((workspace) => workspace.select(id));
      leaveLearn(app);
    };
    const card = make(
      "a",
      { href: `#${number}`, onclick, ariaCurrent: String(id === app.summary.problem) },
      make("b", {}, title),
      this.#store.hasPassed(id) ? make("span", { className: "passed" }, app.say("passed")) : "",
      make("span", {}, app.wasm.workspace.variantOf(id) ? app.say("own_rules") : summary),
      make("span", {}, String(number)),
    );
    card.dataset.problem = id;
    return card;
  }

  #ownRulesCard(): HTMLElement {
    const app = this.#app;
    return make(
      "button",
      { id: "own-rules", type: "button", onclick: () => showOwnRules(app) },
      make("b", {}, `${app.say("own_rules")}…`),
      make("span", {}, app.say("own_rules_summary")),
    );
  }
}

/** A wide header has tabs for the main games, so there its button names only the others. */
function nameTheProblem(app: App): void {
  const title = app.summary.variant ? app.say("own_rules") : app.problem.title;
  const hasTab = app.problem.chapter === "featured";
  const button = byId("problems");
  const [wide, narrow] = button.children;
  if (wide) setText(wide, hasTab ? app.say("problems") : title);
  if (narrow) setText(narrow, title);
  button.classList.toggle("current", !hasTab);
  button.ariaLabel = `${app.say("problems")}: ${title}`;
}

export function setUpChooser(app: App, store: Store): void {
  const chooser = new Chooser(app, store);
  onClick("problems", () => (chooser.isOpen ? chooser.close() : chooser.open()));
  for (const id of ["tabs", "places"]) onClick(id, () => chooser.close());
  document.addEventListener("keydown", ({ key }) => {
    if (key === "Escape" && !byId("dialog", HTMLDialogElement).open) chooser.close();
  });
  addEventListener("popstate", () => chooser.close());
  app.on("loaded", () => chooser.close());
  app.on("language", () => chooser.isOpen && chooser.fill());
  app.on("summary", () => nameTheProblem(app));
}
