// Draws the blocks that the table sends. Their words and their commands come with them.

import { drawing, element } from "./dom.js";
import { withField } from "./intents.js";
import { steadily } from "./thumb.js";

const classes = (...names) => names.filter(Boolean).join(" ");
const pressed = (state) => (state === undefined ? undefined : String(state));

const LABELLED = new Set(["button", "menu", "stepper", "options", "tick", "search"]);

// Gives each block a `key` among its neighbours and an `id` on the page, which last while it means the same.
export function named(blocks, within, all = new Map()) {
  for (const block of blocks) {
    const label = LABELLED.has(block.kind) ? (block.name ?? block.text) : [block.style, block.title];
    let key = `${block.kind} ${block.key ?? label}`;
    while (all.has(`${within}/${key}`)) key += "+";
    all.set(`${within}/${key}`, Object.assign(block, { key, id: `${within}/${key}` }));
    named(block.blocks ?? [], block.id, all);
  }
  return all;
}

// `page` has words, notice, fetched, inSight, send(block), set(block, change), value(block), onTap(act) and draw().
export function drawBlocks(blocks, page) {
  return blocks.map((block) => Object.assign(KINDS[block.kind](block, page), { key: block.key }));
}

function face(block, page) {
  return [
    block.picture && drawBlocks([block.picture], page),
    element(
      "span",
      {},
      element("b", {}, block.text),
      block.detail && element("small", {}, block.detail),
      block.badge && element("small", { class: "badge" }, block.badge),
    ),
  ];
}

// One that `repeats` may be tapped again at once.
function press(block, page, act, repeats = false) {
  const attributes = {
    type: "button",
    class: classes("button", block.style, block.tone),
    disabled: block.disabled,
    "aria-label": block.name,
    "aria-pressed": pressed(block.chosen),
    own: { repeats, meaning: block.meaning },
    on: { click: page.onTap(act) },
  };
  return element("button", attributes, ...face(block, page));
}

function stepButton(block, page, by, name) {
  const step = (value) => (value + by < block.least || value + by > block.most ? value : value + by);
  const spent = step(page.value(block)) === page.value(block);
  const attributes = {
    type: "button",
    class: classes("button", spent && "spent"),
    "aria-label": name,
    own: { repeats: true, spent },
    on: { click: page.onTap(() => spent || page.set(block, step)) },
  };
  return element("button", attributes, drawing(by > 0 ? "icon-plus" : "icon-minus", { class: "icon" }));
}

// By id, so that a fold is as it was left when its tab is opened again.
const unfolded = new Map();
const dialogs = new Map();

function isOpen(block) {
  if (block.kind === "fold") return unfolded.get(block.id) ?? Boolean(block.open);
  return Boolean(dialogs.get(block.id)?.open && dialogs.get(block.id).isConnected);
}

const drawInside = (block, page) => drawBlocks(block.blocks, { ...page, inSight: page.inSight && isOpen(block) });

function toggle(block, fold, page) {
  steadily(() => void unfolded.set(block.id, fold.toggleAttribute("open")));
  page.draw();
}

function openMenu(block, dialog, page) {
  dialogs.set(block.id, dialog);
  dialog.onclose = () => page.draw();
  page.dismiss();
  steadily(() => dialog.showModal());
  page.draw();
}

const close = (control) => steadily(() => control.closest("dialog")?.close());

export function drawNotice(page) {
  const { text, offer } = page.notice;
  const accept = (button) => {
    for (const form of button.closest("dialog")?.querySelectorAll("form") ?? []) form.reset();
    close(button);
    return page.send(offer);
  };
  return [text && element("p", {}, text), offer && press(offer, page, accept)].filter(Boolean);
}

function drawFound(block, page) {
  const { found, failed } = page.fetched.of(block, page.inSight);
  const remark = failed ? page.words.not_fetched : found?.length === 0 && block.nothing;
  return [
    element("p", { class: "muted", role: "status" }, remark),
    element("div", { class: "stack found" }, drawBlocks(found ?? block.blocks ?? [], page)),
  ];
}

async function sendAndEmpty(found, search, page) {
  if (await page.send(found)) page.fetched.empty(search);
}

function figure(value, signed) {
  return value < 0 ? `−${-value}` : `${signed && value ? "+" : ""}${value}`;
}

const KINDS = {
  text: (block) =>
    element(block.style === "heading" ? "h2" : "p", { class: classes(block.style, block.tone) }, block.text),

  pair: (block) =>
    element(
      "p",
      { class: classes("pair", block.style, block.tone) },
      element("span", {}, block.text),
      element("b", {}, block.value),
    ),

  group: (block, page) =>
    element(
      "div",
      {
        class: classes(block.style, block.tone),
        "aria-live": block.live && "polite",
        "data-from-top": block.from_top,
        "data-calls": block.calls,
      },
      block.title && element("h2", { class: "overline" }, block.title),
      drawBlocks(block.blocks, page),
    ),

  fold: (block, page) =>
    element(
      "details",
      { open: isOpen(block) },
      element(
        "summary",
        { on: { click: page.onTap((summary) => toggle(block, summary.parentNode, page)) } },
        ...face(block, page),
        drawing("icon-next", { class: "icon" }),
      ),
      element("div", { class: "stack" }, drawInside(block, page)),
    ),

  token: (block) =>
    element(
      "span",
      { class: classes("token", block.style, block.faded && "faded") },
      drawing(`token-${block.token}`, { "aria-label": block.name }),
      block.text && element("span", {}, block.text),
    ),

  icon: (block) => drawing(`icon-${block.icon}`, { class: classes("icon", block.style) }),

  die: (block) =>
    element("span", { class: classes("die", block.style), role: "img", "aria-label": block.name }, block.text),

  button: (block, page) =>
    press(block, page, async (button) => {
      const dialog = block.stays ? null : button.closest("dialog");
      if (dialog && !block.waits) close(dialog);
      if ((await page.send(block)) && dialog && block.waits) close(dialog);
    }),

  // A button that opens more at the foot of the screen.
  menu: (block, page) =>
    element(
      "div",
      { class: "menu" },
      press(block, page, (button) => openMenu(block, button.nextSibling, page)),
      element(
        "dialog",
        {
          "aria-label": block.title,
          on: { click: (event, dialog) => event.target === dialog && page.onTap(close)(event, dialog) },
        },
        element(
          "div",
          { class: "stack" },
          element("h2", { class: "heading", tabindex: -1, autofocus: true }, block.title),
          drawInside(block, page),
          element(
            "div",
            { class: "foot", key: "foot" },
            element("div", { class: "notice", role: "alert" }, isOpen(block) && drawNotice(page)),
            press({ text: page.words.close, style: "quiet" }, page, close),
          ),
        ),
      ),
    ),

  stepper: (block, page) =>
    element(
      "div",
      { class: classes("stepper", block.style), role: "group", "aria-label": block.text },
      element("div", { class: "label" }, ...face(block, page)),
      stepButton(block, page, -1, block.less),
      element(
        "output",
        {},
        figure(page.value(block), block.signed),
        block.out_of && element("small", {}, `/${block.out_of}`),
      ),
      stepButton(block, page, 1, block.more),
    ),

  options: (block, page) =>
    element(
      "div",
      { class: classes("options", block.style), role: "group", "aria-label": block.text },
      block.options.map((one) =>
        press(
          { ...one, chosen: one.value === (page.value(block) ?? null) },
          page,
          () => page.set(block, () => one.value),
          true,
        ),
      ),
    ),

  tick: (block, page) =>
    element(
      "button",
      {
        type: "button",
        class: "tick",
        role: "checkbox",
        "aria-checked": String(page.value(block)),
        disabled: block.disabled,
        on: {
          click: page.onTap(() => {
            const wanted = !page.value(block);
            page.set(block, () => wanted);
          }),
        },
      },
      drawing("icon-tick", { class: "icon" }),
      ...face(block, page),
    ),

  entry: (block) =>
    element(
      "label",
      { class: "entry" },
      element("span", {}, block.text),
      element("input", { name: block.field, autocomplete: "off", ...block.input }),
    ),

  // What was typed stays until the table has taken it. Enter in a field presses its button.
  form: (block, page) => {
    async function submit({ form }) {
      if (!form.reportValidity()) return;
      let { command } = block;
      for (const input of form.querySelectorAll("input")) {
        command = withField(command, input.name, input.type === "number" ? input.valueAsNumber : input.value);
      }
      if (!(await page.send({ command }))) return;
      form.reset();
      if (!block.stays) close(form);
    }
    const attributes = { class: "button primary", on: { click: page.onTap(submit) } };
    const button = element("button", attributes, element("b", {}, block.text));
    return element("form", { class: "stack" }, drawBlocks(block.blocks, page), button);
  },

  fetched: (block, page) => element("div", { class: "stack fetched" }, drawFound(block, page)),

  // One that `empties` does so once this player has taken what it found.
  search: (block, page) =>
    element(
      "div",
      { class: "stack search" },
      element("input", {
        type: "search",
        key: page.fetched.of(block, page.inSight).emptied,
        value: page.fetched.of(block, page.inSight).query,
        maxlength: 100,
        placeholder: block.text,
        "aria-label": block.text,
        on: { input: (_, input) => page.fetched.type(block, input.value) },
      }),
      drawFound(block, block.empties ? { ...page, send: (found) => sendAndEmpty(found, block, page) } : page),
    ),
};
