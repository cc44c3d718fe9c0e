// Makes elements. Strings only ever become text, never markup.

/** Typed as a field, which has every property that the panels use. @param {string} id */
export const byId = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag @param {Partial<HTMLElementTagNameMap[K]>} properties @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[K]}
 */
export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** @param {string} text */
export const muted = (text) => make('p', { className: 'muted' }, text);

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Draws a part again if its data has changed, and keeps the keyboard's place in it.
 * @param {Element} part @param {unknown} data @param {() => (Node | string)[]} draw
 */
export function redraw(part, data, draw) {
  const key = JSON.stringify(data);
  if (drawnFrom.get(part) === key) return;
  drawnFrom.set(part, key);
  const stops = () => /** @type {HTMLElement[]} */ ([...part.querySelectorAll('a, button')]);
  const focused = stops().find((it) => it === document.activeElement);
  part.replaceChildren(...draw());
  if (focused?.title)
    stops()
      .find((it) => it.title === focused.title)
      ?.focus();
}

const TOAST_MS = 6000;
let toastTimer = 0;

/** @param {unknown} problem */
export function complain(problem) {
  const toast = byId('toast');
  toast.textContent = problem instanceof Error ? problem.message : String(problem);
  toast.hidden = false;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (toast.hidden = true), TOAST_MS);
}

/** Fills the page with a message, or with no title takes it away. @param {string} title */
export function notify(title, text = '') {
  byId('notice').hidden = !title;
  byId('notice-title').textContent = title;
  byId('notice-text').textContent = text;
}

/** @param {number} ms */
export const timeOf = (ms) =>
  new Date(ms).toLocaleString([], {
    dateStyle: new Date(ms).toDateString() === new Date().toDateString() ? undefined : 'short',
    timeStyle: 'medium',
  });

/** Runs `work` now, and again after each pause, until the signal. @param {number} ms @param {AbortSignal} signal @param {() => Promise<unknown>} work */
export async function repeat(ms, signal, work) {
  while (!signal.aborted) {
    await work();
    await new Promise((resolve) => setTimeout(resolve, ms));
  }
}
