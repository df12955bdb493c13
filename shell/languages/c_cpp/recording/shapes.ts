// C has no overloads to show a value with. So a variable's shape is read from its declaration, and
// the program is made to say how large each part is.
import type { SyntaxNode } from "@lezer/common";
import { childrenOf } from "../../recording/expressions.ts";
import { declaratorsOf, layersOf } from "./syntax.ts";

export type Shape =
  | { kind: "scalar" }
  | { kind: "array" | "pointer"; of: Shape }
  | { kind: "struct"; fields: [name: string, Shape][] };

/** So that a struct may point to its own kind. */
const DEEPEST = 5;

export class Shapes {
  readonly #source: string;
  readonly #structs = new Map<string, SyntaxNode>();
  readonly #aliases = new Map<string, [declaration: SyntaxNode, declarator: SyntaxNode]>();

  constructor(root: SyntaxNode, source: string) {
    this.#source = source;
    root.cursor().iterate(({ name, node }) => {
      const [tag, fields] = [
        node.getChild("TypeIdentifier"),
        node.getChild("FieldDeclarationList"),
      ];
      if (name === "StructSpecifier" && tag && fields) this.#structs.set(this.#text(tag), fields);
      if (name !== "TypeDefinition") return;
      const [, , ...rest] = childrenOf(node).filter((child) => child.name !== "const");
      for (const declarator of rest)
        this.#aliases.set(this.#text(layersOf(declarator).at(-1) as SyntaxNode), [
          node,
          declarator,
        ]);
    });
  }

  /** Nothing for what cannot be shown, such as a function or a pointer to an unknown type. */
  of(declaration: SyntaxNode, declarator: SyntaxNode, depth = 0): Shape | undefined {
    if (depth > DEEPEST) return undefined;
    const layers = layersOf(declarator).slice(0, -1);
    let shape = this.#base(
      declaration,
      layers.some(({ name }) => name === "PointerDeclarator"),
      depth + layers.length,
    );
    for (const layer of layers) {
      if (!shape || layer.name === "FunctionDeclarator") return undefined;
      if (layer.name === "PointerDeclarator") shape = { kind: "pointer", of: shape };
      if (layer.name === "ArrayDeclarator") shape = { kind: "array", of: shape };
    }
    const isParameter = declaration.name === "ParameterDeclaration";
    return isParameter && shape?.kind === "array" ? { ...shape, kind: "pointer" } : shape;
  }

  #text({ from, to }: SyntaxNode): string {
    return this.#source.slice(from, to);
  }

  #base(declaration: SyntaxNode, isPointedTo: boolean, depth: number): Shape | undefined {
    const type = childrenOf(declaration).find(
      ({ name }) => /Type|Specifier$/.test(name) && name !== "TypeQualifier",
    );
    if (!type || this.#text(type) === "void") return undefined;
    if (type.name === "StructSpecifier") {
      const tag = type.getChild("TypeIdentifier");
      const fields =
        type.getChild("FieldDeclarationList") ?? (tag && this.#structs.get(this.#text(tag)));
      return fields ? this.#struct(fields, depth + 1) : undefined;
    }
    const alias = this.#aliases.get(this.#text(type));
    if (alias) return this.of(...alias, depth + 1);
    return isPointedTo && type.name === "TypeIdentifier" ? undefined : { kind: "scalar" };
  }

  #struct(list: SyntaxNode, depth: number): Shape {
    const fields: [string, Shape][] = [];
    for (const field of list.getChildren("FieldDeclaration")) {
      for (const declarator of field.getChild("BitfieldClause") ? [] : declaratorsOf(field)) {
        const shape = this.#text(declarator).endsWith("[]")
          ? undefined
          : this.of(field, declarator, depth);
        if (shape) fields.push([this.#text(layersOf(declarator).at(-1) as SyntaxNode), shape]);
      }
    }
    return { kind: "struct", fields };
  }
}

/** The expressions whose values memory.ts reads a shape by. None of them reads memory. */
export function measuresOf(shape: Shape, value: string): string[] {
  const size = `sizeof(${value})`;
  if (shape.kind === "scalar") return [size, `__builtin_classify_type(${value})`];
  if (shape.kind !== "struct") return [size, ...measuresOf(shape.of, `${value}[0]`)];
  const fields = shape.fields.flatMap(([name, field]) => [
    `__builtin_offsetof(__typeof__(${value}),${name})`,
    ...measuresOf(field, `${value}.${name}`),
  ]);
  return [size, ...fields];
}
