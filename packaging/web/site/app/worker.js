// Runs a program away from the page: the reader, or a second copy of the game that imports a file.
// That copy uses the database as another tab would.

import { call, instantiate, send } from "./program.js";
import { answerStorage, loadStorage } from "./storage.js";

/** @type {import("./program.js").Host["answer"]} */
function answer(request, bytes) {
  if (request.type === "surroundings") return null;
  if (request.type === "commit") postMessage({ message: { type: "saving" } });
  return (
    answerStorage(request, bytes) ?? postMessage({ message: request, bytes }, { transfer: [bytes] })
  );
}

function onCrash() {
  postMessage({ message: { type: "readerFailed", problem: "Crashed" } });
}

/** @param {WebAssembly.Module} module */
async function start(module) {
  await instantiate(module, { answer, onCrash });
  call((program) => program.main());
}

/** @type {Promise<void> | undefined} */
let started;

onmessage = async ({ data: { module, message, bytes } }) => {
  try {
    await (started ??= start(module));
    if (message.type === "import") await loadStorage();
    send(message, new Uint8Array(bytes));
  } catch (error) {
    console.warn(error);
    onCrash();
  }
};
