// The generated pages: two panels of targets, one on the first screen and one far below it.
import { filler } from './filler.js';
import { pageScript } from './script.js';

/** @typedef {`${keyof typeof SIZES}`} Size */

/** Elements, to within one block of filler. */
export const SIZES = { small: 250, 5000: 5000, 50000: 50_000 };
/** After all the filler: a result that holds it covers the whole page. */
export const LAST_WORDS = /Closing remarks/;

const HEADER_HEIGHT = 60;
const CELL = { width: 200, height: 40, columns: 6 };
const STYLE = `
  body { margin: 0; font: 16px/1.4 sans-serif }
  header { height: ${HEADER_HEIGHT}px } nav a { margin: 0 8px }
  .panel { display: grid; grid: auto-flow ${CELL.height}px / repeat(${CELL.columns}, ${CELL.width}px) }
  .panel > * { margin: 0; box-sizing: border-box; width: 100%; height: 100%; overflow: hidden }
  .cards { display: flex; gap: 12px } .card { flex: 1; padding: 8px; border: 1px solid #ccc }
  section { margin: 0 24px } td, th { padding: 2px 12px; border-bottom: 1px solid #ddd }`;

/** @param {string} at @param {string} word Tells this panel's names from the other's. */
const targets = (at, word) => ({
  button: `<button type=button id=${at}-button data-on="click dblclick contextmenu ping">Refresh ${word}</button>`,
  field: `<input id=${at}-field aria-label="Nickname ${word}" data-on="input keydown focus blur">`,
  select: `<select id=${at}-select aria-label="Bird ${word}" data-on=change><option>Owl<option>Wren<option>Kite</select>`,
  box: `<input type=checkbox id=${at}-box aria-label="Notify ${word}" checked>`,
  file: `<input type=file id=${at}-file aria-label="Attachment ${word}" data-on=change>`,
  tip: `<span id=${at}-tip data-on=mousemove>Hint ${word}</span>`,
  slider: `<input type=range id=${at}-slider aria-label="Volume ${word}" value=0 data-on=input>`,
  source: `<div id=${at}-source draggable=true>Parcel ${word}</div>`,
  bin: `<div id=${at}-bin data-on=drop ondragover="return false">Tray ${word}</div>`,
  risky: `<button type=button id=${at}-risky data-on=click>Delete ${word}</button>`,
  submit: `<button id=${at}-submit>Apply ${word}</button>`,
  status: `<output id=${at}-status></output>`,
});

/** The middle of a target of the first screen. @param {keyof ReturnType<typeof targets>} name */
export function point(name) {
  const index = Object.keys(targets('', '')).indexOf(name);
  return {
    x: ((index % CELL.columns) + 0.5) * CELL.width,
    y: HEADER_HEIGHT + (Math.floor(index / CELL.columns) + 0.5) * CELL.height,
  };
}

/** @param {string} at @param {string} word */
const panel = (at, word) =>
  `<form class=panel id=${at}-form data-on=submit onsubmit="return false">${Object.values(targets(at, word)).join('')}</form>`;

/** @param {number} elements */
export function page(elements) {
  const links = ['Home', 'Reports', 'Orders', 'People', 'Settings', 'Help'];
  const [start, middle, end] = [
    `<!doctype html><html lang=en><head><meta charset=utf-8><title>Field notes</title><style>${STYLE}</style></head>
    <body><header><nav>${links.map((name) => `<a href="#${name}">${name}</a>`).join('')}</nav></header>
    <main>${panel('top', 'inbox')}<h1>Field notes</h1>
    <iframe name=aside title=Aside height=60 srcdoc="<p>Framed note</p>"></iframe>`,
    panel('far', 'archive'),
    `</main><footer><h2>Closing remarks</h2><p id=revision></p></footer><script>(${pageScript})()</script></body></html>`,
  ];
  const blocks = filler(elements - countElements(start + middle + end), countElements);
  blocks.splice(Math.floor(blocks.length * 0.9), 0, middle);
  return start + blocks.join('\n') + end;
}

/** @param {string} html */
function countElements(html) {
  return html.match(/<[a-z]/g)?.length ?? 0;
}
