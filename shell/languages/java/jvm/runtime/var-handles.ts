// The library's concurrent classes reach fields and elements through VarHandles. With one thread
// at a time, each kind of access is a plain read and write.
import { ACCESS } from "../class-files/class-file.ts";
import type { Signature } from "../class-files/descriptors.ts";
import type { Field } from "../linking/java-class.ts";
import { type Instance, type JavaArray, type Long, Unsupported, type Value } from "../values.ts";
import { outOfBounds } from "./exceptions.ts";
import { allocate } from "./initialisation.ts";
import { add, and, or, toInt } from "./longs.ts";

export type Holder = Record<string | number, Value>;
export type Access = (holder: Holder, key: string | number, a: Value, b: Value) => Value;

/** Without a field it is for the elements of arrays. */
export function varHandle(field?: Field): Instance {
  return Object.assign(allocate("java/lang/invoke/VarHandle"), { $field: field });
}

function update(next: (old: Long, given: Long) => Value): Access {
  return (holder, key, given) => {
    const old = holder[key] as Value;
    holder[key] = next(old as Long, given as Long);
    return old;
  };
}

const exchange: Access = (holder, key, expected, given) => {
  const old = holder[key] as Value;
  if (old === expected) holder[key] = given;
  return old;
};

/** By the name of a method of VarHandle or of Unsafe, which may go on with a type and an ordering. */
export function accessNamed(name: string, type: string): Access {
  if (/^(weakC|c)ompareAndSet/.test(name))
    return (holder, key, expected, given) => +(exchange(holder, key, expected, given) === expected);
  if (name.startsWith("compareAndExchange")) return exchange;
  if (/^(set|put|getAndSet)/.test(name)) return update((_, given) => given);
  if (name.startsWith("getAndAdd")) return update(type === "J" ? add : (a, b) => toInt(add(a, b)));
  if (name.startsWith("getAndBitwiseOr")) return update(or);
  if (name.startsWith("getAndBitwiseAnd")) return update(and);
  if (/^get(?!And)/.test(name)) return (holder, key) => holder[key] as Value;
  throw new Unsupported(`java.lang.invoke.VarHandle.${name}`);
}

export function accessorFor(name: string, { parameters }: Signature) {
  const access = accessNamed(name, parameters.at(-1) ?? "");
  return (handle: Instance, holder: Holder & JavaArray, a: Value, b: Value, c: Value): Value => {
    const field = handle.$field as Field | undefined;
    if (field && field.access & ACCESS.static)
      return access(field.owner.statics, field.property, holder as Value, a);
    if (field) return access(holder, field.property, a, b);
    if ((a as number) >>> 0 >= holder.length) throw outOfBounds(holder, a as number);
    return access(holder, a as number, b, c);
  };
}
