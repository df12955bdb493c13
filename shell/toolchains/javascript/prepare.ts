// Makes a source into a function that the host in node/ can call and stop. No line moves.
import { type AnyNode, type ImportDeclaration, type Program, parse } from "acorn";
import { full } from "acorn-walk";
import { ended, type Run } from "../../sandbox/protocol.ts";
import { errorReport } from "./report.ts";

/** What a prepared script leaves in the global `nimbellProgram`. */
export type Prepared = (
  /** Throws if the program must stop, and else gives the turns until its next call. */
  pulse: (line: number, lastPushedTo: unknown) => number,
) => (...commonJs: unknown[]) => unknown;

type Edit = [start: number, end: number, text: string];

type ParseError = SyntaxError & { pos: number; loc: { line: number; column: number } };

const [FUEL, PULSE, PUSHED_TO] = ["nimbell$fuel", "nimbell$pulse", "nimbell$pushedTo"];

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

function wrapped({ start, end }: AnyNode, before: string, after: string): Edit[] {
  return [
    [start, start, before],
    [end, end, after],
  ];
}

/** Each loop and each function spends fuel, and a push tells which array may be growing. */
function probesFor(node: AnyNode): Edit[] {
  const spend = `--${FUEL}<0&&(${FUEL}=${PULSE}(${node.loc?.start.line},${PUSHED_TO}))`;
  switch (node.type) {
    case "ForStatement":
    case "ForInStatement":
    case "ForOfStatement":
    case "WhileStatement":
    case "DoWhileStatement":
      return wrapped(node.body, `{${spend};`, "}");
    case "FunctionDeclaration":
    case "FunctionExpression":
    case "ArrowFunctionExpression": {
      if (node.body.type !== "BlockStatement") return wrapped(node.body, `(${spend},`, ")");
      const first = node.body.body.find((statement) => !("directive" in statement));
      return first ? [[first.start, first.start, `;${spend};`]] : [];
    }
    default:
      return [];
  }
}

function pushProbes(node: AnyNode): Edit[] {
  if (node.type !== "ExpressionStatement" || node.expression.type !== "CallExpression") return [];
  const { callee } = node.expression;
  if (callee.type !== "MemberExpression" || callee.object.type === "Super") return [];
  if (callee.property.type !== "Identifier" || callee.property.name !== "push") return [];
  // The 0 keeps a bracket from continuing a line that has no semicolon.
  return [[node.start, node.start, "0,"], ...wrapped(callee.object, `(${PUSHED_TO}=`, ")")];
}

function asRequires({ source, specifiers }: ImportDeclaration): string {
  const declarations = specifiers.map((specifier) => {
    const { imported } = specifier as { imported?: { name: string } };
    const member = imported && imported.name !== "default" ? `.${imported.name}` : "";
    return `const ${specifier.local.name}=require(${source.raw})${member};`;
  });
  return declarations.join("");
}

function applied(source: string, edits: Edit[]): string {
  let [text, done] = ["", 0];
  for (const [start, end, insertion] of edits.sort(([a], [b]) => a - b)) {
    text += source.slice(done, start) + insertion + source.slice(start, end).replace(/[^\n]/g, "");
    done = end;
  }
  return text + source.slice(done);
}

/** Gives the script, or the run of a source that does not parse. */
export function prepare(text: string): string | Run {
  const source = text.replace(/^#!/, "//");
  const program = parsed(source);
  if (program instanceof SyntaxError) {
    const error = `SyntaxError: ${program.message.replace(/ \(\d+:\d+\)$/, "")}`;
    return ended("crashed", errorReport(source, error, [program.loc.line], program.loc.column));
  }

  // The walk meets a node after its parts. Of two edits at one place, the outer must open first.
  const [opening, closing]: [Edit[], Edit[]] = [[], []];
  full(program, (node) => {
    const edits = [...probesFor(node), ...pushProbes(node)];
    const closes = ([, , insertion]: Edit) => /^[)}]$/.test(insertion);
    opening.unshift(...edits.filter((edit) => !closes(edit)));
    closing.push(...edits.filter(closes));
  });
  const imports = program.body.filter((node) => node.type === "ImportDeclaration");
  const removals = imports.map(({ start, end }): Edit => [start, end, ";"]);

  const [kind, strictness] =
    program.sourceType === "module" ? ["async ", '"use strict";'] : ["", ""];
  const head = `${kind}function(exports,require,module,__filename,__dirname){${strictness}`;
  const body =
    imports.map(asRequires).join("") + applied(source, [...closing, ...opening, ...removals]);
  return `globalThis.nimbellProgram=${PULSE}=>{let ${FUEL}=0,${PUSHED_TO};return ${head}${body}\n}};\n`;
}
