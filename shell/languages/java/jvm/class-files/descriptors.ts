// Types as class files write them, such as "I", "[J" and "(Ljava/lang/String;)V".

export const OBJECT = "Ljava/lang/Object;";
export const STRING = "Ljava/lang/String;";

export interface Primitive {
  name: string;
  box: string;
  bytes: number;
}

export const PRIMITIVES: Record<string, Primitive> = {
  Z: { name: "boolean", box: "java/lang/Boolean", bytes: 1 },
  C: { name: "char", box: "java/lang/Character", bytes: 2 },
  F: { name: "float", box: "java/lang/Float", bytes: 4 },
  D: { name: "double", box: "java/lang/Double", bytes: 8 },
  B: { name: "byte", box: "java/lang/Byte", bytes: 1 },
  S: { name: "short", box: "java/lang/Short", bytes: 2 },
  I: { name: "int", box: "java/lang/Integer", bytes: 4 },
  J: { name: "long", box: "java/lang/Long", bytes: 8 },
  V: { name: "void", box: "java/lang/Void", bytes: 0 },
};

export interface Signature {
  parameters: string[];
  result: string;
}

export function signatureOf(descriptor: string): Signature {
  const parameters: string[] = descriptor.match(/\[*(L[^;]+;|[A-Z])/g) ?? [];
  return { result: parameters.pop() ?? "V", parameters };
}

export function isPrimitive(type: string): boolean {
  return type.length === 1;
}

export function zeroOf(type: string): 0 | null {
  return isPrimitive(type) ? 0 : null;
}

/** A long or a double takes two slots, among the locals and on the stack. */
export function isWide(type: string): boolean {
  return type === "J" || type === "D";
}

/** A reference has four bytes, as in a JVM with a heap of under 32 GB. */
export function bytesOf(type: string): number {
  return PRIMITIVES[type]?.bytes ?? 4;
}

/** An array's class is named by its descriptor. */
export function classNameOf(type: string): string {
  return type.startsWith("L") ? type.slice(1, -1) : type;
}

export function descriptorOf(className: string): string {
  return className.startsWith("[") ? className : `L${className};`;
}

/** "java.util.Map$Entry" */
export function dotted(className: string): string {
  return className.replaceAll("/", ".");
}

/** "java.lang.String[]" */
export function asInSource(type: string): string {
  if (type.startsWith("[")) return `${asInSource(type.slice(1))}[]`;
  return PRIMITIVES[type]?.name ?? dotted(classNameOf(type));
}

export function packageOf(className: string): string {
  return className.slice(0, Math.max(className.lastIndexOf("/"), 0));
}

/** The slot of each of these values, where they are a method's first locals. */
export function slotsOf(types: string[]): number[] {
  let next = 0;
  return types.map((type) => {
    const slot = next;
    next += isWide(type) ? 2 : 1;
    return slot;
  });
}
