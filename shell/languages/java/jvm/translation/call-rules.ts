// The instructions that call methods.
import { ACCESS } from "../class-files/class-file.ts";
import type { CallSite, MemberName } from "../class-files/constant-pool.ts";
import { dotted, signatureOf } from "../class-files/descriptors.ts";
import { methodForSite } from "../linking/call-sites.ts";
import { type Method, selectorOf } from "../linking/java-class.ts";
import { methodNamed } from "../linking/loader.ts";
import { accessorFor } from "../runtime/var-handles.ts";
import { Unsupported } from "../values.ts";
import type { Rule, Rules, Writer } from "./writer.ts";

/** The receiver comes first, if there is one. */
function popArguments(out: Writer, descriptor: string, hasReceiver: boolean): string[] {
  const values = signatureOf(descriptor).parameters.map(() => out.stack.pop().code);
  if (hasReceiver) {
    const receiver = out.stack.popAtom();
    out.requireObject(receiver);
    values.push(receiver.code);
  }
  return values.reverse();
}

function callExactly(out: Writer, method: Method): void {
  const { descriptor } = method.declaration;
  const isStatic = method.is(ACCESS.static);
  const values = popArguments(out, descriptor, !isStatic);
  if (isStatic) out.requireInitialised(method.owner);
  if (method.owner.parent === null && method.key === "<init>()V") return;

  const name = out.script.refer(method);
  const yields = out.form === "resumable" && method.owner.isProgram;
  const call = yields ? `yield[${[name, ...values]}]` : `${name}.run(${values})`;
  out.call(call, signatureOf(descriptor).result);
}

function dispatch(out: Writer, { declaration: { descriptor }, virtualKey }: Method): void {
  const values = popArguments(out, descriptor, true);
  const [receiver] = values;
  let call = `${receiver}.${selectorOf(virtualKey)}(${values})`;
  if (out.form === "resumable") {
    const chosen = `${receiver}.$class.virtuals.get(${out.script.refer(virtualKey)})`;
    call = `${receiver}.$class.isProgram?yield[${chosen},${values}]:${call}`;
  }
  out.call(call, signatureOf(descriptor).result);
}

const invoke: Rule = (out, { opcode, constant }) => {
  const { owner, name, descriptor } = constant as MemberName;
  // Handles check no access here, so a program could change the library's private fields.
  if (out.method.owner.isProgram && owner.startsWith("java/lang/invoke/"))
    throw new Unsupported(dotted(owner));
  if (owner === "java/lang/invoke/VarHandle" && opcode === "invokevirtual") {
    const values = popArguments(out, descriptor, true);
    const signature = signatureOf(descriptor);
    out.call(out.script.call(accessorFor(name, signature), ...values), signature.result);
    return;
  }
  const method = methodNamed(owner, name + descriptor);
  const isFinal = method.is(ACCESS.final) || method.owner.is(ACCESS.final);
  if (opcode === "invokespecial" || isFinal || !method.isVirtual) callExactly(out, method);
  else dispatch(out, method);
};

export const CALL_RULES = {
  invokevirtual: invoke,
  invokespecial: invoke,
  invokestatic: invoke,
  invokeinterface: invoke,
  invokedynamic: (out, { constant }) =>
    callExactly(out, methodForSite(out.method.owner, constant as CallSite)),
} satisfies Rules;
