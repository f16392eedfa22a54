// Makes elements, and brings those on the page up to date in place, so that focus, typing and open folds survive.

const SVG = "http://www.w3.org/2000/svg";
const KEPT_BY_THE_PLAYER = new Set(["open"]);

// `on` holds handlers by event, and a change of `key` makes it a new element. Text is only ever set as text.
export function element(tag, { on, key, ...attributes }, ...children) {
  const made = ["svg", "use"].includes(tag) ? document.createElementNS(SVG, tag) : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== null && value !== false) made.setAttribute(name, value === true ? "" : value);
  }
  made.handlers = on;
  made.key = key;
  made.append(...children.flat().filter((child) => child || child === 0));
  return made;
}

export function drawing(name, attributes = {}) {
  const hidden = attributes["aria-label"] ? { role: "img" } : { "aria-hidden": "true" };
  return element("svg", { ...hidden, ...attributes }, element("use", { href: `#${name}` }));
}

const alike = (old, fresh) => old.nodeName === fresh.nodeName && old.key === fresh.key;

export function update(parent, children) {
  children.forEach((fresh, place) => {
    const rest = Array.from(parent.childNodes).slice(place);
    const old = rest.find((one) => alike(one, fresh));
    if (!old) {
      parent.insertBefore(fresh, rest[0] ?? null);
      return;
    }
    // Moving an element would close its dialog and drop its focus, so those in its way go instead.
    for (const passed of rest.slice(0, rest.indexOf(old))) passed.remove();
    updateOne(old, fresh);
  });
  while (parent.childNodes.length > children.length) parent.lastChild.remove();
}

function updateOne(old, fresh) {
  if (old.nodeType === Node.TEXT_NODE) {
    if (old.data !== fresh.data) old.data = fresh.data;
    return;
  }
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (KEPT_BY_THE_PLAYER.has(name) || old.getAttribute(name) === value) continue;
    if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }
  old.handlers = fresh.handlers;
  update(old, Array.from(fresh.childNodes));
}

for (const type of ["click", "submit", "input"]) {
  document.addEventListener(type, (event) => {
    const handler = event.composedPath().find((one) => one.handlers?.[type]);
    handler?.handlers[type](event, handler);
  });
}
