// The java.lang.Class of each class. They cache what a program asks of them, so each run has its own.
import type { JavaClass } from "../linking/java-class.ts";
import { classNamed } from "../linking/loader.ts";
import type { Instance } from "../values.ts";
import { makerOf } from "./objects.ts";

const mirrors = new Map<JavaClass, Instance>();

export function mirrorOf(type: JavaClass): Instance {
  let mirror = mirrors.get(type);
  if (!mirror) {
    mirror = new (makerOf(classNamed("java/lang/Class")))();
    mirror.$mirrored = type;
    mirror.componentType = type.component && mirrorOf(type.component);
    mirrors.set(type, mirror);
  }
  return mirror;
}

export function mirrored(mirror: Instance): JavaClass {
  return mirror.$mirrored as JavaClass;
}

export function forgetMirrors(): void {
  mirrors.clear();
}
