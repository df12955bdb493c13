// What shows that a source is Java.
import { parser } from "@lezer/java";
import type { Detector } from "../parsed.ts";

export const detector: Detector = {
  parser,
  detect: (parsed) =>
    parsed.has("MethodDeclaration/Definition", "main") ||
    (parsed.has("ImportDeclaration") && parsed.has("ScopedIdentifier/Identifier", "java"))
      ? "java"
      : undefined,
};
