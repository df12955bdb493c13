// The worker that compiles C and C++ to WASI.
import { serve } from "../../sandbox/worker.ts";

// After the above, since Clang keeps the fetch() that it finds.

import {
  type BuildCache,
  beyond,
  crashOf,
  ended,
  type Run,
  type TextFile,
} from "../../sandbox/protocol.ts";
import type { BuildKind } from "../toolchain.ts";
import type { Binary, Dialect, Mode, Plan } from "./binary.ts";
import {
  type Diagnostic,
  diagnosticsIn,
  isInProgram,
  isWordedByProgram,
  lacksMain,
} from "./diagnostics.ts";
import { clashesWithNewerName, withFixes } from "./fixes.ts";
import { withFormatsMatched, withGlibcsFormats } from "./formats.ts";
import { gccWouldAccept } from "./gcc.ts";
import { PrecompiledHeaders } from "./precompiled.ts";
import { withProbes } from "./recording/probes.ts";
import { type Survey, survey } from "./survey.ts";
import { compileAndLink, linesIn, settingOf, start } from "./toolkit.ts";
import { lowerTo32Bits } from "./wasm/lowering.ts";
import { Module } from "./wasm/module.ts";
import { addPolls } from "./wasm/polls.ts";
import { addSiteNotes } from "./wasm/sites.ts";

/** One error can hide another, so a source may need fixing more than once. */
const MOST_BUILDS = 6;

/** These are not in the common headers, so a source that uses one gets all headers at once. */
const RARE_NAMES = [
  "mt19937",
  "random_device",
  "chrono",
  "ranges",
  "regex",
  "ifstream",
  "ofstream",
];

let precompiled: PrecompiledHeaders;

async function build(
  plan: Plan,
  found: Survey,
  mode: Mode = "plain",
  mayCast = true,
): Promise<Binary | Run> {
  try {
    const { made, log } = await compileAndLink(plan, found, mode, precompiled);
    if (!made) return ended("crashed", { log });
    const source = mayCast ? withFormatsMatched(plan.source, log) : plan.source;
    if (source !== plan.source) return await build({ ...plan, source }, found, mode, false);
    const module = new Module(made);
    const sites = mode === "checked" ? await addSiteNotes(module, linesIn(made, plan.dialect)) : [];
    addPolls(module);
    lowerTo32Bits(module);
    return { wasm: module.encoded(), plan, sites };
  } catch (cause) {
    // The compiler itself ran out of stack or memory, or made an instruction that is not known.
    return beyond("feature", String(cause));
  }
}

function nextPlan(plan: Plan, errors: Diagnostic[], { headers }: Survey): Plan | undefined {
  // More headers would not fix a missing semicolon or a missing file.
  const isCertain = /^expected ';'|file not found$/.test(errors[0]?.message ?? "");
  const lacksHeaders = !plan.allHeaders && headers.includes("bits/stdc++.h") && !isCertain;
  return withFixes(plan, errors) ?? (lacksHeaders ? { ...plan, allHeaders: true } : undefined);
}

/**
 * Decides whether a failed build is the program's fault, by its first error, since later ones may
 * only follow from that.
 */
function judged(failure: Run, [first]: Diagnostic[], source: string): Run {
  if (first?.message.startsWith("maximum memory too small"))
    return { ...crashOf("outOfMemory"), log: failure.log };
  if (first && lacksMain(first)) {
    const log = "wasm-ld: error: there is no int main(void) or int main(int, char **)";
    return ended("crashed", {
      log,
      hostLimit: survey(source).words.has("main") ? "feature" : "none",
    });
  }
  if (first && isWordedByProgram(first, source)) return failure;
  const isOurs =
    !first || !isInProgram(first) || gccWouldAccept(first) || clashesWithNewerName(first);
  return isOurs ? { ...failure, hostLimit: "feature" } : failure;
}

async function buildWithFixes(first: Plan, found: Survey, mode: Mode): Promise<Binary | Run> {
  for (let plan = first, builds = 1; ; builds++) {
    const made = await build(plan, found, mode);
    if ("wasm" in made || made.hostLimit !== "none") return made;
    const errors = diagnosticsIn(made.log, "error");
    const next = builds < MOST_BUILDS && nextPlan(plan, errors, found);
    if (!next) return judged(made, errors, plan.source);
    plan = next;
  }
}

function firstPlan(dialect: Dialect, flags: string[], source: string, found: Survey): Plan {
  return {
    dialect,
    flags,
    source: withGlibcsFormats(source),
    included: [],
    allHeaders: RARE_NAMES.some((name) => found.words.has(name)),
    fixingFlags: [],
    fixes: [],
  };
}

export class Compiler {
  start(cache: BuildCache): Promise<void> {
    precompiled = new PrecompiledHeaders(cache);
    return start();
  }

  compile(
    dialect: Dialect,
    flags: string[],
    source: string,
    included: TextFile[] = [],
  ): Promise<Binary | Run> {
    const found = survey(source);
    const plan = { ...firstPlan(dialect, flags, source, found), included };
    return buildWithFixes(plan, found, "plain");
  }

  /** For a source that may be half written, whose errors are not worth working around. */
  async tryOnce(dialect: Dialect, flags: string[], source: string, mode: Mode) {
    const found = survey(source);
    const made = await build(firstPlan(dialect, flags, source, found), found, mode);
    return "wasm" in made ? made : undefined;
  }

  /** All the headers that begin a C++ source. */
  async precompile(flags: string[], source: string, mode: Mode): Promise<undefined> {
    const found = survey(source);
    const setting = settingOf(firstPlan("cpp", flags, source, found), found, mode);
    await precompiled.keepWhole(found.leadingHeaders, setting);
  }

  async recompile(plan: Plan, kind: BuildKind, altered: string): Promise<Binary | undefined> {
    if (kind === "recorded" || kind === "recordedWithChecks") {
      const { source, probes } = withProbes(plan.source, plan.dialect);
      const made = await build({ ...plan, source }, survey(plan.source), kind);
      return "wasm" in made ? { ...made, probes } : undefined;
    }
    const source = withGlibcsFormats(altered) || plan.source;
    const mode = kind === "checked" ? kind : "plain";
    const made = await buildWithFixes({ ...plan, source }, survey(plan.source), mode);
    return "wasm" in made ? made : undefined;
  }
}

serve(new Compiler());
