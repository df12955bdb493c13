// Fails on each use of an API that the oldest supported Safari lacks, in the files that it is given.
//
// Only the types tell whose method is called, and the ESLint plugins for this job either have no
// types or cannot get them from TypeScript 7.
import { resolve } from "node:path";
import type { Node } from "typescript/ast";
import { isIdentifier, isObjectBindingPattern } from "typescript/ast/is";
import { API, type Symbol as Declared } from "typescript/sync";
import { OLDEST_SAFARI } from "../site/floor.ts";
import { LACKING, nameInCode } from "./features.ts";

const STANDARD_LIBRARY = /\/lib\.[\w.]+\.d\.ts$/;

function namesIn(node: Node, found: Node[] = []): Node[] {
  if (isIdentifier(node)) found.push(node);
  node.forEachChild((child) => void namesIn(child, found));
  return found;
}

const files = process.argv.slice(2).map((file) => resolve(file));
const api = new API({ cwd: process.cwd() });
const config = resolve("tsconfig.json");
const project = api.createSnapshot({ openProjects: [config] }).getConfiguredProject(config);
if (!project) throw new Error(`${config} could not be read`);
const { program, checker } = project;

/** As MDN names it. Its link knows best, since the DOM's types put many members in mixins. */
function featureOf(symbol: Declared): string {
  const link = /docs\/Web\/API\/([\w/]+)/.exec(symbol.getDocumentationComment(checker))?.[1];
  if (link) return link.split("/").map(nameInCode).join(".");
  const owner = symbol.getParent();
  const name = symbol.name.replace(/^Readonly|\B(Constructor|Object)$/, "");
  return owner && owner.name !== "__global" ? `${featureOf(owner)}.${name}` : name;
}

const isStandard = ({ declarations }: Declared) =>
  declarations.some(({ path }) => STANDARD_LIBRARY.test(path));

for (const file of files) {
  const source = program.getSourceFile(file);
  if (!source) throw new Error(`${file} is not part of ${config}`);
  const names = namesIn(source);
  const symbols = checker.getSymbolAtLocation(names);
  for (const [index, name] of names.entries()) {
    const pattern = name.parent.parent;
    // In `const { any } = AbortSignal` the name's own symbol is the new variable.
    const symbol =
      pattern && isObjectBindingPattern(pattern)
        ? checker.getPropertyOfType(checker.getTypeAtLocation(pattern), name.getText())
        : symbols[index];
    const feature = symbol && isStandard(symbol) ? featureOf(symbol) : "";
    if (!LACKING.has(feature)) continue;
    const { line } = source.getLineAndCharacterOfPosition(name.getStart());
    console.error(
      `${file}:${line + 1}: Safari ${OLDEST_SAFARI} lacks ${feature.replace("_static", "")}`,
    );
    process.exitCode = 1;
  }
}
api.close();
