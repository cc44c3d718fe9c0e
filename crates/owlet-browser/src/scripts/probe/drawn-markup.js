// What is drawn, as the plain HTML from which the server makes Markdown.

const BLOCK_TAG =
  /^(h[1-6]|p|ul|ol|li|dl|dt|dd|blockquote|main|article|nav|aside|header|footer|figure|figcaption)$/;
const INLINE_TAG = /^(code|strong|b|em|i|sub|sup)$/;
/** This code and the converter recurse, so what lies deeper is given as text. */
const DEEPEST_MARKUP = 150;
/** Noncharacters stand in for what the converter would escape in every price and name. */
const UNESCAPED = { $: '\ufdd0', '&': '\ufdd1', '~': '\ufdd2' };

/** @typedef {{links: boolean, images: boolean, main_content: boolean}} MarkupStyle */
/** @typedef {{style: MarkupStyle, depth: number, isInline: boolean}} MarkupPlace */

/** @param {string} text */
const escaped = (text) => text.replace(/[&<"]/g, (it) => `&#${it.charCodeAt(0)};`);

/** @param {string} text */
const textMarkup = (text) =>
  escaped(
    text
      .replace(/[\ufdd0-\ufdd3]/g, '')
      .replace(/\$|&(?!#?\w+;)/g, (it) => UNESCAPED[/** @type {'$'} */ (it)]),
  );

/** @param {MarkupStyle} style @returns {(string | number)[]} markup, and the ids of the frames between its stretches */
function drawnMarkup(style) {
  const html = document.body ? markupOf(document.body, { style, depth: 0, isInline: false }) : '';
  return html.split('\ufdd3').map((part, index) => (index % 2 ? +part : part));
}

/** @param {Element} element @param {MarkupPlace} place @returns {string} */
function markupOf(element, place) {
  const name = tagOf(element);
  const { display, visibility, whiteSpaceCollapse } = getComputedStyle(element);
  if (display === 'none' || NEVER_DRAWN.has(name) || /^(svg|select|textarea)$/.test(name))
    return '';
  if (place.depth > DEEPEST_MARKUP) return textMarkup(element.textContent ?? '');
  if (isFrame(element))
    return areaOf(boxOf(element)) > 100 ? `\ufdd3${freshId(element)}\ufdd3` : '';
  if (name === 'br' || name === 'hr') return place.isInline ? ' ' : `<${name}>`;
  if (element instanceof HTMLImageElement) {
    const source = element.currentSrc || element.src;
    return place.style.images && /^https?:/.test(source)
      ? `<img alt="${escaped(element.alt)}" src="${escaped(source)}">`
      : '';
  }
  if (name === 'pre' && !place.isInline) return codeMarkup(/** @type {HTMLElement} */ (element));
  if (element instanceof HTMLTableElement && !place.isInline && holdsData(element, false))
    return tableMarkup(element, place);

  const link =
    element instanceof HTMLAnchorElement &&
    place.style.links &&
    /^(https?|mailto|tel):/.test(element.href) &&
    element.href;
  const within = { ...place, depth: place.depth + 1, isInline: place.isInline || !!link };
  /** @param {Node} child */
  function childMarkup(child) {
    if (child instanceof Element) return markupOf(child, within);
    const text = child instanceof Text && visibility === 'visible' ? textMarkup(child.data) : '';
    return whiteSpaceCollapse === 'collapse' || within.isInline
      ? text
      : text.replaceAll('\n', '<br>');
  }
  // What a closed `details` holds is part of the text all the same.
  const children =
    element instanceof HTMLDetailsElement ? [...element.childNodes] : childrenOf(element);
  const inside = children.map(childMarkup).join('');
  // Boxes side by side need no space between them to be apart.
  const gap = /^(inline|contents|ruby)$/.test(display) ? '' : ' ';
  // Classes help to find the article.
  const hints = place.style.main_content
    ? ` class="${escaped(`${attr(element, 'class') ?? ''} ${attr(element, 'id') ?? ''}`)}"`
    : '';
  if (!inside.trim()) return gap || inside;
  const [before, after] = [/^\s/, /\s$/].map((edge) => (edge.test(inside) ? ' ' : gap));
  if (link) return `${before}<a href="${escaped(link)}">${inside.trim()}</a>${after}`;
  if (/^(del|s|strike)$/.test(name))
    return `${UNESCAPED['~'].repeat(2)}${inside}${UNESCAPED['~'].repeat(2)}`;
  if (INLINE_TAG.test(name)) return `${gap}<${name}>${inside}</${name}>${gap}`;
  const level =
    attr(element, 'role') === 'heading' && `h${Math.min(headingLevel(element) || 2, 6)}`;
  const block =
    level || (BLOCK_TAG.test(name) ? name : !/^(inline|contents|ruby)/.test(display) && 'div');
  if (!block || place.isInline) return gap + inside + gap;
  return `<${block}${element instanceof HTMLOListElement ? ` start="${element.start}"` : hints}>${inside}</${block}>`;
}

/** @param {HTMLElement} pre */
function codeMarkup(pre) {
  const language = `${pre.className} ${pre.querySelector('code')?.className}`.match(
    /\blang(?:uage)?-([\w+#-]+)/,
  )?.[1];
  const code = pre.innerText || (pre.textContent ?? '');
  return `<pre><code${language ? ` class="language-${language}"` : ''}>${textMarkup(code)}</code></pre>`;
}

/** Markdown has one header row and no spans. @param {HTMLTableElement} table @param {MarkupPlace} place */
function tableMarkup(table, place) {
  const inCell = { ...place, depth: place.depth + 4, isInline: true };
  const grid = cellsOf(table, (cell) => markupOf(cell, inCell)).map(({ cells }) => cells);
  const width = grid.reduce((most, cells) => Math.max(most, cells.length), 0);
  const rows = grid.map((cells, index) => {
    const tag = index ? 'td' : 'th';
    return `<tr>${Array.from({ length: width }, (_, at) => `<${tag}>${cells[at] ?? ''}</${tag}>`).join('')}</tr>`;
  });
  const caption = table.caption ? `<p>${markupOf(table.caption, inCell)}</p>` : '';
  return `${caption}<table><thead>${rows[0] ?? ''}</thead><tbody>${rows.slice(1).join('')}</tbody></table>`;
}
