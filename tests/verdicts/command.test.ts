// The table of programs, from the command.
import { test } from "node:test";
import { nimbell } from "../support/command.ts";
import { REFERENCE_SAMPLES } from "./reference.ts";
import { assertJudged, SAMPLES } from "./table.ts";

for (const sample of [...SAMPLES, ...REFERENCE_SAMPLES]) {
  test(`the command gives ${sample.name} ${sample.verdict}`, () => {
    const { stdout } = nimbell(["check", sample.request.game, "--json", sample.path]);
    assertJudged(JSON.parse(stdout), sample, "command");
  });
}
