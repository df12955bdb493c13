// Homework as a link or a file, both ways. docs/links.md has the format.
import type { MainModule } from "../../../build/wasm/my_code.mjs";
import type { Exercise } from "../../sandbox/protocol.ts";
import type { CodeApp } from "../code/words.ts";
import { hint, showDialog } from "../dialogs.ts";
import { fileNameOf, make, saveFile } from "../dom.ts";
import { packIfSmall, portableProblem } from "../problems/links.ts";
import { fromPortable } from "../problems/portable.ts";
import type { Problems } from "../problems/problems.ts";
import { linkParts } from "../share.ts";
import { MOST_BYTES, MOST_MEGABYTES } from "../work/file.ts";
import type { Catalogue } from "./catalogue.ts";
import { type Homework, MOST_PROBLEMS, titleOf } from "./homework.ts";

export const FORMAT = "nimbell-homework";
const VERSION = 1;

export class Sending {
  readonly #app: CodeApp;
  readonly #module: MainModule;
  readonly #problems: Problems;
  readonly #catalogue: Catalogue;

  constructor(app: CodeApp, module: MainModule, problems: Problems, catalogue: Catalogue) {
    this.#app = app;
    this.#module = module;
    this.#problems = problems;
    this.#catalogue = catalogue;
  }

  async share(homework: Homework): Promise<void> {
    const app = this.#app;
    const title = titleOf(app, homework);
    const contents = await this.#write(homework);
    if (typeof contents === "string")
      return showDialog(title, make("p", { className: "warning" }, contents));
    const packed = await packIfSmall(contents.json);
    const onclick = () => saveFile(`${fileNameOf(title)}.homework.json`, contents.file);
    const hasOwn = homework.problems.some(({ problem }) => problem.startsWith("own/"));
    showDialog(
      title,
      make("p", {}, app.say(packed ? "send_link" : "send_file")),
      ...(hasOwn ? [hint(app.say("solution_is_shared"))] : []),
      ...(packed ? linkParts(app, () => this.#module.linkToProblem(packed)) : []),
      make(
        "div",
        { className: "actions" },
        make("button", { id: "share-file", onclick }, app.say("save_homework")),
      ),
    );
  }

  /** From a link's or a file's JSON. Its own problems become the user's. A string is an objection. */
  async read(json: string): Promise<Homework | string> {
    const damaged = this.#app.say("homework_damaged");
    let given: Record<string, unknown>;
    try {
      given = Object(JSON.parse(json));
    } catch {
      return damaged;
    }
    const { version, title, problems } = given;
    const isWhole = version === VERSION && typeof title === "string" && Array.isArray(problems);
    if (!isWhole || problems.length > MOST_PROBLEMS) return damaged;
    const wanted: Exercise[] = [];
    for (const { problem, variant = "" } of problems.map(Object)) {
      const folder = typeof problem === "string" ? null : fromPortable(problem);
      const id = folder ? await this.#problems.add(folder) : problem;
      if (folder && typeof id !== "string") return id.objection;
      if (typeof id !== "string" || typeof variant !== "string") return damaged;
      wanted.push({ problem: id, variant });
    }
    return this.#catalogue.homeworkOf(title, wanted);
  }

  async #write({ title, problems: set }: Homework): Promise<{ json: string; file: Blob } | string> {
    const tooLarge = this.#app.say("homework_too_large", MOST_MEGABYTES);
    const problems = [];
    for (const { problem: id, variant } of set) {
      const open = id.startsWith("own/")
        ? await this.#problems.library.open(id).catch((cause: unknown) => ({ cause }))
        : undefined;
      if (open && !("folder" in open)) return this.#problems.wordsFor(open);
      const problem = open ? portableProblem(open, MOST_BYTES) : id;
      if (!problem) return tooLarge;
      problems.push({ problem, ...(variant && { variant }) });
    }
    const json = JSON.stringify({ format: FORMAT, version: VERSION, title, problems });
    const file = new Blob([json], { type: "application/json" });
    return file.size > MOST_BYTES ? tooLarge : { json, file };
  }
}
