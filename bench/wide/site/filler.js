// Ordinary content, the same in every run.

const WORDS = `amber annual basin border bright canal cedar coast copper delta early estate field
  forest garden granite harbour hollow island journal lantern ledger market meadow north orchard
  parish quarry record river season signal summit survey timber valley western willow winter
  yield`.split(/\s+/);

/** @param {number} elements @param {(html: string) => number} count */
export function filler(elements, count) {
  let state = 1;
  /** Park and Miller's generator. @param {number} low @param {number} high */
  const between = (low, high) => low + ((state = (state * 48271) % 2147483647) % (high - low + 1));
  /** @param {number} low @param {number} high @param {() => string} make */
  const some = (low, high, make, glue = '') =>
    Array.from({ length: between(low, high) }, make).join(glue);
  /** @param {number} low @param {number} high */
  const words = (low, high) => some(low, high, () => WORDS[between(0, WORDS.length - 1)], ' ');
  const link = () => `<a href="/item/${between(1, 99_999)}">${words(2, 3)}</a>`;
  const price = () => `$${between(1, 999)}.${between(10, 99)}`;
  const paragraph = () =>
    `<p>${words(10, 30)} ${link()} ${words(5, 20)} <em>${words(1, 2)}</em>.</p>`;
  const row = () =>
    `<tr><td>${link()}</td><td>${words(1, 2)}</td><td>${between(1, 500)}</td><td>${price()}</td></tr>`;
  const card = () =>
    `<article class=card><h3>${words(2, 3)}</h3><p>${words(8, 16)}</p><span>${price()}</span> <button>Add ${words(1, 1)}</button></article>`;
  const field = () => `<p><label>${words(1, 2)} <input name=f${between(1, 999)}></label></p>`;
  const option = () => `<option>${words(1, 1)}</option>`;
  const kinds = [
    () => some(2, 5, paragraph),
    () => `<ul>${some(4, 10, () => `<li>${link()} ${words(2, 6)}</li>`)}</ul>`,
    () => `<div class=cards>${some(3, 4, card)}</div>`,
    () =>
      `<table><thead><tr><th>Name</th><th>Place</th><th>Count</th><th>Price</th></tr></thead><tbody>${some(4, 12, row)}</tbody></table>`,
    () =>
      `<form>${some(2, 4, field)}<select aria-label="${words(1, 1)}">${some(3, 6, option)}</select> <button>Save</button></form>`,
    () => `<nav aria-label="${words(2, 2)}">${some(3, 6, link)}</nav>`,
  ];

  const blocks = [];
  for (let left = elements; left > 0;) {
    // Each kind once, so that the small page has them all.
    /** @type {() => string} */
    const kind = kinds[blocks.length] ?? kinds[between(0, kinds.length - 1)];
    const block = `<section><h2>${words(2, 4)}</h2>${kind()}</section>`;
    blocks.push(block);
    left -= count(block);
  }
  return blocks;
}
