// What a control is called: its accessible name, or else the best hint that its markup holds.
//
// Chromium can compute names, but only after building the whole page's accessibility tree, which
// costs far more than the look itself.

const LONGEST_NAME = 200;
/** Icon fonts draw from the private use area, which reads as nothing. */
const ICON_GLYPHS = /[\ue000-\uf8ff]/g;
const ICON_CLASS =
  /^(?:fa|bi|mdi|ti|la|pi|ri|icon|icons|ico|glyphicon|octicon|codicon|feather|lucide|ui-icon|el-icon)[-_]+(.+)$|^(.+?)[-_]+icon$/;
const ICON_MODIFIER =
  /^([a-wyz]|fw|sm|xs|lg|xl|ui|el|\d+x?|solid|regular|light|brands|only|btn|button|small|large|left|right|has|with|svg)$/;

/** An icon font may draw a word, such as `delete`, as a picture. @param {string} text @param {Element} element */
const isLigature = (text, element) =>
  /^\s*[a-z][a-z_\d]+\s*$/.test(text) &&
  /^"?(material|[^,]*\b(icons|symbols)\b)/i.test(getComputedStyle(element).fontFamily);

/** @param {Element} element @param {string} pseudo */
function generatedText(element, pseudo) {
  const style = getComputedStyle(element, pseudo);
  const text = style.content.match(/^"((?:[^"\\]|\\.)*)"$/)?.[1];
  if (!text || style.display === 'none') return '';
  return text
    .replace(/\\[0-9a-f]+ ?/g, ' ')
    .replace(/\\(.)/g, '$1')
    .replace(ICON_GLYPHS, '');
}

/** @param {Element} element @param {string} text its own */
function withGenerated(element, text) {
  const [before, after] = ['::before', '::after'].map((pseudo) => generatedText(element, pseudo));
  const says = (/** @type {string} */ part) =>
    /[\p{L}\p{N}\p{Sc}%−+-]/u.test(part) || !text.trim() ? part : '';
  return says(before) + text + says(after);
}

/** @param {Element} element the text of its content @param {Element} named whose own text is skipped */
function contentText(element, named) {
  let text = '';
  for (const child of childrenOf(element)) {
    if (text.length > LONGEST_NAME * 10) break;
    if (child instanceof Text) text += isLigature(child.data, element) ? ' ' : child.data;
    else if (child instanceof Element && child !== named) text += partText(child, named);
  }
  return text;
}

/** @param {Element} part @param {Element} named @returns {string} */
function partText(part, named) {
  const tag = tagOf(part);
  if (NEVER_DRAWN.has(tag) || is(part, 'input, select, textarea, [role=group], [role=menu]'))
    return ' ';
  const { display, visibility, opacity } = getComputedStyle(part);
  if (display === 'none' || visibility !== 'visible' || opacity === '0') return '';
  const isIcon =
    attr(part, 'aria-hidden') === 'true' &&
    (tag === 'i' || /icon|symbols/.test(attr(part, 'class') ?? ''));
  if (isIcon) return ' ';
  const stated =
    attr(part, 'aria-label') ||
    (tag === 'img' && attr(part, 'alt')) ||
    (tag === 'svg' && svgTitle(part));
  if (stated) return ` ${stated} `;
  const text =
    tag === 'del' || tag === 's' ? `~~${contentText(part, named)}~~` : contentText(part, named);
  return (display === 'inline' || display === 'contents') && tag !== 'br' ? text : ` ${text} `;
}

/** @param {Element} svg */
const svgTitle = (svg) => svg.querySelector(':scope > title')?.textContent;

/** @param {Element} element the name that its markup states outright */
function statedName(element) {
  const textOf = (/** @type {Element} */ label) =>
    attr(label, 'aria-label') ??
    (label.checkVisibility() ? contentText(label, element) : label.textContent);
  const referred =
    attr(element, 'aria-labelledby') &&
    referredBy(element, 'aria-labelledby').map(textOf).join(' ');
  return squash(referred) || squash(attr(element, 'aria-label'));
}

const labelsByControl = cachedValue(currentShape, () =>
  Map.groupBy(
    queryAllRoots('label').filter((label) => label instanceof HTMLLabelElement),
    (label) => /** @type {Element | null} */ (label.control),
  ),
);

/** `element.labels` searches the whole document for each control. @param {Element} element */
const labelsOf = (element) => labelsByControl().get(element) ?? [];

/** @param {Element} element @param {string} role */
function nativeName(element, role) {
  if (is(element, 'input, select, textarea, button')) {
    const labels = labelsOf(element);
    const drawn = labels.length > 1 ? labels.filter(isDrawn) : labels;
    const label = squash(
      [...new Set(drawn.map((label) => squash(contentText(label, element))))].join(' '),
    );
    if (label) return label;
  }
  if (element instanceof HTMLInputElement) {
    if (!/^(button|submit|reset|image)$/.test(element.type)) return '';
    const fallback = { submit: 'Submit', reset: 'Reset' }[element.type];
    return squash(
      element.alt || element.value || (attr(element, 'value') === null ? fallback : ''),
    );
  }
  if (VALUE_ROLES.has(role) || role === 'pane' || role === 'canvas') return '';
  if (
    role === 'clickable' &&
    parseFloat(getComputedStyle(element).fontSize) < 2 &&
    !firstWords([element], 9).text
  )
    return '';
  const content = squash(
    (attr(element, 'alt') ?? svgTitle(element) ?? contentText(element, element)).replace(
      ICON_GLYPHS,
      '',
    ),
  );
  return !content || role === 'button' ? squash(withGenerated(element, content)) : content;
}

/** @param {string} identifier such as `icon-trash_can` or `saveButton` */
const asWords = (identifier) =>
  squash(identifier.replace(/([a-z])([A-Z])/g, '$1 $2').replace(/[-_#./[\]]+/g, ' '));

/** @param {Element} element a clue to what an icon shows */
function iconHint(element) {
  // A shape in a diagram has its label drawn over it.
  const labels =
    element instanceof SVGGeometryElement
      ? element.parentElement?.querySelectorAll('text')
      : undefined;
  const label = [...(labels ?? [])]
    .slice(0, 8)
    .find((text) => encloses(boxOf(element), boxOf(text)) && squash(text.textContent));
  if (label) return squash(label.textContent);
  const parts = [element];
  for (const part of descendantsOf(element)) if (parts.push(part) > 8) break;
  const ligature = parts.find(
    (part) => !part.firstElementChild && isLigature(part.textContent ?? '', part),
  );
  if (ligature) return asWords(ligature.textContent ?? '');
  for (const part of parts) {
    const stated = ['title', 'data-tooltip', 'data-original-title', 'data-icon', 'icon'].map(
      (name) => attr(part, name),
    );
    const symbol =
      tagOf(part) === 'use' && (attr(part, 'href') ?? attr(part, 'xlink:href'))?.split('#').pop();
    const classes = (attr(part, 'class') ?? '').split(/\s+/).map((name) => name.match(ICON_CLASS));
    const icon = [1, 2]
      .flatMap((group) => classes.map((match) => match?.[group]))
      .find((name) => name && !ICON_MODIFIER.test(name));
    const file =
      tagOf(part) === 'img' && attr(part, 'src')?.match(/^(?!data:).*?([^/]+)\.\w+(\?|$)/)?.[1];
    const hint =
      stated.find(Boolean)?.replace(/^[\w-]+:(?=\w)/, '') ||
      asWords(icon || (symbol || '').replace(/^icon-/, '') || file || '');
    if (hint) return hint;
  }
  return squash(element.querySelector('[aria-hidden=true]')?.textContent?.replace(ICON_GLYPHS, ''));
}

const FIELDS = 'input:not([type=hidden], [type=submit], [type=button]), select, textarea';

/** The short text that stands with an unlabelled field and with no other. @param {Element} field */
function captionOf(field) {
  let up = field.parentElement;
  for (let depth = 0; up && !isBody(up) && depth < 3; depth++, up = up.parentElement) {
    if (elementsIn(up)[8] || up.querySelectorAll(FIELDS).length > 1) break;
    const parts = childrenOf(up).filter((part) => !isOnlyAButton(part));
    const { text, whole } = firstWords(parts, 60);
    if (text) return whole ? text : '';
  }
  const beside = isToggle(field) ? field.nextSibling : field.previousSibling;
  return beside instanceof Text && squash(beside.data).length < 60 ? squash(beside.data) : '';
}

/** @param {Element} element @param {string} role */
function hintedName(element, role) {
  const tip =
    attr(element, 'title') || attr(element, 'placeholder') || attr(element, 'aria-placeholder');
  if (tip) return tip;
  const isField =
    VALUE_ROLES.has(role) || is(element, 'input') || role === 'pane' || role === 'canvas';
  const clue = isField ? is(element, FIELDS) && captionOf(element) : iconHint(element);
  if (clue) return clue;
  const href = attr(element, 'href');
  if (href && !/^(#$|javascript:)/.test(href)) return shorten(href, 60);
  const own = ['data-testid', 'id', 'name']
    .map((name) => attr(element, name))
    .find((it) => it && !/\d{3}|:|^.{0,3}\d+$/.test(it));
  const classes = new Set(
    asWords(
      [...element.classList]
        .filter((name) => !/\d|^[A-Z]|:|^(is-)?(active|selected|hover|open)$/.test(name))
        .slice(0, 2)
        .join(' '),
    )
      .toLowerCase()
      .split(' '),
  );
  return own ? asWords(own) : isField ? '' : shorten([...classes].join(' '), 40);
}

/** @param {Element} element @param {string} role */
const nameOf = (element, role, firm = firmName(element, role)) =>
  shorten(firm || squash(hintedName(element, role)), LONGEST_NAME);

/** The part of a name that says which control this is. Hints change freely. @param {Element} element @param {string} role */
function firmName(element, role) {
  // A label that stands in for an input says what pressing it does.
  const standIn = isToggle(element) && standInFor(element);
  const tip = standIn && !squash(standIn.textContent) && squash(attr(standIn, 'title'));
  // An icon's own name often repeats the text beside it.
  return (tip || statedName(element) || nativeName(element, role)).replace(
    /^(\p{L}.{2,40}) \1$/u,
    '$1',
  );
}

/** @param {Element} element a few words by which an agent can tell what is meant */
function describe(element) {
  const role = controlRole(element);
  const name = role ? nameOf(element, role) : statedName(element) || firstWords([element], 60).text;
  const id = attr(element, 'id');
  return `${role || `<${tagOf(element)}${id ? ` id=${shorten(id, 40)}` : ''}>`} ${JSON.stringify(shorten(name, 60))}`;
}

/** A button or link, or a wrapper that says no more than it does. @param {Node} node */
function isOnlyAButton(node) {
  const button =
    node instanceof Element && (is(node, 'button, a') ? node : node.querySelector('button, a'));
  return !!button && squash(button.textContent) === squash(node.textContent);
}
