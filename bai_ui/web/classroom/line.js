// A line to one class: it follows the class's state, and sends actions in order.

const RETRY_MS = 1000;
// The server answers within 5 s, so silence beyond this is a connection that died in a pocket.
const PATIENCE_MS = 12000;
const WOKEN = Symbol();
const LOST = "No connection to the server. Trying again…";
const UNREACHABLE = "That did not reach the server. Check your connection, and try again.";

export class Line {
  /** `listener` has show(view), ended() and trouble(text). */
  constructor(url, identity, listener) {
    Object.assign(this, { url, identity, listener, seen: -1, open: true });
    this.queue = Promise.resolve();
    this.wake = () => this.watching?.abort(WOKEN);
    document.addEventListener("visibilitychange", this.wake);
  }

  async post(message, control = new AbortController()) {
    const timer = setTimeout(() => control.abort(), PATIENCE_MS);
    try {
      const body = JSON.stringify({ ...this.identity, ...message });
      return await fetch(this.url, { method: "POST", body, signal: control.signal });
    } finally {
      clearTimeout(timer);
    }
  }

  /** Whether the server agreed. Throws if something else answered in its place. */
  async receive(response) {
    if (!this.open || response.status === 204) return this.open;
    if (response.status === 410) {
      this.close();
      this.listener.ended();
      return false;
    }
    const view = await response.json();
    if (!response.ok) this.listener.trouble(view.refusal ?? UNREACHABLE);
    else if (view.version > this.seen) {
      this.seen = view.version;
      this.listener.show(view);
    }
    return response.ok;
  }

  async watch() {
    let connected = true;
    while (this.open) {
      this.watching = new AbortController();
      let reached = false;
      try {
        reached = await this.receive(
          await this.post({ do: "watch", seen: this.seen }, this.watching),
        );
      } catch {
        if (this.watching.signal.reason === WOKEN) continue;
      }
      if (this.open && reached !== connected) this.listener.trouble(reached ? "" : LOST);
      connected = reached;
      if (!reached) await new Promise((resume) => setTimeout(resume, RETRY_MS));
    }
  }

  /** `message` may be a function, to be called once the earlier actions have been answered. */
  send(message) {
    this.queue = this.queue.then(async () => {
      this.listener.trouble("");
      try {
        return await this.receive(await this.post(message.call ? message() : message));
      } catch {
        this.listener.trouble(UNREACHABLE);
        return false;
      }
    });
    return this.queue;
  }

  close() {
    this.open = false;
    this.wake();
    document.removeEventListener("visibilitychange", this.wake);
  }
}
