// "Share my code": the dialog with a link that holds the program.
import { utf8 } from "../../utf8.ts";
import { hint, showDialog } from "../dialogs.ts";
import { make, notify } from "../dom.ts";
import { LARGEST_SOURCE } from "../files.ts";
import { linkParts } from "../share.ts";
import type { Panel } from "./panel.ts";
import type { CodeApp } from "./words.ts";

async function packed(source: string): Promise<number[]> {
  const stream = new Blob([source]).stream().pipeThrough(new CompressionStream("deflate"));
  return [...new Uint8Array(await new Response(stream).arrayBuffer())];
}

export async function shareCode(app: CodeApp, panel: Panel): Promise<void> {
  const { failingInput } = panel;
  const { code } = panel.box;
  if (!code.source.trim()) return notify(app.say("no_code"));
  if (utf8(code.source).length > LARGEST_SOURCE) return notify(app.say("not_code"));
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
