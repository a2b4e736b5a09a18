// Which of the browser's voices suits a language best.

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

/** @param {SpeechSynthesisVoice} voice */
export function languageOf({ lang }) {
  const code = tidy(lang).split("-")[0] ?? "";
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
 * @param {SpeechSynthesisVoice[]} voices
 * @param {string} language
 */
export function bestVoice(voices, language) {
  /** @type {(one: SpeechSynthesisVoice, other: SpeechSynthesisVoice) => number} */
  const compare = (one, other) => {
    const others = faultsOf(other);
    const differences = faultsOf(one).map((fault, at) => fault - (others[at] ?? 0));
    return differences.find((difference) => difference !== 0) ?? 0;
  };
  return voices.filter((voice) => languageOf(voice) === language).sort(compare)[0];
}
