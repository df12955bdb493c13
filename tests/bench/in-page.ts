// The measurements that run inside Chromium. Playwright sends each function there as text,
// so none of them can use anything from outside itself.

export async function load() {
  const { default: createModule } = await import("/build/wasm/bench.mjs" as string);
  const { load: loadPackage } = await import("/build/package/nimbell.mjs" as string);
  const module = await createModule();
  const cases: Record<string, string> = module.cases();
  return { module, cases, loadPackage, nimbell: await loadPackage() };
}

type Loaded = Awaited<ReturnType<typeof load>>;

/** The package's best time for a case. Like the native programs, it starts from bytes. */
export function timeSolves({ cases, nimbell }: Loaded, name: string) {
  const input = new TextEncoder().encode(cases[name]);
  const samples = [];
  for (const end = performance.now() + 250; performance.now() < end; ) {
    // The clock is coarse, so short solves are timed several at a time.
    const start = performance.now();
    let count = 0;
    for (; performance.now() - start < 20; count++) nimbell.answer(input);
    samples.push((performance.now() - start) / count);
  }
  return { answer: nimbell.answer(input), time: Math.min(...samples) };
}

/** The best first solve() of several new instances, from a string and with all its fields. */
export async function timeFreshSolve({ cases, loadPackage }: Loaded, name: string) {
  const timings = [];
  for (let count = 0; count < 5; count++) {
    const nimbell = await loadPackage();
    const start = performance.now();
    const { answer } = nimbell.solve(cases[name]);
    timings.push({ answer, time: performance.now() - start });
  }
  return timings.sort((one, other) => one.time - other.time)[0];
}

/** The first solves of the page's own module after it has loaded, without the text box. */
export function timeFirstSolve(text: string) {
  const samples = Array.from({ length: 30 }, () => window.nimbell.timeSolve(text));
  return { first: samples[0], warm: Math.min(...samples) };
}

export function timeReplay({ module, cases }: Loaded) {
  const bench = new module.ReplayBench(cases["halli-galli"]);
  const best = (work: () => void) =>
    Math.min(
      ...Array.from({ length: 12 }, () => {
        const start = performance.now();
        for (let count = 0; count < 5; count++) work();
        return (performance.now() - start) / 5;
      }),
    );
  return {
    solve: best(() => bench.solve()),
    index: best(() => bench.index()),
    seek: best(() => bench.seek(10_000)) / 10_000,
    bytes: bench.bytesAStep(),
  };
}

/** The median time to build a frame at the slowest zoom, panning so that no column is kept. */
export function timeFrames() {
  const stage = document.getElementById("stage") as HTMLElement;
  const { x, y, width, height } = window.nimbell.regions().timeline;
  const turn = (deltaX: number, deltaY: number) => {
    const at = { clientX: x + width / 2, clientY: y + height / 2 };
    stage.dispatchEvent(new WheelEvent("wheel", { ...at, deltaX, deltaY, cancelable: true }));
    return window.nimbell.timeFrame();
  };
  let slowest = 0;
  for (let halvings = 0; halvings < 22; halvings++) {
    const samples = Array.from({ length: 21 }, (_, index) => turn(0, index % 2 ? 2 : -2));
    slowest = Math.max(slowest, samples.sort((a, b) => a - b)[10]);
    turn(0, -120);
  }
  return slowest;
}

export async function timeCheck(request: Parameters<typeof window.nimbell.check>[0]) {
  const start = performance.now();
  const { verdict, slowest_ms } = await window.nimbell.check(request);
  return { verdict, slowest: slowest_ms / 1000, time: (performance.now() - start) / 1000 };
}

/** Presses Check, and gives the seconds until each thing that the student waits for. */
export async function timeCheckButton() {
  const byId = (id: string) => document.getElementById(id) as HTMLElement;
  const until = (holds: () => unknown) =>
    new Promise<number>((resolve) => {
      const watcher = new MutationObserver(() => {
        if (!holds()) return;
        watcher.disconnect();
        resolve((performance.now() - start) / 1000);
      });
      watcher.observe(byId("checker"), { subtree: true, childList: true, attributes: true });
    });
  await new Promise((resolve) => setTimeout(resolve, 300)); // from the paste to the button
  const start = performance.now();
  byId("check").click();
  await until(() => !byId("check-progress").hidden);
  const [verdict, whole] = await Promise.all([
    until(() => byId("check-result").textContent),
    until(() => byId("check-progress").hidden),
  ]);
  return { words: byId("check-result").textContent, verdict, whole };
}

/** The package's refusals, and its answers to valid inputs of their size. */
export function timeRefusals({ cases, nimbell }: Loaded) {
  const best = (work: () => unknown) =>
    Math.min(
      ...[1, 2, 3].map(() => {
        const start = performance.now();
        try {
          work();
        } catch (error) {
          if (error.name !== "NimbellError") throw error;
        }
        return performance.now() - start;
      }),
    );
  const [number, deal] = ["7".repeat(8e6), cases["halli-galli/ten-times"]];
  return {
    "an 8 MB number": [number, cases["fimber/ten-times"]].map((text) =>
      best(() => nimbell.answer(text)),
    ),
    "a trace too long for a string": [
      best(() => nimbell.trace(deal)),
      best(() => nimbell.trace(deal, { to: 1 })),
    ],
  };
}
