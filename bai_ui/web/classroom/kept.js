// @ts-check
// What a browser remembers of a class.

const MARK = "bai-lab ";

/** Where storage is forbidden, a tab still has its name and its entry in the history.
 * @returns {Record<string, string>} */
function inTab() {
  try {
    if (window.name.startsWith(MARK)) return JSON.parse(window.name.slice(MARK.length));
  } catch {}
  return history.state?.kept ?? {};
}

/** Always read afresh, since another tab may have written.
 * @param {string} name */
export function kept(name) {
  return {
    get() {
      try {
        return inTab()[name] ?? localStorage.getItem(MARK + name) ?? "";
      } catch {
        return "";
      }
    },
    /** @param {string} value */
    set(value) {
      try {
        if (!(name in inTab())) return localStorage.setItem(MARK + name, value);
      } catch {}
      const all = { ...inTab(), [name]: value };
      window.name = MARK + JSON.stringify(all);
      try {
        history.replaceState({ ...history.state, kept: all }, "");
      } catch {} // Safari limits how often
    },
  };
}

/** A secret that is made up once, and kept.
 * @param {string} name */
export function secret(name) {
  const place = kept(name);
  // crypto.randomUUID does not exist over plain HTTP.
  if (!place.get()) place.set(crypto.getRandomValues(new Uint32Array(4)).join("-"));
  return place.get();
}
