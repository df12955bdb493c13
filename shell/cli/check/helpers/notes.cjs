// Comes before a program, and notes the newer functions that it calls and whether it has crashed.
const { writeSync } = require("node:fs");
const { watchNewerFunctions } = require("./newer-node.cjs");

const note = (kind, line, name) => writeSync(2, `nimbell-note ${kind} ${line} ${name}\n`);

watchNewerFunctions((name) => {
  // Below the message come this function, the watcher and its caller, which may be Node's own.
  const caller = String(new Error().stack).split("\n")[3] ?? "";
  const line = /\/main\.\w+:(\d+)/.exec(caller)?.[1];
  if (line) note("newerFeature", line, name);
  return line !== undefined;
});

process.on("uncaughtExceptionMonitor", () => note("uncaught", 0, ""));
