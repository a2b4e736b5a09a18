// Runs the reader, or the program that lays out a PDF, away from the page.

import { call, instantiate, send } from "./program.js";
import { serve } from "./services.js";
import { loadVolumes } from "./pieces.js";

/** @type {import("./program.js").Host["answer"]} */
const answer = (message, bytes) =>
  serve(message) ?? postMessage({ message, bytes }, { transfer: [bytes] });

const onCrash = () => postMessage({ message: { type: "readerFailed", problem: "Crashed" } });

onmessage = async ({ data: { module, name, bytes } }) => {
  try {
    // The judge of a reading asks the dictionary.
    await Promise.all([instantiate(module, { answer, onCrash }), loadVolumes()]);
    call((program) => program.main());
    send({ type: "file", name }, new Uint8Array(bytes));
  } catch (error) {
    console.warn(error);
    onCrash();
  }
};
