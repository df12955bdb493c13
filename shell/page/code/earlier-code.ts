// "Earlier code" lists the programs that were replaced by others.
import { TOOLCHAINS } from "../../languages/list.ts";
import { OWN_RULES } from "../app.ts";
import { goToProblem, showExercise } from "../place.ts";
import { offerKept } from "../storage/kept-list.ts";
import type { Store } from "../storage/store.ts";
import { type CodeBox, codeOf } from "./code-box.ts";
import type { CodeApp } from "./words.ts";

export function offerEarlierCode(
  app: CodeApp,
  store: Store,
  box: CodeBox,
  showOwn: () => void,
): void {
  offerKept(app, {
    versions: store.codes,
    button: "show-kept-code",
    title: "kept_code",
    textOf: ({ source }) => source,
    detailOf: (kept) => TOOLCHAINS[codeOf(kept).language].title ?? app.say("another_language"),
    present: () => box.code.source,
    reopen(kept) {
      const [, problem, variant] = OWN_RULES.exec(kept.game) ?? [];
      if (problem && variant) showExercise(app, { problem, variant }, null, "load");
      else if (kept.game.includes("/")) goToProblem(app, kept.game);
      else if (kept.game !== app.onShow.problem)
        app.load((workspace) => workspace.select(kept.game));
      showOwn();
      box.replaceOwn(store.codeKeyOf(app.exercise), codeOf(kept));
    },
  });
}
