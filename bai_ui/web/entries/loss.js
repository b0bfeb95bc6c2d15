// @ts-check
// Remembers for this tab which desk holds an upload, and tells a later desk that it is lost.
// Nothing of the file is stored, not even its name.

const KEY = "bai-desk-with-file";

/** @param {{ data: { id: string, hasFile: boolean }, setTriggerValue: (name: string, value: boolean) => void }} component */
export default function loss({ data: { id, hasFile }, setTriggerValue }) {
  try {
    const last = sessionStorage.getItem(KEY);
    if (hasFile) sessionStorage.setItem(KEY, id);
    else sessionStorage.removeItem(KEY);
    if (!hasFile && last !== null && last !== id) setTriggerValue("lost", true);
  } catch {
    // Storage is blocked, so there is nothing to go by.
  }
}
