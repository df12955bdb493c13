// A browser's stack holds a few thousand calls, and the judge's far more. So a run that overflows
// is repeated with its functions as generators (see generators.ts), whose frames are on the heap.

export const MOST_CALLS = 2 ** 20;

/** Enough for each call of a cycle to come twice. */
const LINES_KEPT = 32;

type Frame = Generator<unknown, unknown, unknown>;
type Callable = (this: unknown, ...values: unknown[]) => unknown;

/** The methods of arrays that call back, each with the answer that makes it stop early. */
export const ITERATING: Record<string, boolean | null> = {
  ...{ some: true, every: false, find: true, findIndex: true },
  ...{ forEach: null, map: null, flatMap: null, filter: null, reduce: null },
};

/** `onFull` is given the lines of the innermost calls. */
export function deepCalls(onFull: (lines: number[]) => never) {
  const GENERATOR = Symbol();
  const frameType = Object.create(Object.getPrototypeOf(function* () {}).prototype);
  const isFrame = (value: unknown): value is Frame =>
    Object.prototype.isPrototypeOf.call(frameType, value as object);
  const generatorOf = (callee: unknown): Callable =>
    (typeof callee === "function" && Reflect.get(callee, GENERATOR)) || callee;

  /** Of each call that has yet to return. */
  const lines: number[] = [];
  let line = 0;

  function run(first: Frame): unknown {
    const frames = [first];
    let result: unknown;
    let isThrown = false;
    lines.push(line);
    for (let frame = first; frames.length > 0; frame = frames[frames.length - 1] as Frame) {
      let hasEnded = true;
      try {
        const step: IteratorResult<unknown> = isThrown ? frame.throw(result) : frame.next(result);
        result = step.value;
        isThrown = false;
        hasEnded = step.done === true;
      } catch (thrown) {
        result = thrown;
        isThrown = true;
      }
      if (hasEnded) {
        frames.pop();
        lines.pop();
      } else if (isFrame(result)) {
        frames.push(result);
        if (lines.push(line) >= MOST_CALLS) onFull(lines.slice(-LINES_KEPT).reverse());
      }
    }
    if (isThrown) throw result;
    return result;
  }

  function plainFunctionFor(generator: Callable): Callable {
    function call(this: unknown, ...values: unknown[]) {
      return run(generator.apply(this, values) as Frame);
    }
    return Object.assign(call, { [GENERATOR]: generator });
  }

  /** The callback's answers are found first, and then handed to the real method in turn. */
  function* iterate(at: number, array: unknown[], name: string, ...values: unknown[]): Frame {
    const [callback, ...rest] = values;
    const generator = generatorOf(callback);
    const answers: unknown[] = [];
    const totals = name === "reduce" ? rest.slice() : null;
    for (let index = 0, { length } = array; index < length; index++) {
      if (!(index in array) && !name.startsWith("find")) continue;
      if (totals?.length === 0) {
        totals.push(array[index]);
        continue;
      }
      line = at;
      const answer = yield totals
        ? generator(totals[0], array[index], index, array)
        : generator.call(rest[0], array[index], index, array);
      answers.push(answer);
      totals?.fill(answer);
      if (Boolean(answer) === ITERATING[name]) break;
    }
    let next = 0;
    return Reflect.get(array, name).call(array, () => answers[next++], ...rest);
  }
  iterate.prototype = frameType;

  return {
    define(generator: Callable): Callable {
      generator.prototype = frameType;
      return plainFunctionFor(generator);
    },
    defineArrow(self: unknown, generator: Callable): Callable {
      generator.prototype = frameType;
      return plainFunctionFor(generator.bind(self));
    },
    /** Calling what these give makes a frame, or else does the whole call. */
    callee(at: number, callee: unknown): Callable {
      line = at;
      return generatorOf(callee);
    },
    method(at: number, owner: Record<string, Callable>, name: string): Callable | undefined {
      line = at;
      const method = owner[name];
      if (typeof method !== "function") return method;
      if (Array.isArray(owner) && name in ITERATING && method === Reflect.get([], name)) {
        return (...values) =>
          generatorOf(values[0]) === values[0]
            ? method.apply(owner, values)
            : iterate(at, owner, name, ...values);
      }
      const isIndirect = name === "call" || name === "apply";
      return generatorOf(method).bind(isIndirect ? generatorOf(owner) : owner);
    },
  };
}
