// What every program may ask for, on the page or in a worker.

import { volume } from "./pieces.js";

/** @type {Map<string, Intl.Collator>} */
const collators = new Map();

/**
 * @param {string[]} names
 * @param {string} language
 */
function order(names, language) {
  const collator = collators.get(language) ?? new Intl.Collator(language, { numeric: true });
  collators.set(language, collator);
  return [...names.keys()].sort((one, other) => collator.compare(names[one], names[other]));
}

/**
 * It gives `undefined` for any other request.
 * @param {import("./protocol.js").Request} request
 */
export function serve(request) {
  if (request.type === "volume") return volume(request.number);
  if (request.type === "order") return order(request.names, request.language);
}
