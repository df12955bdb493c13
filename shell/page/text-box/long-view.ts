// CodeMirror as the view of a long input, since it lays out only the lines in sight.
// It is a bundle of its own, outside the first load.
import { standardKeymap } from "@codemirror/commands";
import { Compartment, EditorState, Text } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import type { Span, Typing } from "./change.ts";

const THEME = EditorView.theme({
  "&": { height: "100%" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { overflow: "auto", font: "inherit" },
  ".cm-content": { padding: "var(--box-padding)", caretColor: "var(--ink)" },
  // The page's language would otherwise reach the lines, and a switch would shape them all anew.
  ".cm-line": { padding: "0", "-webkit-locale": "auto" },
});

/** Even where all are blank lines, so many characters take a small part of a frame's time. */
const SLICE = 100_000;

/** A longer text takes so long that the one before would be seen beside the new answer. */
const LONGEST_UNANNOUNCED = 10 * SLICE;

const SCREENFUL = 20_000;

const withSlice = (doc: Text, slice: string) => doc.append(Text.of(slice.split("\n")));

export class LongView {
  readonly #view: EditorView;
  readonly #attributes = new Compartment();
  readonly #onTyping: (typing: Typing) => void;
  /** As much of a text as has been split into lines. */
  #ready = { text: "", doc: Text.empty };

  constructor(host: HTMLElement, onTyping: (typing: Typing) => void) {
    // In a shadow root CodeMirror adopts its styles, which the page's policy allows.
    const root = host.attachShadow({ mode: "open" });
    this.#view = new EditorView({ parent: root, root });
    this.#onTyping = onTyping;
  }

  get selection(): Span {
    const { from, to } = this.#view.state.selection.main;
    return { start: from, end: to };
  }

  /** Does most of show()'s work ahead, a slice at a time. It gives way to another text. */
  async prepare(text: string): Promise<void> {
    const ready = { text, doc: Text.empty };
    this.#ready = ready;
    if (text.length > LONGEST_UNANNOUNCED) this.#showStartOf(text);
    while (ready.doc.length + SLICE < text.length) {
      await new Promise((resolve) => setTimeout(resolve));
      if (this.#ready !== ready) return;
      ready.doc = withSlice(ready.doc, text.slice(ready.doc.length, ready.doc.length + SLICE));
    }
  }

  show(text: string, { start, end }: Span): void {
    const extensions = [
      THEME,
      EditorView.lineWrapping,
      keymap.of(standardKeymap),
      this.#attributes.of([]),
      // The page takes every paste, since one may replace the whole input.
      EditorView.domEventHandlers({ paste: () => true }),
      EditorView.updateListener.of(({ docChanged, startState, state, view }) => {
        if (!docChanged) return;
        const { from, to } = startState.selection.main;
        this.#onTyping({
          text: state.doc.toString(),
          kind: state.doc.length < startState.doc.length ? "delete" : "insert",
          replaced: view.composing ? null : { start: from, end: to },
          caret: state.selection.main.head,
        });
      }),
    ];
    const selection = { anchor: start, head: end };
    const front = this.#ready.text === text ? this.#ready.doc : Text.empty;
    this.#ready = { text: "", doc: Text.empty };
    const doc = withSlice(front, text.slice(front.length));
    this.#view.setState(EditorState.create({ doc, selection, extensions }));
    this.#view.dispatch({ effects: EditorView.scrollIntoView(start, { y: "center" }) });
  }

  /** For screen readers. */
  describe(label: string, isInvalid: boolean): void {
    const attributes = { "aria-label": label, "aria-invalid": String(isInvalid), tabindex: "0" };
    const effects = this.#attributes.reconfigure(EditorView.contentAttributes.of(attributes));
    this.#view.dispatch({ effects });
  }

  focus(span?: Span): void {
    if (span) {
      const effects = EditorView.scrollIntoView(span.start, { y: "center" });
      this.#view.dispatch({ selection: { anchor: span.start, head: span.end }, effects });
    }
    this.#view.focus();
  }

  #showStartOf(text: string): void {
    const extensions = [
      THEME,
      EditorView.lineWrapping,
      EditorState.readOnly.of(true),
      this.#attributes.of(this.#attributes.get(this.#view.state) ?? []),
    ];
    this.#view.setState(EditorState.create({ doc: text.slice(0, SCREENFUL), extensions }));
  }
}
