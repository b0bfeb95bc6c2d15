// Pieces that the phones and the projector share.

import { html, button as plainButton } from "../shared/dom.js";

/** A button that `refill` can find again. */
export function button(label, action, attributes = {}) {
  return plainButton({ "data-name": label, ...attributes }, action, label);
}

/** A labelled text box with a button. `submit` gets what was typed. */
export function textForm(label, verb, submit, attributes = {}) {
  const field = html("input", { autocomplete: "off", "data-name": label, ...attributes });
  const form = html("form", {}, html("label", {}, label, field), html("button", {}, verb));
  form.onsubmit = (event) => {
    event.preventDefault();
    submit(field.value.trim());
  };
  return form;
}

/** Replace what is in `box`, and keep the keyboard on the control of the same name. */
export function refill(box, ...children) {
  const focused = box.getRootNode().activeElement;
  const name = box.contains(focused) && focused.dataset.name;
  box.replaceChildren(...children.filter(Boolean));
  const controls = [...box.querySelectorAll("[data-name]")];
  if (name) controls.find((node) => node.dataset.name === name)?.focus({ preventScroll: true });
}

/** The options, with a bar each once the votes are shown and a tick once the answer is. */
export function tallyList({ options, tally, right, mine }) {
  const most = Math.max(1, ...(tally ?? []));
  const rows = options.map((option, index) =>
    html(
      "li",
      {
        class: right?.[index] ? "right" : right && "wrong",
        style: `--share:${(100 * (tally?.[index] ?? 0)) / most}%`,
      },
      html("span", {}, right?.[index] ? "✓ " : "", option, index === mine ? " (you)" : ""),
      tally && html("b", {}, String(tally[index])),
    ),
  );
  return html("ul", { class: `tally ${options.length > 8 ? "many" : ""}` }, ...rows);
}

/** What the browser keeps under `name`. Where storage is forbidden, it lasts until a reload. */
export function kept(name) {
  let value = "";
  try {
    value = localStorage.getItem(name) ?? "";
  } catch {}
  return {
    get: () => value,
    set(changed) {
      value = changed;
      try {
        localStorage.setItem(name, changed);
      } catch {}
    },
  };
}
