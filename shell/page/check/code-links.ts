// "Share my code", and the links that it makes. The platform's own streams pack the code.
import { isLanguage } from "../../toolchains/list.ts";
import { utf8 } from "../../utf8.ts";
import type { App } from "../app.ts";
import { hint, showDialog } from "../dialogs.ts";
import { make, notify, onClick } from "../dom.ts";
import { isInCode } from "../place.ts";
import { linkParts } from "../share.ts";
import { LARGEST_FILE } from "./code.ts";
import type { Panel } from "./panel.ts";

/** A program may well have such a link in a comment, and is then still a program. */
const LONE_CODE_LINK = /^\s*[^\s#]*#n2\S+\s*$/;

async function packed(source: string): Promise<number[]> {
  const stream = new Blob([source]).stream().pipeThrough(new CompressionStream("deflate"));
  return [...new Uint8Array(await new Response(stream).arrayBuffer())];
}

/** It fails for bytes that are damaged, and as soon as they come to more than a file may. */
function unpacked(bytes: number[]): Promise<string> {
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(piece, controller) {
      size += piece.length;
      if (size > LARGEST_FILE) throw new RangeError("The code is too large");
      controller.enqueue(piece);
    },
  });
  const stream = new Blob([Uint8Array.from(bytes)]).stream();
  return new Response(
    stream.pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit),
  ).text();
}

export class CodeLinks {
  readonly #app: App;
  readonly #panel: Panel;

  constructor(app: App, panel: Panel) {
    this.#app = app;
    this.#panel = panel;
    onClick("share-code", () => this.#share());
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
    return isInCode(this.#app) ? this.#panel.box.guest?.link : undefined;
  }

  /** Only its code, since the input has come back by itself. */
  reopen(address: string): void {
    void this.#show(address, false);
  }

  /** Returns whether it is such a link. A load makes a new entry in the browser's history. */
  open(address: string, how: "run" | "load"): boolean {
    const app = this.#app;
    const link = app.wasm.module.codeLinkIn(utf8(address));
    const problem = app.problems.find(({ number }) => number === link?.problem);
    if (!link || !problem) return false;
    let objection = "";
    let hasInput = false;
    app[how]((workspace) => {
      if (link.input) workspace.openLink(utf8(link.input));
      hasInput = link.input !== "" && app.wasm.module.summaryOf(workspace).error === null;
      objection = workspace.selectWithRules(problem.id, link.variant);
    });
    if (objection) notify(objection);
    else void this.#show(address, hasInput);
    return true;
  }

  async #show(address: string, hasInput: boolean): Promise<void> {
    const app = this.#app;
    const link = app.wasm.module.codeLinkIn(utf8(address));
    const source = link && (await unpacked(link.packedSource).catch(() => null));
    if (!link || source === null) return notify(app.say("code_link_damaged"));
    if (app.problem.number !== link.problem) return;
    const { language } = link;
    const input = app.wasm.workspace.documentOf(app.summary.problem).text;
    this.#panel.visit({
      from: "link",
      link: address,
      code: { source, language: isLanguage(language) ? language : "other" },
      result: hasInput ? { phrase: "link_has_input", input, revision: app.summary.revision } : null,
    });
  }

  async #share(): Promise<void> {
    const app = this.#app;
    const { failingInput } = this.#panel;
    const { code } = this.#panel.box;
    if (!code.source.trim()) return notify(app.say("no_code"));
    if (utf8(code.source).length > LARGEST_FILE) return notify(app.say("not_code"));
    const link = {
      problem: app.problem.number,
      variant: app.exercise.variant,
      language: code.language,
      packedSource: await packed(code.source),
    };
    const include = make("input", { id: "share-failure", type: "checkbox", checked: true });
    const option = make(
      "label",
      { className: "check", hidden: !failingInput },
      include,
      app.say("with_failing_input"),
    );
    const fragment = () =>
      app.wasm.module.linkToCode({ ...link, input: include.checked ? failingInput : "" });
    showDialog(
      app.say("share_code"),
      hint(app.say("link_holds_code")),
      ...linkParts(app, fragment, option),
    );
  }
}
