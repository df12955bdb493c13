// Opens the links that hold a program or a problem.
import { utf8 } from "../../utf8.ts";
import type { App } from "../app.ts";
import { unpacked } from "../deflate.ts";
import { notify } from "../dom.ts";
import { LARGEST_SOURCE } from "../files.ts";
import type { MyCode } from "./my-code.ts";

/** A program may well have such a link in a comment, and is then still a program. */
const LONE_CODE_LINK = /^\s*[^\s#]*#n2\S+\s*$/;

export class CodeLinks {
  readonly #app: App;
  readonly #myCode: MyCode;
  #unpacking: string | undefined;

  constructor(app: App, myCode: MyCode) {
    this.#app = app;
    this.#myCode = myCode;
    const takePaste = (event: ClipboardEvent) => {
      const text = event.clipboardData?.getData("text/plain") ?? "";
      if (!LONE_CODE_LINK.test(text) || !this.open(text, "load")) return;
      event.preventDefault();
      event.stopPropagation();
    };
    addEventListener("paste", takePaste, { capture: true });
  }

  /** The link whose code is on show. The browser's history keeps it, though not in the address. */
  get onShow(): string | undefined {
    return this.#unpacking ?? this.#myCode.linkOnShow;
  }

  /** Leaves Play's input alone, since history or storage has restored that. */
  reopen(address: string): void {
    void this.#show(address);
  }

  /** Returns whether it is such a link. A load makes a new entry in the browser's history. */
  open(address: string, how: "run" | "load"): boolean {
    const app = this.#app;
    const packed = app.wasm.module.problemLinkIn(utf8(address));
    if (packed) {
      this.#myCode.showLinkedProblem(packed, how);
      return true;
    }
    const link = app.wasm.module.codeLinkIn(utf8(address));
    const problem = app.problems.find(({ number }) => number === link?.problem);
    if (!link || !problem) return false;
    let objection = "";
    app[how]((workspace) => {
      if (link.input) workspace.openLink(utf8(link.input));
      objection = workspace.selectWithRules(problem.id, link.variant);
    });
    if (objection) notify(objection);
    else void this.#show(address);
    return true;
  }

  async #show(address: string): Promise<void> {
    const app = this.#app;
    const link = app.wasm.module.codeLinkIn(utf8(address));
    this.#unpacking = address;
    const source = link && (await unpacked(link.packedSource, LARGEST_SOURCE).catch(() => null));
    this.#unpacking = undefined;
    if (!link || source === null) return notify(app.say("code_link_damaged"));
    if (app.opened || app.problem.number !== link.problem) return;
    this.#myCode.showLinked({ link: address, source, language: link.language, input: link.input });
  }
}
