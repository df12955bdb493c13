// "Hand in": one zip of a student's programs, with a record of whose they are and no verdict.
import type { MainModule } from "../../../build/wasm/my_code.mjs";
import { TOOLCHAINS } from "../../languages/list.ts";
import type { CodeBox } from "../code/code-box.ts";
import type { CodeApp } from "../code/words.ts";
import { hint, labelled, showDialog } from "../dialogs.ts";
import { fileNameOf, make } from "../dom.ts";
import { bytesOfText } from "../problems/portable.ts";
import type { Problems } from "../problems/problems.ts";
import { isString } from "../storage/areas.ts";
import { newId } from "../storage/overflow.ts";
import type { Store } from "../storage/store.ts";
import { numberOf } from "./bar.ts";
import { type Homework, nameOf, tidyName, titleOf } from "./homework.ts";
import type { ToDo } from "./to-do.ts";

interface Parts {
  app: CodeApp;
  store: Store;
  module: MainModule;
  problems: Problems;
  box: CodeBox;
  toDo: ToDo;
}

/** The file's name is empty where there is no code. */
function programsFor({ app, store, box }: Parts, { problems }: Homework) {
  const stems = problems.map((set) => numberOf(app, set) ?? fileNameOf(nameOf(app, set)));
  return problems.map((set, at) => {
    const code = box.ownCode(store.codeKeyOf(set));
    const stem = stems.indexOf(stems[at] ?? "") === at ? stems[at] : `${stems[at]} (${at + 1})`;
    const ending = TOOLCHAINS[code.language].file?.replace(/^.*\./, "") ?? "txt";
    return { ...set, code, file: code.source.trim() && `${stem}.${ending}` };
  });
}

/** Gives the user's words for how it went. */
async function save(parts: Parts, homework: Homework, student: string): Promise<string> {
  const { app, store, module, problems } = parts;
  const programs = programsFor(parts, homework);
  const browser = store.areas.read("localStorage", "browser", isString) ?? newId();
  store.areas.write("localStorage", "browser", browser);
  const time = new Date().toISOString();
  const record = module.writeRecord({ student, homework: homework.title, time, browser, programs });
  const files = programs
    .filter(({ file }) => file)
    .map(({ file, code }) => [file, code.source] as const)
    .concat([[module.recordName(), record]])
    .map(([path, text]) => ({ path, bytes: bytesOfText(text), isLink: false }));
  const name = fileNameOf(`${student} - ${titleOf(app, homework)}`);
  return (await problems.saveZip(name, files)) || app.say("hand_in_saved", `${name}.zip`);
}

export async function showHandIn(parts: Parts, homework: Homework): Promise<void> {
  const { app, store, box, toDo } = parts;
  await box.settled();
  const programs = programsFor(parts, homework);
  const standings = programs.flatMap((program) => {
    const passed = toDo.isPassing(program, program.code) ? "has_passed" : "has_changed";
    const standing = !program.file
      ? "has_no_code"
      : toDo.hasPassed(program)
        ? passed
        : "not_passed";
    return [
      make("dt", {}, nameOf(app, program)),
      make("dd", { className: standing }, app.say(standing)),
    ];
  });
  const name = make("input", {
    id: "student-name",
    value: store.areas.read("localStorage", "student", isString) ?? "",
    required: true,
    pattern: ".*\\S.*",
    maxLength: 60,
  });
  const hasCode = programs.some(({ file }) => file);
  const status = make(
    "p",
    { id: "hand-in-status", role: "status" },
    hasCode ? "" : app.say("nothing_written"),
  );
  const onsubmit = async (event: Event) => {
    event.preventDefault();
    const student = tidyName(name.value);
    store.areas.write("localStorage", "student", student);
    status.textContent = app.say("loading");
    status.textContent = await save(parts, homework, student);
  };
  showDialog(
    `${app.say("hand_in")} · ${titleOf(app, homework)}`,
    make(
      "form",
      { className: "fields", onsubmit },
      make("dl", { id: "hand-in-list" }, ...standings),
      labelled(app.say("your_name"), name),
      hint(app.say("hand_in_hint")),
      make(
        "button",
        { id: "save-hand-in", className: "solid", disabled: !hasCode },
        app.say("save_hand_in"),
      ),
      status,
    ),
  );
  name.focus();
}
