// The dialog for rules of one's own. Its fields go to the core as typed, and the core says what is
// wrong.
import type { App } from "../app.ts";
import { backToJudgesRules, closeDialog, hint, labelled, showDialog } from "../dialogs.ts";
import { make } from "../dom.ts";
import type { Phrase } from "../wasm.ts";

function selectOf(
  app: App,
  id: string,
  chosen: string,
  choices: Record<string, Phrase>,
): HTMLSelectElement {
  const options = Object.entries(choices).map(([value, phrase]) =>
    make("option", { value, selected: value === chosen }, app.say(phrase)),
  );
  return make("select", { id }, ...options);
}

/** What the fields start with: the present rules, which the core spells as "powers:3/misere". */
function presentFields(app: App) {
  const [moves = "", ending = "normal"] = (app.ownRules?.variant ?? "1,2,5").split("/");
  const [kind = "", base = "2"] = moves.split(":");
  return /^\d/.test(moves)
    ? { kind: "list", list: moves.replaceAll(",", ", "), base, ending }
    : { kind, list: "1, 2, 5", base, ending };
}

export function showOwnRules(app: App): void {
  const present = presentFields(app);
  const moves = selectOf(app, "own-moves", present.kind, {
    list: "own_list",
    any: "own_any",
    fibonacci: "own_fibonacci",
    powers: "own_powers",
    "odd-even": "own_odd_even",
  });
  const ending = selectOf(app, "own-ending", present.ending, {
    normal: "own_normal",
    misere: "own_misere",
  });
  const list = make("input", {
    id: "own-list",
    value: present.list,
    required: true,
    autocomplete: "off",
  });
  const base = make("input", {
    id: "own-base",
    value: present.base,
    inputMode: "numeric",
    autocomplete: "off",
  });
  const fields = {
    list: labelled(app.say("own_list_field"), list),
    powers: labelled(app.say("own_powers_field"), base),
  };
  const showFields = () => {
    for (const [kind, field] of Object.entries(fields)) field.hidden = kind !== moves.value;
    list.disabled = moves.value !== "list";
  };
  moves.onchange = showFields;
  showFields();

  const forms = app.problems.filter(({ allowsVariants }) => allowsVariants);
  const usual = app.problem.allowsVariants
    ? app.problem
    : forms.find(({ chapter }) => chapter === "one_pile");
  const form = make(
    "select",
    { id: "own-form" },
    ...forms.map(({ id, title }) =>
      make("option", { value: id, selected: id === usual?.id }, title),
    ),
  );
  const format = hint();
  form.onchange = () => format.replaceChildren(forms[form.selectedIndex]?.format ?? "");
  format.append(usual?.format ?? "");

  const objection = make("p", { id: "own-error", className: "warning", role: "alert" });
  const onsubmit = (event: Event) => {
    event.preventDefault();
    const spelt: Record<string, string> = {
      list: `list:${list.value.replaceAll("/", ",")}`,
      powers: `powers:${base.value.replaceAll("/", " ")}`,
    };
    const variant = `${spelt[moves.value] ?? moves.value}/${ending.value}`;
    app.loadOrEdit((workspace) => {
      objection.textContent = workspace.selectWithRules(form.value, variant);
      if (objection.textContent) return "edited";
      closeDialog();
      return "loaded";
    });
  };
  showDialog(
    app.say("own_rules"),
    make(
      "form",
      { className: "fields", onsubmit },
      labelled(app.say("own_moves"), moves),
      fields.list,
      fields.powers,
      labelled(app.say("own_ending"), ending),
      labelled(app.say("own_form"), form),
      format,
      hint(app.say("own_rules_hint")),
      objection,
      make("button", { id: "own-start", className: "solid" }, app.say("own_start")),
      ...backToJudgesRules(app),
    ),
  );
}
