// The list of problems, which takes the page's place while it is open.
import type { App } from "./app.ts";
import type { MyCode } from "./code/my-code.ts";
import { byId, make, onClick, setText } from "./dom.ts";
import { titleOf } from "./homework/homework.ts";
import { goToProblem, isInCode, leaveLearn } from "./place.ts";
import { showOwnRules } from "./play/own-rules.ts";
import { collectionOf, EXAMPLES, fragmentOf } from "./problems/collection.ts";
import { plain, ranked, type Searchable } from "./problems/search.ts";
import { HOMEWORK, type Store, TABLE } from "./storage/store.ts";

const CHAPTERS = [
  "featured",
  "any_problem",
  "one_pile",
  "many_piles",
  "homework",
  "collection",
] as const;

type Chapter = (typeof CHAPTERS)[number];

/** Of one chapter. A longer query finds the rest. */
const MOST_CARDS = 60;

interface Entry extends Searchable {
  id: string;
  chapter: Chapter;
  title: string;
  summary?: string;
}

class Chooser {
  readonly #app: App;
  readonly #store: Store;
  readonly #myCode: MyCode;
  readonly #search = byId("problem-search", HTMLInputElement);
  /** Of the site's collection. */
  #members: Entry[] = [];

  constructor(app: App, store: Store, myCode: MyCode) {
    this.#myCode = myCode;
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
    void this.#fetchMembers();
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
    const found = ranked([...this.#games(), ...this.#others(query)], query);
    const homework = query ? [] : this.#homeworkCards();
    const leading = query
      ? found.map(({ chapter }) => chapter)
      : homework.map(() => "homework" as const);
    const chapters = new Set([...leading, ...CHAPTERS]);
    const sections = [...chapters].flatMap((chapter) => {
      const entries = found.filter((each) => each.chapter === chapter).slice(0, MOST_CARDS);
      const [links, buttons] = [
        chapter === "homework" ? homework : entries.map((each) => this.#cardOf(each)),
        this.#buttonsOf(chapter, query),
      ];
      const cards = chapter === "any_problem" ? [...buttons, ...links] : [...links, ...buttons];
      const hint = make("span", {}, app.say(`${chapter}_hint`, this.#members.length));
      const heading = make("h2", {}, app.say(chapter), " ", hint);
      const isShown =
        cards.length > 0 || (chapter === "collection" && !query && this.#members.length > 0);
      return isShown ? [heading, make("div", { className: "cards" }, ...cards)] : [];
    });
    byId("chapters").replaceChildren(...sections);
    setText(byId("no-problem"), sections.length > 0 ? "" : app.say("no_problem_found"));
    this.#search.placeholder = app.say("search_problems");
  }

  #games(): Entry[] {
    const app = this.#app;
    return app.problems.map(({ id, number, title, titles, chapter, summary }) => ({
      id,
      chapter,
      title,
      names: plain(`${titles}\n${id}\n${number}`),
      number: String(number),
      summary: app.wasm.workspace.variantOf(id) ? app.say("own_rules") : summary,
    }));
  }

  /** A large collection is only searched. */
  #others(query: string): Entry[] {
    const app = this.#app;
    const entry = (id: string, summary: string): Entry => {
      const title = app.titleOf(id);
      return { id, chapter: "any_problem", title, names: plain(title), summary };
    };
    for (const [id, title] of this.#store.ownProblems) app.titles.set(id, title);
    return [
      ...[...app.titles.keys()]
        .filter((id) => id.startsWith("own/"))
        .map((id) => entry(id, app.say("in_this_browser"))),
      ...EXAMPLES.map((id) => entry(id, app.say("an_example"))),
      ...(query || this.#members.length <= MOST_CARDS ? this.#members : []),
    ];
  }

  async #fetchMembers(): Promise<void> {
    const app = this.#app;
    const { problems } = await collectionOf(app);
    if (problems.length === this.#members.length) return;
    this.#members = problems.map(({ id, title, korean = title }) => ({
      id: `problem/${id}`,
      chapter: "collection",
      get title() {
        return app.language === "ko" ? korean : title;
      },
      names: plain(`${title}\n${korean}\n${id}`),
      number: id,
    }));
    this.fill();
  }

  #show(isOpen: boolean): void {
    byId("chooser").hidden = !isOpen;
    byId("problems").ariaExpanded = String(isOpen);
    scrollTo(0, 0);
  }

  /** A real link, so that it can be copied or opened in another tab. */
  #cardOf({ id, chapter, number = "", title, summary = "" }: Entry): HTMLElement {
    const app = this.#app;
    const isGame = chapter !== "any_problem" && chapter !== "collection";
    const onclick = (event: MouseEvent) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      this.close();
      if (!isGame) goToProblem(app, id);
      else if (id !== app.onShow.problem || app.marks)
        app.load((workspace) => workspace.select(id));
      leaveLearn(app);
    };
    const href = `#${isGame ? number : fragmentOf(app, id)}`;
    const card = make(
      "a",
      { href, onclick, ariaCurrent: String(id === app.onShow.problem) },
      make("b", {}, title),
      this.#store.hasPassed(id) ? make("span", { className: "passed" }, app.say("passed")) : "",
      make("span", {}, summary),
      make("span", {}, number),
    );
    card.dataset.problem = id;
    return card;
  }

  #homeworkCards(): HTMLElement[] {
    const app = this.#app;
    const kinds = [
      [HOMEWORK, "homework", "homework"],
      [TABLE, "marks", "table_of_marks"],
    ] as const;
    return kinds.flatMap(([start, path, kind]) =>
      this.#store
        .homeworkUnder(start)
        .map(([id, homework]) =>
          make(
            "a",
            { href: `#${path}/${id}`, onclick: () => this.close() },
            make("b", {}, titleOf(app, homework)),
            make("span", {}, app.say(kind)),
          ),
        ),
    );
  }

  #buttonsOf(chapter: Chapter, query: string): HTMLElement[] {
    const app = this.#app;
    const buttons = [
      ["many_piles", "own_rules", () => showOwnRules(app)],
      ["any_problem", "open_problem", () => this.#myCode.askToOpenProblem()],
      ["any_problem", "new_problem", () => goToProblem(app, "new")],
      ["homework", "set_homework", () => this.#myCode.setHomework()],
    ] as const;
    return buttons
      .filter(([where, name]) => where === chapter && plain(app.say(name)).includes(plain(query)))
      .map(([, name, onclick]) =>
        make(
          "button",
          { id: name.replace("_", "-"), type: "button", onclick },
          make("b", {}, `${app.say(name)}…`),
          make("span", {}, app.say(`${name}_summary`)),
        ),
      );
  }
}

/** A wide header has tabs for the main games, so there its button names only the others. */
function nameTheProblem(app: App): void {
  const table = isInCode(app) && app.marks?.row === undefined && app.marks?.title;
  const title = table || app.title;
  const hasTab = !table && !app.opened && app.problem.chapter === "featured";
  const button = byId("problems");
  const [wide, narrow] = button.children;
  if (wide) setText(wide, hasTab ? app.say("problems") : title);
  if (narrow) setText(narrow, title);
  button.classList.toggle("current", !hasTab);
  button.ariaLabel = `${app.say("problems")}: ${title}`;
}

export function setUpChooser(app: App, store: Store, myCode: MyCode): void {
  const chooser = new Chooser(app, store, myCode);
  onClick("problems", () => (chooser.isOpen ? chooser.close() : chooser.open()));
  for (const id of ["tabs", "places"]) onClick(id, () => chooser.close());
  document.addEventListener("keydown", ({ key }) => {
    if (key === "Escape" && !byId("dialog", HTMLDialogElement).open) chooser.close();
  });
  addEventListener("popstate", () => chooser.close());
  app.on("loaded", () => chooser.close());
  app.on("language", () => chooser.isOpen && chooser.fill());
  for (const event of ["summary", "command"] as const) app.on(event, () => nameTheProblem(app));
}
