// The model solution that a student is offered after a pass.
import { isInCode } from "../place.ts";
import type { Problems } from "../problems/problems.ts";
import { modelOf } from "../problems/reading.ts";
import type { Panel } from "./panel.ts";
import type { Tables } from "./tables.ts";
import type { CodeApp } from "./words.ts";

export async function showModel(
  app: CodeApp,
  panel: Panel,
  problems: Problems,
  tables: Tables,
): Promise<void> {
  const ofFolder = modelOf(problems.library.onShow);
  if (ofFolder) return panel.showCode({ from: "model", code: ofFolder, result: null });
  const { problem } = app.summary;
  const own = panel.box.code.language;
  const part = await tables.load();
  // Every problem has one in C++ and in Python.
  const code = [own, own === "c" ? ("cpp" as const) : ("python" as const)]
    .map((language) => ({ language, source: part?.modelOf(problem, language) ?? "" }))
    .find(({ source }) => source);
  if (code && problem === app.onShow.problem && isInCode(app))
    panel.showCode({ from: "model", code, result: null });
}
