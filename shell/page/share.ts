// The Share dialog. In-app browsers may refuse the clipboard and downloads,
// so the link and the input are also there as text to select.
import type { App } from "./app.ts";
import { hint, labelled, showDialog } from "./dialogs.ts";
import { byId, make, onClick, saveFile } from "./dom.ts";
import { importPart } from "./download.ts";
import type { Loop } from "./stage/loop.ts";

/** Discord's limit, the lowest among the usual chat apps. */
const LONGEST_IN_CHAT = 2000;

/** A denser code than this is hard to scan from a screen. */
const LONGEST_IN_QR = 1000;

declare const ONE_FILE: boolean;

function loadEncoder(): Promise<typeof import("./qr-code.ts")> {
  return ONE_FILE ? import("./qr-code.ts") : importPart("qrCode");
}

function selectable(id: string, value = ""): HTMLTextAreaElement {
  const box = make("textarea", { id, value, readOnly: true, rows: 2 });
  box.addEventListener("focus", () => box.select());
  return box;
}

function button(id: string, text: string, onclick: () => void): HTMLButtonElement {
  return make("button", { id, type: "button", onclick }, text);
}

/** The link is made again whenever one of the options changes. */
export function linkParts(app: App, fragment: () => string, ...options: HTMLElement[]): Node[] {
  const link = selectable("share-link");
  const status = make("p", { id: "share-status", className: "hint", role: "status" });
  const warning = make("p", { id: "share-warning", className: "warning" });
  const code = make("canvas", { id: "share-qr", role: "img", ariaLabel: app.say("qr_code") });
  code.hidden = true;

  let length = "";
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(link.value);
      status.textContent = `${app.say("copied")} ${length}`;
    } catch {
      status.textContent = `${app.say("copy_failed")} ${length}`;
    }
  };
  const showCode = async () => {
    const encoder = await loadEncoder().catch(() => null);
    code.hidden = !encoder || link.value.length > LONGEST_IN_QR;
    if (!code.hidden) encoder?.drawQrCode(link.value, code);
  };
  const update = () => {
    const url = `${location.href.split("#")[0]}#${fragment()}`;
    link.value = url;
    length = app.say("link_length", url.length);
    warning.textContent = url.length > LONGEST_IN_CHAT ? app.say("link_too_long") : "";
    void showCode();
    void copy();
  };
  for (const option of options) option.addEventListener("change", update);
  update();

  const copyButton = button("share-copy", app.say("copy_link"), copy);
  copyButton.className = "solid";
  return [
    labelled(app.say("link"), link),
    make("div", { className: "actions" }, copyButton, status),
    warning,
    ...options,
    code,
  ];
}

function takePicture(app: App, loop: Loop, hidden: boolean, save: BlobCallback): void {
  const take = () => {
    loop.draw();
    byId("stage", HTMLCanvasElement).toBlob(save);
  };
  app.run((workspace) => (hidden ? workspace.whileHidden(take) : take()));
}

function fileParts(app: App, loop: Loop, hide: HTMLInputElement): Node[] {
  const { problem } = app.summary;
  const text = app.documentOf(problem).text;
  const saveInput = () => saveFile(`${problem}.txt`, new Blob([text], { type: "text/plain" }));
  const savePicture = () =>
    takePicture(app, loop, hide.checked, (png) => png && saveFile(`${problem}.png`, png));
  const picture = button("share-picture", app.say("save_picture"), savePicture);
  picture.hidden = !byId("no-webgl").hidden || app.summary.error !== null;

  // A long text is slow to lay out, so it waits until it is asked for.
  const box = selectable("share-input");
  box.ariaLabel = app.say("input");
  const ontoggle = () => {
    box.value = text;
  };
  return [
    make(
      "div",
      { className: "actions" },
      button("share-file", app.say("save_input"), saveInput),
      picture,
    ),
    make("details", { ontoggle }, make("summary", {}, app.say("input_as_text")), box),
  ];
}

function inputParts(app: App, loop: Loop): Node[] {
  const { workspace } = app.wasm;
  const { error } = workspace.link(false);
  const hide = make("input", { id: "share-hide", type: "checkbox", checked: app.summary.hidden });
  const option = make("label", { className: "check" }, hide, app.say("hide_answer"));
  const note = make("p", { id: "share-note", className: "hint", role: "status" });
  const fragment = () => {
    const link = workspace.link(hide.checked);
    note.textContent = link.note;
    return link.fragment;
  };
  return [
    ...(error ? [hint(`${app.say("no_link")} ${error}`)] : linkParts(app, fragment, option, note)),
    ...fileParts(app, loop, hide),
  ];
}

/** `lessonOnShow` gives the fragment of a lesson's link, or null outside Learn. */
export function setUpShare(
  app: App,
  loop: Loop,
  lessonOnShow: () => string | null,
  sharesFromCode: () => boolean,
): void {
  onClick("share", () => {
    if (sharesFromCode()) return;
    const lesson = lessonOnShow();
    showDialog(
      app.say("share"),
      ...(lesson ? linkParts(app, () => lesson) : inputParts(app, loop)),
    );
  });
}
