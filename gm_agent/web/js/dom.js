// Builds elements. Every string becomes a text node, so no text is ever read as markup.

/** @typedef {Node | string | null | undefined | false} Child */

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Record<string, unknown>} [attributes] A function under `onclick` is a listener.
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") {
      element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    } else if (value !== false && value != null) {
      element.setAttribute(name, value === true ? "" : String(value));
    }
  }
  return fill(element, ...children);
}

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return fill(element, ...children);
}

/**
 * A titled part of a panel, or nothing if it would be empty.
 * @param {string} title
 * @param {Child[]} children
 */
export function section(title, ...children) {
  return children.some(Boolean) && h("section", {}, h("h2", {}, title), ...children);
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
  return element;
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} text */
export function announce(text) {
  const line = h("p", {}, text);
  byId("live").append(line);
  setTimeout(() => line.remove(), 20000);
}

/** @param {unknown} error */
export function complain(error) {
  const message = error instanceof Error ? error.message : String(error);
  const inside = document.querySelector("dialog[open] .problem");
  const close = button("Dismiss", () => fill(byId("alert")), "quiet");
  if (inside) fill(inside, message);
  else fill(byId("alert"), message, close);
  byId("alert").dataset.code = /** @type {{code?: string}} */ (error).code ?? "";
}

/** Takes down a complaint that the server cannot be reached. */
export function reconnected() {
  if (byId("alert").dataset.code === "offline") fill(byId("alert"));
}

/**
 * A button that is disabled while its action runs, and shows that action's failure.
 * @param {Child} label
 * @param {() => unknown} action
 */
export function button(label, action, style = "") {
  const made = h("button", { type: "button", class: style }, label);
  made.addEventListener("click", () => attempt(made, action));
  return made;
}

/**
 * @param {HTMLButtonElement} control
 * @param {() => unknown} action
 */
export async function attempt(control, action) {
  fill(byId("alert"));
  try {
    const work = action();
    if (!(work instanceof Promise)) return;
    const focused = document.activeElement === control;
    control.disabled = true;
    await work.finally(() => {
      control.disabled = false;
      if (focused && document.activeElement === document.body) control.focus();
    });
  } catch (error) {
    complain(error);
  }
}

/**
 * @param {string} label
 * @param {() => unknown} action
 * @param {Child[]} fields
 */
export function form(label, action, ...fields) {
  const submit = h("button", { class: "primary" }, label);
  const made = h("form", { class: "bar" }, ...fields, submit);
  made.addEventListener("submit", (event) => {
    event.preventDefault();
    attempt(submit, action);
  });
  return made;
}

/** @param {[string, string][]} options Each is a value and its label. */
export function select(options) {
  return h("select", {}, ...options.map(([value, label]) => h("option", { value }, label)));
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export function field(label, control) {
  return h("label", {}, label, control);
}

/**
 * @param {string} title
 * @param {Child[]} children
 */
export function dialog(title, ...children) {
  const made = h("dialog", { "aria-label": title, onclose: () => made.remove() });
  const problem = h("p", { class: "problem", role: "alert" });
  const close = button("Close", () => made.close());
  made.append(h("div", {}, h("h2", {}, title), ...children, problem, close));
  document.body.append(made);
  made.showModal();
  return made;
}

/**
 * @param {string} question
 * @param {string} verb
 * @param {() => Promise<unknown>} action
 */
export function confirm(question, verb, action) {
  const go = button(verb, () => action().then(() => shown.close()), "primary");
  const shown = dialog(question, go);
}

/** @param {string} text */
export function paragraphs(text) {
  return text.split("\n\n").map((part) => h("p", {}, part));
}

/**
 * @param {string} name
 * @param {Blob} data
 */
export function save(name, data) {
  const href = URL.createObjectURL(data);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}
