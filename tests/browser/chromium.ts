import { chromium } from "playwright-core";

const UNWANTED_FEATURES = [
  // Each window would load its address bar's pop-ups, which costs more than loading the site.
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  // Chromium heeds only the last such list, so these repeat Playwright's.
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsUpgrades",
  "HttpsFirstBalancedModeAutoEnable",
  "LensOverlay",
  "MediaRouter",
  "PaintHolding",
  "SuppressFullscreenFromUnfocusedView",
  "ThirdPartyStoragePartitioning",
  "AvoidCorsURLLoaderRestartOnRedirect",
  "OptimizationHints",
  "NetworkTimeServiceQuerying",
  "AimEnabled",
  "PreconnectToSearch",
];

/** Optimising all of Clang and Python would take longer than the tests spend in them. */
export const SLOW_TIERING = "--js-flags=--wasm-tiering-budget=500000000";

export function launchChromium(...args: string[]) {
  return chromium.launch({
    executablePath: process.env.NIMBELL_CHROMIUM,
    // In the C locale, a download with a Korean name is called "download".
    env: { ...process.env, LC_ALL: "C.UTF-8" },
    args: [
      // Software WebGL, for machines with no GPU.
      "--enable-unsafe-swiftshader",
      "--disable-quic",
      `--disable-features=${UNWANTED_FEATURES}`,
      ...args,
    ],
  });
}

/** For page.evaluate(): a paste that needs neither the clipboard nor the focus. */
export function pasteInPage(text: string): void {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
}

/**
 * For page.evaluate(). With one core the checker starts one runner, and starting a second is most
 * of a short check's cost.
 */
export function pretendCores(value: number): void {
  Object.defineProperty(navigator, "hardwareConcurrency", { value, configurable: true });
}
