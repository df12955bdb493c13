// The exceptions that the JVM itself throws, in HotSpot's words, and the search for a handler.
import type { Handler } from "../class-files/class-file.ts";
import { dotted } from "../class-files/descriptors.ts";
import type { JavaClass } from "../linking/java-class.ts";
import { type Instance, isJavaObject, type JavaObject, Unsupported } from "../values.ts";
import { exception } from "./initialisation.ts";

/** The classes in which a null that a program has passed may be found. */
const TAKES_NULLS = /^java\/(io|lang|math|text|util|util\/(function|regex|stream))\/[^/]+$/;

/** Deeper in the library, a null is more likely something that this JVM has not set up. */
export function nullPointer(thrower: JavaClass, message: string | null): Instance | Unsupported {
  const isKnown = thrower.isProgram || TAKES_NULLS.test(thrower.name);
  return isKnown
    ? exception("NullPointerException", message)
    : new Unsupported(dotted(thrower.name));
}

export function outOfBounds(array: { length: number }, index: number): Instance {
  const message = `Index ${index} out of bounds for length ${array.length}`;
  return exception("ArrayIndexOutOfBoundsException", message);
}

export function divisionByZero(): Instance {
  return exception("ArithmeticException", "/ by zero");
}

export function wrongElement({ $class }: JavaObject): Instance {
  return exception("ArrayStoreException", dotted($class.name));
}

function homeOf({ isProgram }: JavaClass): string {
  return isProgram ? "unnamed module of loader 'app'" : "module java.base of loader 'bootstrap'";
}

export function wrongCast({ $class }: JavaObject, wanted: JavaClass): Instance {
  const [from, to] = [dotted($class.name), dotted(wanted.name)];
  const homes =
    $class.isProgram === wanted.isProgram
      ? `${from} and ${to} are in ${homeOf(wanted)}`
      : `${from} is in ${homeOf($class)}; ${to} is in ${homeOf(wanted)}`;
  return exception("ClassCastException", `class ${from} cannot be cast to class ${to} (${homes})`);
}

/** Where an exception from the instruction at `pc` goes on, if it is caught. */
export function handlerOf(handlers: Handler[], pc: number, thrown: unknown): number | undefined {
  if (!isJavaObject(thrown)) return undefined;
  const names = [...thrown.$class.ancestors].map(({ name }) => name);
  return handlers.find(
    ({ start, end, caught }) => start <= pc && pc < end && (!caught || names.includes(caught)),
  )?.target;
}
