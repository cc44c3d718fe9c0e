// The page as HTML, cleaned for a caller.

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
    // XPath is quicker than a walk, which must hand each node to the script.
    const suspects = isBasic
      ? byXpath(copy, 'descendant-or-self::*[@*[starts-with(name(), "on")]]')
      : [copy, ...allIn(copy, '*')];
    for (const node of suspects) {
      for (const name of attributeNamesOf(node)) {
        if (isBasic ? name.startsWith('on') && name in node : !ESSENTIAL_ATTRIBUTE.test(name))
          dropAttribute(node, name);
      }
    }
    const walker = inert.createTreeWalker(copy, NodeFilter.SHOW_COMMENT);
    const comments = [];
    while (walker.nextNode()) comments.push(/** @type {Comment} */ (walker.currentNode));
    comments.forEach((it) => it.remove());
    return copy;
  }
  if (ids) return ids.map((id) => cleaned(elementOf(id)).innerHTML);
  const doctype = document.doctype ? new XMLSerializer().serializeToString(document.doctype) : '';
  return [doctype + (document.documentElement ? cleaned(document.documentElement).outerHTML : '')];
}
