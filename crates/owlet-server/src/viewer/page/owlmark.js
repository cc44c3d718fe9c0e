// The text that the agent sees. A handle in it and its control on the screen light each other up.

import { byId, make, redraw } from './dom.js';
import { line, pointOf } from './line.js';

/** @typedef {{handle: string, x: number, y: number, width: number, height: number}} Mark */

const [text, screen, spot] = [byId('render'), byId('screen'), byId('spot')];
/** @type {Mark[]} */
let marks = [];

/** @param {Mark | undefined} mark */
function light(mark) {
  spot.hidden = !mark;
  for (const handle of text.querySelectorAll('button'))
    handle.classList.toggle('lit', handle.title === mark?.handle);
  if (!mark || !line.state) return;
  const [width, height] = line.state.viewport;
  const percent = (/** @type {number} */ share) => `${share * 100}%`;
  Object.assign(spot.style, {
    left: percent(mark.x / width),
    top: percent(mark.y / height),
    width: percent(mark.width / width),
    height: percent(mark.height / height),
  });
}

/** @param {string} handle */
function handleButton(handle) {
  const on = () => light(marks.find((it) => it.handle === handle));
  const off = () => light(undefined);
  return make(
    'button',
    {
      className: 'handle',
      title: handle,
      onmouseenter: on,
      onfocus: on,
      onmouseleave: off,
      onblur: off,
    },
    `#${handle}`,
  );
}

/** @param {{render: string, marks: Mark[]}} view */
export function showView(view) {
  marks = view.marks;
  light(marks.find((it) => it.handle === text.querySelector('.lit')?.getAttribute('title')));
  // A page cannot write `[#`.
  const parts = view.render.split(/(?<=\[)#([a-zA-Z]\d+)/);
  redraw(text, view.render, () =>
    parts.map((part, index) => (index % 2 ? handleButton(part) : part)),
  );
}

screen.addEventListener('mouseleave', () => light(undefined));
screen.addEventListener('mousemove', (event) => {
  const { x, y } = pointOf(event, screen);
  const under = marks.filter(
    (it) => x >= it.x && y >= it.y && x < it.x + it.width && y < it.y + it.height,
  );
  light(under.sort((a, b) => a.width * a.height - b.width * b.height)[0]);
  const lit = text.querySelector('.lit')?.getBoundingClientRect();
  const { top, bottom, height } = text.getBoundingClientRect();
  if (lit && (lit.top < top || lit.bottom > bottom)) text.scrollTop += lit.top - top - height / 2;
});
