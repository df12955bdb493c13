// What a table of overridden methods looks like, and the answers that many of them share.
import { classNamed } from "../linking/loader.ts";
import { callStatic } from "../runtime/initialisation.ts";
import { Unsupported, type Value } from "../values.ts";

/** A boolean result is 0 or 1. */
export type Override = (...values: never[]) => unknown;

/**
 * By class, and then by method. A method is named with its descriptor, or without for all of that
 * name, and several may be listed with spaces between.
 */
export type Overrides = Record<string, Record<string, Override>>;

export const nothing = (): void => {};
export const absent = (): null => null;
export const no = (): number => 0;
export const yes = (): number => 1;

export function missing(what: string): Override {
  return () => {
    throw new Unsupported(what);
  };
}

/** The static method of this name in one of the Java classes in glue/. */
export function glue(className: string, name: string): (...values: Value[]) => Value {
  return (...values) => {
    const type = classNamed(`nimbell/${className}`);
    const key = [...type.methods.keys()].find((each) => each.startsWith(`${name}(`));
    return callStatic(type.name, key ?? name, ...values);
  };
}
