// Local storage, any use of which may throw.

/** @param {string} prefix */
export function keys(prefix) {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  } catch {
    return [];
  }
}

/** @param {string[]} keys */
export function read(keys) {
  try {
    return keys.map((key) => localStorage.getItem(key));
  } catch {
    return [];
  }
}

/**
 * @param {string} key
 * @param {string | null} value With none, the key is removed.
 * @returns {"full" | "forbidden" | null}
 */
export function write(key, value) {
  try {
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, value);
    return null;
  } catch (error) {
    return error instanceof DOMException && error.name === "QuotaExceededError"
      ? "full"
      : "forbidden";
  }
}
