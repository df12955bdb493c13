// The table of students by problems, and the lists around it. Names and outputs only go in as text.
import type {
  Cell,
  CommonMistake,
  Remark,
  StudentLine,
  Table,
} from "../../../build/wasm/marking.mjs";
import { block, row } from "../code/blocks.ts";
import { hint } from "../dialogs.ts";
import { make } from "../dom.ts";
import { button, filled, type Words } from "./elements.ts";

/** A longer list is slow to draw, and the CSV of the files has them all. */
const MOST_REMARKS = 200;

export interface TableActions {
  open(row: number): void;
  showStudent(line: StudentLine): void;
  settle(remark: Remark): void;
}

function cellOf(
  { standing, text, row: at }: Cell,
  heading: string,
  id: string,
  open: TableActions["open"],
) {
  const label = standing === "passed" ? `✓ ${text}` : text;
  const cell = make(
    "td",
    { className: standing },
    at === null ? make("span", {}, label) : button(id, label, () => open(at)),
  );
  cell.dataset.heading = heading;
  return cell;
}

export function tableOf(
  { columns, lines }: Table,
  words: Words,
  actions: TableActions,
): HTMLElement {
  const count = (part: number, all: number) => `${part} ${words.count_of} ${all}`;
  const head = (...parts: (Node | string)[]) => make("th", { scope: "col" }, ...parts);
  const heads = columns.map(({ title, passed }) =>
    head(title, make("small", {}, count(passed, lines.length))),
  );
  const rows = lines.map((line, at) =>
    make(
      "tr",
      {},
      make(
        "th",
        { scope: "row" },
        button(`student-${at}`, line.student, () => actions.showStudent(line)),
        make("small", {}, line.note),
      ),
      ...line.cells.map((cell, column) =>
        cellOf(cell, columns[column]?.title ?? "", `cell-${at}-${column}`, actions.open),
      ),
      make("td", { className: "total" }, count(line.passed, columns.length)),
    ),
  );
  return make(
    "table",
    { id: "marks" },
    make("thead", {}, make("tr", {}, head(words.student), ...heads, head(words.passed))),
    make("tbody", {}, ...rows),
  );
}

export function remarksOf(
  id: string,
  title: string,
  remarks: Remark[],
  words: Words,
  actions: TableActions,
) {
  const items = remarks.slice(0, MOST_REMARKS).map((remark) =>
    make(
      "li",
      {},
      make("p", {}, make("b", {}, remark.file), " ", remark.why),
      button(`settle-${remark.row}`, words.settle, () => actions.settle(remark), "link"),
    ),
  );
  const summary = make("summary", {}, filled(title, remarks.length));
  const more = remarks.length > items.length ? "…" : "";
  return make(
    "details",
    { id, hidden: remarks.length === 0 },
    summary,
    make("ul", {}, ...items),
    more,
  );
}

export function mistakesOf(
  mistakes: CommonMistake[],
  words: Words,
  { open }: TableActions,
): HTMLElement {
  const sections = mistakes.map(({ heading, title, input, expected, row: at }, index) =>
    make(
      "section",
      {},
      make(
        "h4",
        {},
        button(`mistake-${index}`, heading, () => open(at)),
      ),
      make("p", {}, title),
      input && row(block("input", words.input, input), block("expected", words.expected, expected)),
    ),
  );
  const body = sections.length > 0 ? sections : [hint(words.nothing_to_explain)];
  return make("aside", { id: "to-explain" }, make("h3", {}, words.to_explain), ...body);
}
