// Whoever wants to see each line of the program. Code that is translated while there is one reports
// to whichever there is when it runs.
import type { Variable } from "../class-files/class-file.ts";
import type { Value } from "../values.ts";

export interface Observer {
  enter(depth: number, name: string, line: number): void;
  line(depth: number, line: number, variables: Variable[], ...values: Value[]): void;
  leave(depth: number): void;
}

export const observed: { by: Observer | null } = { by: null };
