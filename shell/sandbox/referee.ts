// The worker that holds core/check: it makes the tests and judges the runs.

import { strToU8, type Zippable, zipSync } from "fflate";
import createModule, {
  type Checker,
  type MainModule,
  type Trial,
} from "../../build/wasm/referee.mjs";
import type { Finding, Obstacle, Outcome, Run, Translated } from "./protocol.ts";
import { serve } from "./worker.ts";

function translated<Value>(say: (language: string) => Value): Translated<Value> {
  return { en: say("en"), ko: say("ko") };
}

export interface Round {
  /** None once the finding is complete. */
  inputs: string[];
  isTesting: boolean;
  progress: Translated<string>;
  /** Of the suite, while testing. */
  share: number;
}

export class Referee {
  #module!: MainModule;
  #checker!: Checker;
  #trial!: Trial;

  async start(): Promise<void> {
    const wasmBinary = await (await fetch("referee.wasm")).arrayBuffer();
    this.#module = await createModule({ wasmBinary });
  }

  /** Gives the judge's time limit. */
  beginCheck(game: string, batch: number, base: string, slow: boolean): number {
    this.#checker = new this.#module.Checker(game, batch, base, slow);
    return this.#checker.timeLimit();
  }

  round(): Round {
    const checker = this.#checker;
    return {
      inputs: JSON.parse(checker.requests()),
      isTesting: checker.phase() === this.#module.Phase.testing,
      progress: translated((language) => checker.progress(language)),
      share: checker.testsBehind() / checker.suiteSize(),
    };
  }

  take(runs: Run[], mayShrink: boolean): Round {
    const checker = this.#checker;
    checker.take(runs.map((run) => this.#toCore(run)));
    if (!mayShrink && checker.phase() === this.#module.Phase.shrinking) {
      checker.stopShrinking();
      checker.take([]);
    }
    return this.round();
  }

  finding(excuse: Obstacle = "none"): Translated<Finding> {
    const obstacle = this.#module.Obstacle[excuse];
    return translated((language) => JSON.parse(this.#checker.finding(obstacle, language)));
  }

  failedBuild(run: Run): Translated<Finding> {
    return translated((language) =>
      JSON.parse(this.#module.failedBuild(this.#toCore(run), language)),
    );
  }

  beginTrial(fragment: string): { input: string; expected: string; judges: number } {
    const trial = new this.#module.Trial(fragment);
    this.#trial = trial;
    return { input: trial.input(), expected: trial.expected(), judges: trial.timeLimit() };
  }

  judgeTrial(run: Run, slow: boolean): Translated<Outcome> {
    return translated((language) =>
      JSON.parse(this.#trial.judge(this.#toCore(run), slow, language)),
    );
  }

  limitStated(seconds: number, judges: number): Translated<string> {
    return translated((language) => this.#module.limitStated(seconds, judges, language));
  }

  zippedSuite(game: string): Uint8Array<ArrayBuffer> {
    const files: Zippable = {};
    this.#module.listSuite(game, (name, contents) => {
      files[name] = strToU8(contents);
    });
    return zipSync(files);
  }

  #toCore(run: Run) {
    const { End, Obstacle } = this.#module;
    return { ...run, end: End[run.end], obstacle: Obstacle[run.obstacle] };
  }
}

serve(new Referee());
