// Checks programs in a page, and keeps the recordings that it makes of them.
import { existsSync } from "node:fs";
import { extname } from "node:path";
import type { Page } from "playwright-core";
import { filesIn } from "../support/problems.ts";

/** The page keeps recordings to itself, so they are taken on their way to the checker's worker. */
export function keepRecordings(): void {
  const { postMessage } = MessagePort.prototype;
  window.recordings = [];
  MessagePort.prototype.postMessage = function (message, ...rest) {
    const runs = message?.path?.[0] === "take" ? [message.argumentList[0].value].flat() : [];
    window.recordings.push(...runs.filter(({ log }) => log.startsWith("l\t")));
    postMessage.call(this, message, ...rest);
  };
}

export const takeRecordings = (page: Page) => page.evaluate(() => window.recordings.splice(0));

/** `problem` is a game or a folder, and the file's ending gives the language. */
export function checkIn(page: Page, problem: string, file: string, source: string) {
  const ending = extname(file).slice(1);
  return page.evaluate((request) => window.nimbell.check(request), {
    ...(existsSync(problem) ? { files: filesIn(problem) } : { game: problem }),
    language: { py: "python", js: "javascript" }[ending] ?? ending,
    source,
  });
}

/** What the user sees at first: the result's line, and those of the trail's first five steps. */
export const linesOf = ({ line, trail }): number[] => [
  line,
  ...trail.slice(0, 5).map((step) => step.line),
];

export const wordsOf = ({ diagnosis, reason, caveats, trail }): string =>
  [diagnosis, reason, caveats, trail.map(({ line, text }) => `${line}: ${text}`)].flat().join("\n");
