// Finds what a program needs of a Node.js that is newer than the judge's.

/** The last edition whose syntax Node.js 16 has. */
const JUDGES_EDITION = 2022;

const COPYING = "findLast findLastIndex toReversed toSorted toSpliced with";

/** The functions that have come since, by the objects that have them. */
const newerFunctions = () => [
  [Array.prototype, "Array.prototype.", COPYING],
  [Object.getPrototypeOf(Int8Array.prototype), "TypedArray.prototype.", COPYING],
  [
    Object.getPrototypeOf(Object.getPrototypeOf([].keys())),
    "Iterator.prototype.",
    "drop every filter find flatMap forEach map reduce some take toArray",
  ],
  [
    Set.prototype,
    "Set.prototype.",
    "difference intersection isDisjointFrom isSubsetOf isSupersetOf symmetricDifference union",
  ],
  [Map.prototype, "Map.prototype.", "getOrInsert getOrInsertComputed"],
  [String.prototype, "String.prototype.", "isWellFormed toWellFormed"],
  [globalThis.Iterator ?? {}, "Iterator.", "concat from"],
  [Array, "Array.", "fromAsync"],
  [Map, "Map.", "groupBy"],
  [Math, "Math.", "f16round sumPrecise"],
  [Object, "Object.", "groupBy"],
  [Promise, "Promise.", "try withResolvers"],
  [RegExp, "RegExp.", "escape"],
  [globalThis, "", "structuredClone"],
];

/** The first call of each is reported. One that a program has replaced is its own. */
exports.watchNewerFunctions = (onFirstCall) => {
  for (const [owner, prefix, names] of newerFunctions()) {
    for (const name of names.split(" ").filter((each) => each in owner)) {
      const real = owner[name];
      let isCalled = false;
      owner[name] = function (...values) {
        if (!isCalled) isCalled = onFirstCall(prefix + name);
        return Reflect.apply(real, this, values);
      };
    }
  }
};

/** `parse` is Acorn's. */
exports.newerSyntax = (parse, source) => {
  const errorAs = (ecmaVersion, sourceType) => {
    const options = { ecmaVersion, sourceType, allowHashBang: true };
    try {
      parse(source, { ...options, allowReturnOutsideFunction: true });
      return null;
    } catch (error) {
      return error;
    }
  };
  const error = errorAs(JUDGES_EDITION, "script");
  if (!error) return [];
  const { line } = error.loc;
  if (errorAs("latest", "script") && !errorAs("latest", "module"))
    return [{ kind: "module", name: "", line }];
  return [{ kind: "newerFeature", name: source.split("\n")[line - 1]?.trim() ?? "", line }];
};
