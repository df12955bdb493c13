// java.lang.Class and java.lang.invoke, as far as the rest of the library leans on them.
// Listing a class's members is unsupported.
import { ACCESS } from "../class-files/class-file.ts";
import { dotted, PRIMITIVES } from "../class-files/descriptors.ts";
import type { JavaClass } from "../linking/java-class.ts";
import { arrayOf, classNamed, classOfType, fieldNamed } from "../linking/loader.ts";
import { newArray } from "../runtime/arrays.ts";
import { allocate, callStatic, exception, initialise } from "../runtime/initialisation.ts";
import { mirrored, mirrorOf } from "../runtime/mirrors.ts";
import { asArray } from "../runtime/objects.ts";
import { javaString, literal, textOf } from "../runtime/strings.ts";
import { varHandle } from "../runtime/var-handles.ts";
import {
  type Instance,
  type JavaArray,
  type JavaObject,
  Unsupported,
  type Value,
} from "../values.ts";
import { missing, no, nothing, type Override, type Overrides } from "./overrides.ts";

const FEATURE = "reflection";
const LOOKUP = "java/lang/invoke/MethodHandles$Lookup";

function asking(question: (type: JavaClass) => Value | boolean): Override {
  return (mirror: Instance) => {
    const answer = question(mirrored(mirror));
    return typeof answer === "boolean" ? Number(answer) : answer;
  };
}

function primitiveNamed(name: Instance): Instance {
  const type = Object.keys(PRIMITIVES).find((each) => PRIMITIVES[each]?.name === textOf(name));
  return mirrorOf(classOfType(type as string));
}

function enumConstants(mirror: Instance): Value {
  const { name, parent } = mirrored(mirror);
  if (parent?.name !== "java/lang/Enum") return null;
  mirror.enumConstants ??= callStatic(name, `values()[L${name};`);
  return mirror.enumConstants as Value;
}

/** It is only good for Unsafe.objectFieldOffset. */
function getDeclaredField(mirror: Instance, name: Instance): Instance {
  if (mirrored(mirror).isProgram) throw new Unsupported(FEATURE);
  return Object.assign(allocate("java/lang/reflect/Field"), { clazz: mirror, name });
}

function present<Thing>(thing: Thing | null): Thing {
  if (thing === null) throw exception("NullPointerException");
  return thing;
}

/** Hash tables order colliding keys where their class is comparable with itself. */
function comparableClassFor(key: JavaObject | null): Instance | null {
  const type = key?.$class;
  const comparable = `Ljava/lang/Comparable<L${type?.name};>;`;
  return type?.file.generics?.includes(comparable) ? mirrorOf(type) : null;
}

function arrayOfDimensions(mirror: Instance | null, lengths: number[]): JavaArray {
  const type = lengths.reduce(arrayOf, mirrored(present(mirror)));
  return newArray(type, ...lengths);
}

export const REFLECTION: Overrides = {
  "java/lang/Class": {
    getPrimitiveClass: primitiveNamed,
    forName0: (name: Instance) =>
      mirrorOf(initialise(classNamed(textOf(name).replaceAll(".", "/")))),
    initClassName(mirror: Instance) {
      mirror.name = literal(dotted(mirrored(mirror).name));
      return mirror.name as Instance;
    },
    getSimpleBinaryName0: asking(({ file }) => javaString(file.nesting?.simpleName ?? "")),
    hasEnclosingMethodInfo: asking(({ file }) => file.nesting?.outer === null),
    getDeclaringClass0: asking(({ file: { nesting } }) =>
      nesting?.outer ? mirrorOf(classNamed(nesting.outer)) : null,
    ),
    getEnclosingMethod0: asking(({ file }) => {
      if (file.nesting?.outer === null) throw new Unsupported(FEATURE);
      return null;
    }),
    getDeclaredField,
    getModifiers: asking(({ file }) => (file.nesting ?? file).access & ~ACCESS.super),
    getSuperclass: asking((type) =>
      type.parent && !type.is(ACCESS.interface) ? mirrorOf(type.parent) : null,
    ),
    getInterfaces0: asking(({ interfaces }) =>
      asArray(classNamed("[Ljava/lang/Class;"), interfaces.map(mirrorOf)),
    ),
    isArray: asking(({ component }) => component !== null),
    isPrimitive: asking(({ parent, name }) => parent === null && name !== "java/lang/Object"),
    isInterface: asking((type) => type.is(ACCESS.interface)),
    isRecord0: asking(({ parent }) => parent?.name === "java/lang/Record"),
    isInstance: (mirror: Instance, object: JavaObject | null) =>
      Number(object?.$class.isSubtypeOf(mirrored(mirror)) ?? false),
    isAssignableFrom: (mirror: Instance, other: Instance | null) =>
      Number(mirrored(present(other)).isSubtypeOf(mirrored(mirror))),
    getEnumConstantsShared: enumConstants,
    "desiredAssertionStatus0 isHidden": no,
    getClassLoader: asking(({ isProgram }) => {
      if (isProgram) throw new Unsupported("java.lang.ClassLoader");
      return null;
    }),
    getModule: missing("java.lang.Module"),
    "getDeclaredFields0 getDeclaredMethods0 getDeclaredConstructors0": missing(FEATURE),
  },
  "java/lang/reflect/AccessibleObject": { "<clinit>": nothing },
  "java/lang/reflect/Array": {
    newArray: (mirror: Instance | null, length: number) => arrayOfDimensions(mirror, [length]),
    multiNewArray: (mirror: Instance | null, lengths: Int32Array) =>
      arrayOfDimensions(mirror, [...lengths]),
    getLength: (array: JavaArray | null) => present(array).length,
  },
  "java/util/HashMap": { comparableClassFor },
  "java/util/concurrent/ConcurrentHashMap": { comparableClassFor },
  "jdk/internal/reflect/Reflection": {
    "<clinit> registerFieldsToFilter": nothing,
    getCallerClass: () => mirrorOf(classNamed("java/lang/Object")),
  },

  "java/lang/invoke/MethodHandles": {
    "<clinit>": nothing,
    "lookup privateLookupIn": () => allocate(LOOKUP),
    arrayElementVarHandle: () => varHandle(),
  },
  [LOOKUP]: {
    "<clinit>": nothing,
    "findVarHandle findStaticVarHandle": (_: Instance, mirror: Instance, name: Instance) =>
      varHandle(fieldNamed(mirrored(mirror).name, textOf(name))),
    ensureInitialized: (_: Instance, mirror: Instance) => mirrorOf(initialise(mirrored(mirror))),
  },
  "java/lang/invoke/VarHandle": {
    "<clinit> fullFence acquireFence releaseFence loadLoadFence storeStoreFence": nothing,
  },
};
