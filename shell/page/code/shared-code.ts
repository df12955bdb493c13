// Shared code is in the editor but is not the user's own, so it is not saved. A link's code or a
// model solution becomes theirs with the first edit. A student's, from the marks, never does.
import type { Code } from "../../languages/list.ts";
import { byId, setText } from "../dom.ts";
import type { Result } from "./result.ts";
import type { CodeApp } from "./words.ts";

export interface SharedCode {
  from: "link" | "row" | "model";
  code: Code;
  result: Result | null;
  inputResult?: Result | null;
  file?: string;
  /** The address that brought it. */
  link?: string;
  /** Set once it is the user's own, for a job that began before that. */
  isAdopted?: boolean;
}

export function showWhoseCode(app: CodeApp, shared: SharedCode | null): void {
  byId("guest").hidden = shared === null;
  if (!shared) return;
  setText(byId("guest-file"), shared.file ? `${shared.file} ·` : "");
  setText(byId("guest-note"), app.say(`guest_${shared.from}`));
  setText(byId("guest-leave"), app.say(shared.from === "row" ? "back_to_table" : "back_to_own"));
}
