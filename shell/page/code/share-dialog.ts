// "Share my code": the dialog with a link that holds the program.
import type { Code } from "../../languages/list.ts";
import { utf8 } from "../../utf8.ts";
import { packed } from "../deflate.ts";
import { hint, showDialog } from "../dialogs.ts";
import { make, notify } from "../dom.ts";
import { LARGEST_SOURCE } from "../files.ts";
import type { Problems } from "../problems/problems.ts";
import { linkParts } from "../share.ts";
import type { Panel } from "./panel.ts";
import type { CodeApp } from "./words.ts";

async function fragmentOnGame(app: CodeApp, { language, source }: Code, input: string) {
  const { variant } = app.exercise;
  const link = { problem: app.problem.number, variant, language, input };
  return app.wasm.module.linkToCode({ ...link, packedSource: await packed(source) });
}

export async function shareCode(app: CodeApp, panel: Panel, problems: Problems): Promise<void> {
  const { failingInput } = panel;
  const { code } = panel.box;
  if (!code.source.trim()) return notify(app.say("no_code"));
  if (utf8(code.source).length > LARGEST_SOURCE) return notify(app.say("not_code"));
  const fragmentWith = (input: string) =>
    app.opened ? problems.fragmentWith(code, input) : fragmentOnGame(app, code, input);
  const [alone, withInput] = await Promise.all([
    fragmentWith(""),
    failingInput && fragmentWith(failingInput),
  ]);
  if (!alone) return showDialog(app.say("share_code"), hint(app.say("too_large_for_link")));

  const include = make("input", { id: "share-failure", type: "checkbox", checked: true });
  const option = make(
    "label",
    { className: "check", hidden: !withInput },
    include,
    app.say("with_failing_input"),
  );
  showDialog(
    app.say("share_code"),
    hint(app.say("link_holds_code")),
    ...(app.opened?.startsWith("own/") ? [hint(app.say("solution_is_shared"))] : []),
    ...linkParts(app, () => (include.checked && withInput) || alone, option),
  );
}
