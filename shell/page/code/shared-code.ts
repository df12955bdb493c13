// Code in the editor that is not the user's own, and so is not saved. A link's code or a model
// solution becomes their own with the first edit. A student's, from the table of marks, never does.
import type { Code } from "../../languages/list.ts";
import { byId, setText } from "../dom.ts";
import type { Result } from "./results.ts";
import type { CodeApp } from "./words.ts";

export interface Guest {
  from: "link" | "row" | "model";
  code: Code;
  result: Result | null;
  file?: string;
  /** The address that brought it. */
  link?: string;
  /** Set once it is the user's own, for a job that began before that. */
  isAdopted?: boolean;
}

export function showWhoseCode(app: CodeApp, guest: Guest | null): void {
  byId("guest").hidden = guest === null;
  if (!guest) return;
  setText(byId("guest-file"), guest.file ? `${guest.file} ·` : "");
  setText(byId("guest-note"), app.say(`guest_${guest.from}`));
  setText(byId("guest-leave"), app.say(guest.from === "row" ? "back_to_table" : "back_to_own"));
}
