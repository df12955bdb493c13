// A screen for the browsers that have WebGL only where there is one.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { after } from "node:test";

/** Linux gets a display of its own; other systems have one. */
export async function display(): Promise<Record<string, string>> {
  if (process.platform !== "linux") return {};
  const xvfb = spawn("Xvfb", [
    "-displayfd",
    "1",
    "-nolisten",
    "tcp",
    "-screen",
    "0",
    "1500x1100x24",
  ]);
  after(() => xvfb.kill());
  const [number] = await once(xvfb.stdout, "data");
  return { DISPLAY: `:${String(number).trim()}` };
}
