// CodeMirror as the panel's editor. It is not in the first load: see loadSyntax() in editor.ts.
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentWithTab,
  isolateHistory,
} from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { java } from "@codemirror/lang-java";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { setDiagnostics } from "@codemirror/lint";
import { Compartment, EditorState, type Extension } from "@codemirror/state";
import { EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import type { Language } from "../../languages/list.ts";
import type { MakeEditor } from "./editor.ts";
import { POINTING, point } from "./pointing.ts";

/** They are not listed in the toolchains, since those are in the first load. */
const GRAMMARS: Record<Language, (() => Extension) | null> = {
  cpp,
  c: cpp,
  python,
  java,
  javascript,
  other: null,
};

const COLOURS = HighlightStyle.define([
  {
    tag: [tags.keyword, tags.processingInstruction, tags.standard(tags.typeName)],
    color: "var(--first)",
  },
  { tag: [tags.string, tags.character], color: "var(--good)" },
  { tag: [tags.number, tags.bool], color: "var(--second-ink)" },
  { tag: tags.comment, color: "var(--muted)" },
]);

const THEME = EditorView.theme({
  "&": { height: "100%" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { font: "inherit" },
  ".cm-content": { padding: "8px 0", caretColor: "var(--ink)" },
  ".cm-gutters": { border: "0", background: "var(--sunken)", color: "var(--muted)" },
  ".cm-lineNumbers .cm-gutterElement": { minWidth: "36px", padding: "0 8px" },
  ".cm-placeholder": { color: "var(--muted)", fontFamily: '"Nimbell Sans", sans-serif' },
  ".cm-lintRange-error": {
    background: "var(--bad-soft)",
    textDecoration: "underline wavy var(--bad)",
  },
  ".cm-tooltip": { border: "1px solid var(--edge)", background: "var(--panel)" },
});

// The panel has its own use for these.
const KEYS = [...defaultKeymap, ...historyKeymap, indentWithTab].filter(
  ({ key }) => key !== "Mod-Enter" && key !== "Escape",
);

export const makeRichEditor: MakeEditor = (host, onChange) => {
  // In a shadow root CodeMirror adopts its styles, which the page's policy allows.
  const shell = document.createElement("div");
  const root = shell.attachShadow({ mode: "open" });
  host.replaceChildren(shell);
  const view = new EditorView({ parent: root, root });
  const grammar = new Compartment();
  const grammarOf = (language: Language) => GRAMMARS[language]?.() ?? [];
  const lineAt = (line: number) =>
    view.state.doc.line(Math.min(Math.max(line, 1), view.state.doc.lines));

  return {
    open({ source, language }, words) {
      const extensions = [
        grammar.of(grammarOf(language)),
        lineNumbers(),
        history(),
        indentOnInput(),
        indentUnit.of("    "),
        bracketMatching(),
        keymap.of(KEYS),
        syntaxHighlighting(COLOURS),
        THEME,
        POINTING,
        placeholder(words.placeholder),
        EditorView.contentAttributes.of({ "aria-label": words.label, tabindex: "0" }),
        EditorView.updateListener.of(({ docChanged, state }) => {
          if (docChanged) onChange(state.doc.toString());
        }),
      ];
      view.setState(EditorState.create({ doc: source, extensions }));
    },
    replace(insert) {
      const changes = { from: 0, to: view.state.doc.length, insert };
      view.dispatch({ changes, annotations: isolateHistory.of("full") });
      view.focus();
    },
    setLanguage(language) {
      view.dispatch({ effects: grammar.reconfigure(grammarOf(language)) });
    },
    mark(marks) {
      const diagnostics = marks.map(({ line, message }) => {
        const { from, to, text } = lineAt(line);
        return {
          from: from + Math.max(text.search(/\S/), 0),
          to,
          message,
          severity: "error" as const,
        };
      });
      const { from } = diagnostics[0] ?? {};
      const effects =
        from === undefined ? [] : EditorView.scrollIntoView(from, { y: "nearest", yMargin: 40 });
      view.dispatch(setDiagnostics(view.state, diagnostics), { effects });
    },
    point: (pointer, note) => point(view, pointer, note),
    focus(line) {
      if (line) view.dispatch({ selection: { anchor: lineAt(line).from }, scrollIntoView: true });
      view.focus();
    },
  };
};
