// @ts-check
// What a student typed. Where storage is blocked, the tab's history keeps it through a reload.

export class Memory {
  /** @param {string} code the homework's */
  constructor(code) {
    this.prefix = `bai-homework ${code} `;
    /** @type {Record<string, string>} what storage would not take */
    this.spare = { ...history.state?.[this.prefix] };
    /** Whether all that was typed will outlive the tab. */
    this.lasting = true;
    this.set("opened", "yes");
  }

  /** @param {string} name */
  get(name) {
    try {
      return this.spare[name] ?? localStorage.getItem(this.prefix + name) ?? "";
    } catch {
      return "";
    }
  }

  /** Each text has its own entry, so two tabs never undo each other's work. */
  set(/** @type {string} */ name, /** @type {string} */ text) {
    try {
      localStorage.setItem(this.prefix + name, text);
      if (!(name in this.spare)) return;
      delete this.spare[name];
    } catch {
      this.lasting = false;
      this.spare[name] = text;
    }
    try {
      history.replaceState({ [this.prefix]: this.spare }, "");
    } catch {
      // Safari rations these calls. The next one carries everything.
    }
  }
}
