// What shows that a source is C or C++, and which. C's headers do not tell, since C++ uses them too.
import { parser } from "@lezer/cpp";
import type { Detector, Parsed } from "../parsed.ts";

const CONSTRUCTS = [
  "UsingDeclaration",
  "NamespaceDefinition",
  "TemplateDeclaration",
  "ScopedIdentifier",
  "ScopedTypeIdentifier",
  "ParameterDeclaration/ReferenceDeclarator",
  "NewExpression/TypeIdentifier",
  "NewExpression/PrimitiveType",
  "ClassSpecifier/FieldDeclarationList",
  "FieldDeclarationList/FunctionDefinition",
  "LambdaExpression",
  "ForRangeLoop",
  "nullptr",
];

function usesBuiltInBool(parsed: Parsed): boolean {
  const hasItsOwn =
    parsed.has("SystemLibString", "<stdbool.h>") ||
    // The grammar is C++'s, where bool is a keyword, so a C program's own bool is found by its tokens.
    parsed.textsOf("PreprocArg").some((macro) => macro.trim().split(/\s/)[0] === "bool") ||
    parsed.has("TypeDefinition/PrimitiveType", "bool") ||
    (parsed.has("typedef") && parsed.hasNeighbours(["} bool", "int bool", "char bool"]));
  return parsed.has("PrimitiveType", "bool") && !hasItsOwn;
}

/** In C a struct's name is a type only after `struct`, or through a typedef. */
function usesTagAsType(parsed: Parsed): boolean {
  return parsed
    .textsOf("StructSpecifier/TypeIdentifier")
    .some(
      (tag) =>
        parsed.has("Declaration/TypeIdentifier", tag) &&
        !parsed.has("TypeDefinition/TypeIdentifier", tag),
    );
}

function usesCpp(parsed: Parsed): boolean {
  const isCppHeader = (header: string) => header.startsWith("<bits/") || !header.endsWith(".h>");
  return (
    parsed.textsOf("SystemLibString").some(isCppHeader) ||
    CONSTRUCTS.some((construct) => parsed.has(construct)) ||
    usesBuiltInBool(parsed) ||
    usesTagAsType(parsed)
  );
}

export const detector: Detector = {
  parser,
  detect(parsed) {
    const isC =
      parsed.has("PreprocDirective/#include") ||
      parsed.has("FunctionDeclarator/Identifier", "main");
    if (usesCpp(parsed)) return isC || parsed.has("UsingDeclaration/namespace") ? "cpp" : undefined;
    return isC ? "c" : undefined;
  },
};
