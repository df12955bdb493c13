// The trail as a list. A step can be opened, to follow any of its values further back.
import type { CheckResult } from "../../sandbox/protocol.ts";
import { make } from "../dom.ts";
import type { Ways } from "./next-steps.ts";
import type { CodeApp } from "./words.ts";

type Step = CheckResult["trail"][number];

class TrailList {
  readonly #app: CodeApp;
  readonly #ways: Ways;
  readonly #list = make("ol");
  readonly #lines: number[] = [];

  constructor(app: CodeApp, ways: Ways) {
    this.#app = app;
    this.#ways = ways;
  }

  add(steps: Step[]): HTMLElement {
    for (const step of steps)
      this.#list.append(this.#item(step, String(this.#lines.push(step.line))));
    return this.#list;
  }

  /** Tells the editor, which shows the numbers. */
  pointAt(line?: number): void {
    this.#ways.pointAt({ lines: line ? [line] : [], isAtFault: false, trail: this.#lines });
  }

  #item(step: Step, mark: string): HTMLElement {
    const app = this.#app;
    const words = step.parts.map((part, at) => (at % 2 === 1 ? make("code", {}, part) : part));
    const onclick = () => this.#ways.stepThrough(step.traceStep);
    const line = make(
      "button",
      { className: "link at", title: app.say("step_at_line"), onclick },
      app.say("at_line", `${step.line}`),
    );
    const leads = make("div", { className: "leads", hidden: true });
    const sentence = make("button", { className: "sentence", ariaExpanded: "false" }, ...words);
    const item = make("li", {}, make("span", { className: "number" }, mark), line, sentence, leads);
    sentence.onclick = () => {
      const opens = Boolean(leads.hidden);
      for (const other of item.parentElement?.querySelectorAll<HTMLElement>(
        ":scope > li > [aria-expanded=true]",
      ) ?? []) {
        if (opens) other.click();
      }
      sentence.ariaExpanded = String(opens);
      leads.hidden = !opens;
      leads.replaceChildren(...(opens ? this.#leadsOf(step) : []));
      this.pointAt(opens ? step.line : undefined);
    };
    return item;
  }

  /** One is followed at a time, and its step opens in the same way. */
  #leadsOf({ execution }: Step): HTMLElement[] {
    const behind = make("ol");
    const buttons = this.#ways.leadsFrom(execution).map(({ label, step }) => {
      const button = make("button", { className: "lead", ariaPressed: "false" }, label);
      button.onclick = () => {
        for (const each of buttons) each.ariaPressed = String(each === button);
        behind.replaceChildren(this.#item(step, "←"));
        behind.querySelector<HTMLElement>(".sentence")?.click();
      };
      return button;
    });
    const title = this.#app.say(buttons.length > 0 ? "follow_values" : "nothing_behind");
    return [make("p", {}, make("span", { className: "hint" }, title), ...buttons), behind];
  }
}

export function trailParts(
  app: CodeApp,
  { trail, verdict }: CheckResult,
  ways: Ways,
): HTMLElement[] {
  if (trail.length === 0) return [];
  const list = new TrailList(app, ways);
  const steps = list.add(trail.slice(0, ways.firstSteps));
  const more = make("button", { id: "further-back", className: "link" }, app.say("further_back"));
  more.onclick = () => {
    list.add(trail.slice(ways.firstSteps));
    list.pointAt();
    steps.children[ways.firstSteps]?.querySelector("button")?.focus();
    more.remove();
  };
  const title = make("h3", {}, app.say(verdict === "crash" ? "why_stopped" : "why_printed"));
  return [
    make("section", { id: "trail" }, title, steps, trail.length > ways.firstSteps ? more : ""),
  ];
}
