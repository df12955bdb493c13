// Puts probes into a source in C or C++, through its syntax tree. No line moves.
import type { SyntaxNode } from "@lezer/common";
import { parser } from "@lezer/cpp";
import MagicString from "magic-string";
import { childrenOf } from "../../recording/expressions.ts";
import { Outline, semicolonsAmong } from "../../recording/outline.ts";
import type { Dialect, Probes } from "../binary.ts";
import { measuresOf, Shapes } from "./shapes.ts";
import { declaratorsOf, eachNameIn, hasError, layersOf } from "./syntax.ts";

const SIMPLE = /^(Expression|Return|Break|Continue|Goto)Statement$/;

class Prober {
  readonly probes: Probes;
  readonly output: MagicString;
  readonly #source: string;
  readonly #outline: Outline;
  readonly #shapes: Shapes | null;

  constructor(source: string, dialect: Dialect) {
    this.#source = source;
    this.output = new MagicString(source);
    const tree = parser.parse(source);
    const root = tree.topNode;
    this.#outline = new Outline(dialect, source, tree);
    const places = [0, ...this.#outline.sites.map(({ from }) => from)];
    this.probes = { outline: this.#outline.text, places, variables: [] };
    this.#shapes = dialect === "c" ? new Shapes(root, source) : null;
    this.#outside(root);
  }

  #text({ from, to }: SyntaxNode): string {
    return this.#source.slice(from, to);
  }

  /** It goes after any text that was inserted at the same place before. */
  #insert(place: number, text: string): void {
    this.output.appendLeft(place, text);
  }

  #probe(place: number): string {
    return `__nimbell_at(${this.#outline.at(place)})`;
  }

  /** `vector<int> row(n);` parses as a function, but no parameter of it has a name. */
  #namesAVariable(declaration: SyntaxNode, layers: SyntaxNode[]): boolean {
    const call = layers.find(({ name }) => name === "FunctionDeclarator");
    const parameters = call?.getChild("ParameterList")?.getChildren("ParameterDeclaration") ?? [];
    const isConstructed =
      parameters.length > 0 &&
      parameters.every((each) => childrenOf(each).every(({ name }) => name === "TypeIdentifier"));
    return (
      layers.at(-1)?.name === "Identifier" &&
      (!call || (isConstructed && !declaration.getChild("PrimitiveType")))
    );
  }

  /** An expression for each variable that is declared. */
  #bindings(
    declaration: SyntaxNode,
    scope?: [number, number],
    declarators = declaratorsOf(declaration),
  ): string[] {
    if (["extern", "register"].some((word) => declaration.getChild(word))) return [];
    return declarators.flatMap(eachNameIn).flatMap((declarator) => {
      const layers = layersOf(declarator);
      const name = this.#text(layers.at(-1) as SyntaxNode);
      const shape = this.#shapes?.of(declaration, declarator);
      if (!this.#namesAVariable(declaration, layers) || (this.#shapes && !shape)) return [];
      const variable = this.probes.variables.push({ name, shape, scope }) - 1;
      if (!shape) return `__nimbell::bind(${variable},${name})`;
      return `__nimbell_bind(${variable},&${name},(__SIZE_TYPE__[]){${measuresOf(shape, name)}})`;
    });
  }

  #outside(node: SyntaxNode): void {
    if (node.name === "FunctionDefinition" || node.name === "LambdaExpression") {
      this.#function(node);
      return;
    }
    for (const child of childrenOf(node)) this.#outside(child);
    const isGlobal =
      node.name === "Declaration" && node.parent?.name === "Program" && !hasError(node);
    const bindings = isGlobal ? this.#bindings(node) : [];
    const binder = `__attribute__((constructor)) static void __nimbell_globals${node.to}(void)`;
    if (bindings.length > 0) this.#insert(node.to, `${binder}{${bindings.join(";")};}`);
  }

  /** A destructor's object is half gone, and a constant function can call no probe. */
  #function(node: SyntaxNode): void {
    const body = node.getChild("CompoundStatement");
    const head = this.#source.slice(node.from, body?.from);
    if (!body || /~|\bconst(expr|eval)\b/.test(head)) return;
    const [declarator] = declaratorsOf(node);
    const layers = declarator ? layersOf(declarator) : childrenOf(node);
    const parameters = childrenOf(
      layers.find(({ name }) => name.endsWith("FunctionDeclarator"))?.getChild("ParameterList"),
    );
    const isMain = declarator && this.#text(layers.at(-1) as SyntaxNode) === "main";
    const frame = "char __nimbell_frame __attribute__((cleanup(__nimbell_return)))=0";
    const bindings = parameters.flatMap((parameter) =>
      this.#bindings(parameter, [node.from, node.to]),
    );
    if (node.parent?.name === "FieldDeclarationList" && !/\b(static|friend)\b/.test(head)) {
      const variable =
        this.probes.variables.push({ name: "this", scope: [node.from, node.to] }) - 1;
      bindings.push(`__nimbell::bind(${variable},*this)`);
    }
    this.#insert(
      body.from + 1,
      `${[frame, `__nimbell_enter(${isMain ? 1 : 0})`, ...bindings].join(";")};`,
    );
    this.#inside(body);
  }

  /** Reports the value, where the function's type is plainly a number's. */
  #returned(node: SyntaxNode): void {
    let owner = node.parent;
    while (owner && !/^(FunctionDefinition|LambdaExpression)$/.test(owner.name))
      owner = owner.parent;
    const type =
      owner?.getChild("FunctionDeclarator") &&
      (owner.getChild("SizedTypeSpecifier") ?? owner.getChild("PrimitiveType"));
    const value = node.getChild("Expression");
    if (!type || !value || /void|long double/.test(this.#text(type))) return;
    this.#insert(value.from, `__NIMBELL_RETURNED(${this.#text(type)},`);
    this.#insert(value.to, ")");
  }

  #inside(node: SyntaxNode): void {
    for (const child of childrenOf(node)) this.#statement(child);
  }

  #statement(node: SyntaxNode): void {
    if (node.name === "ForStatement" || node.name === "ForRangeLoop") {
      this.#probed(node, () =>
        node.name === "ForStatement" ? this.#loop(node) : this.#rangeLoop(node),
      );
    } else if (
      node.name === "ConditionClause" ||
      (node.parent?.name === "DoStatement" && node.name === "ParenthesizedExpression")
    ) {
      const isPlain =
        !node.getChild("Declaration") && !node.parent?.getChild("constexpr") && !hasError(node);
      if (isPlain) this.#insert(node.from + 1, `${this.#probe(node.from)},`);
    } else if ((SIMPLE.test(node.name) || node.name === "Declaration") && !hasError(node)) {
      this.#probed(node, () => {
        this.#outside(node);
        if (node.name === "ReturnStatement") this.#returned(node);
        const bindings =
          node.name === "Declaration" ? this.#bindings(node, [node.to, node.parent?.to ?? 0]) : [];
        this.#insert(node.to, bindings.map((binding) => `${binding};`).join(""));
      });
    } else if (
      /Statement$|Clause$|^FunctionDefinition$/.test(node.name) &&
      !SIMPLE.test(node.name)
    ) {
      // A macro that stands for a loop parses as a function.
      this.#inside(node);
    }
  }

  /** The body of a condition, a loop or a macro must stay one statement. */
  #probed(node: SyntaxNode, probeParts: () => void): void {
    const before = node.prevSibling;
    const followsMacro =
      before !== null && (before.name === "Macro" || before.lastChild?.type.isError);
    const isInList = /^(Compound|Case)Statement$/.test(node.parent?.name ?? "");
    const needsBraces = !isInList || (followsMacro && node.name !== "Declaration");
    this.#insert(node.from, `${needsBraces ? "{" : ""}${this.#probe(node.from)};`);
    probeParts();
    if (needsBraces) this.#insert(node.to, "}");
  }

  #loop(node: SyntaxNode): void {
    const parts = childrenOf(node).filter(({ type }) => !type.isError);
    const body = parts.at(-1) as SyntaxNode;
    const declaration = parts.slice(0, -1).find(({ name }) => name === "Declaration");
    const semicolons = semicolonsAmong(parts.slice(0, -1), this.#source);
    const [test = 0, step = 0] = semicolons;
    if (semicolons.length === 2) {
      const bindings = declaration ? this.#bindings(declaration, [declaration.to, node.to]) : [];
      const [tested, stepped] = [test, step].map(
        (start) => start + this.#source.slice(start).search(/\S/),
      ) as [number, number];
      this.#insert(test, `${[...bindings, this.#probe(tested)]},${tested < step - 1 ? "" : "1"}`);
      if (this.#source[stepped] !== ")") this.#insert(step, `${this.#probe(stepped)},`);
    }
    this.#statement(body);
  }

  #rangeLoop(node: SyntaxNode): void {
    const body = node.lastChild as SyntaxNode;
    const bindings = this.#bindings(node, [body.from, body.to], declaratorsOf(node).slice(0, 1));
    this.#insert(body.from, `{${[this.#probe(node.from), ...bindings].join(";")};`);
    this.#statement(body);
    this.#insert(body.to, "}");
  }
}

export function withProbes(source: string, dialect: Dialect): { source: string; probes: Probes } {
  const prober = new Prober(source, dialect);
  return { source: prober.output.toString(), probes: prober.probes };
}
