// All the problems that homework can be made of.
import type { MainModule } from "../../../build/wasm/my_code.mjs";
import { type Exercise, translated } from "../../sandbox/protocol.ts";
import type { CodeApp } from "../code/words.ts";
import { collectionOf, EXAMPLES } from "../problems/collection.ts";
import { plain, type Searchable } from "../problems/search.ts";
import { type Homework, MOST_PROBLEMS, type SetProblem } from "./homework.ts";

export interface Listed extends Searchable {
  set: SetProblem;
  allowsVariants?: boolean;
}

export class Catalogue {
  readonly #app: CodeApp;
  readonly #module: MainModule;

  constructor(app: CodeApp, module: MainModule) {
    this.#app = app;
    this.#module = module;
  }

  /** The user's own come first, and the site's collection last. */
  async all(): Promise<Listed[]> {
    const app = this.#app;
    const folder = (problem: string, en: string, ko: string): Listed => ({
      set: { problem, variant: "", en, ko },
      names: plain(`${en}\n${ko}`),
    });
    const own = [...app.titles].filter(([id]) => id.startsWith("own/"));
    const { problems: members } = await collectionOf(app);
    return [
      ...own.map(([id, { en, ko }]) => folder(id, en, ko)),
      ...app.problems.map(({ id, number, titles, allowsVariants }) => ({
        set: { problem: id, variant: "", ...translated(() => "") },
        names: plain(`${titles}\n${id}\n${number}`),
        number: String(number),
        allowsVariants,
      })),
      ...EXAMPLES.map((id) => folder(id, app.titleOf(id), app.titleOf(id))),
      ...members.map(({ id, title, korean = title }) => ({
        ...folder(`problem/${id}`, title, korean),
        number: id,
      })),
    ];
  }

  /** The rules as the core spells them. The error is empty if they are sound. */
  readRules({ problem, variant }: Exercise): { variant: string; error: string } {
    const isGame = this.#app.problems.some(({ id }) => id === problem);
    if (!isGame || !variant) return { variant: "", error: "" };
    return this.#module.readRules(problem, variant, this.#app.language);
  }

  /** Each problem goes by its id or its number. It gives the user's words for one that is unknown. */
  async homeworkOf(title: string, wanted: Exercise[]): Promise<Homework | string> {
    const all = wanted.length > 0 ? await this.all() : [];
    const problems = new Map<string, SetProblem>();
    for (const { problem: name, variant: typed } of wanted) {
      const found = all.find(({ set, number }) => set.problem === name || number === name)?.set;
      if (!found)
        return this.#app.say("no_such_problem", name.replace(/^problem\//, "").slice(0, 40));
      const { variant, error } = this.readRules({ problem: found.problem, variant: typed });
      if (error) return error;
      problems.set(found.problem, { ...found, variant });
    }
    const fits = problems.size > 0 && problems.size <= MOST_PROBLEMS;
    return fits
      ? { title, problems: [...problems.values()] }
      : this.#app.say("choose_problems", MOST_PROBLEMS);
  }
}
