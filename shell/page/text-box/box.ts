// The box that holds the input. A browser lays out every line of a textarea, so a long text is
// shown by a view that lies over #input, which stays for scripts to read and fill.
import { withPlainLineEnds } from "../../line-ends.ts";
import { afterPaint, byId, isField, make } from "../dom.ts";
import { importPart } from "../download.ts";
import { endOfChange, type Span, type Typing } from "./change.ts";
import type { LongView } from "./long-view.ts";
import { HiddenValue } from "./value.ts";

declare const ONE_FILE: boolean;

/** A textarea lays this much out within a frame, even in rows of two cards. */
const LONGEST_PLAIN = 4000;

export const isLong = (text: string) => text.length > LONGEST_PLAIN;

const caretAt = (place: number): Span => ({ start: place, end: place });

function loadView(): Promise<typeof import("./long-view.ts")> {
  return ONE_FILE ? import("./long-view.ts") : importPart("longView");
}

export class TextBox {
  readonly #plain = byId("input", HTMLTextAreaElement);
  readonly #value = new HiddenValue(this.#plain);
  readonly #host = byId("long-input");
  readonly #onTyping: (typing: Typing) => void;
  #view: LongView | null = null;
  /** A long text's, until the view shows it. */
  #awaited: Span | null = null;
  /** The text as it last came from the page or the view, which a script may have changed since. */
  #known = "";
  #label = "";

  constructor(onTyping: (typing: Typing) => void) {
    this.#onTyping = onTyping;
    const plain = this.#plain;
    let replaced: Span | null = null;
    plain.addEventListener("beforeinput", ({ isComposing }) => {
      replaced = isComposing ? null : this.#plainSelection;
    });
    plain.addEventListener("input", (event) => {
      const { text } = this;
      const caret = plain.selectionEnd;
      // Typing alone never changes the box under the user's hands.
      if (this.#isCovered || text.length > 2 * LONGEST_PLAIN) this.fill(text, { caret });
      onTyping({ text, kind: event instanceof InputEvent ? event.inputType : "", replaced, caret });
    });
    byId("text-box").addEventListener("beforeinput", (event) => this.#takeBulkInsertion(event));
    plain.addEventListener("focus", () => this.#passFocusOn());
    plain.labels[0]?.addEventListener("click", (event) => {
      event.preventDefault();
      this.select(this.selection);
    });
    const hurry = ({ ctrlKey, metaKey }: KeyboardEvent) =>
      ctrlKey || metaKey || this.#showAwaited();
    this.#host.addEventListener("keydown", hurry, { capture: true });
  }

  get text(): string {
    return this.#plain.value;
  }

  get selection(): Span {
    if (!this.#isCovered) return this.#plainSelection;
    return this.#awaited ?? this.#view?.selection ?? caretAt(0);
  }

  /** Whether an event happened in the box. */
  holds(target: EventTarget | null): boolean {
    return target instanceof Node && byId("text-box").contains(target);
  }

  /** After an edit such as an undo, someone who is typing goes on where the text has changed. */
  fill(given: string, { caret = 0, isEdit = false } = {}): void {
    const text = withPlainLineEnds(given);
    const hadFocus = this.holds(document.activeElement);
    const followsChange = isEdit && hadFocus && text !== this.text;
    const place = followsChange ? endOfChange(this.text, text) : caret;
    // The cover can hold the focus until the view has the text.
    if (isLong(text)) this.#host.tabIndex = 0;
    // The textarea is never on show with a long text in it, be that the old one or the new.
    if (isLong(text) && !this.#isCovered) this.#leavePlain();
    this.#setValue(text, isEdit);
    if (!isLong(text)) this.#cover(false);
    this.#awaited = isLong(text) ? caretAt(place) : null;
    if (this.#awaited) {
      // This shows until the view has arrived, and the view then hides it.
      this.#host.replaceChildren(make("span", {}, text.slice(0, LONGEST_PLAIN / 4)));
      afterPaint(() => void this.#fetchView());
    } else {
      this.#plain.setSelectionRange(place, place);
      if (hadFocus) this.#plain.focus();
    }
  }

  /** In the place of the selection. */
  insert(given: string): void {
    const piece = withPlainLineEnds(given);
    const { text, selection } = this;
    const { start, end } = selection;
    const merged = text.slice(0, start) + piece + text.slice(end);
    if (this.#isCovered || isLong(merged)) this.fill(merged, { caret: start + piece.length });
    else this.#plain.setRangeText(piece, start, end, "end");
  }

  select(span: Span): void {
    if (!this.#isCovered) {
      // A text box scrolls to its caret on focus, but not to a selection.
      this.#plain.setSelectionRange(span.start, span.start);
      this.#plain.focus();
      this.#plain.setSelectionRange(span.start, span.end);
    } else if (this.#awaited) {
      this.#awaited = span;
      this.#host.focus();
    } else {
      this.#view?.focus(span);
    }
  }

  describe(label: string, isInvalid: boolean): void {
    // The view would lay itself out again, after each part of a long solve.
    if (label === this.#label && String(isInvalid) === this.#plain.ariaInvalid) return;
    this.#label = label;
    this.#plain.ariaInvalid = String(isInvalid);
    this.#describeView();
  }

  #setValue(text: string, isEdit: boolean): void {
    this.#known = text;
    if (isLong(text)) this.#value.putLater(text, isEdit);
    else this.#value.put(text);
  }

  #describeView(): void {
    this.#view?.describe(this.#label, this.#plain.ariaInvalid === "true");
  }

  get #isCovered(): boolean {
    return !this.#host.hidden;
  }

  get #plainSelection(): Span {
    return { start: this.#plain.selectionStart, end: this.#plain.selectionEnd };
  }

  #cover(isCovered: boolean): void {
    this.#host.hidden = !isCovered;
    this.#plain.tabIndex = isCovered ? -1 : 0;
    this.#plain.ariaHidden = String(isCovered);
  }

  #leavePlain(): void {
    this.#cover(true);
    // With the focus or the caret in it, the textarea would lay its text out after all.
    const hasFocus = document.activeElement === this.#plain;
    if (hasFocus || !isField(document.activeElement)) getSelection()?.removeAllRanges();
    if (hasFocus) this.#host.focus();
  }

  /**
   * From a keyboard's clipboard or a test driver. Chromium would insert one line at a time, each
   * with its own layout and solve, and the view would misread what that leaves.
   */
  #takeBulkInsertion(event: InputEvent): void {
    const { inputType: kind, data } = event;
    if (kind !== "insertText" || !data || !(isLong(data) || /[\r\n]/.test(data))) return;
    event.preventDefault();
    const replaced = this.selection;
    this.insert(data);
    this.#onTyping({ text: this.text, kind, replaced, caret: this.selection.end });
  }

  /** A script may bring the focus here, and select all to type over it. */
  #passFocusOn(): void {
    if (!this.#isCovered) return;
    const { start, end } = this.#plainSelection;
    const hasAll = start === 0 && end === this.#plain.textLength;
    this.#leavePlain();
    if (this.text !== this.#known) this.fill(this.text);
    this.select(hasAll ? { start, end: this.text.length } : this.selection);
    this.#showAwaited();
  }

  async #fetchView(): Promise<void> {
    const module = await loadView().catch(() => null);
    if (module && !this.#view) {
      this.#view = new module.LongView(this.#host, (typing) => {
        this.#setValue(typing.text, true);
        this.#onTyping(typing);
      });
      this.#describeView();
    }
    if (!this.#awaited) return;
    const awaited = this.text;
    await this.#view?.prepare(awaited);
    // A later text has its own turn.
    if (this.text === awaited) this.#showAwaited();
  }

  /** Without the view the textarea has to do, which is slow but whole. */
  #showAwaited(): void {
    const { text } = this;
    const span = this.#awaited;
    if (!span) return;
    this.#awaited = null;
    const hadFocus = this.holds(document.activeElement);
    if (this.#view) {
      this.#view.show(text, span);
      this.#describeView();
    } else {
      this.#value.put(text);
      this.#cover(false);
    }
    // Or Tab would stop at the cover too. Chromium blurs the view at this, so the focus follows it.
    this.#host.removeAttribute("tabindex");
    if (hadFocus) this.select(span);
  }
}
