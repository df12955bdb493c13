// What a student does in My code.
import assert from "node:assert/strict";
import type { TestContext } from "node:test";
import { pretendCores } from "./chromium.ts";
import { BLANK, newPage, type Options, SITE, Visitor } from "./visitor.ts";
import { CHECK_PATIENCE_MS, eventually } from "./waiting.ts";

export async function onOneCore(t: TestContext, options: Options = {}, url = SITE) {
  const page = await newPage(t, { ...BLANK, ...options });
  await page.addInitScript(pretendCores, 1);
  return new Visitor(page).go(url);
}

export async function write(user: Visitor, source: string): Promise<void> {
  if (await user.page.isHidden("#checker")) await user.page.click("#check-my-code");
  await user.page.click(".cm-content");
  await user.press("ControlOrMeta+KeyA");
  await user.paste(source);
}

/** The verdict with the sentence under it, once the job has ended. */
export async function verdictOf(user: Visitor, button = "#check"): Promise<string> {
  await user.page.click(button);
  const patience = { timeout: CHECK_PATIENCE_MS };
  await user.page.waitForSelector("#verdict", patience);
  // The recording comes after the verdict.
  await user.page.waitForSelector("#check-progress", { ...patience, state: "hidden" });
  return (await user.page.locator("hgroup > *").allTextContents()).filter(Boolean).join(". ");
}

export async function verdictOn(user: Visitor, input: string): Promise<string> {
  await user.page.click("#pane-input");
  await user.page.fill("#own-input", input);
  return verdictOf(user, "#try-input");
}

/** The result's input, its right answer and the program's output. */
export const blocksOf = ({ page }: Visitor) =>
  page.locator("#check-result .blocks pre").allTextContents();

/** The editor draws only the lines that are in sight. */
export const codeOf = ({ page }: Visitor) => page.locator(".cm-line").allTextContents();

export const showsCode = (user: Visitor, source: string) =>
  eventually(async () => assert.equal((await codeOf(user)).join("\n"), source));

export async function inMyCode(
  t: TestContext,
  source: string,
  problem = "17080",
  options: Options = {},
) {
  const user = await onOneCore(t, options, `${SITE}#${problem}`);
  await write(user, source);
  return user;
}
