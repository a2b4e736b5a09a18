// Says what is wrong when the game cannot. It is a plain script, so that it runs where modules fail.

/** @typedef {"no-download" | "refused" | "sandboxed" | "no-server" | "too-old" | "no-webgl" | "graphics-lost" | "crashed"} Trouble */

/**
 * Only the first trouble is told, since others follow from it.
 * @param {Trouble} trouble
 */
function tellTrouble(trouble) {
  /** @param {string} id */
  const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
  if (!document.getElementById("again")?.hidden) return;
  document.documentElement.className = "";
  part("loading").hidden = true;
  document.getElementById("stage")?.toggleAttribute("hidden", true);
  for (const id of ["cover", trouble, "again"]) part(id).hidden = false;
  part("again").addEventListener("click", () => location.reload());
  part("again").focus();
}

/**
 * The cover holds its words in every language, and shows the first of these that it has.
 * @param {readonly string[]} tags
 */
function speakLanguage(tags) {
  const words = [...document.querySelectorAll("span")].filter((span) => span.lang);
  const codes = tags.map((tag) => tag.toLowerCase().split("-")[0]);
  const language = codes.find((code) => words.some((span) => span.lang === code)) ?? "en";
  document.documentElement.lang = language;
  for (const span of words) span.hidden = span.lang !== language;
}

speakLanguage(navigator.languages);

// With a manifest, Safari's icon would drop the link's list and have storage of its own, which no
// link ever opens. Without one, it keeps the address.
if (!("standalone" in navigator) && document.getElementById("stage")) {
  const manifest = { rel: "manifest", href: "manifest.json" };
  document.head.append(Object.assign(document.createElement("link"), manifest));
}

// A quick start shows only sky. Drawing the words for a moment would be a flash, and a delay.
document.documentElement.className = "early";
setTimeout(() => (document.documentElement.className = ""), 700);

if (location.protocol === "file:") tellTrouble("no-server");
if (window.origin === "null") tellTrouble("sandboxed");
try {
  // Safari 15 would run it only under a policy that also lets text be run as a script.
  new WebAssembly.Module(new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]));
} catch {
  tellTrouble("too-old");
}

addEventListener(
  "error",
  (event) => {
    if (event.target instanceof HTMLScriptElement) tellTrouble("no-download");
    else if (event.error instanceof SyntaxError) tellTrouble("too-old");
  },
  true,
);
