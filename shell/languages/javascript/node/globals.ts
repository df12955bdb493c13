// Takes from the worker what a program must not have. It runs before any of the program's code.
import { absent, type Host, supply } from "./host.ts";

/** The build writes in the names of Node's own globals. */
declare const NODE_GLOBALS: string[];

/** Node has had these since after the judge's version. Here they could reach the worker of another run. */
const SHARED = ["BroadcastChannel", "navigator"];

/** That includes postMessage, so only a module that has kept it can speak for the run. */
export function removeBrowserGlobals(): void {
  const kept = NODE_GLOBALS.filter((name) => !SHARED.includes(name));
  for (
    let scope = globalThis;
    scope !== EventTarget.prototype;
    scope = Object.getPrototypeOf(scope)
  ) {
    for (const name of Object.getOwnPropertyNames(scope)) {
      if (!kept.includes(name)) Reflect.deleteProperty(scope, name);
    }
  }
}

/** For those of Node's globals that this browser does not have. */
export function completeGlobals(host: Host): void {
  for (const name of NODE_GLOBALS.filter((each) => !(each in globalThis) && !SHARED.includes(each)))
    supply(globalThis, name, () => absent(host, name));
}

/**
 * The browser tells of its own limits by errors, and a program can make ones that look the same.
 * Gives a function that says whether the browser has made one, of a class with one of these names.
 */
export function watchErrors(names: string[]): (thrown: unknown) => boolean {
  const made = new WeakSet<object>();
  const [note, isMade] = [made.add.bind(made), made.has.bind(made)];
  const { construct, getPrototypeOf, get, set } = Reflect;
  const prototypes = new WeakSet<object>();
  const isWatched = prototypes.has.bind(prototypes);

  for (const name of names.filter((each) => each in globalThis)) {
    const real: ErrorConstructor = get(globalThis, name);
    const make = (values: unknown[], subclass: unknown = real) => {
      const error = construct(real, values, subclass as ErrorConstructor);
      note(error);
      return error;
    };
    const watched = new Proxy(real, {
      __proto__: null,
      apply: (_real, _self, values) => make(values),
      construct: (_real, values, subclass) => make(values, subclass),
    } as ProxyHandler<ErrorConstructor>);
    set(globalThis, name, watched);
    real.prototype.constructor = watched;
    prototypes.add(real.prototype);
  }
  return (thrown) =>
    typeof thrown === "object" &&
    thrown !== null &&
    isWatched(getPrototypeOf(thrown) as object) &&
    !isMade(thrown);
}

/** Shows `look` each rejection that the program is about to catch. */
export function watchRejections(look: (reason: unknown) => void): void {
  const real = Promise.prototype.catch;
  Promise.prototype.catch = function (handler) {
    return real.call(this, (reason: unknown) => {
      look(reason);
      if (typeof handler !== "function") throw reason;
      return handler(reason);
    });
  };
}
