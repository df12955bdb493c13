// The class of a lambda or a method reference: a field for each captured value, and one method.
import { ACCESS } from "../class-files/class-file.ts";
import { type CallSite, type Constant, type Handle, textIn } from "../class-files/constant-pool.ts";
import {
  classNameOf,
  descriptorOf,
  isPrimitive,
  OBJECT,
  signatureOf,
} from "../class-files/descriptors.ts";
import type { Instruction } from "../class-files/instructions.ts";
import { assembled, type Bootstrap, conversion, loads, member, onClass, op } from "./assembler.ts";

/** The body of a lambda's method, which passes what it has captured and its own arguments on. */
function forwarding(site: CallSite, className: string, descriptor: string): Instruction[] {
  const { action, member: target } = site.parameters[1] as Handle;
  const own = signatureOf(descriptor);
  const exact = signatureOf(textIn(site.parameters[2]));
  const callee = signatureOf(target.descriptor);
  const hasReceiver = action !== "invokestatic" && action !== "new";
  const wanted = hasReceiver
    ? [descriptorOf(target.owner), ...callee.parameters]
    : callee.parameters;

  const captured = signatureOf(site.descriptor).parameters;
  const [self, ...given] = loads([OBJECT, ...own.parameters]) as [Instruction, ...Instruction[]];
  const values = [
    ...captured.flatMap((type, index) => [
      self,
      op("getfield", member(className, `captured${index}`, type)),
    ]),
    ...given.flatMap((load, index) => {
      const type = exact.parameters[index] as string;
      const next = wanted[captured.length + index] as string;
      const adapts = isPrimitive(type) || isPrimitive(next);
      const cast = conversion(own.parameters[index] as string, type);
      return [load, ...cast, ...(adapts ? conversion(type, next) : [])];
    }),
  ];
  if (action === "new")
    return [onClass("new", target.owner), op("dup"), ...values, op("invokespecial", target)];
  const adapts = isPrimitive(callee.result) || isPrimitive(own.result);
  return [...values, op(action, target), ...(adapts ? conversion(callee.result, own.result) : [])];
}

export const lambda: Bootstrap = (site, className) => {
  const { parameters: captured, result } = signatureOf(site.descriptor);
  const fields = captured.map((descriptor, index) => ({
    access: ACCESS.private,
    name: `captured${index}`,
    descriptor,
  }));
  const capturing = loads(captured).flatMap((load, index) => [
    op("dup"),
    load,
    op("putfield", member(className, `captured${index}`, captured[index] as string)),
  ]);
  // After the first three parameters, altMetafactory lists more interfaces and bridges.
  const [erased, , , ...more] = site.parameters;
  const extra = (kind: Constant["kind"]) => more.filter((each) => each.kind === kind).map(textIn);
  const methods = [textIn(erased), ...extra("methodType")].map((descriptor) =>
    assembled(site.name, descriptor, forwarding(site, className, descriptor), ACCESS.public),
  );
  const serializable = more.length > 0 ? ["java/io/Serializable"] : [];
  return {
    interfaces: [classNameOf(result), ...extra("class"), ...serializable],
    fields,
    methods: [
      assembled("capture", site.descriptor, [onClass("new", className), ...capturing]),
      ...methods,
    ],
  };
};
