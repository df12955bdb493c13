// Finds problems by what a user types.

export interface Searchable {
  /** All that it is found by, a line for each, as plain() gives it. */
  names: string;
  number?: string;
}

/** "돌게임3" finds "돌 게임 3", and "misere" finds "Misère". */
export function plain(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/[^\p{L}\p{N}\n]/gu, "")
    .toLowerCase();
}

/** What people put around a number or a title. */
const FILLER = /백준|baekjoon|boj|problem|문제|번/gi;

/** Those with that very number or title, and then those with a part of one. */
export function ranked<Entry extends Searchable>(entries: Entry[], query: string): Entry[] {
  const wanted = plain(query.replace(FILLER, ""));
  const numbers = query.split(/\D/).filter(Boolean);
  const ways: ((entry: Entry) => boolean)[] = [
    ({ names }) => names.split("\n").includes(wanted),
    ({ number = "" }) => numbers.includes(number),
    ({ names }) => names.includes(wanted),
  ];
  return [...new Set(ways.flatMap((isFound) => entries.filter(isFound)))];
}
