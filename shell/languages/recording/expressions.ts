// A statement's syntax tree, cut down to what is alike in all five languages.
import type { SyntaxNode } from "@lezer/common";

/** core/trace/outline.hpp says what each has. */
type Kind =
  | "name"
  | "declared"
  | "literal"
  | "member"
  | "index"
  | "call"
  | "method"
  | "prefix"
  | "postfix"
  | "binary"
  | "choice"
  | "assignment"
  | "closure"
  | "other";

export interface Expression {
  kind: Kind;
  label: string;
  from: number;
  to: number;
  operands: Expression[];
}

type Range = Pick<Expression, "from" | "to">;

/** By the names that the four grammars have for their nodes. */
const NAME = /^((Scoped)?Identifier|VariableName|[tT]his)$/;
const DECLARED = /^((Variable)?Definition|FieldIdentifier)$/;
const LITERAL = /^(Number|String|Boolean|True|False|None|\w+Literal)$/;
const CLOSURE = /Comprehension|^(Lambda|Function)Expression$|^ArrowFunction$/;
const ASSIGNMENT = /^(AssignmentExpression|(Assign|Update)Statement|(Init|Variable)Declarator)$/;
const DECLARATOR = /^(Array|Pointer|Reference|Function|StructuredBinding)Declarator$/;
const NO_VALUE = /^(MethodName|TypeDef|Modifiers|\w*Type\w*|\w*Comment|\w+Specifier)$/;
const ASSIGNS = /^(AssignOp|UpdateOp|Equals)$/;
export const BLOCK = /^(Block|Body|CompoundStatement|ConstructorBody)$/;

export function childrenOf(node: SyntaxNode | null | undefined): SyntaxNode[] {
  const children: SyntaxNode[] = [];
  for (let child = node?.firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}

export function made(
  kind: Kind,
  { from, to }: Range,
  operands: Expression[],
  label = "",
): Expression {
  return { kind, label, from, to, operands };
}

function spanOf(parts: Range[]): Range {
  return { from: parts[0]?.from ?? 0, to: parts.at(-1)?.to ?? 0 };
}

/** Several, as in Python's `a, b`, become one. */
export function asOne(parts: Expression[]): Expression {
  return parts.length === 1 ? (parts[0] as Expression) : made("other", spanOf(parts), parts);
}

export function asDeclared(part: Expression): Expression {
  if (part.kind === "name") return { ...part, kind: "declared" };
  return part.kind === "other" ? { ...part, operands: part.operands.map(asDeclared) } : part;
}

/** C++'s grammar takes `a = b ? c : d` for a choice that `a = b` decides. */
function choiceOf(range: Range, operands: Expression[]): Expression {
  const [test, ...arms] = operands;
  const value = test?.kind === "assignment" && test.operands.at(-1);
  if (!value) return made("choice", range, operands);
  const choice = choiceOf({ from: value.from, to: range.to }, [value, ...arms]);
  return made("assignment", range, [...test.operands.slice(0, -1), choice], test.label);
}

/** Python's takes `not a and b` for `not (a and b)`. */
function negationOf(from: number, operand: Expression): Expression {
  const [left, ...rest] = operand.operands;
  if (!left || !/^(and|or)$/.test(operand.label))
    return made("prefix", { from, to: operand.to }, [operand], "not");
  return { ...operand, from, operands: [negationOf(from, left), ...rest] };
}

export class Expressions {
  readonly #source: string;
  /** The names that a comprehension or a lambda has for itself. */
  #hidden: string[] = [];

  constructor(source: string) {
    this.#source = source;
  }

  /** The outermost expressions among these nodes and inside them. */
  among(nodes: SyntaxNode[]): Expression[] {
    return nodes.flatMap((node) => this.#of(node));
  }

  #text({ from, to }: Range): string {
    return this.#source.slice(from, to).trim();
  }

  #of(node: SyntaxNode): Expression[] {
    const { name } = node;
    if (NO_VALUE.test(name) || BLOCK.test(name)) return [];
    if (NAME.test(name) || DECLARED.test(name)) {
      const label = this.#text(node);
      return this.#hidden.includes(label)
        ? []
        : [made(NAME.test(name) ? "name" : "declared", node, [], label)];
    }
    if (LITERAL.test(name)) return [made("literal", node, [], this.#text(node))];
    if (CLOSURE.test(name)) return [this.#closure(node)];
    if (DECLARATOR.test(name)) return [this.#declarator(node)];
    if (ASSIGNMENT.test(name)) return [this.#assignment(node, childrenOf(node))];
    if (name === "VariableDeclaration") return this.#declarations(node);
    const isOne = /Expression$|Access$|Invocation$|Pattern$|String$|Initializer|^Slice$/.test(name);
    return isOne ? [this.#compound(node)] : this.among(this.#partsOf(node));
  }

  /** Without the name in Python's `key=value`. */
  #partsOf(node: SyntaxNode): SyntaxNode[] {
    return childrenOf(node).filter(
      ({ nextSibling }) => node.name !== "ArgList" || nextSibling?.name !== "AssignOp",
    );
  }

  #compound(node: SyntaxNode): Expression {
    const operands = this.among(childrenOf(node));
    const [first, second] = operands;
    const last = operands.at(-1);
    if (node.name === "MethodInvocation") {
      const method = node.getChild("MethodName") ?? node;
      return made(method.from > node.from ? "method" : "call", node, operands, this.#text(method));
    }
    if (node.name === "CallExpression") return this.#call(node, operands);
    if (!first || !last) return made("other", node, []);
    const after = this.#text({ from: first.to, to: second?.from ?? node.to });
    if (
      /^(Member|Field|Subscript|Array)(Expression|Access)$/.test(node.name) &&
      first.from === node.from
    ) {
      if (after.startsWith("["))
        return made(operands.length === 2 ? "index" : "other", node, operands);
      return made("member", node, [first], this.#text(node.lastChild ?? node));
    }
    if (node.name === "BinaryExpression" && operands.length === 2)
      return made("binary", node, operands, after);
    if (/^(Conditional|Ternary)/.test(node.name) && operands.length === 3)
      return choiceOf(node, operands);
    if (!/^(Unary|Update|Postfix|Pointer)/.test(node.name) || second)
      return made("other", node, operands);
    const before = this.#text({ from: node.from, to: first.from });
    if (before === "not") return negationOf(node.from, first);
    return made(before ? "prefix" : "postfix", node, operands, before || after);
  }

  #call(node: SyntaxNode, operands: Expression[]): Expression {
    const list = node.lastChild ?? node;
    const callee = operands.find(({ to }) => to <= list.from);
    const values = operands.filter(({ from }) => from >= list.from);
    if (callee?.kind === "member")
      return made("method", node, [...callee.operands, ...values], callee.label);
    const name = this.#text({ from: node.from, to: list.from }).replace(/^std::/, "");
    return made("call", node, !callee || callee.kind === "name" ? values : operands, name);
  }

  /** Its operands are the sizes of an array. */
  #declarator(node: SyntaxNode): Expression {
    const [name, ...sizes] = this.among(childrenOf(node));
    if (!name) return made("other", node, []);
    if (node.name === "StructuredBindingDeclarator")
      return asDeclared(made("other", node, [name, ...sizes]));
    const declared = asDeclared(name);
    // Without its type, `*p = q` would mean something else.
    if (/^(Pointer|Reference)/.test(node.name)) return declared;
    return {
      ...declared,
      from: node.from,
      to: node.to,
      operands: [...declared.operands, ...sizes],
    };
  }

  #assignment(range: Range, parts: SyntaxNode[]): Expression {
    const groups: SyntaxNode[][] = [[]];
    for (const part of parts) {
      if (ASSIGNS.test(part.name)) groups.push([]);
      else groups.at(-1)?.push(part);
    }
    // C++'s grammar has no node for a plain sign.
    const sides = groups.length > 1 ? groups : parts.map((part) => [part]);
    const operands = sides.map((side) => this.#side(side)).filter((side) => side !== undefined);
    const [target, value] = operands;
    if (!target || !value) return target ?? made("other", range, []);
    if ((range as SyntaxNode).name === "InitDeclarator") operands[0] = asDeclared(target);
    const sign = parts.find(({ name }) => name === "UpdateOp" || name === "AssignOp");
    const whole = { from: target.kind === "declared" ? target.from : range.from, to: range.to };
    return made("assignment", whole, operands, sign ? this.#text(sign) : "=");
  }

  #side(nodes: SyntaxNode[]): Expression | undefined {
    const parts = this.among(nodes);
    if (nodes[0]?.name === "ArgumentList") return made("other", nodes[0], parts);
    const code = nodes.filter(({ name }) => !name.endsWith("Comment"));
    return parts.length > 0 ? asOne(parts) : code[0] && made("other", spanOf(code), []);
  }

  /** JavaScript's grammar has no node for each of them. */
  #declarations(node: SyntaxNode): Expression[] {
    const groups: SyntaxNode[][] = [[]];
    for (const part of childrenOf(node).slice(1)) {
      if (part.name === ",") groups.push([]);
      else if (part.name !== ";") groups.at(-1)?.push(part);
    }
    return groups
      .filter((group) => group.length > 0)
      .map((group) => this.#assignment(spanOf(group), group));
  }

  /** It may run many times, so only what it reads from outside is kept. */
  #closure(node: SyntaxNode): Expression {
    const outer = this.#hidden;
    const [own, used]: [SyntaxNode[], SyntaxNode[]] = [[], []];
    let isTarget = false;
    for (const part of childrenOf(node)) {
      if (part.name === "for" || part.name === "in") isTarget = part.name === "for";
      (isTarget || /Param|Declarator|Definition$/.test(part.name) ? own : used).push(part);
    }
    this.#hidden = [
      ...outer,
      ...own.flatMap((part) => this.#text(part).match(/[\p{L}\d_$]+/gu) ?? []),
    ];
    const operands = this.among(used);
    this.#hidden = outer;
    return made("closure", node, operands);
  }
}
