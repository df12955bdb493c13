// What shows that a source is JavaScript.
import { parser } from "@lezer/javascript";
import type { Detector } from "../parsed.ts";

export const detector: Detector = {
  parser,
  detect: (parsed) =>
    parsed.has("CallExpression/VariableName", "require") ||
    parsed.has("MemberExpression/VariableName", "console", "process")
      ? "javascript"
      : undefined,
};
