// Runs the desk or the courier away from the page. It uses the database as another tab would.
// packaging/web/desk.rs and src/web/courier.rs have their messages.

import { call, instantiate, send } from "./program.js";
import { serve } from "./services.js";
import { answerStorage, catchUp, loadStorage } from "./storage.js";
import { loadVolumes } from "./pieces.js";

/** @type {import("./program.js").Host["answer"]} */
function answer(request, bytes) {
  if (request.type === "random") return crypto.getRandomValues(new Uint8Array(request.length));
  if (request.type === "volume" || request.type === "order") return serve(request);
  if (request.type === "commit") postMessage({ type: "saving" });
  return answerStorage(request, bytes) ?? postMessage({ ...request, bytes }, { transfer: [bytes] });
}

const onCrash = () => postMessage({ type: "crashed" });

/** @param {{ module: WebAssembly.Module, open: import("./protocol.js").Question }} opening */
async function start({ module, open }) {
  await Promise.all([
    loadStorage(),
    instantiate(module, { answer, onCrash }),
    open.type === "open" && loadVolumes(),
  ]);
  call((program) => program.main());
  send(open);
}

/** @type {Promise<void> | undefined} */
let started;

onmessage = async ({ data }) => {
  try {
    await (started ??= start(data));
    if (!data.request) return;
    // A game in another tab may have stored something meanwhile.
    await catchUp().catch(console.warn);
    send(data.request, new Uint8Array(data.bytes));
  } catch (error) {
    console.error(error);
    onCrash();
  }
};
