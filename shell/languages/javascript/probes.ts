// Puts a recorder's probes into a source. No line moves.
import { parser } from "@lezer/javascript";
import type { AnyNode, Program } from "acorn";
import { fullAncestor } from "acorn-walk";
import MagicString from "magic-string";
import { Outline } from "../recording/outline.ts";
import { HOOKS, wrap } from "./edits.ts";

const [WATCHER, CALL] = [`${HOOKS}.watcher`, "nimbell$call"];

const isFunction = ({ type }: AnyNode): boolean => type.includes("Function");

interface Declared {
  name: string;
  /** Its function, or the program. */
  owner: AnyNode;
  scope: AnyNode;
}

function namesIn(pattern: AnyNode | null): string[] {
  if (pattern?.type === "Identifier") return [pattern.name];
  if (pattern?.type === "ArrayPattern") return pattern.elements.flatMap(namesIn);
  if (pattern?.type === "ObjectPattern") return pattern.properties.flatMap(namesIn);
  if (pattern?.type === "Property") return namesIn(pattern.value);
  if (pattern?.type === "RestElement") return namesIn(pattern.argument);
  return pattern?.type === "AssignmentPattern" ? namesIn(pattern.left) : [];
}

function declaredIn(program: Program): Declared[] {
  const declared: Declared[] = [];
  const assigned: string[] = [];
  fullAncestor(program, (node, _state, ancestors) => {
    const owner = ancestors.findLast(isFunction) ?? program;
    const add = (names: string[], scope: AnyNode) =>
      declared.push(...names.map((name) => ({ name, owner, scope })));
    const parent = ancestors.at(-2) ?? program;
    if ("params" in node) add(node.params.flatMap(namesIn), node);
    if (parent.type === "MethodDefinition" && isFunction(node)) add(["this"], node);
    if ("left" in node && /^(Assignment|For)/.test(node.type)) assigned.push(...namesIn(node.left));
    if (node.type !== "VariableDeclaration") return;
    const block =
      parent.type === "ForInStatement" || parent.type === "ForOfStatement" ? parent.body : parent;
    add(
      node.declarations.flatMap(({ id }) => namesIn(id)),
      node.kind === "var" ? owner : block,
    );
  });
  const undeclared = assigned.filter((name) => !declared.some((each) => each.name === name));
  return [...declared, ...undeclared.map((name) => ({ name, owner: program, scope: program }))];
}

/** Each has a getter of its own, since one that is yet to be declared throws. */
function gettersOf(declared: Declared[]): string {
  const names = new Set(declared.map(({ name }) => name));
  return `()=>({${[...names].map((name) => `${name}:()=>${name}`)}})`;
}

class Prober {
  readonly code: MagicString;
  readonly outline: Outline;
  readonly #program: Program;
  readonly #declared: Declared[];

  constructor(source: string, program: Program) {
    this.code = new MagicString(source);
    this.outline = new Outline("javascript", source, parser.parse(source));
    this.#program = program;
    this.#declared = declaredIn(program);
    fullAncestor(program, (node, _state, ancestors) =>
      this.#visit(node, ancestors.findLast(isFunction) ?? program),
    );
  }

  #probe(place: number, owner: AnyNode): string {
    const isInSight = (each: Declared) =>
      each.owner === owner &&
      each.scope !== this.#program &&
      each.scope.start <= place &&
      place < each.scope.end;
    return `${WATCHER}.at(${CALL},${this.outline.at(place)},${gettersOf(this.#declared.filter(isInSight))})`;
  }

  #visit(node: AnyNode, owner: AnyNode): void {
    const { code } = this;
    const before = (part: AnyNode | null | undefined) => {
      if (part) wrap(code, part, `(${this.#probe(part.start, owner)},`, ")");
    };
    switch (node.type) {
      case "Program":
      case "FunctionDeclaration":
      case "FunctionExpression":
      case "ArrowFunctionExpression":
        this.#body(node);
        break;
      case "BlockStatement":
      case "SwitchCase":
        this.#declarations("body" in node ? node.body : node.consequent, owner);
        break;
      case "IfStatement":
      case "WhileStatement":
      case "DoWhileStatement":
        before(node.test);
        break;
      case "SwitchStatement":
        before(node.discriminant);
        break;
      case "ForStatement":
        before(
          node.init?.type === "VariableDeclaration" ? node.init.declarations[0]?.init : node.init,
        );
        before(node.test);
        before(node.update);
        break;
      case "ForOfStatement":
        if (!node.await)
          wrap(code, node.right, ` ${WATCHER}.each(()=>${this.#probe(node.start, owner)},(`, "))");
        before(node.right);
        break;
      case "ForInStatement":
        before(node.right);
        wrap(code, node.body, `{${this.#probe(node.start, owner)};`, "}");
        break;
      case "ReturnStatement":
        if (node.argument) wrap(code, node.argument, ` ${WATCHER}.leave(${CALL},(`, "))");
        wrap(code, node, `{${this.#probe(node.start, owner)};`, "}");
        break;
      case "ExpressionStatement":
      case "BreakStatement":
      case "ContinueStatement":
      case "ThrowStatement":
        if (!("directive" in node)) wrap(code, node, `{${this.#probe(node.start, owner)};`, "}");
    }
  }

  #declarations(statements: AnyNode[], owner: AnyNode): void {
    for (const { type, start } of statements) {
      if (type === "VariableDeclaration")
        this.code.prependRight(start, `;${this.#probe(start, owner)};`);
    }
  }

  #body(node: Program | Extract<AnyNode, { params: unknown }>): void {
    const { code } = this;
    const body = node.type === "Program" ? node : node.body;
    const globals = gettersOf(this.#declared.filter(({ scope }) => scope === node));
    const enter = `;const ${CALL}=${WATCHER}.enter(${node.type === "Program" ? globals : ""});`;
    if (body.type === "Program" || body.type === "BlockStatement") {
      const first = body.body.find((statement) => !("directive" in statement));
      if (!first) return;
      if (body.type === "Program") this.#declarations(body.body, node);
      code
        .prependRight(first.start, enter)
        .appendLeft(body.body.at(-1)?.end ?? 0, `;${WATCHER}.leave(${CALL});`);
    } else if (this.outline.at(body.start) !== this.outline.at(node.start)) {
      const arrow = code.original.lastIndexOf("=>", body.start) + "=>".length;
      code.appendLeft(
        arrow,
        `{${enter}${this.#probe(body.start, node)};return ${WATCHER}.leave(${CALL},(`,
      );
      code.appendLeft(node.end, "))}");
    }
  }
}

export function withProbes(source: string, program: Program): { source: string; outline: string } {
  const { code, outline } = new Prober(source, program);
  return { source: code.toString(), outline: outline.text };
}
