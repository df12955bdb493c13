// The main games' tabs, the way back to Play, and the choice of language.
import type { App } from "./app.ts";
import { byId, make, onClick } from "./dom.ts";
import { showLabels } from "./labels.ts";
import { goTo, isInLearn, leaveLearn, marksFragment } from "./place.ts";
import type { Store } from "./storage/store.ts";

export function setUpHeader(app: App, store: Store): void {
  const tabs = byId("tabs");
  const choose = (id: string) => {
    if (id !== app.onShow.problem || app.marks) app.load((workspace) => workspace.select(id));
    leaveLearn(app);
  };
  const otherLanguage = () => (app.language === "ko" ? "en" : "ko");

  onClick("play", () => goTo(app, "play"));
  onClick("language", () => {
    app.setLanguage(otherLanguage());
    store.language = app.language;
  });

  app.on("language", () => {
    showLabels(app);
    byId("language").lang = otherLanguage();
    const featured = app.problems.filter(({ chapter }) => chapter === "featured");
    tabs.replaceChildren(
      ...featured.map(({ id, title }) =>
        make(
          "button",
          { type: "button", className: "quiet", value: id, onclick: () => choose(id) },
          title,
        ),
      ),
    );
  });

  const markTab = () => {
    const current = isInLearn(app) || marksFragment(app) ? null : app.onShow.problem;
    for (const tab of tabs.querySelectorAll("button"))
      tab.ariaCurrent = String(tab.value === current);
  };
  app.on("summary", markTab);
  app.on("command", markTab);
}
