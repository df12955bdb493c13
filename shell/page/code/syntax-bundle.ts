// The entry of the bundle that loadSyntax() in editor.ts loads.
export { guessLanguage } from "../../languages/guess.ts";
export { makeRichEditor } from "./codemirror.ts";
