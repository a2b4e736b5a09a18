// The buttons that copy, print and fill the screen, and the filters that apply themselves.

/** @type {(selector: string, act: (button: HTMLElement) => unknown) => void} */
function onPress(selector, act) {
  const button = document.querySelector(selector);
  if (button instanceof HTMLElement) button.addEventListener("click", () => act(button));
}

/** @param {HTMLElement} button */
async function copy({ dataset }) {
  const field = /** @type {HTMLInputElement} */ (document.getElementById(dataset.copy ?? ""));
  const status = /** @type {HTMLElement} */ (document.getElementById("copied"));
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    status.textContent = dataset.done ?? "";
  } catch {
    // Over plain HTTP there is no clipboard, and the link is left selected.
    status.textContent = dataset.refused ?? "";
  }
}

/** The arrow keys change a list at every step, so from the keyboard a filter waits for its button. */
function followFilters() {
  for (const list of document.querySelectorAll("select")) {
    if (!list.form?.matches(".filter")) continue;
    let isPointing = false;
    list.addEventListener("pointerdown", () => (isPointing = true));
    list.addEventListener("keydown", () => (isPointing = false));
    list.addEventListener("change", () => isPointing && list.form?.requestSubmit());
  }
}

export function followButtons() {
  onPress("[data-copy]", copy);
  onPress("[data-back]", () => history.back());
  onPress("[data-print], [data-print-now]", () => print());
  onPress("[data-fill]", ({ dataset }) =>
    document.getElementById(dataset.fill ?? "")?.requestFullscreen(),
  );
  document.querySelector("[data-fill]")?.toggleAttribute("hidden", !document.fullscreenEnabled);
  followFilters();
  // On a phone the sections are one row that scrolls.
  document.querySelector(".sections [aria-current]")?.scrollIntoView({ block: "nearest" });
  if (document.querySelector("[data-print]")) setTimeout(print);
}
