// A class file tells only lines, so for a recording each statement gets a line to itself.
import { parser } from "@lezer/java";
import { Outline } from "../recording/outline.ts";

export interface Sites {
  outline: string;
  /** The outline's number for each line of the new source. */
  byLine: number[];
}

export function withSitesApart(source: string): { source: string; sites: Sites } {
  const tree = parser.parse(source);
  const outline = new Outline("java", source, tree);
  // A lambda of one expression is a part of its statement, though it runs as a method.
  const lambdas: { from: number; to: number }[] = [];
  tree.iterate({
    enter({ name, node: { lastChild: body } }) {
      if (name === "LambdaExpression" && body && body.name !== "Block") lambdas.push(body);
    },
  });
  const breaks = [...source.matchAll(/\n/g)].map(({ index }) => index + 1);
  const edges = [...outline.sites, ...lambdas].flatMap(({ from, to }) => [from, to]);
  const starts = [...new Set([0, ...breaks, ...edges])].sort((one, other) => one - other);
  const lines = starts.map((start, index) =>
    source.slice(start, starts[index + 1]).replace("\n", ""),
  );
  const byLine = starts.map((start) =>
    lambdas.some(({ from, to }) => from <= start && start < to) ? 0 : outline.at(start),
  );
  return { source: lines.join("\n"), sites: { outline: outline.text, byLine: [0, ...byLine] } };
}
