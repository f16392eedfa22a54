// The page's shell: its tabs, the mark that it is stale, and values shown ahead of the table's answer.

import { drawBlocks } from "./blocks.js";
import { drawing, element, update } from "./dom.js";
import { Link } from "./link.js";

const NOTICE_MS = 6000;
const SEARCH_MS = 200;

const words = JSON.parse(document.body.dataset.words);
const byId = (id) => document.getElementById(id);
const parts = {};
// By control: the value tapped, shown until the table's own has arrived.
const ahead = new Map();
const scrolled = new Map();
let found = null;
let link = null;
let noticeTimer = 0;
let searchTimer = 0;

function notice(text) {
  byId("notice").textContent = text;
  clearTimeout(noticeTimer);
  if (text) noticeTimer = setTimeout(notice, NOTICE_MS, "");
}

async function tap(command) {
  if (document.body.dataset.link !== "live") {
    notice(words.not_sent);
    return null;
  }
  notice("");
  const answer = await link.tap(command);
  if (!answer || answer.refusal) notice(answer?.refusal ?? words.no_answer);
  return answer;
}

const controlOf = (block) => JSON.stringify([block.command, block.field]);

const page = {
  words,

  async send(command) {
    document.querySelector("dialog[open]")?.close();
    const answer = await tap(command);
    return Boolean(answer && !answer.refusal);
  },

  value: (block) => ahead.get(controlOf(block))?.value ?? block.value,

  // A block that is `relative` is shared, so it sends the difference: two players' taps then add up.
  async set(block, value) {
    const sent = block.relative ? value - page.value(block) : value;
    const mine = { value, until: Infinity };
    ahead.set(controlOf(block), mine);
    draw();
    const answer = await tap({ ...block.command, [block.field]: sent });
    mine.until = answer && !answer.refusal ? answer.version : 0;
    draw();
  },

  search(query) {
    clearTimeout(searchTimer);
    searchTimer = setTimeout(async () => {
      found = query.trim() ? await link.search(query).catch(() => found) : null;
      draw();
    }, SEARCH_MS);
  },

  isFound: (id) => !found || found.includes(id),
  foundNothing: () => found?.length === 0,
};

function currentTab() {
  const { tabs } = parts.shell;
  return tabs.find((tab) => tab.id === history.state) ?? tabs[0];
}

function openTab(id) {
  scrolled.set(currentTab().id, byId("main").scrollTop);
  history.replaceState(id, "");
  found = null;
  draw();
  byId("main").scrollTop = scrolled.get(id) ?? 0;
}

function tabButton(tab) {
  const attributes = {
    type: "button",
    "aria-current": tab === currentTab() && "page",
    on: { click: () => openTab(tab.id) },
  };
  const mark = tab.mark && element("i", { role: "img", "aria-label": tab.mark });
  return element("button", attributes, drawing(`icon-${tab.icon}`, { class: "icon" }), tab.text, mark);
}

function drawParts(names) {
  return names.map((name) => element("div", { class: "stack", key: name }, drawBlocks(parts[name] ?? [], page)));
}

function draw() {
  if (!parts.shell) return;
  for (const [control, { until }] of ahead) if (until <= parts.moment.version) ahead.delete(control);
  const { tabs, title, colour } = parts.shell;
  const tab = currentTab();
  document.title = title;
  document.body.dataset.colour = colour;
  update(byId("head"), drawParts(tab.head));
  const read = document.querySelector("[data-from-top]");
  update(byId("main"), drawParts(tab.body));
  if (read && !read.isConnected) byId("main").scrollTop = 0; // The page was turned.
  update(byId("dock"), drawParts(tab.dock.filter((name) => parts[name]?.length)));
  update(byId("tabs"), tabs.length > 1 ? tabs.map(tabButton) : []);
}

function show(news) {
  if (parts.moment && news.moment && news.moment.run !== parts.moment.run) ahead.clear();
  if (parts.buzz && news.buzz && news.buzz !== parts.buzz && navigator.userActivation?.hasBeenActive) {
    navigator.vibrate?.(30);
  }
  Object.assign(parts, news);
  draw();
}

function status(name) {
  if (document.body.dataset.link === name && byId("link").textContent === (words[name] ?? "")) return;
  document.body.dataset.link = name;
  byId("link").textContent = words[name] ?? "";
  if (["refused", "removed", "ended"].includes(name)) {
    delete parts.shell;
    for (const id of ["head", "main", "dock", "tabs", "notice"]) byId(id).replaceChildren();
  }
}

const key = location.hash.slice(1);
addEventListener("hashchange", () => location.reload());
if (/^[0-9a-f]{32}$/.test(key)) {
  status("connecting");
  link = new Link(key, { show, status });
} else {
  status("refused");
}
