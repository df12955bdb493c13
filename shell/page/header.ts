// The choice of game and of language, and the words of the whole frame.
import type { App } from "./app.ts";
import { byId, make, onClick } from "./dom.ts";
import type { Store } from "./storage.ts";

function translate(app: App): void {
  document.documentElement.lang = app.words.language;
  document.title = app.say("title");
  for (const element of document.querySelectorAll<HTMLElement>("[data-text]")) {
    element.textContent = app.say(element.dataset.text ?? "");
  }
  for (const element of document.querySelectorAll<HTMLElement>("[data-label]")) {
    const label = app.say(element.dataset.label ?? "");
    element.setAttribute("aria-label", label);
    if (element instanceof HTMLButtonElement) element.title = label;
  }
}

export function setUpHeader(app: App, store: Store): void {
  const tabs = byId("tabs");
  const select = byId("game-select", HTMLSelectElement);
  const choose = (id: string) =>
    id !== app.summary.game && app.load((workspace) => workspace.select(id));
  const otherLanguage = () => (app.words.language === "ko" ? "en" : "ko");

  select.addEventListener("change", () => choose(select.value));
  onClick("language", () => {
    app.setLanguage(otherLanguage());
    store.language = app.words.language;
  });

  app.on("language", () => {
    translate(app);
    byId("language").lang = otherLanguage();
    const { games } = app.words;
    tabs.replaceChildren(
      ...games.map(({ id, title }) =>
        make(
          "button",
          { type: "button", className: "quiet", value: id, onclick: () => choose(id) },
          title,
        ),
      ),
    );
    select.replaceChildren(...games.map(({ id, title }) => make("option", { value: id }, title)));
  });

  app.on("summary", () => {
    select.value = app.summary.game;
    for (const tab of tabs.querySelectorAll("button")) {
      tab.setAttribute("aria-current", String(tab.value === app.summary.game));
    }
  });
}
