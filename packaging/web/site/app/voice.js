// Speaks with the browser's voices, and tells the game which there are.

import { send } from "./program.js";
import { isNamed, languageOf, mayBeMissing, ranked } from "./voice-choice.js";

const RATES = { usual: 0.9, slow: 0.5 };
/** Some browsers list no voice at first, and raise no event when they do. */
const LOOK_EVERY_MS = 100;
const LOOKS_BEFORE_ANSWERING = 12;
const LOOKS_IN_ALL = 100;
/** Safari cancels a moment late, and takes with it whatever was given to it meanwhile. */
const AFTER_A_CANCEL_MS = 150;

/** @type {Set<string>} By their URIs. */
const failedVoices = new Set();
let nextLook = 0;
let nextSpeech = 0;
let cancelledAt = -Infinity;
/** Whether a grown-up has agreed to voices that are not on the device. */
let mayGoOnline = false;
/** @type {SpeechSynthesisUtterance | undefined} The latest. Unless it is kept, its events are lost. */
let utterance;
/** @type {import("./protocol.js").Speech | undefined} The latest, until it begins to be heard. */
let unheard;

function usableVoices() {
  const all = window.speechSynthesis?.getVoices() ?? [];
  return all.filter((voice) => voice.localService || mayGoOnline);
}

/** @param {SpeechSynthesisVoice} voice */
function standingOf(voice) {
  if (failedVoices.has(voice.voiceURI)) return "failed";
  return mayBeMissing(voice) ? "doubtful" : "sure";
}

function tellVoices() {
  /** @type {import("./protocol.js").Voice[]} */
  const voices = ranked(usableVoices()).map((voice) => ({
    lang: languageOf(voice),
    name: voice.name,
    standing: standingOf(voice),
  }));
  send({ type: "voices", voices });
}

/** @param {boolean} online */
export function findVoices(online) {
  mayGoOnline = online;
  failedVoices.clear();
  if (!window.speechSynthesis) return tellVoices();
  speechSynthesis.onvoiceschanged = () => usableVoices().length > 0 && tellVoices();
  /** @param {number} looks */
  const look = (looks) => {
    const hasAny = usableVoices().length > 0;
    if (hasAny || looks === LOOKS_BEFORE_ANSWERING) tellVoices();
    if (!hasAny && looks < LOOKS_IN_ALL) nextLook = setTimeout(look, LOOK_EVERY_MS, looks + 1);
  };
  clearTimeout(nextLook);
  look(0);
}

/** @param {import("./protocol.js").Speech} speech */
function speak(speech) {
  const voice = ranked(usableVoices().filter(isNamed(speech.language, speech.voice)))[0];
  if (!voice) return queueMicrotask(tellVoices);
  const own = (utterance = new SpeechSynthesisUtterance(speech.text));
  Object.assign(own, { voice, lang: voice.lang, rate: RATES[speech.tempo] });
  unheard = speech;
  own.onstart = own.onend = () => own === utterance && (unheard = undefined);
  own.onerror = ({ error }) => {
    if (own !== utterance || ["interrupted", "canceled", "not-allowed"].includes(error)) return;
    unheard = undefined;
    failedVoices.add(voice.voiceURI);
    tellVoices();
  };
  speechSynthesis.speak(own);
}

function isBusy() {
  return speechSynthesis.speaking || speechSynthesis.pending;
}

/** A page may not speak until it is touched. Chrome says so, but iOS drops the word in silence. */
function speakAtFirstTouch() {
  if (unheard && !isBusy()) speak(unheard);
}

// These run before the game has the tap, and so before anything that it then says.
for (const type of ["click", "keydown"]) addEventListener(type, speakAtFirstTouch, true);

/** @param {import("./protocol.js").Speech} speech */
export function say(speech) {
  hush();
  const wait = Math.max(speech.after, cancelledAt + AFTER_A_CANCEL_MS - performance.now());
  // iOS lets the first speech begin only during a tap, which a timer would outlast.
  if (wait <= 0) speak(speech);
  else nextSpeech = setTimeout(speak, wait, speech);
}

export function hush() {
  clearTimeout(nextSpeech);
  if (utterance && isBusy()) {
    speechSynthesis.cancel();
    cancelledAt = performance.now();
  }
  utterance = unheard = undefined;
}
