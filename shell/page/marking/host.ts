// What My code hands to the marking part, whose bundle has its own copy of all that it imports.
import type { Code } from "../../languages/list.ts";
import type { Exercise, FolderFile } from "../../sandbox/protocol.ts";
import type { ShowProgress } from "../code/activity.ts";
import type { Outcome } from "../code/result.ts";
import type { SharedCode } from "../code/shared-code.ts";
import type { CodeApp } from "../code/words.ts";
import type { Homework } from "../homework/homework.ts";
import type { Store } from "../storage/store.ts";

export interface Host {
  app: CodeApp;
  store: Store;
  showCode(shared: SharedCode | null): void;
  /** A string is an objection. */
  homeworkOf(title: string, problems: Exercise[]): Promise<Homework | string>;
  /** Gives the user's words for a failure, or nothing. */
  saveZip(name: string, files: FolderFile[]): Promise<string>;
  startMark(
    exercise: Exercise,
    code: Code,
    seed: number,
    show: ShowProgress,
  ): { result: Promise<Outcome | null>; cancel(): void };
}
