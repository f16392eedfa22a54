// Draws the blocks that the table sends. Their words and their commands come with them.

import { drawing, element } from "./dom.js";

const classes = (...names) => names.filter(Boolean).join(" ");
const pressed = (state) => (state === undefined ? undefined : String(state));

// `page` has words, send(command), set(block, value), value(block), search(query), isFound(id) and foundNothing().
export function drawBlocks(blocks, page) {
  return blocks.map((block) => {
    const made = KINDS[block.kind](block, page);
    made.key = block.key ?? `${block.kind} ${block.style ?? ""}`;
    return made;
  });
}

function face(block, page) {
  return [
    block.picture && drawBlocks([block.picture], page),
    element("span", {}, element("b", {}, block.text), block.detail && element("small", {}, block.detail)),
  ];
}

function press(block, page, click) {
  const attributes = {
    type: "button",
    class: classes("button", block.style, block.tone),
    disabled: block.disabled,
    "aria-label": block.name,
    "aria-pressed": pressed(block.chosen),
    on: { click },
  };
  return element("button", attributes, ...face(block, page));
}

function stepButton(block, page, by, name) {
  const next = page.value(block) + by;
  const attributes = {
    type: "button",
    class: "button",
    "aria-label": name,
    "aria-disabled": String(next < block.least || next > block.most),
    on: { click: () => next >= block.least && next <= block.most && page.set(block, next) },
  };
  return element("button", attributes, drawing(by > 0 ? "icon-plus" : "icon-minus", { class: "icon" }));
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
      { class: classes(block.style, block.tone), "aria-live": block.live && "polite", "data-from-top": block.from_top },
      block.title && element("h2", { class: "overline" }, block.title),
      drawBlocks(block.blocks, page),
    ),

  fold: (block, page) =>
    element(
      "details",
      { open: block.open, hidden: block.found_as && !page.isFound(block.found_as) },
      element("summary", {}, ...face(block, page), drawing("icon-next", { class: "icon" })),
      element("div", { class: "stack" }, drawBlocks(block.blocks, page)),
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

  button: (block, page) => press(block, page, () => page.send(block.command)),

  // A button that opens more at the foot of the screen. Any command sent from there closes it.
  menu: (block, page) =>
    element(
      "div",
      { class: "menu" },
      press(block, page, (_, button) => button.nextSibling.showModal()),
      element(
        "dialog",
        { "aria-label": block.title, on: { click: (event, dialog) => event.target === dialog && dialog.close() } },
        element(
          "div",
          { class: "stack" },
          element("h2", { class: "heading" }, block.title),
          drawBlocks(block.blocks, page),
          press({ text: page.words.close, style: "quiet" }, page, (_, button) => button.closest("dialog").close()),
        ),
      ),
    ),

  stepper: (block, page) =>
    element(
      "div",
      { class: classes("stepper", block.style), role: "group", "aria-label": block.text },
      element("div", { class: "label" }, ...face(block, page)),
      stepButton(block, page, -1, block.less),
      element("output", {}, figure(page.value(block), block.signed)),
      stepButton(block, page, 1, block.more),
    ),

  options: (block, page) =>
    element(
      "div",
      { class: classes("options", block.style), role: "group", "aria-label": block.text },
      block.options.map((one) =>
        press({ ...one, chosen: one.value === page.value(block) }, page, () => page.set(block, one.value)),
      ),
    ),

  tick: (block, page) =>
    element(
      "button",
      {
        type: "button",
        class: "tick",
        role: "checkbox",
        "aria-checked": String(page.value(block) === block.values[1]),
        disabled: block.disabled,
        on: { click: () => page.set(block, block.values[page.value(block) === block.values[1] ? 0 : 1]) },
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

  // What was typed stays until the table has taken it.
  form: (block, page) => {
    async function submit(event, form) {
      event.preventDefault();
      if (form.sending) return;
      const typed = Array.from(form.querySelectorAll("input"), (input) => [
        input.name,
        { number: input.valueAsNumber, checkbox: input.checked }[input.type] ?? input.value,
      ]);
      form.sending = true;
      if (await page.send({ ...block.command, ...Object.fromEntries(typed) })) form.reset();
      form.sending = false;
    }
    return element(
      "form",
      { class: "stack", on: { submit } },
      drawBlocks(block.blocks, page),
      element("button", { class: "button primary" }, element("b", {}, block.text)),
    );
  },

  search: (block, page) =>
    element(
      "div",
      { class: "stack" },
      element("input", {
        type: "search",
        maxlength: 100,
        placeholder: block.text,
        "aria-label": block.text,
        on: { input: (_, input) => page.search(input.value) },
      }),
      element("p", { class: "muted", role: "status" }, page.foundNothing() && block.nothing),
    ),
};
