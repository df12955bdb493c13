// The measurements that run inside Chromium. Playwright sends each function there as text,
// so none of them can use anything from outside itself.

export async function load() {
  const { default: createModule } = await import("/build/wasm/bench.mjs" as string);
  const { load: loadPackage } = await import("/build/package/nimbell.mjs" as string);
  const module = await createModule();
  return { module, cases: module.cases() as Record<string, string>, nimbell: await loadPackage() };
}

type Loaded = Awaited<ReturnType<typeof load>>;

/** The package's best time for a case. Like the native programs, it starts from bytes. */
export function timeSolves({ cases, nimbell }: Loaded, [name, variant]: string[]) {
  const input = variant === "from a string" ? cases[name] : new TextEncoder().encode(cases[name]);
  const solve = variant === "all fields" ? nimbell.solve : nimbell.answer;
  const samples = [];
  for (const end = performance.now() + 250; performance.now() < end; ) {
    // The clock is coarse, so short solves are timed several at a time.
    const start = performance.now();
    let count = 0;
    for (; performance.now() - start < 20; count++) solve(input);
    samples.push((performance.now() - start) / count);
  }
  return { answer: nimbell.answer(input), time: Math.min(...samples) };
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
  const { verdict } = await window.nimbell.check(request);
  return { verdict, time: (performance.now() - start) / 1000 };
}
