// The dialogs in which a teacher reads feedback and changes a table.
import type { Remark, Sheet, StudentLine } from "../../../build/wasm/marking.mjs";
import type { CodeApp } from "../code/words.ts";
import { choice, closeDialog, hint, labelled, showDialog } from "../dialogs.ts";
import { make } from "../dom.ts";
import { nameOf, tidyName } from "../homework/homework.ts";
import { actions, button, filled, type Words } from "./elements.ts";
import type { Marks } from "./marks.ts";

export interface Editing {
  app: CodeApp;
  words: Words;
  marks: Marks;
  /** Shows the outcome, and checks whatever then waits. */
  after(change: Promise<void>): void;
}

function form({ words }: Editing, apply: () => void, ...parts: Node[]): HTMLElement {
  const onsubmit = (event: Event) => {
    event.preventDefault();
    closeDialog();
    apply();
  };
  const submit = make("button", { id: "marking-apply", className: "solid" }, words.apply);
  return make("form", { className: "fields", onsubmit }, ...parts, submit);
}

function nameField({ words, marks, app }: Editing, value: string): [HTMLInputElement, ...Node[]] {
  const known = marks.sheet
    .table(app.language)
    .lines.map(({ student }) => make("option", { value: student }));
  const name = make("input", { id: "marking-name", value, required: true, pattern: ".*\\S.*" });
  name.setAttribute("list", "marking-names");
  return [name, labelled(words.student, name), make("datalist", { id: "marking-names" }, ...known)];
}

export function showStudent(editing: Editing, line: StudentLine): void {
  const { app, words, marks, after } = editing;
  const value = marks.sheet.feedback(line, app.language);
  const box = make("textarea", {
    id: "feedback",
    value,
    readOnly: true,
    rows: 10,
    ariaLabel: words.feedback,
  });
  const status = make("p", { className: "hint", role: "status" });
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(value);
      status.textContent = words.copied;
    } catch {
      box.select();
      status.textContent = words.not_copied;
    }
  };
  const remove = () => after(marks.change((sheet) => sheet.removeStudent(line.student)));
  const askToRemove = () =>
    showDialog(
      line.student,
      make("p", {}, words.remove_question),
      choice(remove, words.remove_student),
    );
  showDialog(
    line.student,
    box,
    actions(
      button("feedback-copy", words.copy, copy, "solid"),
      button("rename-student", words.rename, () => askForName(editing, line.student)),
      button("remove-student", words.remove_student, askToRemove),
      status,
    ),
  );
}

function askForName(editing: Editing, old: string): void {
  const [name, ...field] = nameField(editing, old);
  const rename = (sheet: Sheet) => {
    for (const [at, { student, problem }] of sheet.rows().entries())
      if (student === old) sheet.assign(at, tidyName(name.value), problem);
  };
  const apply = () => editing.after(editing.marks.change(rename));
  showDialog(old, form(editing, apply, ...field, hint(editing.words.name_hint)));
}

export function askAboutFile(editing: Editing, { row: at, file, why }: Remark): void {
  const { app, words, marks, after } = editing;
  const row = marks.sheet.row(at);
  // Another tab may have changed the rows since.
  const change = (edit: (sheet: Sheet, at: number) => void) =>
    after(
      marks.change((sheet) => {
        const now = sheet.rows().findIndex((each) => JSON.stringify(each) === JSON.stringify(row));
        if (now >= 0) edit(sheet, now);
      }),
    );
  const [name, ...field] = nameField(editing, row.isNameless ? "" : row.student);
  const options = marks.homework.problems.map((each) =>
    make(
      "option",
      { value: each.problem, selected: each.problem === row.problem },
      nameOf(app, each),
    ),
  );
  const problem = make(
    "select",
    { id: "marking-problem", required: true },
    ...(row.problem ? [] : [make("option")]),
    ...options,
  );
  const assign = () =>
    change((sheet, now) => {
      // The other files that came with it are the same student's.
      for (const [other, each] of sheet.rows().entries())
        if (
          each.student === row.student &&
          (row.isNameless || (row.time && each.time === row.time))
        )
          sheet.assign(other, tidyName(name.value), each.problem);
      sheet.assign(now, tidyName(name.value), problem.value);
    });
  const start = make(
    "pre",
    { className: "opening" },
    row.source.split("\n", 12).join("\n").slice(0, 800),
  );
  showDialog(
    file,
    make("p", {}, why),
    ...(row.source
      ? [start, form(editing, assign, ...field, labelled(words.problem, problem))]
      : []),
    choice(() => change((sheet, now) => sheet.remove(now)), words.remove_file),
  );
}

export function askForNames(editing: Editing): void {
  const { words, marks, after } = editing;
  const names = make("textarea", { id: "class-names", rows: 8, ariaLabel: words.add_names });
  const add = (sheet: Sheet) => {
    const all = names.value.split("\n").map(tidyName).filter(Boolean);
    for (const [at, name] of all.entries()) {
      const namesakes = all.slice(0, at).filter((each) => each === name).length;
      sheet.addStudent(namesakes > 0 ? `${name} (${namesakes + 1})` : name);
    }
  };
  showDialog(
    words.add_names,
    form(editing, () => after(marks.change(add)), hint(words.names_hint), names),
  );
}

export function askForSeed(editing: Editing): void {
  const { words, marks, after } = editing;
  const title = filled(words.seed, marks.seed);
  const seed = make("input", {
    id: "marking-seed-field",
    value: `${marks.seed}`,
    inputMode: "numeric",
    required: true,
    pattern: "\\s*\\d{1,15}\\s*",
    ariaLabel: title,
  });
  const apply = () => after(marks.setUp({ seed: Number(seed.value) }));
  showDialog(title, form(editing, apply, hint(words.seed_hint), seed));
}
