// Which of the browser's voices are best, and which cannot be trusted.

/** A Chromebook's eSpeak, and Apple's joke and robot voices, which Chrome knows only by name. */
const ODD_KIND = /espeak|eloquence/i;
const ODD_NAME =
  /^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Eddy|Flo|Fred|Good News|Grandma|Grandpa|Jester|Junior|Kathy|Organ|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;
/** macOS translates the names of its joke voices, all of them English, and not these. */
const PLAIN_NAME = /^(Samantha|Daniel|Karen|Moira|Tessa)\b/;

/** @param {string} tag Android writes `en_US`. */
function tidy(tag) {
  return tag.toLowerCase().replaceAll("_", "-");
}

/** @param {{ lang: string }} voice Firefox on Android writes `eng-US-f000`. */
export function languageOf({ lang }) {
  const written = tidy(lang).split("-")[0] ?? "";
  const code = /^[a-z]{3}$/.test(written) ? new Intl.Locale(written).language : written;
  return code === "nb" || code === "nn" ? "no" : code;
}

/**
 * Lower is better, and each figure counts only where those before it are equal.
 * @param {SpeechSynthesisVoice} voice
 */
function faultsOf({ name, voiceURI, lang, localService, default: isDefault }) {
  const isOdd = ODD_KIND.test(name + voiceURI) || ODD_NAME.test(name);
  const wanted = [...navigator.languages.map(tidy), tidy(lang)].indexOf(tidy(lang));
  return [isOdd, !localService, wanted, !PLAIN_NAME.test(name), !isDefault].map(Number);
}

/**
 * The best first. Safari lists some names twice, and only the better is kept.
 * @param {SpeechSynthesisVoice[]} voices
 */
export function ranked(voices) {
  /** @type {(one: SpeechSynthesisVoice, other: SpeechSynthesisVoice) => number} */
  const compare = (one, other) => {
    const others = faultsOf(other);
    const differences = faultsOf(one).map((fault, at) => fault - (others[at] ?? 0));
    return differences.find((difference) => difference !== 0) ?? 0;
  };
  const sorted = [...voices].sort(compare);
  return sorted.filter((voice) => voice === sorted.find(isNamed(languageOf(voice), voice.name)));
}

/** @type {(language: string, name: string) => (voice: SpeechSynthesisVoice) => boolean} */
export function isNamed(language, name) {
  return (voice) => voice.name === name && languageOf(voice) === language;
}

/**
 * Android lists voices that are not installed. A tablet's browser may claim to be a desktop's,
 * but still writes its languages as Android does. A device has its own language's voice, and
 * English is what it speaks in place of a missing one.
 * @param {SpeechSynthesisVoice} voice
 */
export function mayBeMissing(voice) {
  const isAndroid = voice.lang.includes("_") || navigator.userAgent.includes("Android");
  return isAndroid && !["en", languageOf({ lang: navigator.language })].includes(languageOf(voice));
}
