// Finds elements by CSS, XPath, text or label. words.js takes over where none of those apply.

const HAS_TEXT =
  /(:not\()?:(has-text|text|text-is)\(\s*("(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|[^)]*)\s*\)|:visible\b/;

/** Splits at a separator that is outside quotes and brackets. @param {string} text @param {string} separator */
function splitOutside(text, separator) {
  const parts = [''];
  let [depth, quote] = [0, ''];
  for (let at = 0; at < text.length; at++) {
    let piece = text[at];
    if (piece === '\\') piece += text[++at] ?? '';
    else if (quote) quote = piece === quote ? '' : quote;
    else if (piece === '"' || (piece === "'" && depth)) quote = piece;
    else if ('([)]'.includes(piece)) depth += '(['.includes(piece) ? 1 : -1;
    else if (!depth && text.startsWith(separator, at)) {
      at += separator.length - 1;
      parts.push('');
      continue;
    }
    parts[parts.length - 1] += piece;
  }
  return parts.map((part) => part.trim());
}

/** @param {string} text */
const unquote = (text) => text.match(/^(["'])(.*)\1$/s)?.[2].replace(/\\(.)/g, '$1');

/** @param {string} wanted quoted for an exact match, or /a pattern/ @returns {(text: string) => boolean} */
function textMatcher(wanted) {
  const exact = unquote(wanted);
  if (exact !== undefined) return (text) => squash(text) === squash(exact);
  const pattern = wanted.match(/^\/(.+)\/([imsu]*)$/s);
  if (pattern) return (text) => new RegExp(pattern[1], pattern[2]).test(text);
  const part = squash(wanted).toLowerCase();
  return (text) => squash(text).toLowerCase().includes(part);
}

/** @param {Element} element */
const ownWords = (element) =>
  element instanceof HTMLInputElement && controlRole(element) === 'button'
    ? element.value
    : (element.textContent ?? '');

/** @param {Element | Document} scope @param {string} css through shadow roots too */
function byPlainCss(scope, css) {
  const found = [...scope.querySelectorAll(css)];
  const inScope = (/** @type {Document | ShadowRoot} */ root) =>
    root instanceof ShadowRoot &&
    root.isConnected &&
    (scope instanceof Document || holds(scope, root.host));
  return found.concat(
    allRoots()
      .filter(inScope)
      .flatMap((root) => [...root.querySelectorAll(css)]),
  );
}

/** @param {Element | Document} scope @param {string} css @returns {Element[]} */
function byCss(scope, css) {
  if (!HAS_TEXT.test(css)) return byPlainCss(scope, css);
  const found = splitOutside(css, ',').flatMap((part) => {
    const head = part.slice(0, part.match(HAS_TEXT)?.index);
    return narrow(
      byPlainCss(scope, /(^|[\s>+~])$/.test(head) ? `${head}*` : head),
      part.slice(head.length),
    );
  });
  return [...new Set(found)].sort((a, b) =>
    a.compareDocumentPosition(b) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1,
  );
}

/** Applies what follows a compound selector's plain part. @param {Element[]} elements @param {string} rest @returns {Element[]} */
function narrow(elements, rest) {
  if (!rest) return elements;
  if (/^[\s>]/.test(rest)) return elements.flatMap((element) => byCss(element, `:scope${rest}`));
  const match = rest.match(HAS_TEXT);
  if (match?.index !== 0) {
    const plain = rest.slice(0, match?.index).split(/(?=[\s>])/)[0];
    return narrow(
      elements.filter((element) => is(element, plain)),
      rest.slice(plain.length),
    );
  }
  const [whole, negated, kind, text] = match;
  const test = kind && textMatcher(kind === 'text-is' ? text : (unquote(text) ?? text));
  const kept = elements.filter(
    (element) => (test ? test(ownWords(element)) : isDrawn(element)) !== !!negated,
  );
  return narrow(kept, rest.slice(whole.length + (negated ? 1 : 0)));
}

/** @param {Element | Document} scope @param {string} path */
function byXpath(scope, path) {
  const relative = scope instanceof Element && path.startsWith('/') ? `.${path}` : path;
  const result = document.evaluate(relative, scope, null, XPathResult.ORDERED_NODE_SNAPSHOT_TYPE);
  const nodes = Array.from({ length: result.snapshotLength }, (_, index) =>
    result.snapshotItem(index),
  );
  return nodes.flatMap(
    (node) =>
      (node instanceof Element
        ? node
        : node instanceof Attr
          ? node.ownerElement
          : node?.parentElement) ?? [],
  );
}

/** @param {Element | Document} scope @param {string} wanted the smallest elements with that text */
function byText(scope, wanted) {
  const test = textMatcher(wanted);
  const all = byPlainCss(scope, ':not(html, head, head *, script, style, noscript)').filter(
    (element) => test(ownWords(element)),
  );
  const parents = new Set(all.map((element) => element.parentElement));
  return all.filter(
    (element) =>
      !parents.has(/** @type {HTMLElement} */ (element)) && !holdsOnlyCode(element, test),
  );
}

/** @param {Element} element @param {(text: string) => boolean} test */
const holdsOnlyCode = (element, test) =>
  [...element.children].some((child) => NEVER_DRAWN.has(tagOf(child)) && test(ownWords(child)));

/** @param {Element | Document} scope @param {string} wanted */
function byLabel(scope, wanted) {
  const test = textMatcher(wanted);
  const labelled = byPlainCss(
    scope,
    'input, select, textarea, button, [aria-label], [aria-labelledby]',
  );
  return labelled.filter((it) =>
    [statedName(it), ...labelsOf(it).map((label) => contentText(label, it))].some(
      (text) => text && test(text),
    ),
  );
}

/** @param {Element | Document} scope @param {string} wanted such as `button[name="Save"]` */
function byRole(scope, wanted) {
  const [, role, name] = wanted.match(/^([\w-]+)(?:\[name=(.*?)[is]?\])?$/) ?? [];
  const test = name ? textMatcher(unquote(name) ?? name) : () => true;
  const hasRole = (/** @type {Element} */ it) =>
    [controlRole(it), statedRole(it), headingLevel(it) && 'heading'].includes(role);
  return byPlainCss(scope, '*').filter(
    (element) => hasRole(element) && isDrawn(element) && test(nameOf(element, role)),
  );
}

/** @param {string} name @returns {(scope: Element | Document, value: string) => Element[]} */
const byAttribute = (name) => (scope, value) =>
  byPlainCss(scope, `[${name}="${CSS.escape(unquote(value) ?? value)}"]`);

const ENGINES = new Map([
  ['css', byCss],
  ['xpath', byXpath],
  ['text', byText],
  ['label', byLabel],
  ['role', byRole],
  ['id', byAttribute('id')],
  ['placeholder', byAttribute('placeholder')],
  ['data-testid', byAttribute('data-testid')],
]);

/** @param {string} name */
const isTagName = (name) =>
  /^[a-z][a-z0-9]*$/.test(name) && !(document.createElement(name) instanceof HTMLUnknownElement);

/** Text that can only have been meant as CSS must not match something else by its words. @param {string} text */
function isSurelyCss(text) {
  const tag = text.match(/^([a-z][\w-]*)[#.[:]\S/)?.[1];
  return (
    /^[#.[*:][\w\-["']|^\*$|\[[\w-]+([~|^$*]?=.*)?\]|\w ?[>~] ?[a-z#.]| [#.][a-zA-Z]/.test(text) ||
    (!!tag && isTagName(tag))
  );
}

/** @param {Element | Document} scope @param {string} step @param {boolean} wantsDrawn @returns {Element[]} */
function byStep(scope, step, wantsDrawn) {
  const [, prefix, value] = step.match(/^([\w-]+)=(.*)$/s) ?? [];
  const engine = ENGINES.get(prefix);
  if (engine) return engine(scope, value);
  if (/^(\(*\/\/|\/html|\.\.?\/|\.\.$)/.test(step)) return byXpath(scope, step);
  if (unquote(step) !== undefined) return byText(scope, step);
  if (isSurelyCss(step)) return byCss(scope, step);
  const found = CSS.supports(`selector(:is(${step}))`) ? attempt(() => byCss(scope, step)) : [];
  if (found.length && (!wantsDrawn || found.some(isDrawn))) return found;
  const ranked = rankByWords(scope, step, step.split(/[\s,]+/).every(isTagName));
  const best = ranked
    .filter(({ score }) => score === ranked[0].score)
    .map(({ element }) => element);
  return best.length ? best : found;
}

/** @param {() => Element[]} query */
function attempt(query) {
  try {
    return query();
  } catch {
    return [];
  }
}

/** @param {string} selector @param {boolean} wantsDrawn @returns {Element[]} */
function selectAll(selector, wantsDrawn) {
  /** @type {(Element | Document)[]} */
  let found = [document];
  try {
    for (const step of splitOutside(selector, '>>')) {
      const nth = step.match(/^nth=(-?\d+|first|last)$/)?.[1];
      if (nth) found = [found.at(nth === 'first' ? 0 : nth === 'last' ? -1 : +nth) ?? []].flat();
      else found = [...new Set(found.flatMap((scope) => byStep(scope, step, wantsDrawn)))];
    }
  } catch (error) {
    throw new Refusal(
      'invalid_selector',
      /** @type {Error} */ (error).message.replace(/^Failed to execute.*?: /, ''),
    );
  }
  return found.filter((node) => node instanceof Element);
}

/** The first match that is drawn, or else the first. @param {string} selector */
function selectOne(selector) {
  const found = selectAll(selector, true);
  const text = selector.match(/^text=(.*)$/s)?.[1];
  const exact = text ? found.filter((it) => bare(ownWords(it)) === bare(text)) : [];
  const element = [...exact, ...found].find(isShown) ?? found[0];
  return element ? freshId(element) : null;
}
