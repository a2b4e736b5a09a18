// Speaks with the browser's voices, and tells the game which languages they have.

import { send } from "./game.js";

const RATES = { usual: 0.9, slow: 0.5 };
/** Some browsers list no voice at first, and raise no event when they do. */
const LOOK_EVERY_MS = 100;
const LOOKS_BEFORE_ANSWERING = 12;
const LOOKS_IN_ALL = 100;
/** Apple lists its joke and robot voices among the others. */
const ODD_VOICE = /eloquence|speech\.synthesis\.voice/i;

/** @type {Set<string>} By their URIs. */
const failedVoices = new Set();
let nextLook = 0;
let nextSpeech = 0;
/** @type {SpeechSynthesisUtterance | undefined} The latest. Unless it is kept, its events are lost. */
let utterance;

/** @param {SpeechSynthesisVoice} voice */
function languageOf({ lang }) {
  const code = lang.toLowerCase().split(/[-_]/)[0] ?? "";
  return code === "nb" || code === "nn" ? "no" : code;
}

function usableVoices() {
  const all = window.speechSynthesis?.getVoices() ?? [];
  return all.filter((voice) => !failedVoices.has(voice.voiceURI));
}

function tellVoices() {
  send({ type: "voices", languages: [...new Set(usableVoices().map(languageOf))] });
}

export function findVoices() {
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

/**
 * One on the device comes first, since any other sends the words away to be spoken.
 * @param {string} language
 */
function bestVoice(language) {
  /** @param {SpeechSynthesisVoice} voice */
  const merit = (voice) =>
    8 * Number(voice.localService) +
    4 * Number(!ODD_VOICE.test(voice.voiceURI)) +
    2 * Number(navigator.languages.includes(voice.lang.replace("_", "-"))) +
    Number(voice.default);
  const own = usableVoices().filter((voice) => languageOf(voice) === language);
  return own.sort((one, other) => merit(other) - merit(one))[0];
}

/** @param {import("./protocol.js").Speech} speech */
function speak(speech) {
  const voice = bestVoice(speech.language);
  if (!voice) return tellVoices();
  const own = (utterance = new SpeechSynthesisUtterance(speech.text));
  Object.assign(own, { voice, lang: voice.lang, rate: RATES[speech.tempo] });
  own.onerror = ({ error }) => {
    if (own !== utterance || error === "interrupted" || error === "canceled") return;
    if (error === "not-allowed") return speakAtFirstTouch(speech, own);
    failedVoices.add(voice.voiceURI);
    speak(speech);
  };
  speechSynthesis.speak(own);
}

/**
 * A page that a link has opened may not speak until it is touched.
 * @param {import("./protocol.js").Speech} speech
 * @param {SpeechSynthesisUtterance} refused
 */
function speakAtFirstTouch(speech, refused) {
  const again = () => refused === utterance && speak(speech);
  for (const type of ["click", "keydown"]) addEventListener(type, again, { once: true });
}

/** @param {import("./protocol.js").Speech} speech */
export function say(speech) {
  hush();
  // iOS lets speech begin only during a tap, which a timer would outlast.
  if (speech.after === 0) speak(speech);
  else nextSpeech = setTimeout(speak, speech.after, speech);
}

export function hush() {
  clearTimeout(nextSpeech);
  const wasSpeaking = utterance;
  utterance = undefined;
  if (wasSpeaking) speechSynthesis.cancel();
}
