// Makes a source into a function that the host in node/ can call and stop. No line moves.
import { type AnyNode, type ImportDeclaration, type Program, parse } from "acorn";
import { fullAncestor } from "acorn-walk";
import MagicString from "magic-string";
import { crashOf, type Run } from "../../sandbox/protocol.ts";
import { HOOKS, wrap } from "./edits.ts";
import { Generators } from "./generators.ts";
import type { deepCalls } from "./node/deep-calls.ts";
import type { Watcher } from "./node/watcher.ts";
import { withProbes } from "./probes.ts";
import { errorReport } from "./report.ts";

/** What a prepared script calls. */
export interface Hooks {
  /** Throws if the program must stop, and else gives the turns until its next call. */
  poll(line: number, lastPushedTo: unknown): number;
  /** Sees what the program is about to catch. */
  catching(thrown: unknown): void;
  /** How many `try` blocks with a `catch` the program is in. */
  guards: number;
  /** For a bracket that must not continue a line that has no semicolon. */
  itself(value: unknown): unknown;
  deep: ReturnType<typeof deepCalls>;
  watcher: Watcher | undefined;
}

/** What a prepared script leaves in the global `nimbellProgram`. */
export type Prepared = (hooks: Hooks) => (...commonJs: unknown[]) => unknown;

type ParseError = SyntaxError & { pos: number; loc: { line: number; column: number } };

const [FUEL, POLL, PUSHED_TO] = ["nimbell$fuel", `${HOOKS}.poll`, "nimbell$pushedTo"];

/** Like Node, it takes a source for a module if it is no script. */
function parsed(source: string): Program | ParseError {
  const errors: ParseError[] = [];
  for (const sourceType of ["commonjs", "module"] as const) {
    try {
      return parse(source, { ecmaVersion: "latest", sourceType, locations: true });
    } catch (cause) {
      errors.push(cause as ParseError);
    }
  }
  return errors.reduce((furthest, error) => (error.pos > furthest.pos ? error : furthest));
}

/** Each loop and each function spends fuel, so that an endless one can be stopped. */
function spendFuel(code: MagicString, node: AnyNode): void {
  const spend = `--${FUEL}<0&&(${FUEL}=${POLL}(${node.loc?.start.line},${PUSHED_TO}))`;
  switch (node.type) {
    case "ForStatement":
    case "ForInStatement":
    case "ForOfStatement":
    case "WhileStatement":
    case "DoWhileStatement":
      wrap(code, node.body, `{${spend};`, "}");
      break;
    case "FunctionDeclaration":
    case "FunctionExpression":
    case "ArrowFunctionExpression":
      if (node.body.type === "BlockStatement") {
        const first = node.body.body.find((statement) => !("directive" in statement));
        if (first) code.prependRight(first.start, `;${spend};`);
      } else {
        wrap(code, node.body, `(${spend},`, ")");
      }
  }
}

/** A call of push() notes its array, which may be growing without end. */
function notePush(code: MagicString, node: AnyNode): void {
  if (node.type !== "ExpressionStatement" || node.expression.type !== "CallExpression") return;
  const { callee } = node.expression;
  if (callee.type !== "MemberExpression" || callee.object.type === "Super") return;
  if (callee.property.type !== "Identifier" || callee.property.name !== "push") return;
  wrap(code, callee.object, `(${PUSHED_TO}=`, ")");
  // The 0 keeps a bracket from continuing a line that has no semicolon.
  code.prependRight(node.start, "0,");
}

/** A program must not catch one of the browser's limits, and go on as if it were its own error. */
function watchHandler(code: MagicString, node: AnyNode): void {
  if (node.type !== "TryStatement" || !node.handler) return;
  const handler = `catch(thrown){${HOOKS}.catching(thrown);throw thrown}finally{${HOOKS}.guards--}`;
  wrap(code, node.block, `{${HOOKS}.guards++;try`, `${handler}}`);
}

function requireForImport(code: MagicString, node: AnyNode): void {
  if (node.type !== "ImportExpression") return;
  const load = "async name=>Object.create(require(name),{default:{value:require(name)}})";
  code.update(node.start, node.start + "import".length, `${HOOKS}.itself(${load})`);
}

function asRequires({ source, specifiers }: ImportDeclaration): string {
  const declarations = specifiers.map((specifier) => {
    const { imported } = specifier as { imported?: { name: string } };
    const member = imported && imported.name !== "default" ? `.${imported.name}` : "";
    return `const ${specifier.local.name}=require(${source.raw})${member};`;
  });
  return declarations.join("");
}

/** The source must parse. */
export function forRecording(text: string): ReturnType<typeof withProbes> {
  const source = text.replace(/^#!/, "//");
  return withProbes(source, parsed(source) as Program);
}

/** Gives the script, or the run of a source that does not parse. */
export function prepare(text: string, { isDeep = false } = {}): string | Run {
  const source = text.replace(/^#!/, "//");
  const program = parsed(source);
  if (program instanceof SyntaxError) {
    const [message, { line, column }] = [program.message.replace(/ \(\d+:\d+\)$/, ""), program.loc];
    const log = errorReport(source, `SyntaxError: ${message}`, [line], column);
    return { ...crashOf("exception", "SyntaxError", message), line, log };
  }

  const code = new MagicString(source);
  const generators = isDeep ? new Generators(code, program) : undefined;
  fullAncestor(program, (node, _state, ancestors) => {
    spendFuel(code, node);
    notePush(code, node);
    watchHandler(code, node);
    requireForImport(code, node);
    generators?.rewrite(node, ancestors);
  });
  const imports = program.body.filter((node) => node.type === "ImportDeclaration");
  for (const { start, end } of imports)
    code.update(start, end, `;${source.slice(start, end).replace(/[^\n]/g, "")}`);

  const [kind, strictness] =
    program.sourceType === "module" ? ["async ", '"use strict";'] : ["", ""];
  const head = `${kind}function(exports,require,module,__filename,__dirname){${strictness}`;
  const body = imports.map(asRequires).join("") + code.toString();
  return `globalThis.nimbellProgram=${HOOKS}=>{let ${FUEL}=0,${PUSHED_TO};return ${head}${body}\n}};\n`;
}
