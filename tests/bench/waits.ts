// From the user's action to the painted answer, and the longest that the page is deaf meanwhile.
import type { Page } from "playwright-core";
import { expect, median } from "./figures.ts";
import { cases, loaded, onFreshPage, timeNatively } from "./stand.ts";

const PAGES = 9;

/** For the link, the storage and the long text's view, which follow the answer. */
const REST_MS = 1200;

type Action = "paste" | "file" | "link" | "key" | "edit" | "language" | "problem";

/** Runs in the page. A frame is painted once the task after its callbacks begins. */
async function timeAction([action, text]: [Action, string]) {
  const byId = (id: string) => document.getElementById(id) as HTMLElement;
  const data = new DataTransfer();
  if (action === "file") data.items.add(new File([text], "input.txt"));
  else data.setData("text/plain", text);
  const paste = () => document.dispatchEvent(new ClipboardEvent("paste", { clipboardData: data }));
  const name = CSS.escape(text.slice(0, 40));
  const field = document.querySelector<HTMLInputElement>(`#controls input[name="${name}"]`);
  const button = {
    language: byId("language"),
    problem: document.querySelector<HTMLElement>(`#tabs [value="${name}"]`),
  }[action];
  // A mouse gives a button the focus as it goes down, well before the click.
  button?.focus();
  const actions = {
    paste,
    link: paste,
    file: () => document.dispatchEvent(new DragEvent("drop", { dataTransfer: data })),
    key: () => document.execCommand("insertText", false, " "),
    edit: () => {
      field.focus();
      field.value = "2499999";
      field.dispatchEvent(new Event("input"));
      field.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", code: "Enter" }));
    },
    language: () => button.click(),
    problem: () => button.click(),
  };

  // Every action has the page write the answer card afresh.
  const written = new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error(`No answer after the ${action}`)), 30_000);
    const hasAnswer = () => byId("answer").textContent && resolve(null);
    new MutationObserver(hasAnswer).observe(byId("card"), { attributes: true });
  });
  await new Promise(requestAnimationFrame);
  await new Promise((resolve) => setTimeout(resolve, 8));
  const start = performance.now();
  const untilPainted = async () => {
    await new Promise(requestAnimationFrame);
    // A timer would queue behind those that the page has set for after the paint.
    await scheduler.postTask(() => {}, { priority: "user-blocking" });
    return performance.now() - start;
  };
  actions[action]();
  await written;
  const frames = window.nimbell.frames();
  const answer = await untilPainted();
  const isDrawn = action === "edit" || window.nimbell.frames() > frames;
  return { answer, stage: isDrawn ? answer : await untilPainted() };
}

async function timeAndRest(page: Page, action: Action, text: string) {
  const times = await page.evaluate(timeAction, [action, text] as [Action, string]);
  await page.waitForTimeout(REST_MS);
  return times;
}

async function act(page: Page, action: Action, text = ""): Promise<number> {
  return (await timeAndRest(page, action, text)).answer;
}

/** The button that starts editing on the canvas, and a field that it shows. */
const EDITS = { "halli-galli": ["edit", "steps"], fimber: ["edit", "stones"] };

async function timeChanges(page: Page, game: keyof typeof EDITS) {
  const { answer: paste, stage } = await timeAndRest(page, "paste", cases[game]);
  await page.click("#long-input");
  await page.keyboard.press("ControlOrMeta+End");
  await page.waitForTimeout(REST_MS);
  const key = await act(page, "key");
  const language = await act(page, "language");
  const leaving = await act(page, "problem", "stone-towers");
  const problem = await act(page, "problem", game);
  const [button, field] = EDITS[game];
  await page.locator(`#controls [name="${button}"]`).press("Enter");
  await page.waitForTimeout(REST_MS);
  const edit = await act(page, "edit", field);
  return { paste, stage, key, language, leaving, problem, edit };
}

async function measureLargest(game: keyof typeof EDITS, bound: number): Promise<void> {
  const link = await loaded.evaluate(({ nimbell }, text) => nimbell.link(text), cases[game]);
  const samples: Record<string, number>[] = [];
  for (let count = 0; count < PAGES; count++) {
    samples.push({
      baseline: median(timeNatively(`^baseline/${game}$`).map(([, { time }]) => time)),
      ...(await onFreshPage((page) => timeChanges(page, game))),
      file: await onFreshPage((page) => act(page, "file", cases[game])),
      link: await onFreshPage((page) => act(page, "link", link)),
    });
  }
  const typical = (name: string) => median(samples.map((sample) => sample[name]));
  const compare = (action: string, other: string, most: number, target?: number) => {
    const times = `${typical(action).toFixed(0)} ms / ${other} ${typical(other).toFixed(0)} ms`;
    expect(`${game}: ${action} ${times}`, typical(action) / typical(other), "≤", most, target);
  };
  compare("paste", "baseline", 1, 0.5);
  compare("stage", "paste", 2, 1.2);
  for (const action of ["file", "link"]) compare(action, "baseline", bound, 1);
  for (const action of ["key", "edit", "language", "leaving", "problem"])
    compare(action, "paste", 1);
}

async function longestTask(page: Page, text: string): Promise<number> {
  const tasks = await page.evaluateHandle(() => {
    const durations = [0];
    new PerformanceObserver((list) => {
      durations.push(...list.getEntries().map(({ duration }) => duration));
    }).observe({ type: "longtask" });
    return durations;
  });
  await act(page, "file", text);
  return Math.max(...(await tasks.jsonValue()));
}

async function measureLongGame(): Promise<void> {
  const timeLink = async (moves: number) => {
    const link = await loaded.evaluate(({ module }, count) => module.linkAfter(count), moves);
    return onFreshPage((page) => act(page, "link", link));
  };
  const [played, unplayed] = [await timeLink(20_000), await timeLink(0)];
  const times = `${played.toFixed(0)} ms / ${unplayed.toFixed(0)} ms`;
  expect(`a million piles: link with 20,000 moves / none ${times}`, played / unplayed, "≤", 2);
}

export async function measureWaits(): Promise<void> {
  await measureLargest("halli-galli", 3);
  await measureLargest("fimber", 1.5);
  await measureLongGame();
  for (const [name, text] of [
    ["halli-galli at ten times the size", cases["halli-galli/ten-times"]],
    ["fimber at ten times the size", cases["fimber/ten-times"]],
    ["a million blank lines", `2\n4 9${"\n".repeat(1e6)}`],
  ]) {
    const samples = [];
    for (let count = 0; count < 3; count++)
      samples.push(await onFreshPage((page) => longestTask(page, text)));
    expect(`${name}: ms of the longest task`, median(samples), "≤", 100);
  }
}
