// @ts-check
// A line to one class. It follows the class's state, and sends each message, in order, until it
// is answered. The server makes a repeat harmless: see bai_ui/classroom/room.py.

const RETRY_MS = 1000;
// The server answers within 5 s, so silence beyond this is a connection that died in a pocket.
const PATIENCE_MS = 12000;
// A browser opens six connections to a server, so a hidden tab holds none, and only looks in.
const HIDDEN_MS = 60000;

/**
 * @typedef {{do: string} & Record<string, any>} Message
 * @typedef {{status: number, body?: any}} Reply
 *
 * @typedef {object} Listener
 * @property {() => void} notify of a change in the view, outbox, refusal or connection
 * @property {() => void} ended
 * @property {(message: Message) => void} [sending] may complete a message, before each try
 * @property {(message: Message) => void} [answered]
 */

/** Throws if the server did not answer, or something else answered in its place.
 * @param {string} url @param {object} message @returns {Promise<Reply>} */
export async function request(url, message, control = new AbortController()) {
  const timer = setTimeout(() => control.abort(), PATIENCE_MS);
  try {
    const options = { method: "POST", body: JSON.stringify(message), signal: control.signal };
    const response = await fetch(url, options);
    const { status } = response;
    if (status === 204 || status === 410) return { status };
    const csv = response.headers.get("content-type")?.startsWith("text/csv");
    const body = await (csv ? response.blob() : response.json());
    if (!response.ok && !body.refusal) throw new Error(`status ${status}`);
    return { status, body };
  } finally {
    clearTimeout(timer);
  }
}

/** @template {{version: number}} View */
export class Line {
  /** @param {string} url @param {object} identity @param {Listener} listener */
  constructor(url, identity, listener) {
    this.url = url;
    this.identity = identity;
    this.listener = listener;
    /** @type {View | undefined} */
    this.view = undefined;
    /** @type {Message[]} sent or waiting, and not yet answered */
    this.outbox = [];
    this.refusal = "";
    this.open = true;
    this.connected = true;
    /** Whether the view is being kept up to date. */
    this.current = false;
    /** @type {Set<() => void>} */
    this.sleepers = new Set();
    this.emptied = Promise.resolve();
    this.wake = () => {
      this.current = false;
      for (const rouse of this.sleepers) rouse();
    };
    document.addEventListener("visibilitychange", this.wake);
    addEventListener("online", this.wake);
  }

  /** @param {number} ms */
  sleep(ms) {
    return new Promise((resume) => {
      const rouse = () => {
        clearTimeout(timer);
        this.sleepers.delete(rouse);
        resume(undefined);
      };
      const timer = setTimeout(rouse, ms);
      this.sleepers.add(rouse);
    });
  }

  /** One try. @param {Message} message @param {AbortController} [control] */
  post(message, control) {
    return request(this.url, { ...this.identity, ...message }, control).catch(() => undefined);
  }

  /** @param {Reply | undefined} reply */
  receive(reply) {
    if (!this.open) return;
    if (reply?.status === 410) {
      this.close();
      this.listener.ended();
      return;
    }
    this.connected = Boolean(reply);
    if (reply?.body?.refusal) this.refusal = reply.body.refusal;
    else if (reply?.body?.version > (this.view?.version ?? -1)) this.view = reply?.body;
    this.announce();
  }

  /** A fault in drawing is no fault of the line's, and must not stop it. */
  announce() {
    try {
      this.listener.notify();
    } catch (error) {
      console.error(error);
    }
  }

  async watch() {
    while (this.open) {
      const control = new AbortController();
      let woken = false;
      const rouse = () => {
        woken = true;
        control.abort();
      };
      this.sleepers.add(rouse);
      const seen = this.current ? (this.view?.version ?? -1) : -1;
      const reply = await this.post({ do: "watch", seen }, control);
      this.sleepers.delete(rouse);
      if (woken && !reply) continue;
      this.current = Boolean(reply) && !document.hidden;
      this.receive(reply);
      if (!reply || reply.status >= 400) await this.sleep(RETRY_MS);
      else if (document.hidden) await this.sleep(HIDDEN_MS);
    }
  }

  /** @param {Message} message */
  send(message) {
    this.refusal = "";
    if (this.outbox.push(message) === 1) this.emptied = this.deliver();
    this.announce();
    return this.emptied;
  }

  async deliver() {
    while (this.open && this.outbox.length) {
      const [message] = this.outbox;
      this.listener.sending?.(message);
      const reply = await this.post(message);
      if (reply) {
        this.outbox.shift();
        this.listener.answered?.(message);
      }
      // What the listener sends in answer to the last reply starts a delivery of its own.
      const last = !this.outbox.length;
      this.receive(reply);
      if (last) return;
      if (!reply) await this.sleep(RETRY_MS);
    }
  }

  close() {
    this.open = false;
    this.wake();
    document.removeEventListener("visibilitychange", this.wake);
    removeEventListener("online", this.wake);
  }
}
