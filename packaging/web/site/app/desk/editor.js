// The editor's table: it grows, takes pasted columns, and keeps its draft as it is typed.

const REST_MS = 700;
/** A longer list is opened as a file, which the desk shows a page at a time. */
const MOST_PASTED = 2000;

/** @param {Element | undefined} row */
const cellsOf = (row) =>
  [...(row?.querySelectorAll("input") ?? [])].filter(
    ({ name }) => name === "word" || name === "hint",
  );

/**
 * Returns a cell, after adding any rows that it needs.
 * @param {HTMLTableSectionElement} body
 * @param {number} row
 * @param {number} column
 */
function cellAt(body, row, column) {
  for (let last; body.rows.length <= row && (last = body.rows[body.rows.length - 1]);) {
    const added = /** @type {HTMLTableRowElement} */ (last.cloneNode(true));
    const number = String(Number(last.cells[0].textContent) + 1);
    added.cells[0].textContent = number;
    for (const remark of added.querySelectorAll("p, label")) remark.remove();
    for (const field of added.querySelectorAll("input"))
      Object.assign(field, { value: "", placeholder: "" });
    for (const part of added.querySelectorAll("[aria-label]")) {
      part.setAttribute(
        "aria-label",
        part.getAttribute("aria-label")?.replace(/\d+/, number) ?? "",
      );
    }
    body.append(added);
  }
  return cellsOf(body.rows[row])[column];
}

/** @param {EventTarget | null} target */
function placeOf(target) {
  const row = target instanceof HTMLInputElement ? target.closest("tr") : null;
  const column = cellsOf(row ?? undefined).findIndex((cell) => cell === target);
  return row && column >= 0 ? { row: row.sectionRowIndex, column } : undefined;
}

/**
 * Lines go down from the cell, and tabs go across. One line of words is split at its commas.
 * @param {HTMLTableSectionElement} body
 * @param {ClipboardEvent} event
 */
function paste(body, event) {
  const [place, text] = [placeOf(event.target), event.clipboardData?.getData("text/plain") ?? ""];
  if (!place) return;
  const breaks = place.column === 0 && !/[\n\t]/.test(text.trim()) ? /[,;]/ : /\r\n?|\n/;
  const lines = text.trimEnd().split(breaks);
  if (lines.length === 1 && !text.includes("\t")) return;
  event.preventDefault();
  if (lines.length > MOST_PASTED) return tell("tooLong");
  lines.forEach((line, down) => {
    const [first, ...rest] = line.split("\t");
    const texts =
      place.column === 0 && rest.length > 0
        ? [first, rest.join(" ")]
        : [[first, ...rest].join(" ")];
    texts.forEach(
      (own, across) => (cellAt(body, place.row + down, place.column + across).value = own.trim()),
    );
  });
  event.target?.dispatchEvent(new Event("input", { bubbles: true }));
}

/**
 * @param {HTMLTableSectionElement} body
 * @param {KeyboardEvent} event
 */
function move(body, event) {
  const [place, step] = [placeOf(event.target), { Enter: 1, ArrowDown: 1, ArrowUp: -1 }[event.key]];
  if (!place || !step || event.isComposing) return;
  event.preventDefault();
  cellAt(body, Math.max(0, place.row + step), place.column).focus();
}

/** @param {"kept" | "tooLong" | "notKept" | ""} news The page has its wording. */
function tell(news) {
  const status = document.getElementById("kept");
  if (status) status.textContent = status.dataset[news] ?? "";
}

/**
 * @param {import("./enhance.js").Post} post
 * @param {HTMLFormElement} form
 * @param {AbortSignal} signal
 */
function keepDraft(post, form, signal) {
  let [timer, isChanged] = [0, false];
  const keep = async () => {
    if (!isChanged) return;
    isChanged = false;
    const fields = new FormData(form);
    fields.set("press", "keep");
    const reply = await post(form.getAttribute("action") ?? "", fields).catch(() => undefined);
    if (!isChanged && !signal.aborted) tell(reply === "" ? "kept" : "notKept");
  };
  form.addEventListener("input", () => {
    isChanged = true;
    tell("");
    clearTimeout(timer);
    timer = setTimeout(keep, REST_MS);
  });
  // A draft that came after the saving would bring the list back as unsaved.
  form.addEventListener("submit", () => (isChanged = false));
  signal.addEventListener("abort", keep);
  addEventListener("beforeunload", (event) => isChanged && (void keep(), event.preventDefault()), {
    signal,
  });
}

/**
 * @param {import("./enhance.js").Post} post
 * @param {AbortSignal} signal
 */
export function followEditor(post, signal) {
  const body = document.querySelector("table.editor tbody");
  const form = body?.closest("form");
  if (!(body instanceof HTMLTableSectionElement) || !form) return;
  body.addEventListener("paste", (event) => paste(body, event));
  body.addEventListener("keydown", (event) => move(body, event));
  // There is always an empty row to type in.
  body.addEventListener("input", ({ target }) => {
    if (cellsOf(body.rows[body.rows.length - 1]).some(({ value }) => value) && placeOf(target))
      cellAt(body, body.rows.length, 0);
  });
  body.addEventListener("click", ({ target }) => {
    const row = target instanceof Element ? target.closest("[data-remove]")?.closest("tr") : null;
    if (!row) return;
    cellAt(body, row.sectionRowIndex + 1, 0).focus();
    // A tick names its row by its place, so the row stays, empty, until the form is sent.
    for (const cell of cellsOf(row)) cell.value = "";
    for (const remark of row.querySelectorAll("p, label")) remark.remove();
    body.dispatchEvent(new Event("input", { bubbles: true }));
  });
  keepDraft(post, form, signal);
}
