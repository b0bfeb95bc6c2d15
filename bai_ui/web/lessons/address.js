// @ts-check
// The player's place in the page's address: after "?" in the app, and after "#" in a file.

// The app's own, which bai_ui/session/address.py writes.
const SHARED = ["s", "private", "vs", "present"];

export class Address {
  path = "";

  /** @param {"search" | "hash"} part */
  constructor(part) {
    this.part = part;
  }

  /** The page that is open now is the player's. */
  claim() {
    this.path = location.pathname;
  }

  /** In the app, another page's address arrives a moment before the player leaves. */
  get ours() {
    return location.pathname === this.path;
  }

  entries() {
    return [...new URLSearchParams(location[this.part].slice(1))];
  }

  /** @returns {Record<string, string>} */
  read() {
    return Object.fromEntries(this.entries().filter(([name]) => !SHARED.includes(name)));
  }

  /** @param {Record<string, string>} place */
  link(place) {
    const url = new URL(location.href);
    const shared = this.entries().filter(([name]) => SHARED.includes(name));
    url[this.part] = String(new URLSearchParams([...Object.entries(place), ...shared]));
    return url.href;
  }

  /** The app's playground, with Present as it is here. @param {string} token */
  playground(token) {
    const kept = this.entries().filter(([name]) => name === "present" || name === "vs");
    return `./?${new URLSearchParams([...kept, ["s", token]])}`;
  }

  /** @param {Record<string, string>} place @param {object} state @param {boolean} push */
  write(place, state, push) {
    if (!this.ours) return;
    const link = this.link(place);
    try {
      history[push && link !== location.href ? "pushState" : "replaceState"](state, "", link);
    } catch {
      // Some frames may not change their address. The lesson goes on without it.
    }
  }
}
