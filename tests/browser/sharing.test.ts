// Links, the address bar and generated inputs.
import assert from "node:assert/strict";
import { test } from "node:test";
import jsQR from "jsqr";
import { nimbell } from "../support/command.ts";
import { deal, piles } from "../support/inputs.ts";
import { BLANK, SITE, STOPPED, type Visitor, visit } from "./visitor.ts";
import { eventually } from "./waiting.ts";

const linkTo = (text: string, ...options: string[]) =>
  nimbell(["link", "--base", SITE, ...options], text).stdout.trim();

async function share(user: Visitor, hide = false): Promise<string> {
  await user.page.click("#share");
  await user.page.setChecked("#share-hide", hide);
  await user.sees("#share-status", /Copied/);
  // That may still be said of the link as it was before the box was ticked.
  const link = await user.page.inputValue("#share-link");
  await eventually(async () => {
    const copied = await user.page.evaluate(() => navigator.clipboard.readText());
    assert.ok(copied === link, `The clipboard holds ${copied.slice(0, 200)}`);
  });
  await user.press("Escape");
  return link;
}

test("a shared link gives a fresh profile the same state, in each game at its largest", async (t) => {
  const sender = await visit(t, STOPPED);
  const playBoth = (...moves: string[]) => sender.click("seating", "seating-both", ...moves);
  for (const [text, play] of [
    [deal(30_000, 2_500_000), () => sender.enter("step", "1204086")],
    [piles(100_000, 3_000_000), () => playBoth("pile-2", "take-2", "take-1", "hints")],
    ["2\n20 7\n", () => sender.click("moves", "moves-list", "take-3")],
    ["5000000\n", () => playBoth("stone-3", "stone-1")],
  ] as const) {
    await sender.paste(text);
    await play();
    const receiver = await visit(t, { ...STOPPED, ...BLANK }, await share(sender));
    assert.deepEqual(await receiver.state(), await sender.state());
    assert.ok((await receiver.state()).step > 0 && (await receiver.input()) === text);
    await receiver.page.close();
  }
});

test("the address bar follows the work, and Back and Forward move between inputs", async (t) => {
  const user = await visit(t);
  const first = await user.input();
  await user.paste(deal(9, 50));
  await user.enter("step", "7");
  const link = linkTo(deal(9, 50), "--step", "7");
  await eventually(async () => assert.equal(await user.address(), link));
  await user.paste("2\n4 x");
  await user.paste("11");

  for (const [move, text] of [
    ["goBack", "2\n4 x"],
    ["goBack", deal(9, 50)],
    ["goBack", first],
    ["goForward", deal(9, 50)],
  ]) {
    await user.page[move]();
    await eventually(async () => assert.equal(await user.input(), text));
  }
  assert.equal((await user.state()).step, 7);
});

test("the address is updated once for a burst of changes", async (t) => {
  const user = await visit(t, STOPPED);
  const updates = await user.page.evaluateHandle(() => {
    const calls: unknown[] = [];
    history.replaceState = (entry) => calls.push(entry);
    return calls;
  });
  await user.page.focus("#stage");
  await user.press(...Array(30).fill("ArrowLeft"));
  await user.page.clock.runFor(5000);
  assert.equal(await updates.evaluate(({ length }) => length), 1);
});

test("a link loads when pasted into the page or the bar, with a chat app's litter too", async (t) => {
  const user = await visit(t, BLANK);
  await user.page.focus("#input");
  await user.paste(`(${linkTo("7")}).`);
  assert.equal(await user.input(), "7\n");
  await user.page.goto(`${linkTo("1\n4")}%29.`);
  await user.until({ answer: "cubelover" });
});

test("every cut and one-character change of a link is refused with a message", async (t) => {
  const fragment = linkTo("7").split("#")[1];
  const user = await visit(t, BLANK, `${SITE}#${fragment.slice(0, -1)}`);
  assert.deepEqual(
    [await user.text("#answer"), (await user.state()).error.code],
    ["", "damaged_link"],
  );

  const before = await user.input();
  const outcomes = await user.page.evaluate(async (whole) => {
    const seen = new Set<string>();
    for (let at = 0; at < whole.length; at++) {
      const changed = whole.slice(0, at) + (whole[at] === "A" ? "B" : "A") + whole.slice(at + 1);
      for (const broken of at === 0 ? [changed] : [changed, whole.slice(0, at)]) {
        document.getElementById("dismiss").click();
        location.hash = broken;
        await new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
        seen.add(
          document.getElementById("answer").textContent +
            document.getElementById("error").textContent,
        );
      }
    }
    return [...seen];
  }, fragment);
  assert.equal(outcomes.length, 1);
  assert.match(outcomes[0], /^This link is cut off or damaged/);
  assert.equal(await user.input(), before);
});

test("a hidden answer waits for the receiver, through a reload, with hints off", async (t) => {
  const teacher = await visit(t, BLANK);
  await teacher.paste("2\n9 4\n");
  const student = await visit(t, {}, await share(teacher, true));
  await student.reload();
  assert.doesNotMatch(await student.text("#app"), /koosaga|wins|win:/);
  assert.partialDeepStrictEqual(await student.state(), { hidden: true, hints: false });
  await student.page.click("#reveal");
  assert.equal(await student.text("#answer"), "koosaga");
});

test("a finished game is shared hidden from its start, and retyping reveals nothing", async (t) => {
  const teacher = await visit(t, STOPPED, linkTo("2"));
  await teacher.click("stone-2");
  await teacher.pass(1000);
  await teacher.until({ won_by: 1 });
  await share(teacher);
  assert.match(await teacher.text("#share-note"), /includes the 2 moves/);
  const student = await visit(t, BLANK, await share(teacher, true));
  assert.match(await teacher.text("#share-note"), /from its start/);
  assert.equal(await student.text("#sentence"), "Your move.");
  await student.page.fill("#input", "");
  await student.page.keyboard.type("2");
  assert.partialDeepStrictEqual(await student.state(), { hidden: true, step: 0, hints: false });
});

test("the dialog has a QR code that scans, and saves the input and the picture", async (t) => {
  const user = await visit(t);
  await user.page.click("#share");
  await user.page.waitForSelector("#share-qr");
  const { size, pixels } = await user.page.evaluate(() => {
    const context = new OffscreenCanvas(300, 300).getContext("2d");
    context.imageSmoothingEnabled = false;
    context.drawImage(document.getElementById("share-qr") as HTMLCanvasElement, 0, 0, 300, 300);
    return { size: 300, pixels: context.getImageData(0, 0, 300, 300).data };
  });
  assert.equal(jsQR(pixels, size, size).data, await user.page.inputValue("#share-link"));

  assert.equal(
    (await user.download(() => user.page.click("#share-file"))).bytes.toString(),
    await user.input(),
  );
  const { bytes } = await user.download(() => user.page.click("#share-picture"));
  assert.ok(bytes.subarray(1, 4).toString() === "PNG" && bytes.length > 20_000);
});

test("with the answer hidden, the picture marks no winning move", async (t) => {
  const user = await visit(t, {}, linkTo("1\n3"));
  const winningPixels = async () => {
    const { bytes } = await user.download(() => user.page.click("#share-picture"));
    return user.page.evaluate(
      async (png) => {
        const picture = await createImageBitmap(new Blob([Uint8Array.from(png)]));
        const context = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
        context.drawImage(picture, 0, 0);
        const { data } = context.getImageData(0, 0, picture.width, picture.height);
        const isGreen = (at: number) => data[at + 1] > 40 + Math.max(data[at], data[at + 2]);
        return data.filter((_, at) => at % 4 === 0 && isGreen(at)).length;
      },
      [...bytes],
    );
  };
  const before = await user.state();
  await user.page.click("#share");
  assert.ok((await winningPixels()) > 0);
  await user.page.check("#share-hide");
  assert.equal(await winningPixels(), 0);
  assert.deepEqual(await user.state(), before);
});

test("a long link is warned of, and a refused clipboard leaves text to select", async (t) => {
  const user = await visit(t, BLANK);
  await user.paste(deal(3000, 10));
  await user.page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new Error("refused"));
  });
  await user.page.click("#share");
  const link = await user.page.inputValue("#share-link");
  await user.sees(
    "#share-status",
    new RegExp(`select the link.*${link.length.toLocaleString("en")} characters`),
  );
  assert.match(await user.text("#share-warning"), /2,000 characters.*file/);
  assert.equal(await user.page.isVisible("#share-qr"), false);
  await user.page.click("dialog summary");
  await eventually(async () =>
    assert.equal(await user.page.inputValue("#share-input"), deal(3000, 10)),
  );
});

test("Generate gives the command's input, with a short link", async (t) => {
  const user = await visit(t, BLANK);
  await user.page.click("#show-generate");
  await user.page.selectOption("#generate-shape", "close-race");
  await user.page.fill("#generate-seed", "42");
  await user.page.fill("#generate-size", "300001");
  await user.press("Enter");
  assert.match(await user.text("#generate-error"), /above the limit of 300,000 cards/);
  await user.page.fill("#generate-size", "5,000");
  await user.press("Enter");
  assert.ok(
    (await user.input()) ===
      nimbell(["gen", "20923", "--shape", "close-race", "--size", "5000", "--seed", "42"]).stdout,
  );
  assert.match(await user.address(), /#\w{20,80}$/);
});
