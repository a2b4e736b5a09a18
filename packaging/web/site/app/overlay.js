// The real buttons, text field and status that lie over the canvas.

import { send } from "./program.js";
import { buttonBox, fieldBox, stage, status } from "./parts.js";

/**
 * By label, so that a screen reader keeps its place while states change.
 * @type {Map<string, HTMLButtonElement>}
 */
let buttons = new Map();
/** @type {HTMLInputElement | undefined} */
let input;

/** @param {import("./protocol.js").Shown} shown */
export function show(shown) {
  const wasOnButton = buttonBox.contains(document.activeElement);
  const [before, wasInField] = [input, document.activeElement === input];
  if (document.documentElement.lang !== shown.language) speakLanguage([shown.language]);
  stage.toggleAttribute("data-busy", shown.busy);
  showButtons(shown.buttons);
  showField(shown.field);
  if (status.textContent !== shown.status) status.textContent = shown.status;

  const button = [...buttons.values()][shown.focus ?? -1];
  if (button) button.focus({ preventScroll: true });
  else if (wasOnButton || (input !== before && (input || wasInField))) {
    (input ?? stage).focus({ preventScroll: true });
  }
}

/** @param {import("./protocol.js").Button[]} wanted */
function showButtons(wanted) {
  const old = buttons;
  buttons = new Map();
  for (const { label, name, area } of wanted) {
    let key = label;
    while (buttons.has(key)) key += "+";
    const button = old.get(key) ?? document.createElement("button");
    old.delete(key);
    buttons.set(key, button);
    if (button.getAttribute("aria-label") !== name) button.setAttribute("aria-label", name);
    put(button, area);
  }
  old.forEach((button) => button.remove());
  [...buttons.values()].forEach((button, index) => {
    const there = buttonBox.children[index] ?? null;
    if (there !== button) buttonBox.insertBefore(button, there);
  });
}

/** @param {import("./protocol.js").Field | null} field */
function showField(field) {
  // Each question gets a new field, so that Undo cannot bring a secret back.
  if (input?.getAttribute("aria-label") !== field?.label) {
    input = field ? newInput(field) : undefined;
    fieldBox.replaceChildren(...(input ? [input] : []));
  }
  if (!input || !field) return;
  if (input.value !== field.text) {
    input.value = field.text;
  }
  input.className = field.content;
  put(input, field.area);
  // iOS zooms in on a field with smaller text.
  input.style.fontSize = `max(16px, ${field.area[3] * 52}vh)`;
}

/** @param {import("./protocol.js").Field} field */
function newInput({ label, content }) {
  const element = document.createElement("input");
  // A spelling checker would give the answer, and might send the text away.
  const attributes = {
    "aria-label": label,
    placeholder: content === "answer" ? label : "",
    inputmode:
      content === "address"
        ? "url"
        : content === "number" || content === "pin"
          ? "numeric"
          : "text",
    autocapitalize: content === "name" ? "words" : "none",
    autocomplete: "off",
    autocorrect: "off",
    spellcheck: "false",
    enterkeyhint: "done",
  };
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.addEventListener("input", () => send({ type: "edited", text: element.value }));
  return element;
}

/**
 * @param {HTMLElement} element
 * @param {import("./protocol.js").Area} area
 */
function put(element, area) {
  const [left, top, width, height] = area.map((share) => `${share * 100}%`);
  Object.assign(element.style, { left, top, width, height });
}
