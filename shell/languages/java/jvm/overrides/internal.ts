// jdk.internal: what the library asks of the JVM beneath it.
import { bytesOf } from "../class-files/descriptors.ts";
import { arrayOf, fieldNamed } from "../linking/loader.ts";
import { newArray } from "../runtime/arrays.ts";
import { initialise } from "../runtime/initialisation.ts";
import { toLong } from "../runtime/longs.ts";
import { mirrored } from "../runtime/mirrors.ts";
import { process } from "../runtime/process.ts";
import { javaString, textOf } from "../runtime/strings.ts";
import { accessNamed, type Holder } from "../runtime/var-handles.ts";
import {
  type Instance,
  isArray,
  type JavaArray,
  type JavaObject,
  Unsupported,
  type Value,
} from "../values.ts";
import { WAITING } from "./lang.ts";
import {
  absent,
  glue,
  missing,
  no,
  nothing,
  type Override,
  type Overrides,
  yes,
} from "./overrides.ts";

/** A field's offset is its property's index here. An element's is in bytes, from 0. */
const properties: string[] = [];

function offsetOfField(_: Instance, mirror: Instance, name: Instance): number {
  const { property } = fieldNamed(mirrored(mirror).name, textOf(name));
  if (!properties.includes(property)) properties.push(property);
  return properties.indexOf(property);
}

const bytesEach = ({ name }: { name: string }): number => bytesOf(name.slice(1));

function unsafeAccess(name: string, type: string): Override {
  const access = accessNamed(name, type);
  return (_: Instance, object: JavaObject | null, offset: number, a: Value, b: Value) => {
    if (!object || (isArray(object) && bytesEach(object.$class) !== bytesOf(type)))
      throw new Unsupported(`jdk.internal.misc.Unsafe.${name}`);
    const key = isArray(object) ? offset / bytesOf(type) : (properties[offset] as string);
    return access(object as unknown as Holder, key, a, b);
  };
}

function unsafeAccesses(): Record<string, Override> {
  const kinds = { I: "Int", J: "Long", L: "Reference" };
  const accesses = Object.entries(kinds).flatMap(([type, kind]) =>
    ["get#Volatile", "put#Volatile", "compareAndSet#", "compareAndExchange#", "get#", "put#"]
      .map((pattern) => pattern.replace("#", kind))
      .map((name) => [name, unsafeAccess(name, type)]),
  );
  return Object.fromEntries(accesses);
}

/** The library compares eight bytes at a time, which is slow here. Gives -1 if all are equal. */
function mismatch(a: JavaArray, from: number, b: JavaArray, at: number, length: number): number {
  const [first, second] = [from / bytesEach(a.$class), at / bytesEach(b.$class)];
  for (let index = 0; index < length; index++) {
    if (!Object.is(a[first + index], b[second + index])) return index;
  }
  return -1;
}

export const INTERNAL: Overrides = {
  "jdk/internal/misc/Unsafe": {
    ...unsafeAccesses(),
    objectFieldOffset0: (unsafe: Instance, { clazz, name }: Instance) =>
      offsetOfField(unsafe, clazz as Instance, name as Instance),
    objectFieldOffset1: offsetOfField,
    arrayBaseOffset0: () => 0,
    arrayIndexScale0: (_: Instance, mirror: Instance) => bytesEach(mirrored(mirror)),
    allocateUninitializedArray: (_: Instance, mirror: Instance, length: number) =>
      newArray(arrayOf(mirrored(mirror)), length),
    ensureClassInitialized0(_: Instance, mirror: Instance) {
      initialise(mirrored(mirror));
    },
    "loadFence storeFence fullFence unpark": nothing,
    park: missing(WAITING),
  },
  "jdk/internal/util/ArraysSupport": { vectorizedMismatch: mismatch },
  "jdk/internal/util/SystemProps": {
    initProperties: () =>
      glue("Platform", "properties")(javaString(process.streams.flags.join(" "))),
  },
  "jdk/internal/misc/VM": {
    "initialize initializeOSEnvironment": nothing,
    getNanoTimeAdjustment: (seconds: number) =>
      toLong(BigInt(Date.now() - seconds * 1000) * 1_000_000n),
  },
  "jdk/internal/misc/CDS": {
    "isDumpingClassList0 isDumpingArchive0 isSharingEnabled0 getRandomSeedForDumping": no,
    initializeFromArchive: nothing,
  },
  "java/util/concurrent/ForkJoinPool": { contextWithPermissions: absent },
  "java/util/concurrent/atomic/AtomicLong": { VMSupportsCS8: yes },
};
