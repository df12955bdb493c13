// A DOM element over each control of the canvas. Buttons give it a tab order and names for screen
// readers; fields give it real typing, with a phone's keyboard and an IME.
import { byId, make, setText } from "../dom.ts";
import { isRepeatedPress } from "../double-click.ts";
import type { Canvas, Control } from "../wasm.ts";

export class Mirror {
  readonly #stage: () => Canvas;
  readonly #settle: () => void;
  readonly #root = byId("controls");
  #elements = new Map<string, HTMLElement>();
  #shown = "";
  #openMenu = "";

  constructor(stage: () => Canvas, settle: () => void) {
    this.#stage = stage;
    this.#settle = settle;
    this.#root.addEventListener("keydown", ({ code, target }) => {
      if (!this.#openMenu || !(target instanceof HTMLElement)) return;
      const next = { ArrowDown: target.nextElementSibling, ArrowUp: target.previousElementSibling }[
        code
      ];
      if (next instanceof HTMLElement) next.focus();
    });
  }

  focus(name: string): void {
    this.#elements.get(name)?.focus();
  }

  update(): void {
    const controls = this.#stage()
      .controls()
      .filter(({ kind }) => kind !== "area");
    const shown = JSON.stringify(controls);
    if (shown === this.#shown) return;
    this.#shown = shown;

    const focused = document.activeElement;
    const hadFocus = this.#root.contains(focused);
    const old = this.#elements;
    this.#elements = new Map(
      controls.map((control) => [control.name, this.#dress(old.get(control.name), control)]),
    );
    this.#arrange([...this.#elements.values()]);

    const closedMenu = this.#openMenu;
    this.#openMenu = this.#stage().openMenu();
    if (hadFocus && !focused?.isConnected) {
      const first =
        this.#openMenu && (controls.find(({ selected }) => selected) ?? controls[0])?.name;
      (this.#elements.get(first || closedMenu) ?? byId("stage")).focus({ preventScroll: true });
    }
  }

  /** Puts the elements in order without moving the focused one, which would blur it. */
  #arrange(elements: HTMLElement[]): void {
    const wanted = new Set<Element>(elements);
    for (const child of [...this.#root.children]) if (!wanted.has(child)) child.remove();
    let next: Element | null = null;
    for (const element of elements.reverse()) {
      const misplaced = !element.isConnected || element.nextElementSibling !== next;
      if (misplaced && element !== document.activeElement) this.#root.insertBefore(element, next);
      next = element;
    }
  }

  #dress(old: HTMLElement | undefined, control: Control): HTMLElement {
    const element =
      old ?? (control.kind === "button" ? this.#button(control) : this.#field(control));
    for (const side of ["x", "y", "width", "height"] as const) {
      element.style.setProperty(`--${side}`, `${control.region[side]}px`);
    }
    if (element instanceof HTMLInputElement) {
      element.ariaLabel = element.placeholder = control.label;
      // What is being typed stays, unless the field has come to be about something else.
      const typing =
        element === document.activeElement && element.dataset.subject === control.subject;
      Object.assign(element.dataset, { shown: control.value, subject: control.subject });
      if (!typing) element.value = control.value;
    } else {
      setText(element, control.label);
      // Not `disabled`, which would throw the focus away at the end of a game.
      element.ariaDisabled = String(!control.enabled);
      element.ariaCurrent = String(control.selected);
    }
    return element;
  }

  #button({ name, repeats }: Control): HTMLElement {
    const onclick = ({ detail }: MouseEvent) => {
      if (detail > 0 && isRepeatedPress() && !repeats) return;
      // Tab may have scrolled the page since the stage last heard where a menu would be in sight.
      this.#settle();
      this.#stage().activate(name);
      this.#settle();
    };
    return make("button", { type: "button", name, onclick });
  }

  #field({ name, kind }: Control): HTMLElement {
    const field = make("input", {
      name,
      inputMode: kind === "number" ? "numeric" : "text",
      autocomplete: "off",
    });
    const typing = () => [name, field.dataset.subject ?? "", field.value] as const;
    let edited = false;

    field.addEventListener("focus", () => field.select());
    field.addEventListener("input", () => {
      edited = true;
    });
    field.addEventListener("keydown", (event) => {
      if (event.isComposing || (event.key !== "Enter" && event.key !== "Escape")) return;
      edited = false;
      const refused = event.key === "Enter" && !this.#stage().submit(...typing());
      this.#settle();
      if (!refused) byId("stage").focus({ preventScroll: true });
    });
    // A phone's number pad may have no Enter, so the stage hears of what is left in a field.
    field.addEventListener("blur", () => {
      const left = typing();
      queueMicrotask(() => {
        // It is still the active element when only the window has lost the focus.
        if (field === document.activeElement) return;
        if (edited && field.isConnected && left[2] !== field.dataset.shown) {
          this.#stage().leave(...left);
          this.#settle();
        }
        edited = false;
        field.value = field.dataset.shown ?? "";
      });
    });
    return field;
  }
}
