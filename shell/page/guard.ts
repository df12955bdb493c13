// Runs first, from inside index.html, so that the page is not blank when the main script is
// missing.
import { byId, onClick } from "./dom.ts";
import { chooseAdvice } from "./release.ts";

let failedScript = "";

// A script that did not come reports at its element, and one that is no JavaScript at the window.
function noteFailure({ target, filename }: ErrorEvent): void {
  const url = target instanceof HTMLScriptElement ? target.src : filename;
  if (url && url === document.querySelector<HTMLScriptElement>("script[defer]")?.src)
    failedScript = url;
}

addEventListener("error", noteFailure, { capture: true });

// By now the main script has run, if it ever will.
addEventListener("DOMContentLoaded", async () => {
  // The browsers inside chat apps hide their own button.
  onClick("reload", () => location.reload());
  if (!failedScript) return;
  await chooseAdvice(failedScript);
  byId("load-cause").textContent = `${failedScript} did not load`;
  byId("load-failed").hidden = false;
});
