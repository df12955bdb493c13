// What shows that a source is Python.
import { parser } from "@lezer/python";
import type { Detector } from "../parsed.ts";

export const detector: Detector = {
  parser,
  detect: (parsed) =>
    parsed.has("CallExpression/VariableName", "input", "print", "open") ||
    parsed.has("ImportStatement") ||
    parsed.has("FunctionDefinition")
      ? "python"
      : undefined,
};
