// Java's strings, to and from JavaScript's. They hold Latin-1 where they can, and else UTF-16.
import { classNamed } from "../linking/loader.ts";
import type { Instance } from "../values.ts";
import { makerOf } from "./objects.ts";

const [LATIN_1, UTF_16] = [0, 1];

/** Translated code holds these, so they last from run to run. Nothing can change a string. */
const literals = new Map<string, Instance>();
const interned = new Map<string, Instance>();

export function javaString(text: string): Instance {
  const isWide = /[\u0100-\uffff]/.test(text);
  const units = isWide ? new Uint16Array(text.length) : new Int8Array(text.length);
  for (let index = 0; index < text.length; index++) units[index] = text.charCodeAt(index);
  const string = new (makerOf(classNamed("java/lang/String")))();
  string.value = isWide ? new Int8Array(units.buffer) : units;
  string.coder = isWide ? UTF_16 : LATIN_1;
  return string;
}

export function textOf(string: Instance): string {
  const bytes = new Uint8Array(string.value as Int8Array);
  let text = "";
  for (const unit of string.coder === UTF_16 ? new Uint16Array(bytes.buffer) : bytes)
    text += String.fromCharCode(unit);
  return text;
}

export function literal(text: string): Instance {
  if (!literals.has(text)) literals.set(text, interned.get(text) ?? javaString(text));
  return literals.get(text) as Instance;
}

export function intern(string: Instance): Instance {
  const text = textOf(string);
  const known = literals.get(text) ?? interned.get(text);
  if (!known) interned.set(text, string);
  return known ?? string;
}

export function forgetInterned(): void {
  interned.clear();
}
