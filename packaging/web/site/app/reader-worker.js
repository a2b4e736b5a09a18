// Runs the reader away from the page.

import { call, instantiate, send } from "./program.js";

/** @type {import("./program.js").Host["answer"]} */
const answer = (message, bytes) => postMessage({ message, bytes }, { transfer: [bytes] });

const onCrash = () => postMessage({ message: { type: "readerFailed", problem: "Crashed" } });

onmessage = async ({ data: { module, name, bytes } }) => {
  try {
    await instantiate(module, { answer, onCrash });
    call((program) => program.main());
    send({ type: "file", name }, new Uint8Array(bytes));
  } catch (error) {
    console.warn(error);
    onCrash();
  }
};
