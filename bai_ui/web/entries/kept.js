// @ts-check
// Keeps a text in this browser, through reloads and across its tabs.

/** @type {Map<string, (event: StorageEvent) => void>} */
const listeners = new Map();
/** What the server last had, so that a rerun which changes nothing writes nothing. */
const lastSent = new Map();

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
  const now = stored(() => localStorage.getItem(name));
  if (text === null) {
    lastSent.delete(name);
    setTriggerValue("found", now);
  } else if (text !== lastSent.get(name)) {
    lastSent.set(name, text);
    stored(() => localStorage.setItem(name, text));
  } else if (now && now !== text) {
    setTriggerValue("found", now); // another tab wrote it while this one was on another page
  }
  const [old, listener] = [
    listeners.get(name),
    (/** @type {StorageEvent} */ { key, newValue }) =>
      key === name && newValue !== null && setTriggerValue("found", newValue),
  ];
  if (old) removeEventListener("storage", old);
  listeners.set(name, listener);
  addEventListener("storage", listener);
}
