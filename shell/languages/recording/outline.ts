// The statements of a source, and the decisions that each is under. A recorder reports each by its
// number, and core/trace/outline.hpp reads the text.
import type { SyntaxNode, Tree } from "@lezer/common";
import {
  asDeclared,
  asOne,
  BLOCK,
  childrenOf,
  type Expression,
  Expressions,
  made,
} from "./expressions.ts";
import { asField } from "./trace.ts";

type Kind =
  | "function"
  | "statement"
  | "return"
  | "break"
  | "continue"
  | "if"
  | "loop"
  | "each"
  | "step"
  | "switch";

/** The decision or the function that a statement is directly under, or 0. */
interface Under {
  parent: number;
  isElse?: boolean;
  /** The number of the innermost `try` around it, which is negative in that one's handlers. */
  tryBlock?: number;
}

/** A statement, or the head of a function, a decision or a loop. */
export interface Site extends Under {
  kind: Kind;
  from: number;
  to: number;
  expression: Expression;
}

const FUNCTION =
  /^(Function(Definition|Declaration|Expression)|(Method|Constructor)Declaration|LambdaExpression|ArrowFunction|Property)$/;
const SIMPLE =
  /^((Expression|Assign|Update|Delete|Throw|Raise|Assert|Pass|Yield)Statement|((Local)?Variable|Field)?Declaration|ExplicitConstructorInvocation)$/;
const WITH_KEYWORD = /^(Delete|Throw|Raise|Assert|Pass|Yield)Statement$/;
const JUMP = /^(Return|Break|Continue)Statement$/;
const CONDITION = /^(ConditionClause|ParenthesizedExpression)$/;

/** Beyond these, a part of a statement is only quoted. */
const [MOST_OPERANDS, DEEPEST_OPERAND] = [32, 40];

export class Outline {
  /** Their numbers count from 1. */
  readonly sites: Site[] = [];
  readonly #source: string;
  readonly #language: string;
  readonly #expressions: Expressions;
  #tries = 0;

  constructor(language: string, source: string, tree: Tree) {
    this.#language = language;
    this.#source = source;
    this.#expressions = new Expressions(source);
    this.#visit(tree.topNode, { parent: 0 });
  }

  /** The number of the innermost one. 0 where nothing runs, as in a function's head. */
  at(offset: number): number {
    const index = this.sites.findLastIndex(({ from, to }) => from <= offset && offset < to);
    return this.sites[index]?.kind === "function" ? 0 : index + 1;
  }

  get text(): string {
    const starts = [...this.#source.matchAll(/\n/g)].map(({ index }) => index);
    const records = this.sites.map(({ kind, from, parent, isElse, tryBlock, expression }) => {
      const line = starts.findLastIndex((start) => start < from) + 2;
      const fields = ["s", kind, line, parent, Number(isElse ?? false), tryBlock ?? 0];
      return `${fields.join("\t")}\n${this.#recordsOf(expression)}`;
    });
    return `l\t${this.#language}\n${records.join("")}`;
  }

  #recordsOf({ kind, label, from, to, operands }: Expression, depth = 0): string {
    const isWhole = operands.length <= MOST_OPERANDS && depth < DEEPEST_OPERAND;
    const parts = isWhole ? operands : [];
    const pieces = [from, ...parts.map((part) => part.to)].map((start, index) =>
      this.#source.slice(start, parts[index]?.from ?? to).replace(/\s*\n\s*/g, " "),
    );
    const own = ["e", isWhole ? kind : "other", ...[label, ...pieces].map(asField)].join("\t");
    return `${own}\n${parts.map((part) => this.#recordsOf(part, depth + 1)).join("")}`;
  }

  #add(
    kind: Kind,
    { from, to }: { from: number; to: number },
    under: Under,
    parts: Expression[],
  ): Under {
    const parent = this.sites.push({ kind, from, to, ...under, expression: asOne(parts) });
    return { parent, tryBlock: kind === "function" ? 0 : (under.tryBlock ?? 0) };
  }

  /** Also looks inside them, for functions. */
  #addFor(kind: Kind, nodes: SyntaxNode[], under: Under, from = nodes[0]?.from ?? 0): Under {
    const parts = nodes.flatMap((node) => (CONDITION.test(node.name) ? childrenOf(node) : node));
    const own = this.#add(
      kind,
      { from, to: nodes.at(-1)?.to ?? from },
      under,
      this.#expressions.among(parts),
    );
    for (const node of nodes) this.#visitFunctionsIn(node, under);
    return own;
  }

  #visitFunctionsIn(node: SyntaxNode, under: Under): void {
    if (FUNCTION.test(node.name) && this.#function(node, under)) return;
    for (const child of childrenOf(node)) this.#visitFunctionsIn(child, under);
  }

  #visit(node: SyntaxNode, under: Under): void {
    const { name } = node;
    const parts = childrenOf(node).filter((part) => !part.name.endsWith("Comment"));
    const jump = JUMP.exec(name)?.[1]?.toLowerCase() as Kind | undefined;
    if (FUNCTION.test(name) && this.#function(node, under)) return;
    if (jump) this.#addFor(jump, [node], under);
    else if (SIMPLE.test(name)) this.#simple(node, under);
    else if (name === "IfStatement" || name === "WhileStatement") this.#decision(parts, under);
    else if (/^(Enhanced)?For(Statement|RangeLoop)$/.test(name)) this.#for(node, parts, under);
    else if (/^Try\w*Statement$/.test(name)) this.#try(parts, under);
    else if (name === "PreprocDirective") this.#macro(node, parts, under);
    else {
      const test =
        /^(Do|Switch)Statement$/.test(name) && parts.find((part) => CONDITION.test(part.name));
      const isSwitch = name === "SwitchStatement";
      const inner = test
        ? this.#addFor(isSwitch ? "switch" : "loop", [test], under, test.prevSibling?.from)
        : under;
      if (name === "WithStatement") this.#addFor("statement", parts.slice(0, -1), under);
      for (const part of parts) this.#visit(part, inner);
    }
  }

  #simple(node: SyntaxNode, under: Under): void {
    const site = this.sites[this.#addFor("statement", [node], under).parent - 1] as Site;
    if (node.name === "Declaration") site.expression = asDeclared(site.expression);
    if (WITH_KEYWORD.test(node.name))
      site.expression = made("other", node, site.expression.to > 0 ? [site.expression] : []);
  }

  #try(parts: SyntaxNode[], under: Under): void {
    const own = ++this.#tries;
    let inner: Under = { ...under, tryBlock: own };
    for (const part of parts) {
      if (/^(except|CatchClause)$/.test(part.name)) inner = { ...under, tryBlock: -own };
      if (/^(else|finally|FinallyClause)$/.test(part.name)) inner = under;
      this.#visit(part, inner);
    }
  }

  /** It never runs, but a trail may lead to it. */
  #macro(node: SyntaxNode, [sign, name, value]: SyntaxNode[], under: Under): void {
    if (sign?.name !== "#define" || !name || value?.name !== "PreprocArg") return;
    const text = (part: SyntaxNode) => this.#source.slice(part.from, part.to).trim();
    const operands = [
      made("declared", name, [], text(name)),
      made("literal", value, [], text(value)),
    ];
    this.#add("statement", node, under, [
      made("assignment", { from: name.from, to: value.to }, operands, "="),
    ]);
  }

  /** Python has each `elif` in the same node. */
  #decision([word, ...rest]: SyntaxNode[], under: Under): void {
    const bodyAt =
      this.#language === "python"
        ? rest.findIndex(({ name }) => name === "Body")
        : rest.findIndex(({ name }) => CONDITION.test(name)) + 1;
    if (!word || bodyAt < 1) return;
    const own = this.#addFor(
      word.name === "while" ? "loop" : "if",
      rest.slice(0, bodyAt),
      under,
      word.from,
    );
    const [body, ...others] = rest.slice(bodyAt);
    if (body) this.#visit(body, own);
    if (others[0]?.name === "elif") this.#decision(others, { ...own, isElse: true });
    else for (const other of others) this.#visit(other, { ...own, isElse: true });
  }

  #for(node: SyntaxNode, parts: SyntaxNode[], under: Under): void {
    const elseAt = parts.findIndex(({ name }) => name === "else");
    const bodyAt = (elseAt < 0 ? parts.length : elseAt) - 1;
    const head = parts
      .slice(1, bodyAt)
      .flatMap((part) => (part.name.endsWith("Spec") ? childrenOf(part) : part));
    const ends = semicolonsAmong(head, this.#source);
    const own =
      ends.length === 2 ? this.#counted(node, head, ends, under) : this.#each(node, head, under);
    for (const [at, part] of parts.entries()) {
      if (at >= bodyAt) this.#visit(part, { ...own, isElse: at > bodyAt });
    }
  }

  #counted(
    node: SyntaxNode,
    head: SyntaxNode[],
    [first = 0, second = 0]: number[],
    under: Under,
  ): Under {
    const between = (start: number, end: number) =>
      head.filter(({ from, name }) => start <= from && from < end && !/^[();]$/.test(name));
    const start = this.#addFor("step", between(0, first), under, node.from);
    const site = this.sites[start.parent - 1] as Site;
    site.to = first;
    if (head.some(({ name }) => name === "Declaration"))
      site.expression = asDeclared(site.expression);
    const own = this.#addFor(
      "loop",
      between(first, second),
      under,
      between(first, second)[0]?.from ?? first,
    );
    const step = between(second, Infinity);
    if (step.length > 0) this.#addFor("step", step, own);
    return own;
  }

  #each(node: SyntaxNode, head: SyntaxNode[], under: Under): Under {
    const own = this.#addFor("each", head, under, node.from);
    const site = this.sites[own.parent - 1] as Site;
    const parts = site.expression.kind === "other" ? site.expression.operands : [];
    const word = head.find(({ name }) => /^(in|of|:)$/.test(name));
    const count = word ? parts.filter(({ to }) => to <= word.from).length : 1;
    if (count === 0 || count >= parts.length) return own;
    const sides = [asDeclared(asOne(parts.slice(0, count))), asOne(parts.slice(count))];
    site.expression = made("assignment", site.expression, sides, "=");
    return own;
  }

  /** Gives whether it has statements of its own. */
  #function(node: SyntaxNode, under: Under): boolean {
    const body = node.lastChild;
    const holder = node.prevSibling?.prevSibling ?? node.prevSibling;
    const name = /Lambda|Arrow|Expression/.test(node.name)
      ? holder &&
        /Definition$|^Identifier$/.test(holder.name) &&
        !/Arg/.test(node.parent?.name ?? "")
        ? this.#source.slice(holder.from, holder.to)
        : ""
      : (/([\p{L}\d_$]+)\s*\(/u.exec(this.#source.slice(node.from, body?.from))?.[1] ?? "");
    const isBlock = BLOCK.test(body?.name ?? "");
    // C++'s grammar takes a macro that stands for a loop for a function.
    const isMacro = node.name === "FunctionDefinition" && node.parent?.name === "CompoundStatement";
    if (!body || isMacro || !(isBlock || (node.name === "ArrowFunction" && name))) return false;
    const own = this.#add("function", node, under, [made("other", { from: 0, to: 0 }, [], name)]);
    if (isBlock) this.#visit(body, own);
    else this.#addFor("return", [body], own);
    return true;
  }
}

/** The offsets just after those of a loop's head. C++'s grammar has no nodes for them. */
export function semicolonsAmong(head: SyntaxNode[], source: string): number[] {
  const start = head[0]?.from ?? 0;
  return [...source.slice(start, head.at(-1)?.to).matchAll(/;/g)]
    .map(({ index }) => start + index + 1)
    .filter((after) => !head.some(({ from, to }) => from < after && after < to));
}
