// A program written against the npm package of release 0.1.0. Add to it, and never change what it
// does or prints. It runs from a copy, beside the installed package.
import {
  type Diagnostic,
  type Exact,
  type FimberResult,
  type GenerateOptions,
  type HalliGalliResult,
  type Input,
  type LinkOptions,
  load,
  type Nimbell,
  NimbellError,
  type Result,
  type Shown,
  type SolveOptions,
  type StoneTowersResult,
  type TraceOptions,
} from "nimbell";

const nimbell: Nimbell = await load();
const print = (...parts: unknown[]) => console.log(JSON.stringify(parts));

function refusalOf(work: () => unknown): Diagnostic | string {
  try {
    work();
  } catch (error) {
    return error instanceof NimbellError ? error.diagnostic : (error as Error).name;
  }
  return "accepted";
}

function halliGalli({ steps, decks }: HalliGalliResult): [number, [number, number]] {
  return [steps, decks];
}

function fimber(result: FimberResult): [Exact, number, string, Exact | undefined, unknown] {
  const period: (number | null | undefined)[] = [result.period, result.pre_period];
  return [result.xor, result.winning_moves, result.moves, result.move?.take, period];
}

function stoneTowers({ move }: StoneTowersResult): Exact | undefined {
  return move?.stone;
}

function solve(input: Input, options?: SolveOptions): void {
  const result: Result = nimbell.solve(input, options);
  // @ts-expect-error: the types know that there is no such field.
  result.nothing;
  if (result.error) {
    print(result.error);
    return;
  }
  print(result.game, result.answer, result.reason, result.warnings, result.working?.length);
  if (result.game === "halli-galli") print(halliGalli(result));
  if (result.game === "fimber") print(fimber(result));
  if (result.game === "stone-towers") print(stoneTowers(result));
}

const DEAL = "4 5\n1 1\n1 1\n2 4\n5 3\n";
solve(DEAL, { explain: true });
solve("2 4 9", { game: 16877, language: "ko" });
solve("1\n9007199254740993", { moves: "any" });
solve("1\n9", { moves: [1, 3, 4] });
solve("5000001");
solve("7", { strict: true });
solve("2\n4 x");
solve(Uint8Array.of(0xff, 0xfe, 0x37, 0));
solve(Uint8Array.of(0xc0, 0xd4, 0xb7, 0xc2, 0x0a, 0x31, 0xa0, 0x34));

const range: TraceOptions = { from: 2, to: 3 };
const order: GenerateOptions = { shape: "second-wins", size: 4n, seed: "9" };
const sharing: LinkOptions = { step: 2, hideAnswer: true, base: "https://example.org/" };
const shown: Shown = nimbell.show(nimbell.link("2\n4 9", { moves: "any" }));
print(typeof nimbell.version, nimbell.answer("7"), nimbell.trace(DEAL, range));
print(nimbell.generate("fimber", order), nimbell.link(DEAL, sharing), shown);
print(nimbell.show(nimbell.link(DEAL, sharing)));
for (const work of [
  () => nimbell.answer(""),
  () => nimbell.trace("7", { language: "ko" }),
  () => nimbell.trace(DEAL, { from: -1 }),
  () => nimbell.generate("fimber", { size: 0 }),
  () => nimbell.link("7", { step: 1 }),
  () => nimbell.show("7"),
  () => nimbell.solve(7 as unknown as string),
])
  print(refusalOf(work));
