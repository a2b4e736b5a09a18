// Gives the teacher a file.

/** Some browsers ask where to save before they read the file. */
const DOWNLOAD_MS = 600_000;

/**
 * It is a download, of a type that no browser shows in the desk's place.
 * @param {string} name
 * @param {ArrayBuffer} bytes
 */
export function saveFile(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}
