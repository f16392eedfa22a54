// The connection to the table: a stream of what to show, and a queue of taps that are safe to send again.

const QUIET_MS = 6000; // three missed heartbeats
const HERE_MS = 5000;
const ANSWER_MS = 4000;
const TAP_LIFE_MS = 20000; // any later, a draw would take the table by surprise
const LONGEST_PAUSE_MS = 3000;

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

// A page on plain http has no crypto.randomUUID.
function secret() {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

function ownSecret() {
  const fresh = secret();
  try {
    if (!/^[0-9a-f]{32}$/.test(localStorage.getItem("phone"))) localStorage.setItem("phone", fresh);
    return localStorage.getItem("phone");
  } catch {
    return fresh; // With storage blocked, the seat lasts until the page is closed.
  }
}

export class Link {
  #headers;
  #listener;
  #stream = new AbortController();
  #wake = () => {};
  #taps = [];
  #run = null;
  #revision = null;
  #over = false;

  // The listener has show(parts) and status(name).
  // A status is live, stale, full, refused, removed or ended.
  constructor(key, listener) {
    this.#headers = { Authorization: `Bearer ${key}`, "X-Phone": ownSecret() };
    this.#listener = listener;
    document.addEventListener("visibilitychange", () => this.#startAgain());
    addEventListener("online", () => this.#startAgain());
    addEventListener("offline", () => this.#startAgain());
    setInterval(() => this.#run && !this.#over && !document.hidden && this.#ask("/here").catch(() => {}), HERE_MS);
    this.#keepListening();
  }

  // Resolves to the table's answer, or to null if none came.
  tap(command) {
    return new Promise((resolve) => {
      const body = JSON.stringify({ id: secret(), run: this.#run, revision: this.#revision, command });
      this.#taps.push({ body, resolve, until: Date.now() + TAP_LIFE_MS });
      if (this.#taps.length === 1) this.#sendTaps();
    });
  }

  async search(query) {
    return (await this.#ask("/search", query)).found;
  }

  async #ask(path, body) {
    const giveUp = new AbortController();
    const timer = setTimeout(() => giveUp.abort(), ANSWER_MS);
    try {
      const response = await fetch(path, { method: "POST", headers: this.#headers, body, signal: giveUp.signal });
      return { status: response.status, found: response.status === 200 ? await response.json() : null };
    } finally {
      clearTimeout(timer);
    }
  }

  // One at a time and in order. A repeat has the same id, so the table acts on it once.
  async #sendTaps() {
    while (this.#taps.length) {
      const tap = this.#taps[0];
      let answer = null;
      while (!this.#over && Date.now() < tap.until) {
        const { status, found } = await this.#ask("/tap", tap.body).catch(() => ({ status: 0 }));
        answer = found ?? null;
        if (![0, 408, 429, 503].includes(status)) break;
        await pause(400);
      }
      this.#taps.shift();
      tap.resolve(answer);
    }
  }

  #startAgain() {
    this.#stream.abort();
    this.#wake();
  }

  async #keepListening() {
    for (let failures = 0; !this.#over; failures++) {
      // A sleeping phone hangs up, so that the window shows it as away.
      const status = document.hidden ? "stale" : await this.#listen(() => (failures = 0));
      this.#over = ["refused", "removed", "ended"].includes(status);
      this.#listener.status(status);
      await new Promise((resolve) => {
        this.#wake = resolve;
        setTimeout(resolve, Math.min(200 * 2 ** failures, LONGEST_PAUSE_MS));
      });
    }
  }

  // Returns the status that the stream ended in.
  async #listen(onNews) {
    const stream = new AbortController();
    this.#stream = stream;
    let watchdog = setTimeout(() => stream.abort(), QUIET_MS);
    try {
      const response = await fetch("/stream", { method: "POST", headers: this.#headers, signal: stream.signal });
      if (!response.ok) return { 401: "refused", 409: "full" }[response.status] ?? "stale";
      const reader = response.body.getReader();
      const decoder = new TextDecoder();
      let rest = "";
      for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
        clearTimeout(watchdog);
        watchdog = setTimeout(() => stream.abort(), QUIET_MS);
        const lines = (rest + decoder.decode(chunk.value, { stream: true })).split("\n");
        rest = lines.pop();
        for (const parts of lines.filter(Boolean).map((line) => JSON.parse(line))) {
          if (parts.goodbye) return parts.goodbye;
          this.#run = parts.moment?.run ?? this.#run;
          this.#revision = parts.revision ?? this.#revision;
          this.#listener.show(parts);
          if (!parts.moment) continue; // It comes with the whole state, and not with a draw sent ahead.
          this.#listener.status("live");
          onNews();
        }
      }
    } catch (error) {
      if (!["AbortError", "TypeError"].includes(error.name)) reportError(error);
    } finally {
      clearTimeout(watchdog);
      stream.abort();
    }
    return "stale";
  }
}
