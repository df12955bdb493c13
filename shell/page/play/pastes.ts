// Where a paste on the main page goes: into the box, in the box's place, or to the checker.
import { withPlainLineEnds } from "../../line-ends.ts";
import { utf8 } from "../../utf8.ts";
import type { App } from "../app.ts";
import { loadSyntax } from "../code/editor.ts";
import { choice, showDialog } from "../dialogs.ts";
import { isField } from "../dom.ts";
import { isInCode } from "../place.ts";
import type { TextBox } from "../text-box/box.ts";

interface Takers {
  file(file: File): void;
  code(source: string): void;
}

/**
 * A quick test for a call or a statement, so that an ordinary input never waits for the grammars.
 */
const MAY_BE_CODE = /[A-Za-z_] ?\(|[A-Za-z_)*];/;

async function isCode(text: string): Promise<boolean> {
  const syntax = await loadSyntax().catch(() => undefined);
  return syntax?.guessLanguage(text) !== undefined;
}

/** A piece of an input is inserted as usual, and a whole one may replace the box. */
function pasteIntoBox(app: App, box: TextBox, text: string): void {
  const { start, end } = box.selection;
  const [before, after] = [box.text.slice(0, start), box.text.slice(end)];
  if ((before + after).trim() === "") {
    app.load((workspace) => workspace.paste(utf8(text)));
    return;
  }
  const lines = withPlainLineEnds(text);
  app.loadOrEdit((workspace) => {
    const inserted = workspace.pasteIntoBox(utf8(before), utf8(lines), utf8(after));
    if (inserted === null) return "loaded";
    box.insert(inserted);
    return "edited";
  });
}

export function takePastes(app: App, box: TextBox, take: Takers): void {
  document.addEventListener("paste", async (event) => {
    if (isInCode(app)) return;
    if (!box.holds(event.target) && isField(event.target)) return;
    const text = event.clipboardData?.getData("text/plain") ?? "";
    const file = event.clipboardData?.files[0];
    if (!text && !file) return;
    event.preventDefault();

    const asInput = () => app.load((workspace) => workspace.paste(utf8(text)));
    if (!text && file) take.file(file);
    else if (MAY_BE_CODE.test(text) && (await isCode(text)))
      showDialog(
        app.say("looks_like_code"),
        choice(() => take.code(text), app.say("paste_as_code")),
        choice(asInput, app.say("paste_as_input")),
      );
    else if (box.holds(event.target)) pasteIntoBox(app, box, text);
    else asInput();
  });
}
