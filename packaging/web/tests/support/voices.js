// Headless browsers have no voices. These stand-ins keep the habits of real ones, as WebKit's
// SpeechSynthesis.cpp and the Readium Speech project's notes describe them.

import assert from "node:assert/strict";

import { until } from "./player.js";

/**
 * @typedef {[name: string, lang: string, place?: "online" | "missing"]} Voice One that is called Broken fails.
 * Android lists one that is missing like any other, and speaks English in its place.
 */

/**
 * A script for `device`. The voices arrive `lateBy` milliseconds after they are first asked for,
 * and with no event.
 * @param {"chrome" | "ios" | "android"} kind
 * @param {Voice[]} list
 */
export function voices(kind, list, lateBy = 300) {
  return `(${standIn})(...${JSON.stringify([kind, list, lateBy])})`;
}

/** @type {(kind: "chrome" | "ios" | "android", list: Voice[], lateBy: number) => void} */
function standIn(kind, list, lateBy) {
  const all = list.map(([name, lang, place]) => ({
    name,
    voiceURI: name,
    lang: kind === "android" ? lang.replace("-", "_") : lang,
    localService: place !== "online",
    default: kind === "ios",
  }));
  let [firstLook, isTouched, isUnlocked, queue] = [undefined, false, false, []];
  for (const type of ["click", "keydown"]) addEventListener(type, () => (isTouched = true), true);
  window.said = [];
  window.SpeechSynthesisUtterance = function (text) {
    this.text = text;
  };
  const begin = (utterance) => {
    if (!queue.includes(utterance)) return;
    const isMissing = list.some(
      ([name, , place]) => name === utterance.voice.name && place === "missing",
    );
    window.said.push(
      `${isMissing ? "English" : utterance.voice.name} ${utterance.rate}: ${utterance.text}`,
    );
    utterance.onstart?.();
    setTimeout(() => (queue = queue.filter((other) => other !== utterance)), 3000);
  };
  const value = {
    getVoices: () => (performance.now() >= (firstLook ??= performance.now()) + lateBy ? all : []),
    get speaking() {
      return queue.length > 0;
    },
    speak(utterance) {
      isUnlocked ||= ["click", "keydown"].includes(window.event?.type);
      // iOS raises no event of any kind.
      if (kind === "ios" && !isUnlocked) return;
      const isBroken = utterance.voice.name === "Broken";
      const error = isTouched ? isBroken && "synthesis-failed" : "not-allowed";
      if (error) return void setTimeout(utterance.onerror, 0, { error });
      queue.push(utterance);
      setTimeout(begin, 60, utterance);
    },
    cancel() {
      // Safari's comes late, and clears what has been given since.
      if (kind === "ios" && queue.length > 0) setTimeout(() => (queue = []), 30);
      queue = [];
    },
  };
  Object.defineProperty(window, "speechSynthesis", { value });
}

/** @type {(player: import("./player.js").Player, ...expected: string[]) => Promise<void>} */
export async function hasSaid({ page }, ...expected) {
  await until(expected.join(), () =>
    page.evaluate((count) => window.said.length >= count, expected.length),
  );
  assert.deepEqual(await page.evaluate(() => window.said.splice(0)), expected);
}
