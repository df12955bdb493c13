// Comes before a program, and logs where it is. See samples_in() in core/check/logs/logs.hpp.
// A busy program never lets a timer run, so V8's profiler is read from another thread.
const { writeSync } = require("node:fs");
const inspector = require("node:inspector");
const { isMainThread, Worker, workerData } = require("node:worker_threads");

const MICROSECONDS_A_SAMPLE = 5000;
const MILLISECONDS_A_REPORT = 200;

/** A built-in function has no file, and its ticks have the line that called it. */
function log(nodes, node, callersFile) {
  const file = node.callFrame.url || callersFile;
  for (const { line, ticks } of node.positionTicks ?? [])
    writeSync(2, `nimbell: at ${file.split("/").at(-1)}:${line}\n`.repeat(ticks));
  for (const id of node.children ?? []) log(nodes, nodes.get(id), file);
}

function profile(isReady) {
  const session = new inspector.Session();
  session.connectToMainThread();
  session.post("Profiler.enable");
  session.post("Profiler.setSamplingInterval", { interval: MICROSECONDS_A_SAMPLE });
  session.post("Profiler.start", () => {
    Atomics.store(isReady, 0, 1);
    Atomics.notify(isReady, 0);
  });
  setInterval(() => {
    session.post("Profiler.stop", (error, result) => {
      if (error) return;
      const { nodes } = result.profile;
      log(new Map(nodes.map((node) => [node.id, node])), nodes[0], "");
    });
    session.post("Profiler.start");
  }, MILLISECONDS_A_REPORT);
}

if (isMainThread) {
  const isReady = new Int32Array(new SharedArrayBuffer(4));
  new Worker(__filename, { execArgv: [], workerData: isReady }).unref();
  Atomics.wait(isReady, 0, 0);
  // While this profile is open, V8 remembers where the code is from one report to the next.
  inspector.console.profile();
} else {
  profile(workerData);
}
