// Runs in each generated page, as source text. Cases call the globals that it makes.

export function pageScript() {
  /** @param {string} id */
  const el = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
  /** @type {Set<string>} */
  const events = new Set();
  let changes = 0;

  for (const target of document.querySelectorAll('[data-on]')) {
    const status = el(target.id.replace(/-.*/, '-status'));
    for (const type of String(target.getAttribute('data-on')).split(' ')) {
      target.addEventListener(type, () => {
        events.add(`${target.id} ${type}`);
        status.textContent = `${type} ${++changes}`;
      });
    }
  }

  /** Reading `innerText` makes the page lay the answer out. @param {string} id @param {string} type */
  const saw = (id, type) =>
    events.has(`${id} ${type}`) && el(id.replace(/-.*/, '-status')).innerText !== '';

  /** @param {string} id */
  function onScreen(id) {
    const { top, bottom } = el(id).getBoundingClientRect();
    return bottom > 0 && top < innerHeight;
  }

  /** Ends once the page is drawn, so that no call pays for this. @param {() => void} [setup] */
  async function reset(setup) {
    /** @type {HTMLElement | null} */ (document.activeElement)?.blur();
    getSelection()?.removeAllRanges();
    scrollTo(0, 0);
    for (const at of ['top', 'far']) /** @type {HTMLFormElement} */ (el(`${at}-form`)).reset();
    setup?.();
    for (const at of ['top', 'far']) el(`${at}-status`).textContent = '';
    el('revision').textContent = `Revision ${++changes}`;
    await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
    events.clear();
  }

  Object.assign(window, { el, saw, onScreen, reset });
  Reflect.get(document, 'modelContext')?.registerTool({
    name: 'add',
    description: 'Adds one',
    execute: (/** @type {{n: number}} */ { n }) => ({ total: n + 1 }),
  });
}
