// Calls of the command, as a release answered them. Add to calls.json, and change nothing in it
// but the sentences that are for people.
import assert from "node:assert/strict";
import { test } from "node:test";
import { NIMBELL, run } from "../support/command.ts";
import calls from "./calls.json" with { type: "json" };

test("every recorded call of the command gives what it gave", () => {
  for (const { args, input = "", locale = "C", json, ...printed } of calls) {
    const { status, stdout, stderr } = run(NIMBELL, args, { input, env: { LC_ALL: locale } });
    const call = args.join(" ");
    assert.partialDeepStrictEqual({ status, stdout, stderr }, printed, call);
    if (!json) continue;
    // An object may gain fields, and nothing else about it may change.
    const fields = JSON.parse(stdout);
    for (const [name, value] of Object.entries(json))
      assert.deepEqual(fields[name], value, `${call}: ${name}`);
  }
});
