// The table of marks, a group at a time. Names and outputs only ever go in as text.
import type { Group } from "../../../build/wasm/marking.mjs";
import { make } from "../dom.ts";

export interface RowActions {
  feedbackLabel: string;
  open(row: number): void;
  showFeedback(row: number): void;
}

function rowOf(
  { standing }: Group,
  { row, cells }: Group["lines"][number],
  headings: string[],
  actions: RowActions,
): HTMLElement {
  const [file = "", language] = cells;
  const link = (id: string, text: string, onclick: () => void) =>
    make("button", { id: `${id}-${row}`, type: "button", className: "link", onclick }, text);
  const parts = cells.map((text, column) => {
    const cell = make(
      "td",
      {},
      column === 0 && language ? link("open-row", file, () => actions.open(row)) : text,
    );
    cell.dataset.heading = headings[column];
    return cell;
  });
  const feedback = link("feedback", actions.feedbackLabel, () => actions.showFeedback(row));
  feedback.ariaLabel = `${actions.feedbackLabel}: ${file}`;
  const hasFeedback = standing !== "waiting" && standing !== "skipped";
  return make("tr", {}, ...parts, make("td", {}, hasFeedback ? feedback : ""));
}

export function tableOf(groups: Group[], headings: string[], actions: RowActions): HTMLElement {
  const heads = [...headings, actions.feedbackLabel].map((text) =>
    make("th", { scope: "col" }, text),
  );
  const bodies = groups.map((group) => {
    const title = make(
      "th",
      { scope: "rowgroup", colSpan: heads.length },
      `${group.title} (${group.lines.length})`,
    );
    const rows = group.lines.map((line) => rowOf(group, line, headings, actions));
    return make("tbody", { className: group.standing }, make("tr", {}, title), ...rows);
  });
  return make("table", { id: "marks" }, make("thead", {}, make("tr", {}, ...heads)), ...bodies);
}
