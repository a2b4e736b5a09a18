// Tries each thing that a class needs of a device. The page has the wording of every answer.

import { isKept } from "../compiling.js";
import { languageOf, ranked } from "../voice-choice.js";

const PATIENCE_MS = 8000;
/** She has to answer the browser's question first. */
const CAMERA_PATIENCE_MS = 60_000;
const BEEP_SECONDS = 0.3;

/** @param {number} time */
const sleep = (time) => new Promise((resolve) => setTimeout(resolve, time));

const englishVoice = () =>
  ranked(window.speechSynthesis?.getVoices() ?? []).find(
    (voice) => voice.localService && languageOf(voice) === "en",
  );

/** It speaks at once if it can, since iOS allows that only during the tap. */
async function voice() {
  for (let looks = 0; looks < 20 && !englishVoice(); looks++) await sleep(100);
  const voice = englishVoice();
  if (!voice) return "none";
  const word = Object.assign(new SpeechSynthesisUtterance("banana"), {
    voice,
    lang: voice.lang,
    rate: 1,
  });
  await new Promise((onstart, onerror) =>
    speechSynthesis.speak(Object.assign(word, { onstart, onerror })),
  );
  return "works";
}

async function sound() {
  const context = new AudioContext();
  try {
    await context.resume();
    const beep = new OscillatorNode(context);
    beep.connect(new GainNode(context, { gain: 0.2 })).connect(context.destination);
    // It follows the voice.
    beep.start(context.currentTime + 1);
    beep.stop(context.currentTime + 1 + BEEP_SECONDS);
    await new Promise((resolve) => (beep.onended = resolve));
    return "works";
  } finally {
    void context.close();
  }
}

/** It writes to a database of its own, so that no mark is touched. */
async function storage() {
  const name = "falling-banana-check";
  await new Promise((resolve, reject) => {
    const request = indexedDB.open(name);
    request.onupgradeneeded = () =>
      request.result.createObjectStore("trial").put(new Uint8Array(1 << 20), 0);
    request.onsuccess = () => resolve(request.result.close());
    request.onerror = reject;
  }).finally(() => indexedDB.deleteDatabase(name));
  // Firefox asks her, and she may not answer.
  return (await Promise.race([navigator.storage?.persist?.(), sleep(PATIENCE_MS / 2)]))
    ? "works"
    : "passing";
}

async function camera() {
  try {
    const film = await navigator.mediaDevices.getUserMedia({ video: true });
    for (const track of film.getTracks()) track.stop();
    return "works";
  } catch (error) {
    return error instanceof DOMException && error.name === "NotAllowedError" ? "refused" : "fails";
  }
}

async function offline() {
  await navigator.serviceWorker.ready;
  return (await isKept("game.wasm")) ? "works" : "fails";
}

async function server() {
  const response = await fetch("../health", { cache: "no-store" });
  if (response.status >= 500) return "fails";
  return (await response.text()) === "ok\n" ? "works" : "none";
}

/** @type {Record<string, () => Promise<string>>} */
const CHECKS = { voice, sound, storage, camera, offline, server };

/** @param {HTMLElement} card */
async function run(card) {
  /** @param {string} wanted */
  const show = (wanted) => {
    for (const answer of card.querySelectorAll("p"))
      answer.hidden = answer.dataset.answer !== wanted;
  };
  const name = card.dataset.check ?? "";
  show("waiting");
  const tooSlow = sleep(name === "camera" ? CAMERA_PATIENCE_MS : PATIENCE_MS).then(() => "fails");
  show(await Promise.race([CHECKS[name](), tooSlow]).catch(() => "fails"));
}

export function followDeviceCheck() {
  const button = document.getElementById("check-device");
  if (!button) return;
  // Some browsers begin to look for their voices only when they are first asked.
  englishVoice();
  button.addEventListener("click", () => {
    for (const card of document.querySelectorAll("section")) if (card.dataset.check) void run(card);
  });
}
