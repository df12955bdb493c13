// Opens homework from an address, a link or a file.
import type { Panel } from "../code/panel.ts";
import type { CodeApp } from "../code/words.ts";
import { closeDialog, hint, showDialog } from "../dialogs.ts";
import { textOf } from "../files.ts";
import { MOST_BYTES, MOST_MEGABYTES } from "../work/file.ts";
import type { Catalogue } from "./catalogue.ts";
import type { Homework } from "./homework.ts";
import { FORMAT, type Sending } from "./sending.ts";
import type { Teaching } from "./teaching.ts";
import type { ToDo } from "./to-do.ts";

interface Parts {
  app: CodeApp;
  panel: Panel;
  catalogue: Catalogue;
  sending: Sending;
  teaching: Teaching;
  toDo: ToDo;
}

/** By the start of its JSON. */
export const isHomework = (json: string) => json.slice(0, 100).includes(`"${FORMAT}"`);

export class Opening {
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** The fragment is marks/ID, marks/ID/ROW, homework/ID, or problems with commas between. */
  async follow(fragment: string): Promise<void> {
    const { app, panel, catalogue, teaching, toDo } = this.#parts;
    const [kind, id = "", row] = fragment.split("/");
    if (kind === "marks") {
      await teaching.follow(id, row ? Number(row) : undefined);
      if (!app.marks) panel.open();
    } else if (kind === "homework") {
      this.#open(toDo.find(id) ?? app.say("homework_missing"), "run");
    } else {
      const names = fragment.split(/(?:,|%2C|%20)+/i).filter(Boolean);
      const wanted = names.map((problem) => ({ problem, variant: "" }));
      this.#open(await catalogue.homeworkOf("", wanted), "run");
    }
  }

  async openJson(json: string, how: "load" | "run"): Promise<void> {
    this.#open(await this.#parts.sending.read(json), how);
  }

  /** Gives whether it is a file of homework. */
  async takesFile(file: File): Promise<boolean> {
    const { app } = this.#parts;
    if (!isHomework((await textOf(app, new File([file.slice(0, 200)], file.name))) ?? ""))
      return false;
    if (file.size > MOST_BYTES) this.#open(app.say("homework_too_large", MOST_MEGABYTES), "load");
    else await this.openJson(await file.text(), "load");
    return true;
  }

  /** A string is an objection. */
  #open(homework: Homework | string, how: "load" | "run"): void {
    const { app, panel, toDo } = this.#parts;
    if (typeof homework === "string") {
      panel.open();
      showDialog(app.say("homework"), hint(homework));
    } else {
      closeDialog();
      toDo.open(homework, how);
      panel.showStatement();
    }
  }
}
