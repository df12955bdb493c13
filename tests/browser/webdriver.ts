// WebKitGTK, which has Safari's engine, over plain WebDriver. Playwright drives only its own build.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { globSync, readFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { after } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { display } from "./display.ts";
import { CHECK_PATIENCE_MS, eventually } from "./waiting.ts";

/** WebDriver's codes for keys. */
export const KEYS = { control: "\uE009", right: "\uE014" };

const SETTINGS = {
  GDK_BACKEND: "x11",
  LC_ALL: "C.UTF-8",
  // Optimising all of Clang and Python would take longer than the tests spend in them.
  JSC_useOMGJIT: "0",
};

/** The driver cannot be asked to choose one. */
async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

async function send(method: string, url: string, body?: object) {
  const response = await fetch(url, { method, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${url}: ${value.error}: ${value.message}`);
  return value;
}

/** Of a process and all below it. */
function runningThreads(process: number): number {
  const read = (path: string) => {
    try {
      return readFileSync(path, "utf8");
    } catch {
      return ""; // It has ended.
    }
  };
  let running = 0;
  for (const task of globSync(`/proc/${process}/task/*`)) {
    if (read(`${task}/stat`).includes(") R ")) running++;
    for (const child of read(`${task}/children`).match(/\d+/g) ?? [])
      running += runningThreads(Number(child));
  }
  return running;
}

export class WebKit {
  readonly #session: string;
  readonly #driver: number;

  private constructor(session: string, driver: number) {
    this.#session = session;
    this.#driver = driver;
  }

  /** It is closed when the file's tests end. */
  static async launch(): Promise<WebKit> {
    let session = "";
    // Hooks run in order, and the browser must go before its display.
    after(async () => {
      if (session) await send("DELETE", session).finally(() => driver.kill());
      else driver.kill();
    });
    const port = await freePort();
    const driver = spawn("WebKitWebDriver", [`--port=${port}`, "--host=127.0.0.1"], {
      env: { ...process.env, ...(await display()), ...SETTINGS },
      stdio: "ignore",
    });
    const root = `http://127.0.0.1:${port}`;
    await eventually(() => assert.doesNotReject(send("GET", `${root}/status`)));

    const capabilities = { alwaysMatch: { timeouts: { script: CHECK_PATIENCE_MS } } };
    const { sessionId } = await send("POST", `${root}/session`, { capabilities });
    session = `${root}/session/${sessionId}`;
    await send("POST", `${session}/window/rect`, { width: 1280, height: 900 });
    return new WebKit(session, driver.pid);
  }

  go(url: string): Promise<void> {
    return this.#post("url", { url });
  }

  reload(): Promise<void> {
    return this.#post("refresh", {});
  }

  evaluate<Parts extends unknown[], Result>(
    work: (...parts: Parts) => Result,
    ...args: Parts
  ): Promise<Awaited<Result>> {
    return this.#post("execute/sync", { script: `return (${work})(...arguments)`, args });
  }

  /** How many of its threads are running or waiting for a core, on average over a moment. */
  async coresInUse(): Promise<number> {
    const samples = 20;
    let running = 0;
    for (let sample = 0; sample < samples; sample++) {
      running += runningThreads(this.#driver);
      await pause(10);
    }
    return running / samples;
  }

  /** At a point of the viewport. */
  click(x: number, y: number): Promise<void> {
    return this.#act("pointer", [
      { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
      { type: "pointerDown", button: 0 },
      { type: "pointerUp", button: 0 },
    ]);
  }

  /** The keys are held together. */
  press(...keys: string[]): Promise<void> {
    return this.#act("key", [
      ...keys.map((value) => ({ type: "keyDown", value })),
      ...keys.toReversed().map((value) => ({ type: "keyUp", value })),
    ]);
  }

  #act(type: "pointer" | "key", actions: object[]): Promise<void> {
    return this.#post("actions", { actions: [{ type, id: type, actions }] });
  }

  #post(command: string, body: object) {
    return send("POST", `${this.#session}/${command}`, body);
  }
}
