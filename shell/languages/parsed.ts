// Plain questions about a syntax tree, in any grammar.
import type { Tree } from "@lezer/common";
import type { Language } from "./list.ts";

/** Each language's detect.ts has one, for guess.ts. */
export interface Detector {
  parser: { parse(text: string): Tree };
  /** Gives nothing if the text shows no sign of the language. */
  detect(parsed: Parsed): Language | undefined;
}

export class Parsed {
  /** How many places did not parse. */
  readonly errors: number;

  /** The texts of the nodes that parsed, by "Kind" and by "Parent/Kind". */
  readonly #texts = new Map<string, string[]>();
  readonly #leaves: string[] = [];

  constructor(tree: Tree, source: string) {
    let errors = 0;
    tree.iterate({
      enter: ({ name, type, from, to, node }) => {
        const text = source.slice(from, to);
        if (type.isError) errors++;
        if (text && !node.firstChild) this.#leaves.push(text);
        if (node.lastChild?.type.isError) return;
        for (const path of [name, `${node.parent?.name}/${name}`]) this.#add(path, text);
      },
    });
    this.errors = errors;
  }

  #add(path: string, text: string): void {
    const texts = this.#texts.get(path) ?? [];
    texts.push(text);
    this.#texts.set(path, texts);
  }

  textsOf(path: string): string[] {
    return this.#texts.get(path) ?? [];
  }

  /** With no texts, any such node will do. */
  has(path: string, ...texts: string[]): boolean {
    return this.textsOf(path).some((text) => texts.length === 0 || texts.includes(text));
  }

  /** Each pair is two tokens with a space between. */
  hasNeighbours(pairs: string[]): boolean {
    return this.#leaves.some((leaf, index) => pairs.includes(`${this.#leaves[index - 1]} ${leaf}`));
  }
}
