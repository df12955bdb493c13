// CodeMirror's part in stepping: the line that has just run, its callers, and the trail's numbers.
import { StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";
import type { Pointer } from "./editor.ts";

const replace = StateEffect.define<DecorationSet>();

const pointed = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (lines, { effects, docChanged }) =>
    effects.find((effect) => effect.is(replace))?.value ?? (docChanged ? Decoration.none : lines),
  provide: (field) => EditorView.decorations.from(field),
});

export const POINTING = [
  pointed,
  EditorView.theme({
    ".cm-current": { background: "var(--first-soft)", boxShadow: "inset 3px 0 var(--first)" },
    ".cm-fault": { background: "var(--bad-soft)", boxShadow: "inset 3px 0 var(--bad)" },
    ".cm-content:has([data-step]) .cm-line": { paddingLeft: "28px" },
    "[data-step]::before": {
      content: "attr(data-step)",
      float: "left",
      width: "18px",
      margin: "1px 0 0 -22px",
      borderRadius: "50%",
      background: "var(--ink)",
      color: "var(--panel)",
      font: '600 11px/18px "Nimbell Sans", sans-serif',
      textAlign: "center",
    },
    ".cm-caller": { background: "var(--highlight)" },
    ".cm-caller::after": {
      content: "attr(data-note)",
      marginLeft: "12px",
      color: "var(--muted)",
      font: '12px "Nimbell Sans", sans-serif',
    },
  }),
];

function decorationsFor(
  { lines: [own, ...callers], isAtFault, trail = [] }: Pointer,
  note: string,
  doc: Text,
) {
  const classOf = (line: number) =>
    line !== own ? "cm-caller" : isAtFault ? "cm-fault" : "cm-current";
  const lines = [...new Set([own ?? 0, ...callers])].filter(
    (line) => line >= 1 && line <= doc.lines,
  );
  const marks = lines.map((line) =>
    Decoration.line({ class: classOf(line), attributes: { "data-note": note } }).range(
      doc.line(line).from,
    ),
  );
  const numbers = trail.flatMap((line, at) =>
    line > doc.lines
      ? []
      : Decoration.line({ attributes: { "data-step": `${at + 1}` } }).range(doc.line(line).from),
  );
  return Decoration.set([...marks, ...numbers], true);
}

/** It scrolls the editor alone, since the page must stay where the stepper's buttons are. */
export function point(view: EditorView, pointer: Pointer, note: string): void {
  const { doc } = view.state;
  view.dispatch({ effects: replace.of(decorationsFor(pointer, note, doc)) });
  const [line] = pointer.lines;
  if (!line || line > doc.lines) return;
  const { top, bottom, height } = view.lineBlockAt(doc.line(line).from);
  const { scrollTop, clientHeight } = view.scrollDOM;
  if (top < scrollTop + height || bottom > scrollTop + clientHeight - 2 * height)
    view.scrollDOM.scrollTop = top - clientHeight / 2;
}
