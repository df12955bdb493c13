import { chromium } from "playwright-core";

export function launchChromium(...args: string[]) {
  return chromium.launch({
    executablePath: process.env.NIMBELL_CHROMIUM,
    // Software WebGL, for machines with no GPU.
    args: ["--enable-unsafe-swiftshader", "--disable-quic", ...args],
  });
}
