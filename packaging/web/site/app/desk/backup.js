// A browser may clear its storage, so the site's desk keeps a backup outside it. Where a page may keep
// a file, that is written after every change. Elsewhere one is downloaded when a test's marks have come.

import { result } from "../database.js";
import { ask } from "./asking.js";
import { saveFile } from "./saving.js";

/** Changes often come several in a row. */
const REST_MS = 1500;
const WRITING = { mode: "readwrite" };

let timer = 0;

/**
 * The file is remembered in a database of its own, which the game never reads.
 * @template T
 * @param {(store: IDBObjectStore) => IDBRequest<T>} use
 */
async function withStore(use) {
  const opening = indexedDB.open("falling-banana-backup", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("handles");
  const database = await result(opening);
  const store = database.transaction("handles", "readwrite").objectStore("handles");
  return result(use(store)).finally(() => database.close());
}

/** @returns {Promise<FileSystemFileHandle | undefined>} */
const chosenFile = () => withStore((store) => store.get("file")).catch(() => undefined);

async function exportAll() {
  const form = new FormData();
  form.set("do", "export");
  const reply = await ask("/settings/backup", form);
  return reply?.type === "file" ? reply : undefined;
}

/**
 * The old content stays until the new is whole. If the file cannot be written, it is downloaded.
 * @param {FileSystemFileHandle} [file]
 */
async function backUp(file) {
  const backup = await exportAll();
  if (!backup) return;
  try {
    if (!file) return saveFile(backup.name, backup.bytes);
    const stream = await file.createWritable();
    await stream.write(backup.bytes);
    await stream.close();
  } catch (error) {
    console.warn(error);
    saveFile(backup.name, backup.bytes);
  }
}

/** After a restart a browser may ask her again, which it can only just after a press. */
async function writableFile() {
  const file = await chosenFile();
  const leave = await file?.requestPermission(WRITING).catch(() => undefined);
  return leave === "granted" ? file : undefined;
}

/** @param {() => unknown} showAgain */
async function offerFile(showAgain) {
  const [button, kept, downloads] = ["file", "kept", "downloads"].map((id) =>
    document.getElementById(`backup-${id}`),
  );
  const pick = window.showSaveFilePicker;
  if (!button || !kept || !downloads || !pick) return;
  button.hidden = false;
  button.addEventListener("click", async () => {
    const file = await pick({ suggestedName: "falling-banana-backup.json" }).catch(() => undefined);
    if (!file) return;
    await withStore((store) => store.put(file, "file"));
    await backUp(file);
    showAgain();
  });
  const file = await chosenFile();
  kept.querySelector("strong")?.append(file?.name ?? "");
  [kept.hidden, downloads.hidden] = [!file, Boolean(file)];
}

/**
 * It is called for each page that is shown.
 * @param {"looked" | "changed"} visit
 * @param {() => unknown} showAgain
 */
export async function followBackups(visit, showAgain) {
  const isDue = Boolean(document.querySelector("[data-backup-due]"));
  await offerFile(showAgain);
  if (!isDue && visit === "looked") return;
  void navigator.storage?.persist?.().catch(console.warn);
  const file = await writableFile();
  clearTimeout(timer);
  if (isDue) await backUp(file);
  else if (file) timer = setTimeout(backUp, REST_MS, file);
}
