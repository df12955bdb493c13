// Rewrites a program's functions as generators that yield their calls, for node/deep-calls.ts to run.
// What cannot be rewritten stays as it is, and takes the browser's stack as before.
import type { AnyNode, CallExpression, Program } from "acorn";
import { full, fullAncestor } from "acorn-walk";
import type MagicString from "magic-string";
import { HOOKS, wrap } from "./edits.ts";
import { ITERATING } from "./node/deep-calls.ts";

type FunctionNode = Extract<AnyNode, { params: unknown }>;

const DEEP = `${HOOKS}.deep`;

const isFunction = (node?: AnyNode | null): node is FunctionNode => !!node && "params" in node;

/** A chain is here too, since a yield in it would end its short circuit. */
const isScope = (node: AnyNode) =>
  isFunction(node) || /^(PropertyDefinition|StaticBlock|ChainExpression)$/.test(node.type);

function nameOf(node: AnyNode): string | undefined {
  const { key, property, computed } = node as {
    key?: AnyNode;
    property?: AnyNode;
    computed?: boolean;
  };
  const name = key ?? property;
  return !computed && name?.type === "Identifier" ? name.name : undefined;
}

/** The methods that may be the program's own, or may call it back. */
function methodsOfInterest(program: Program): Set<string | undefined> {
  const names = new Set<string | undefined>([...Object.keys(ITERATING), "call", "apply"]);
  full(program, (node) => {
    if (node.type === "MethodDefinition" || node.type === "Property") names.add(nameOf(node));
    if (node.type === "AssignmentExpression" && isFunction(node.right))
      names.add(nameOf(node.left));
  });
  names.delete(undefined);
  return names;
}

/** `ancestors` end with the function itself. */
function canBeGenerator(node: FunctionNode, ancestors: AnyNode[], source: string): boolean {
  const [outer, parent] = [ancestors.at(-3), ancestors.at(-2) as AnyNode];
  const text = source.slice(node.start, node.end);
  if (node.async || node.generator || /\b(yield|super|new\.target|callee)\b/.test(text))
    return false;
  if (node.type === "ArrowFunctionExpression") return !/\barguments\b/.test(text);
  // A generator that is declared in a block is not seen outside it.
  if (node.type === "FunctionDeclaration")
    return parent.type === "Program" || (parent.type === "BlockStatement" && isFunction(outer));
  if (parent.type === "MethodDefinition") return parent.kind === "method" && !!nameOf(parent);
  return parent.type !== "Property" || parent.kind === "init";
}

export class Generators {
  readonly #code: MagicString;
  readonly #functions = new Set<AnyNode>();
  readonly #calls = new Set<AnyNode>();

  constructor(code: MagicString, program: Program) {
    this.#code = code;
    const methods = methodsOfInterest(program);
    fullAncestor(program, (node, _state, ancestors) => {
      if (node.type !== "CallExpression") return;
      const { callee } = node;
      const isMethod = callee.type === "MemberExpression" && methods.has(nameOf(callee));
      if (callee.type !== "Identifier" && !isMethod) return;
      const depth = ancestors.findLastIndex(isScope);
      const scope = ancestors[depth];
      if (!isFunction(scope) || node.start < scope.body.start) return;
      if (
        !this.#functions.has(scope) &&
        !canBeGenerator(scope, ancestors.slice(0, depth + 1), code.original)
      )
        return;
      this.#functions.add(scope);
      this.#calls.add(node);
    });
  }

  /** For each node, after its parts. `ancestors` end with the node itself. */
  rewrite(node: AnyNode, ancestors: AnyNode[]): void {
    if (node.type === "CallExpression" && this.#calls.has(node)) this.#yield(node, ancestors);
    if (isFunction(node) && this.#functions.has(node)) this.#makeGenerator(node, ancestors);
  }

  #yield(call: CallExpression, ancestors: AnyNode[]): void {
    const [code, { callee }] = [this.#code, call];
    const line = callee.loc?.end.line;
    if (callee.type === "MemberExpression") {
      const dot = code.original.lastIndexOf(".", callee.property.start);
      code.update(dot, dot + 1, ",");
      wrap(code, callee.property, '"', '"');
      wrap(code, callee, `${DEEP}.method(${line},`, ")");
    } else {
      wrap(code, callee, `${DEEP}.callee(${line},`, ")");
    }
    const startsStatement = ancestors.some(
      ({ type, start }) => type === "ExpressionStatement" && start === call.start,
    );
    wrap(code, call, `${startsStatement ? `${HOOKS}.itself` : ""}(yield `, ")");
  }

  #makeGenerator(node: FunctionNode, ancestors: AnyNode[]): void {
    const code = this.#code;
    const [outer, parent] = [ancestors.at(-3) as AnyNode, ancestors.at(-2) as AnyNode];
    const replaced = (name: string) => `${name}=${DEEP}.define(${name});`;

    if (node.type === "ArrowFunctionExpression") {
      const arrow = code.original.indexOf("=>", node.params.at(-1)?.end ?? node.start);
      const [open, close] = node.params[0]?.start === node.start ? "()" : ["", ""];
      code.update(arrow, arrow + 2, `${close}${node.expression ? "{return(" : ""}`);
      const end = node.expression ? ")}" : "";
      wrap(code, node, `${DEEP}.defineArrow(this,function*${open}`, `${end})`);
    } else if (parent.type === "MethodDefinition") {
      code.prependRight(parent.key.start, parent.static ? "*" : ";*");
      const owner = parent.static ? "this" : "this.prototype";
      code.appendLeft(outer.start + 1, `static{${replaced(`${owner}.${nameOf(parent)}`)}}`);
    } else if (parent.type === "Property" && parent.method) {
      wrap(code, node, `:${DEEP}.define(function*`, ")");
    } else {
      code.appendLeft(node.start + "function".length, "*");
      const name = node.id?.name;
      if (node.type === "FunctionDeclaration") {
        const { body } = parent as Program;
        const first = body.find((statement) => !("directive" in statement)) as AnyNode;
        code.appendLeft(first.start, `;${replaced(`${name}`)}`);
      } else if (node.id) {
        code.remove(node.id.start, node.id.end);
        wrap(code, node, `((${name}=>${name}=${DEEP}.define(`, "))())");
      } else {
        wrap(code, node, `(${DEEP}.define(`, "))");
      }
    }
  }
}
