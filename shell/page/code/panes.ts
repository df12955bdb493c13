// The tabs beside the editor. panel.css shows what belongs to the one that is open.
import { byId, make } from "../dom.ts";
import type { CodeApp } from "./words.ts";

const PANES = ["problem", "result", "steps", "input"] as const;

export type Pane = (typeof PANES)[number];

const STEP_OF_KEY: Record<string, number> = { ArrowLeft: PANES.length - 1, ArrowRight: 1 };

export class Panes {
  #open: Pane = "problem";
  readonly #onChange: (pane: Pane) => void;

  constructor(app: CodeApp, onChange: (pane: Pane) => void) {
    this.#onChange = onChange;
    const tabs = PANES.map((pane) =>
      make("button", { id: `pane-${pane}`, role: "tab", onclick: () => this.show(pane) }),
    );
    byId("panes").replaceChildren(...tabs);
    byId("panes").addEventListener("keydown", ({ key }) => {
      const step = STEP_OF_KEY[key];
      if (!step) return;
      this.show(PANES[(PANES.indexOf(this.#open) + step) % PANES.length] as Pane);
      byId(`pane-${this.#open}`).focus();
    });
    const label = () => {
      for (const pane of PANES) byId(`pane-${pane}`).textContent = app.say(`pane_${pane}`);
    };
    label();
    app.on("language", label);
    this.#mark();
  }

  get open(): Pane {
    return this.#open;
  }

  show(pane: Pane): void {
    if (pane === this.#open) return;
    this.#open = pane;
    this.#mark();
    byId("pane").scrollTop = 0;
    this.#onChange(pane);
  }

  #mark(): void {
    byId("check-side").dataset.pane = this.#open;
    byId("pane").setAttribute("aria-labelledby", `pane-${this.#open}`);
    for (const pane of PANES) {
      const isOpen = pane === this.#open;
      byId(`pane-${pane}`).setAttribute("aria-selected", String(isOpen));
      byId(`pane-${pane}`).tabIndex = isOpen ? 0 : -1;
    }
  }
}
