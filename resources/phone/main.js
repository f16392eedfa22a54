// The page's shell: its tabs, its notices, and the mark that it is stale.

import { drawBlocks, drawNotice, named } from "./blocks.js";
import { drawing, element, openDialog, update } from "./dom.js";
import { Fetched } from "./fetched.js";
import { Intents } from "./intents.js";
import { Link } from "./link.js";
import { steadily, tapped } from "./thumb.js";

const NOTICE_MS = 6000;

const words = JSON.parse(document.body.dataset.words);
const byId = (id) => document.getElementById(id);
const parts = {};
const blocksById = {};
const scrolled = new Map();
let intents = null;
let noticeTimer = 0;

// One that comes with an `offer` is a question, and stays until the player does something.
function notice(text, offer) {
  clearTimeout(noticeTimer);
  if (text && !offer) noticeTimer = setTimeout(notice, NOTICE_MS, "");
  if (!text && !page.notice.text) return;
  page.notice = { text, offer };
  draw();
}

function whileLive(act) {
  const live = document.body.dataset.link === "live";
  notice(live ? "" : words.not_sent);
  return live && act();
}

const page = {
  words,
  notice: {},
  inSight: true,
  draw,
  dismiss: () => notice(""),
  send: (block) => whileLive(() => intents.send(block)),
  // It is shown at once, so there is nothing to wait for.
  set: (block, change) => void whileLive(() => intents.set(block, change)),
  value: (block) => intents.value(block),
  onTap: (act) => (event, control) => {
    event.preventDefault();
    tapped(
      event,
      control,
      () => act(control),
      () => notice(words.moved),
    );
  },
};

function currentTab() {
  const { tabs } = parts.shell;
  return tabs.find((tab) => tab.id === history.state) ?? tabs[0];
}

function openTab(id) {
  scrolled.set(currentTab().id, byId("main").scrollTop);
  history.replaceState(id, "");
  draw();
}

function tabButton(tab) {
  const attributes = {
    type: "button",
    key: tab.id,
    "aria-current": tab === currentTab() && "page",
    own: { repeats: true },
    on: { click: page.onTap(() => openTab(tab.id)) },
  };
  const mark = tab.mark && element("i", { role: "img", "aria-label": tab.mark });
  return element(
    "button",
    attributes,
    drawing(`icon-${tab.icon}`, { class: "icon" }),
    element("b", {}, tab.text),
    mark,
  );
}

// What was opened or typed for one investigator is not left there for the next.
function drawParts(names) {
  return names.map((name) =>
    element("div", { class: "stack", key: `${parts.shell.whose} ${name}` }, drawBlocks(parts[name] ?? [], page)),
  );
}

const caller = () => byId("main").querySelector("[data-calls]");

// The nearest place to `top` from which all of it is seen, or else its start.
function showing(part, top) {
  const main = byId("main");
  const { top: onScreen, height } = part.getBoundingClientRect();
  const start = onScreen - main.getBoundingClientRect().top + main.scrollTop;
  return Math.min(start, Math.max(top, start + height - main.clientHeight));
}

// Returns where to scroll to, if this is another tab, the page was turned, or the player has a pick to make.
function drawNow() {
  const { tabs, title, colour } = parts.shell;
  const [tab, before, read] = [currentTab(), document.body.dataset.tab, document.querySelector("[data-from-top]")];
  const called = caller()?.dataset.calls;
  document.title = title;
  Object.assign(document.body.dataset, { colour, tab: tab.id });
  update(byId("head"), drawParts(tab.head));
  update(byId("main"), drawParts(tab.body));
  update(byId("dock"), drawParts(tab.dock.filter((name) => parts[name]?.length)));
  update(byId("tabs"), tabs.length > 1 ? tabs.map(tabButton) : []);
  update(byId("notice"), openDialog() ? [] : drawNotice(page));
  const top = tab.id === before ? byId("main").scrollTop : (scrolled.get(tab.id) ?? 0);
  if (caller() && caller().dataset.calls !== called) return showing(caller(), top);
  if (tab.id !== before) return top;
  return read && !read.isConnected ? 0 : undefined;
}

function draw(how) {
  if (parts.shell) steadily(drawNow, how);
}

function show(news) {
  if (parts.buzz && news.buzz && news.buzz !== parts.buzz && navigator.userActivation?.hasBeenActive) {
    navigator.vibrate?.(30);
  }
  // Someone who takes a seat, or loses it, starts from the first tab. A move to the other half is a new run.
  const reseated = parts.shell && news.shell && news.shell.whose !== parts.shell.whose;
  if (reseated && (news.moment ?? parts.moment).run === parts.moment.run) history.replaceState(null, "");
  for (const [name, part] of Object.entries(news)) if (Array.isArray(part)) blocksById[name] = named(part, name);
  Object.assign(parts, news);
  draw({ isNews: true });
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
addEventListener("input", page.dismiss);
addEventListener("hashchange", () => location.reload());
if (/^[0-9a-f]{32}$/.test(key)) {
  status("connecting");
  const link = new Link(key, { show, status });
  page.fetched = new Fetched(link, (id, blocks) => {
    blocksById[id] = named(blocks, id);
    draw({ isNews: true });
  });
  intents = new Intents(link, {
    block: (id) =>
      Object.values(blocksById)
        .find((part) => part.has(id))
        ?.get(id),
    settled: () => page.fetched.settled(),
    changed: draw,
    failed: (answer) => notice(answer ? answer.refusal || words.moved : words.no_answer, answer?.offer),
  });
} else {
  status("refused");
}
