// Blocks that are asked for only while they are in sight, or for what is typed in a search. Any news asks again.

const TYPING_MS = 200;

export class Fetched {
  #link;
  #arrived;
  #all = new Map();

  // `arrived` is given the id of a block, and those that were found for it.
  constructor(link, arrived) {
    this.#link = link;
    this.#arrived = arrived;
  }

  type(block, query) {
    const one = this.#all.get(block.id);
    clearTimeout(one.timer);
    one.query = query;
    one.timer = setTimeout(() => this.#fetch(block, one), TYPING_MS);
  }

  empty(block) {
    const one = this.#all.get(block.id);
    clearTimeout(one.timer);
    this.#all.set(block.id, { query: "", emptied: (one.emptied ?? 0) + 1 });
    one.fetching = null;
    this.#arrived(block.id, []);
  }

  // It has the `query`, what was `found` if anything was asked for, and whether that `failed`.
  of(block, inSight) {
    if (!this.#all.has(block.id)) this.#all.set(block.id, { query: block.asks.query ?? "" });
    const one = this.#all.get(block.id);
    if (!inSight) Object.assign(one, { found: undefined, moment: null });
    else if (one.moment !== this.#link.moment && !one.fetching) this.#fetch(block, one);
    return one;
  }

  // Resolves once all that is being asked for has come.
  settled() {
    return Promise.all(Array.from(this.#all.values(), ({ fetching }) => fetching));
  }

  async #fetch(block, one) {
    const { query } = one;
    one.moment = this.#link.moment;
    const wanted = block.kind === "fetched" || block.always || query.trim();
    if (!wanted && one.found === undefined && !one.fetching) return;
    const fetching = wanted ? this.#link.search({ ...block.asks, query }).catch(() => null) : Promise.resolve();
    one.fetching = fetching;
    const found = await fetching;
    if (one.fetching !== fetching) return;
    Object.assign(one, { found, failed: found === null, fetching: null });
    this.#arrived(block.id, found ?? []);
  }
}
