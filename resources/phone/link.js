// The connection to the table: a stream of what to show, and taps that are safe to send again.

const QUIET_MS = 6000; // three missed heartbeats
const HERE_MS = 5000;
const ANSWER_MS = 4000;
const RETRY_MS = 400;
const LONGEST_PAUSE_MS = 3000;
const LOST_AFTER = 5; // failures in a row, which take six seconds or more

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
  #onMoment = () => {};
  #revision = null;
  #over = false;
  // Which run of the app the page shows, and which version of its screens.
  moment = null;

  // The listener has show(parts) and status(name).
  // A status is live, stale, lost, full, refused, removed or ended.
  constructor(key, listener) {
    this.#headers = { Authorization: `Bearer ${key}`, "X-Phone": ownSecret() };
    this.#listener = listener;
    document.addEventListener("visibilitychange", () => this.#startAgain());
    addEventListener("online", () => this.#startAgain());
    addEventListener("offline", () => this.#startAgain());
    setInterval(() => this.moment && !this.#over && !document.hidden && this.#ask("/here").catch(() => {}), HERE_MS);
    this.#keepListening();
  }

  get seen() {
    return { run: this.moment.run, revision: this.#revision };
  }

  // Resolves to the table's answer once the page shows what the tap did, or to null if that has not come `until` then.
  // A repeat has the same id, so the table acts on it once.
  async tap({ command, seen, until }) {
    const body = JSON.stringify({ id: secret(), ...seen, command });
    let answer = null;
    while (!this.#over && Date.now() < until) {
      if (!answer) {
        const { status, found } = await this.#ask("/tap", body).catch(() => ({ status: 0 }));
        if (!found && ![0, 408, 429, 503].includes(status)) break;
        answer = found;
      }
      if (answer && (answer.refusal || this.#shows(answer, seen))) return answer;
      await new Promise((resolve) => {
        this.#onMoment = resolve;
        setTimeout(resolve, RETRY_MS);
      });
    }
    return null;
  }

  // If the app was restarted since, all that it shows is later.
  #shows({ run, version }, seen) {
    return run === this.moment.run ? version <= this.moment.version : run === seen.run;
  }

  async search(asked) {
    return (await this.#ask("/search", JSON.stringify(asked))).found;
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

  #startAgain() {
    this.#stream.abort();
    this.#wake();
  }

  async #keepListening() {
    for (let failures = 0; !this.#over; failures++) {
      // A sleeping phone hangs up, so that the window shows it as away.
      const status = document.hidden ? "stale" : await this.#listen(() => (failures = 0));
      this.#over = ["refused", "removed", "ended"].includes(status);
      this.#listener.status(status === "stale" && failures >= LOST_AFTER && !document.hidden ? "lost" : status);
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
          this.moment = parts.moment ?? this.moment;
          this.#revision = parts.revision ?? this.#revision;
          this.#listener.show(parts);
          if (!parts.moment) continue; // It comes with the whole state, and not with a draw sent ahead.
          this.#listener.status("live");
          this.#onMoment();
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
