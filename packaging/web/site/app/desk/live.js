// Keeps a page up to date while results arrive from a school's server.

/** @typedef {(listener: () => void, signal: AbortSignal) => void} Watch Says when the record may have changed. */

/**
 * Changes only what differs, so the focus, the scrolling and anything half typed all stay.
 * @param {Node} shown
 * @param {Node} wanted
 */
function update(shown, wanted) {
  if (shown.isEqualNode(wanted) || (shown instanceof Element && shown.id === "notices")) return;
  if (
    !(shown instanceof Element && wanted instanceof Element) ||
    shown.tagName !== wanted.tagName
  ) {
    return void shown.parentNode?.replaceChild(wanted, shown);
  }
  for (const name of shown.getAttributeNames())
    if (!wanted.hasAttribute(name)) shown.removeAttribute(name);
  for (const { name, value } of wanted.attributes)
    if (shown.getAttribute(name) !== value) shown.setAttribute(name, value);
  const [before, after] = [[...shown.childNodes], [...wanted.childNodes]];
  after.forEach((child, at) => (before[at] ? update(before[at], child) : shown.append(child)));
  for (const gone of before.slice(after.length)) gone.remove();
}

/**
 * @param {import("./enhance.js").Post} post
 * @param {Watch} watch
 * @param {AbortSignal} signal
 */
export function followResults(post, watch, signal) {
  const main = document.querySelector("main");
  if (!main?.dataset.edition) return;
  let [isAsking, isStale] = [false, false];
  const refresh = async () => {
    isStale = true;
    while (isStale && !isAsking && !document.hidden && main.dataset.edition && !signal.aborted) {
      [isAsking, isStale] = [true, false];
      const fields = new FormData();
      fields.set("edition", main.dataset.edition);
      const page = await post(main.dataset.address ?? "/", fields).catch(() => "");
      isAsking = false;
      if (typeof page === "string" || signal.aborted) continue;
      for (const part of ["main", "nav.side"]) {
        const [shown, wanted] = [document, page].map((whole) => whole.querySelector(part));
        if (shown && wanted) update(shown, wanted);
      }
    }
  };
  watch(refresh, signal);
  document.addEventListener("visibilitychange", refresh, { signal });
  void refresh();
}
