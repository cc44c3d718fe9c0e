// The page as HTML: cleaned for a caller, or reduced to what is drawn, for Markdown.

const NOT_CONTENT =
  'script:not([type*="json" i]), style, noscript, template, link[rel~="stylesheet" i], link[rel~="preload" i]';
const NOT_ESSENTIAL = `${NOT_CONTENT}, script, meta, link, svg, canvas, input[type="hidden" i]`;
const ESSENTIAL_ATTRIBUTE =
  /^(id|class|href|src|alt|title|name|type|value|role|for|lang|action|placeholder|checked|selected|disabled|colspan|rowspan|datetime|content|aria-label|item\w+)$/;

/** @type {(element: Element) => string[]} */
const attributeNamesOf = unshadowed(Element.prototype, 'getAttributeNames');
/** @type {(element: Element, name: string) => void} */
const dropAttribute = unshadowed(Element.prototype, 'removeAttribute');
/** @type {(element: Element, selector: string) => NodeListOf<Element>} */
const allIn = unshadowed(Element.prototype, 'querySelectorAll');

/** @param {number[] | null} ids @param {string} level @returns {string[]} */
function cleanHtml(ids, level) {
  // Nothing loads or runs in a document without a window.
  const inert = document.implementation.createHTMLDocument('');
  /** @param {Element} element */
  function cleaned(element) {
    if (level === 'none' || level === 'minimal') return element;
    const copy = inert.importNode(element, true);
    const isBasic = level === 'basic';
    allIn(copy, isBasic ? NOT_CONTENT : NOT_ESSENTIAL).forEach((it) => it.remove());
    const walker = inert.createTreeWalker(copy, NodeFilter.SHOW_ELEMENT | NodeFilter.SHOW_COMMENT);
    const comments = [];
    for (let node = /** @type {Node | null} */ (copy); node; node = walker.nextNode()) {
      if (node instanceof Comment) comments.push(node);
      if (!(node instanceof Element)) continue;
      for (const name of attributeNamesOf(node)) {
        if (isBasic ? name.startsWith('on') && name in node : !ESSENTIAL_ATTRIBUTE.test(name))
          dropAttribute(node, name);
      }
    }
    comments.forEach((it) => it.remove());
    return copy;
  }
  if (ids) return ids.map((id) => cleaned(elementOf(id)).innerHTML);
  const doctype = document.doctype ? new XMLSerializer().serializeToString(document.doctype) : '';
  return [doctype + (document.documentElement ? cleaned(document.documentElement).outerHTML : '')];
}

const MEANINGFUL_TAG =
  /^(h[1-6]|p|ul|ol|li|dl|dt|dd|pre|code|blockquote|strong|b|em|i|del|s|sub|sup|br|hr|main|article|nav|aside|header|footer|figure|figcaption)$/;
const TABLE_TAG = /^(table|caption|thead|tbody|tfoot|tr|th|td)$/;
/** The converter recurses, so deeper wrappers are left out. */
const DEEPEST_MARKUP = 150;

/** Stands in for `$`, which the converter would escape in every price. */
const DOLLAR = '\ufdd0';

/** @param {string} text */
const escaped = (text) => text.replace(/[&<"]/g, (it) => `&#${it.charCodeAt(0)};`);

/**
 * @param {{links: boolean, images: boolean, main_content: boolean}} style
 * @returns {(string | number)[]} markup, and the ids of the frames between its stretches
 */
function drawnMarkup(style) {
  /** @type {(string | number)[]} */
  const parts = [];
  let html = '';
  /** @type {(string | {node: Node, depth: number, isShown: boolean, inData: boolean})[]} closing tags and nodes */
  const stack = document.body
    ? [{ node: document.body, depth: 0, isShown: true, inData: false }]
    : [];
  for (let next; (next = stack.pop());) {
    if (typeof next === 'string') {
      html += next;
      continue;
    }
    const { node, depth } = next;
    if (node instanceof Text && next.isShown) html += escaped(node.data).replaceAll('$', DOLLAR);
    if (!(node instanceof Element)) continue;
    const name = tagOf(node);
    const { display, visibility } = getComputedStyle(node);
    if (display === 'none' || NEVER_DRAWN.has(name) || /^(svg|select|textarea)$/.test(name))
      continue;
    if (isFrame(node)) {
      if (areaOf(boxOf(node)) <= 100) continue;
      parts.push(html, freshId(node));
      html = '';
      continue;
    }
    if (node instanceof HTMLImageElement) {
      const source = node.currentSrc || node.src;
      if (style.images && /^https?:/.test(source))
        html += `<img alt="${escaped(node.alt)}" src="${escaped(source)}">`;
      continue;
    }
    const inData = node instanceof HTMLTableElement ? holdsData(node, false) : next.inData;
    const [tag, attributes] = markupFor(node, display, inData, style);
    const wraps = tag && depth < DEEPEST_MARKUP;
    // Boxes side by side need no space between them to be apart.
    if (/^inline-/.test(display) || (tag === 'a' && display !== 'inline')) {
      html += ' ';
      stack.push(' ');
    }
    html += wraps ? `<${tag}${attributes}>` : tag ? ' ' : '';
    if (wraps && !/^[bh]r$/.test(tag)) stack.push(`</${tag}>`);
    // What a closed `details` holds is part of the text all the same.
    const children = node instanceof HTMLDetailsElement ? [...node.childNodes] : childrenOf(node);
    const isShown = visibility === 'visible';
    for (const child of children.reverse())
      stack.push({ node: child, depth: depth + (wraps ? 1 : 0), isShown, inData });
  }
  return [...parts, html];
}

/**
 * @param {Element} element @param {string} display @param {boolean} inData whether its table holds data
 * @param {{links: boolean, main_content: boolean}} style @returns {[string, string]} a tag, if any, and its attributes
 */
function markupFor(element, display, inData, style) {
  const name = tagOf(element);
  /** @param {string[]} names */
  const kept = (...names) =>
    names
      .map((it) => (attr(element, it) ? ` ${it}="${escaped(attr(element, it) ?? '')}"` : ''))
      .join('');
  if (
    element instanceof HTMLAnchorElement &&
    style.links &&
    /^(https?|mailto|tel):/.test(element.href)
  )
    return ['a', ` href="${escaped(element.href)}"`];
  // Markdown has no table without a header row.
  const isInFirstRow = name === 'td' && Reflect.get(element.parentElement ?? {}, 'rowIndex') === 0;
  if (inData && isInFirstRow) return ['th', kept('colspan', 'rowspan')];
  if (inData && TABLE_TAG.test(name)) return [name, kept('colspan', 'rowspan')];
  // Classes tell a code block's language, and help to find the article.
  const hints = style.main_content || name === 'code' || name === 'pre' ? kept('class', 'id') : '';
  if (MEANINGFUL_TAG.test(name)) return [name, name === 'ol' ? kept('start') : hints];
  if (attr(element, 'role') === 'heading')
    return [`h${Math.min(headingLevel(element) || 2, 6)}`, ''];
  return [/^(inline|contents|ruby)/.test(display) ? '' : 'div', hints];
}
