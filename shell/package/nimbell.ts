// The npm package: Nimbell's core, without the page.
import createModule, { type Reply } from "../../build/wasm/core.mjs";
import { utf8 } from "../utf8.ts";

/** A number, or its decimal digits from 2^53 up. BigInt() takes either. */
export type Exact = number | string;

/** Text or a link, or the bytes of a file in UTF-8, UTF-16 or CP949. */
export type Input = string | Uint8Array;

export interface Diagnostic {
  code: string;
  line: number | null;
  column: number | null;
  message: string;
}

export interface SolveOptions {
  /** An id or a problem number. Left out, the game is recognised from the text. */
  game?: string | number;
  /** A heap game's moves: "fibonacci", "any", "powers:4", or a list such as "1,3,4". */
  moves?: string | readonly number[];
  /** Whoever makes the last move loses. */
  misere?: boolean;
  strict?: boolean;
  /** Adds `working`. */
  explain?: boolean;
  language?: "en" | "ko";
}

interface Solved {
  answer: string;
  reason: string;
  working?: string[];
  warnings: Diagnostic[];
  error?: undefined;
}

export interface HalliGalliResult extends Solved {
  game: "halli-galli";
  steps: number;
  decks: [number, number];
}

export interface FimberResult extends Solved {
  game: "fimber";
  xor: Exact;
  winning_moves: number;
  move: { pile: number; take: Exact } | null;
  moves: string;
  period?: number | null;
  pre_period?: number | null;
}

export interface StoneTowersResult extends Solved {
  game: "stone-towers";
  move: { stone: Exact } | null;
}

interface HeapResult extends Solved {
  winning_moves: number;
  move: { pile: number; take: Exact } | null;
  moves: string;
  misere?: true;
  period?: number | null;
  pre_period?: number | null;
}

export interface OnePileResult extends HeapResult {
  game: "stone-game" | `stone-game-${2 | 3 | 4 | 5 | 6 | 7}`;
}

export interface NimResult extends HeapResult {
  game: "nim" | "nim-moves" | "misere-nim" | "odd-even-nim";
  /** Missing where the last move loses and the XOR does not tell the winner. */
  xor?: Exact;
}

export interface PolygonResult extends Solved {
  game: "polygon";
  value: number;
  move: { from: Exact; to: Exact } | null;
  period: number;
  pre_period: number;
}

/** Of the three main games, which are all that a text is ever recognised as. */
export type Result = HalliGalliResult | FimberResult | StoneTowersResult | { error: Diagnostic };

/** A link or a `game` may bring any problem, and `misere` may take the XOR away. */
export type AnyResult =
  | Result
  | OnePileResult
  | NimResult
  | PolygonResult
  | (HeapResult & { game: "fimber"; xor?: Exact; misere: true });

type LaterGame = (OnePileResult | NimResult | PolygonResult)["game"];

/** The fields of `nimbell problems --json`. */
export interface Problem {
  id: string;
  number: number;
  title: string;
  summary: string;
  rules: string;
  format: string;
}

export interface TraceOptions {
  /** Both ends are included. */
  from?: number;
  to?: number;
  /** Adds the cards of both decks. */
  decks?: boolean;
  language?: "en" | "ko";
}

export interface GenerateOptions {
  shape?: string;
  size?: Exact | bigint;
  steps?: number;
  seed?: Exact | bigint;
  language?: "en" | "ko";
}

export interface LinkOptions extends Pick<SolveOptions, "game" | "moves" | "misere" | "language"> {
  /** Of Halli Galli's replay. */
  step?: number;
  hideAnswer?: boolean;
  /** The page's address; that of `./dev serve` if left out. */
  base?: string;
}

/** The fields of `nimbell show --json`. */
export interface Shown {
  game: string;
  input: string;
  hide_answer: boolean;
  moves?: string;
  misere?: true;
  step?: number | null;
  /** A polygon's are `{from, to}`. */
  played?: ({ pile: number; take: Exact } | { stone: Exact })[];
  seating?: "first" | "second" | "both" | "watch";
  hints?: boolean;
}

/** Thrown for bad input by every function but `solve`. */
export class NimbellError extends Error {
  readonly diagnostic: Diagnostic;

  constructor(diagnostic: Diagnostic) {
    super(diagnostic.message);
    this.name = "NimbellError";
    this.diagnostic = diagnostic;
  }
}

export interface Nimbell {
  readonly version: string;
  problems(options?: { language?: "en" | "ko" }): Problem[];
  /** The fields of `nimbell solve --json`. Bad input gives `{error}`. */
  solve(input: Input, options: SolveOptions & ({ game: LaterGame } | { misere: true })): AnyResult;
  solve(input: Input, options?: SolveOptions): Result;
  /** Only the judge's word, which saves counting Fimber's winning moves. */
  answer(input: Input, options?: SolveOptions): string;
  /** The text of `nimbell trace`. It is refused if no string can hold it. */
  trace(input: Input, options?: TraceOptions): string;
  /** The same in pieces of whole lines, each made when it is asked for. */
  tracePieces(input: Input, options?: TraceOptions): Generator<string, void>;
  /** The text of `nimbell gen`. */
  generate(game: string | number, options?: GenerateOptions): string;
  /** The address that opens an input in the page. */
  link(input: Input, options?: LinkOptions): string;
  /** What a link holds. */
  show(link: string, options?: { language?: "en" | "ko" }): Shown;
}

const LARGEST_STEP = 2 ** 32 - 1;

function bytesOf(input: Input, room?: Uint8Array): Uint8Array {
  if (typeof input === "string") return utf8(input, room);
  if (input instanceof Uint8Array) return input;
  throw new TypeError("The input must be a string or a Uint8Array");
}

function stepOf(step: number): number {
  if (step >= 0 && Math.floor(step) === step) return Math.min(step, LARGEST_STEP);
  throw new RangeError(`A step is a whole number from 0 up, not ${step}`);
}

/** Each engine has its own limit, and refuses a longer string before it makes any of it. */
function fitsInString(length: number): boolean {
  try {
    return "..".repeat(Math.ceil(length / 2)).length >= length;
  } catch {
    return false;
  }
}

function unwrap({ text, error }: Reply): string {
  if (error) throw new NimbellError(error);
  return text;
}

export async function load(): Promise<Nimbell> {
  const core = await createModule();
  type Detail = keyof typeof core.Detail;
  const reading = (
    { game = "", moves = "", misere, strict = false }: SolveOptions,
    detail: Detail,
  ) => ({
    game: String(game),
    moves: String(moves) + (misere ? "/misere" : ""),
    strict,
    detail: core.Detail[detail],
  });
  const solver = new core.Solver();

  function run(input: Input, options: SolveOptions, detail: Detail): Result {
    const how = reading(options, detail);
    const room = typeof input === "string" ? solver.roomFor(input.length) : undefined;
    const bytes = bytesOf(input, room);
    if (bytes !== room) solver.roomFor(bytes.length).set(bytes);
    return JSON.parse(solver.solve(how, options.language ?? "en"));
  }

  function* piecesOf(input: Input, options: TraceOptions, foresee?: (leastBytes: number) => void) {
    const { from = 0, to = LARGEST_STEP, decks = false, language = "en" } = options;
    const trace = new core.Trace();
    try {
      unwrap(trace.open(bytesOf(input), stepOf(from), stepOf(to), decks, language));
      foresee?.(trace.leastBytes());
      for (let piece = trace.nextPiece(); piece; piece = trace.nextPiece()) yield piece;
    } finally {
      trace.delete();
    }
  }

  return {
    version: core.version(),
    problems: ({ language = "en" } = {}) => JSON.parse(core.problems(language)),
    solve: (input: Input, options: SolveOptions = {}) =>
      run(input, options, options.explain ? "working" : "fields"),
    answer(input, options = {}) {
      const result = run(input, options, "answer");
      if (result.error) throw new NimbellError(result.error);
      return result.answer;
    },
    trace(input, options = {}) {
      const requireRoom = (length: number) => {
        if (!fitsInString(length)) unwrap(core.refuseLongTrace(options.language ?? "en"));
      };
      let text = "";
      for (const piece of piecesOf(input, options, requireRoom)) {
        requireRoom(text.length + piece.length);
        text += piece;
      }
      return text;
    },
    tracePieces: (input, options = {}) => piecesOf(input, options),
    generate(game, { shape = "", size = "", steps = "", seed = "", language = "en" } = {}) {
      const order = { shape, size: String(size), steps: String(steps), seed: String(seed) };
      return unwrap(core.generate(String(game), order, language));
    },
    link(input, options = {}) {
      const { step, hideAnswer = false, base = "", language = "en" } = options;
      const at = step === undefined ? undefined : stepOf(step);
      return unwrap(
        core.link(bytesOf(input), reading(options, "answer"), at, hideAnswer, base, language),
      );
    },
    show: (link, { language = "en" } = {}) =>
      JSON.parse(unwrap(core.show(bytesOf(link), language))),
  };
}
