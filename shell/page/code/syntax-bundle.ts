// The entry of the bundle that syntax.ts loads.
export { guessLanguage } from "../../languages/guess.ts";
export { makeRichEditor } from "./codemirror.ts";
