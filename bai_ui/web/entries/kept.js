// @ts-check
// Keeps a text in this browser, through reloads and across its tabs.

/** @type {Map<string, (event: StorageEvent) => void>} */
const listeners = new Map();
/** What the server last had, so that a rerun which changes nothing writes nothing. */
const lastSent = new Map();
/** Texts on their way back from the server, which must not overwrite a newer one. */
const echoes = new Set();

/** Where storage is blocked, nothing is kept. @param {() => string | null | void} use */
function stored(use) {
  try {
    return use() ?? "";
  } catch {
    return "";
  }
}

/** @param {{ data: { name: string, text: string | null }, setTriggerValue: (name: string, value: string) => void }} component */
export default function kept({ data: { name, text }, setTriggerValue }) {
  const report = (/** @type {string} */ found) => {
    echoes.add(found);
    setTriggerValue("found", found);
  };
  const changed = text !== lastSent.get(name);
  lastSent.set(name, text);
  if (changed && text !== null && !echoes.delete(text)) {
    stored(() => localStorage.setItem(name, text));
  }
  // Another tab may have written while this one showed another page.
  const now = stored(() => localStorage.getItem(name));
  if (text === null || (now && now !== text && !changed)) report(now);
  const old = listeners.get(name);
  if (old) removeEventListener("storage", old);
  const listener = (/** @type {StorageEvent} */ { key, newValue }) => {
    if (key === name && newValue !== null) report(newValue);
  };
  listeners.set(name, listener);
  addEventListener("storage", listener);
}
