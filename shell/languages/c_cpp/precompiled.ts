// Most of a build's time would go to the headers, so they are compiled once and kept.
import { commands, type Tree } from "@yowasp/clang";
import type { BuildCache, Bytes, TextFile } from "../../sandbox/protocol.ts";
import { invoke } from "./invoke.ts";

/** What compiled headers must share with the builds that use them. */
export interface Setting {
  flags: string[];
  files: Tree;
  /** Those of the files that are a problem's own. */
  included: TextFile[];
}

/** Each is most of the work of any set that it is in. */
const LARGE_HEADERS = ["bits/stdc++.h", "iostream"];

/** Enough for the plain and the checked builds of two programs. */
const MOST_HELD = 4;

/**
 * A part of a program's headers serves all programs that have it, and declares nothing that they have
 * not asked for. The standard lets its headers come in any order.
 */
function sharedPartOf(headers: string[]): string[] {
  const large = LARGE_HEADERS.find((header) => headers.includes(header));
  const isExtension = (header: string) => header !== large && /\/|^testlib/.test(header);
  return large ? [large, ...headers.filter(isExtension)] : headers;
}

/** Beside bits/stdc++.h, other standard headers add nothing. */
const wholeOf = (headers: string[]) =>
  headers.includes("bits/stdc++.h") ? sharedPartOf(headers) : headers;

const preambleOf = (headers: string[]) => headers.map((name) => `#include <${name}>\n`).join("");

/** Tells versions of a header apart. */
function checksumOf(text: string): number {
  return [...text].reduce((sum, unit) => (Math.imul(sum, 31) + unit.charCodeAt(0)) | 0, 0);
}

function keyOf(preamble: string, { flags, included }: Setting): string {
  return `${flags} ${preamble}${included.map(({ contents }) => checksumOf(contents))}`;
}

export class PrecompiledHeaders {
  readonly #cache: BuildCache;
  /** The browser may keep nothing in its cache. */
  readonly #held = new Map<string, Bytes>();

  constructor(cache: BuildCache) {
    this.#cache = cache;
  }

  /** The files for a build: of all its headers if those are kept, and else of their shared part. */
  async best(headers: string[], setting: Setting): Promise<Tree | undefined> {
    if (headers.length === 0) return undefined;
    const whole = preambleOf(wholeOf(headers));
    const preamble = (await this.#kept(whole, setting)) ? whole : preambleOf(sharedPartOf(headers));
    const compiled = await this.#compiled(preamble, setting);
    return compiled && { "preamble.hpp": preamble, "preamble.pch": compiled };
  }

  async keepWhole(headers: string[], setting: Setting): Promise<void> {
    if (headers.length > 0) await this.#compiled(preambleOf(wholeOf(headers)), setting);
  }

  async #kept(preamble: string, setting: Setting): Promise<Bytes | undefined> {
    const key = keyOf(preamble, setting);
    if (this.#held.has(key)) return this.#held.get(key);
    const kept = await (await this.#cache.get(key))?.arrayBuffer();
    return kept && this.#hold(key, new Uint8Array(kept));
  }

  async #compiled(preamble: string, setting: Setting): Promise<Bytes | undefined> {
    const kept = await this.#kept(preamble, setting);
    if (kept) return kept;
    const args = [...setting.flags, "-fpch-instantiate-templates", "-xc++-header", "preamble.hpp"];
    const files = { "preamble.hpp": preamble, ...setting.files };
    const { made } = await invoke(commands["clang++"], [...args, "-o", "-"], files);
    if (!made) return undefined;
    const key = keyOf(preamble, setting);
    await this.#cache.put(key, new Blob([made]));
    return this.#hold(key, made);
  }

  #hold(key: string, compiled: Bytes): Bytes {
    this.#held.set(key, compiled);
    for (const oldest of [...this.#held.keys()].slice(0, -MOST_HELD)) this.#held.delete(oldest);
    return compiled;
  }
}
