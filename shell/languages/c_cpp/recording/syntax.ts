// Small questions about the syntax tree of C and C++.
import type { SyntaxNode } from "@lezer/common";
import { childrenOf } from "../../recording/expressions.ts";

export function hasError(node: SyntaxNode): boolean {
  return node.type.isError || childrenOf(node).some(hasError);
}

const isDeclarator = ({ name }: SyntaxNode): boolean =>
  /^(Field)?Identifier$|^(?!Abstract).*Declarator$/.test(name);

/** Of a declaration, a field or a parameter. A parameter's default value is none. */
export function declaratorsOf(declaration: SyntaxNode): SyntaxNode[] {
  const declarators = childrenOf(declaration).filter(isDeclarator);
  return declaration.name === "OptionalParameterDeclaration"
    ? declarators.slice(0, 1)
    : declarators;
}

/** The declarator itself, unless it is one such as `[x, y]`. */
export function eachNameIn(declarator: SyntaxNode): SyntaxNode[] {
  const several = layersOf(declarator).find(({ name }) => name === "StructuredBindingDeclarator");
  return several?.getChildren("Identifier") ?? [declarator];
}

/** From the outermost declarator in, ending with the name itself. */
export function layersOf(declarator: SyntaxNode): SyntaxNode[] {
  const inner = childrenOf(declarator).find(
    (child) => isDeclarator(child) || child.name === "TypeIdentifier",
  );
  return declarator.name.endsWith("Declarator") && inner
    ? [declarator, ...layersOf(inner)]
    : [declarator];
}
