// A class's results, week after week: 30 pupils, each with 60 rounds of the week's list.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";

import { desktop } from "./programs.js";

export const WEEKS = 36;
const [PUPILS, ROUNDS] = [30, 60];
const FIRST_MONDAY = Date.parse("2021-09-06T09:00:00Z");

/** @param {bigint} number */
const id = (number) => BigInt.asUintN(64, number).toString(16).padStart(16, "0");
/** @param {number} number */
const word = (number) =>
  [...((number + 1) * 1_000_000_007).toString(26).slice(-8)]
    .map((digit) => (parseInt(digit, 26) + 10).toString(36))
    .join("");

/** @type {(week: number, pupil: number) => string} One round in seven has a slip. */
function link(week, pupil) {
  const firstId = BigInt(week * PUPILS + pupil + 1) * 0x9e3779b97f4a7c15n;
  const rounds = Array.from({ length: ROUNDS }, (_, number) => {
    const seconds = week * 7 * 86_400 + pupil * 1000 + number * 15;
    const time = new Date(FIRST_MONDAY + 1000 * seconds).toISOString();
    const answer = word(week * 20 + (number % 20));
    const tries = (pupil + number) % 7 === 0 ? [word(seconds % 100_000), answer] : [answer];
    return {
      ...{ version: 1, id: id(firstId + BigInt(number)), time, player: "", word: answer },
      ...{ list: `Week ${week}.txt`, list_id: id(BigInt(week)), revision: 1, hint: true },
      ...{ won: true, bananas: 3, guesses: tries.length, misses: tries.length - 1 },
      trail: "-+".slice(-tries.length),
      spelling: { mode: "spell", day: time.slice(0, 10), seen: false, tries },
    };
  });
  const handIn = JSON.stringify({ name: `Pupil ${pupil}`, id: id(BigInt(pupil + 1)), rounds });
  return `https://school.example/#results=1.Pupil${pupil}.${deflateSync(handIn).toString("base64url")}\n`;
}

/** @param {number} week What the pupils hand in, a link a line. */
export const links = (week) =>
  Array.from({ length: PUPILS }, (_, pupil) => link(week, pupil)).join("");

/**
 * The path of the desktop's export, after it has taken in so many weeks.
 * @param {number} weeks
 * @param {string} folder
 */
export function exportOf(weeks, folder) {
  const [home, text, file] = ["data", "links.txt", "export.json"].map((name) => join(folder, name));
  writeFileSync(text, Array.from({ length: weeks }, (_, week) => links(week)).join(""));
  desktop(home, ["import", text]);
  desktop(home, ["export", file]);
  return file;
}
