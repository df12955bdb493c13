// Notes a source's newer syntax, with the parser that Node.js has for its own use.
const { readFileSync } = require("node:fs");
const { newerSyntax } = require("./newer-node.cjs");
const acorn = require("internal/deps/acorn/acorn/dist/acorn");

for (const { kind, line, name } of newerSyntax(acorn.parse, readFileSync(process.argv[2], "utf8")))
  console.error(`nimbell-note ${kind} ${line} ${name}`);
