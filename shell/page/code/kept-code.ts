// "Earlier code": the list of the programs that another took the place of.
import { TOOLCHAINS } from "../../languages/list.ts";
import { offerKept } from "../storage/kept-list.ts";
import type { Store } from "../storage/store.ts";
import { codeOf } from "./code-box.ts";
import type { Panel } from "./panel.ts";
import type { CodeApp } from "./words.ts";

export function offerKeptCode(app: CodeApp, store: Store, panel: Panel): void {
  offerKept(app, {
    versions: store.codes,
    button: "show-kept-code",
    title: "kept_code",
    textOf: ({ source }) => source,
    detailOf: (kept) => TOOLCHAINS[codeOf(kept).language].title ?? app.say("another_language"),
    present: () => panel.box.code.source,
    reopen(kept) {
      if (kept.game !== app.summary.problem) app.load((workspace) => workspace.select(kept.game));
      panel.showCode(null);
      panel.box.replaceOwn(kept.game, codeOf(kept));
    },
  });
}
