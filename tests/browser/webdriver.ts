// Starts WebKitGTK, which has Safari's engine, under Selenium. Playwright drives only its own build.
import { spawn } from "node:child_process";
import { globSync, readFileSync } from "node:fs";
import { after } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { display } from "./display.ts";
import { CHECK_PATIENCE_MS, PATIENCE_MS } from "./waiting.ts";

const SETTINGS = {
  GDK_BACKEND: "x11",
  LC_ALL: "C.UTF-8",
  // Optimising all of Clang and Python would take longer than the tests spend in them.
  JSC_useOMGJIT: "0",
};

/** Counts those of a process and of all its descendants. */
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

/** The browser is closed when the file's tests end. */
export async function launchWebKit() {
  let browser: WebDriver | undefined;
  // Hooks run in order, and the browser must go before its display.
  after(() => Promise.resolve(browser?.quit()).finally(() => driver.kill()));
  const port = await findFreePort("127.0.0.1");
  const driver = spawn("WebKitWebDriver", [`--port=${port}`, "--host=127.0.0.1"], {
    env: { ...process.env, ...(await display()), ...SETTINGS },
    stdio: "ignore",
  });
  const url = `http://127.0.0.1:${port}`;
  await waitForServer(url, PATIENCE_MS);

  const capabilities = { timeouts: { script: CHECK_PATIENCE_MS } };
  browser = await WebDriver.createSession(new Executor(new HttpClient(url)), capabilities);
  await browser.manage().window().setRect({ width: 1280, height: 900 });

  /** How many of its threads are running or waiting for a core, on average over a moment. */
  async function coresInUse(): Promise<number> {
    const samples = 20;
    let running = 0;
    for (let sample = 0; sample < samples; sample++) {
      running += runningThreads(driver.pid);
      await pause(10);
    }
    return running / samples;
  }
  return { browser, coresInUse };
}
