// Every method that is native in a real JVM, or that is given another body here.
import type { Method } from "../linking/java-class.ts";
import type { Code } from "../values.ts";
import { INTERNAL } from "./internal.ts";
import { IO } from "./io.ts";
import { LANG } from "./lang.ts";
import { NUMBERS } from "./numbers.ts";
import { nothing, type Override, type Overrides } from "./overrides.ts";
import { REFLECTION } from "./reflection.ts";
import { TEXT } from "./text.ts";

/** By "java/lang/Object.clone", with or without a descriptor after it. */
export const overridden = new Map<string, Override>();

export function override(...tables: Overrides[]): void {
  for (const [className, methods] of tables.flatMap(Object.entries<Overrides[string]>)) {
    for (const [names, code] of Object.entries(methods)) {
      for (const name of names.split(" ")) overridden.set(`${className}.${name}`, code);
    }
  }
}

override(LANG, NUMBERS, REFLECTION, INTERNAL, IO, TEXT);

/** Many classes have such a native method, which only ties them to the JDK's C code. */
const REGISTERS_NATIVES = /^(registerNatives|initIDs)\(/;

export function overrideOf({ owner, key, declaration }: Method): Code | undefined {
  if (owner.isProgram) return undefined;
  const code =
    overridden.get(`${owner.name}.${key}`) ?? overridden.get(`${owner.name}.${declaration.name}`);
  return (code ?? (REGISTERS_NATIVES.test(key) ? nothing : undefined)) as Code | undefined;
}
