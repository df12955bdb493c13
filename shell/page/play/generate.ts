// The Generate dialog. Its fields go to the core as typed, and the core says what is wrong.
import type { App } from "../app.ts";
import { closeDialog, hint, labelled, showDialog } from "../dialogs.ts";
import { make, onClick } from "../dom.ts";

function numberField(name: string, value: string, placeholder = ""): HTMLInputElement {
  return make("input", {
    id: `generate-${name}`,
    value,
    placeholder,
    inputMode: "numeric",
    autocomplete: "off",
  });
}

function showGenerate(app: App, last: Map<string, string[]>): void {
  const { id, title, generator } = app.problem;
  const [lastShape = "random", lastSize = generator.usualSize, lastSteps = ""] = last.get(id) ?? [];
  const options = generator.shapes.map((shape) =>
    make("option", { value: shape.id, selected: shape.id === lastShape }, shape.title),
  );
  const shape = make("select", { id: "generate-shape" }, ...options);
  const size = numberField("size", lastSize);
  const steps = numberField("steps", lastSteps, app.say("usual_steps"));
  const seed = numberField("seed", String(1 + Math.floor(Math.random() * 9999)));
  const objection = make("p", { id: "generate-error", className: "warning", role: "alert" });

  const onsubmit = (event: Event) => {
    event.preventDefault();
    const order = { shape: shape.value, size: size.value, steps: steps.value, seed: seed.value };
    app.loadOrEdit((workspace) => {
      objection.textContent = workspace.generate(order);
      if (objection.textContent) return "edited";
      last.set(id, [order.shape, order.size, order.steps]);
      closeDialog();
      return "loaded";
    });
  };
  showDialog(
    `${title} · ${app.say("generate")}`,
    make(
      "form",
      { className: "fields", onsubmit },
      labelled(app.say("shape"), shape),
      labelled(generator.size, size),
      generator.steps ? labelled(generator.steps, steps) : "",
      labelled(app.say("seed"), seed),
      hint(app.say("seed_hint")),
      app.summary.variant ? hint(app.say("variant_stays")) : "",
      objection,
      make("button", { id: "generate-submit", className: "solid" }, app.say("generate")),
    ),
  );
}

export function setUpGenerate(app: App): void {
  const last = new Map<string, string[]>();
  onClick("show-generate", () => showGenerate(app, last));
}
