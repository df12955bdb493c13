// Small questions about the syntax tree of C and C++.
import type { SyntaxNode } from "@lezer/common";

export function childrenOf(node: SyntaxNode | null | undefined): SyntaxNode[] {
  const children: SyntaxNode[] = [];
  for (let child = node?.firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}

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

/** From the outermost declarator in, ending with the name itself. */
export function layersOf(declarator: SyntaxNode): SyntaxNode[] {
  const inner = childrenOf(declarator).find(
    (child) => isDeclarator(child) || child.name === "TypeIdentifier",
  );
  return declarator.name.endsWith("Declarator") && inner
    ? [declarator, ...layersOf(inner)]
    : [declarator];
}
