// Finds a page's main list of like things, such as products or results, and their usual fields.

const PRICE =
  /(?:[$€£¥₹]|\b(?:USD|EUR|GBP)\b)\s?\d(?:[\d.,]*\d)?|\d(?:[\d.,]*\d)?\s?(?:[€£₽]|(?:USD|EUR|GBP|kr|zł)(?!\p{L}))/u;
const RUNNING_TEXT = /^(p|h[1-6]|code|pre|span|em|strong|b|i|dl|dt|dd|section|blockquote|ul|ol)$/;
const SURROUNDINGS =
  'nav, header, footer, aside, [role=navigation], [role=menu], [class*=sidebar i], [class*=navbar i], [id=toc], table, select, svg';

/** @param {Element[]} elements the scope and all inside it @param {boolean} isChosen the caller named that scope */
function repeatedItems(elements, isChosen) {
  const groups = [];
  for (const parent of elements) {
    const children = childrenOf(parent).filter((it) => it instanceof Element);
    if (children.length < (isChosen ? 2 : 3)) continue;
    if (parent.closest(isChosen ? 'table, select, svg' : SURROUNDINGS)) continue;
    const kinds = Map.groupBy(
      children,
      (it) => `${tagOf(it)} ${it.classList[0]?.replace(/\d+/g, '') ?? ''}`,
    );
    for (const like of kinds.values()) {
      const shown =
        like.length < (isChosen ? 2 : 3) ? [] : like.filter((it) => it.checkVisibility());
      if (shown.length >= 2) groups.push({ shown, score: listScore(shown, isChosen) });
    }
  }
  const best = groups.filter((it) => it.score > 0).sort((a, b) => b.score - a.score)[0];
  return best?.shown.map(itemFields).filter((it) => it.title) ?? [];
}

/** Many members, each with several kinds of part. Running text has none. @param {Element[]} like @param {boolean} isChosen */
function listScore(like, isChosen) {
  const sample = like.slice(0, 8);
  const PARTS = ['a[href]', 'img', 'h1, h2, h3, h4, h5, h6', 'time'];
  const richness = (/** @type {Element} */ it) => {
    const text = it.textContent ?? '';
    if (RUNNING_TEXT.test(tagOf(it)) || !text.trim() || text.length > 1500) return 0;
    const parts = PARTS.filter((part) => is(it, part) || it.querySelector(part)).length;
    return 0.2 + parts + (PRICE.test(text) ? 1 : 0) + (it.childElementCount > 1 ? 1 : 0);
  };
  const mean = sample.reduce((sum, it) => sum + richness(it), 0) / sample.length;
  // Bare points of a list are text too.
  return mean < 1 && !isChosen ? 0 : mean ** 2 * Math.min(like.length, 30);
}

/** @param {Element} item */
function itemFields(item) {
  /** @param {string} css */
  const first = (css) => [item, ...allIn(item, css)].find((it) => is(it, css) && lineOf(it));
  /** @param {string} word */
  const named = (word) => `[itemprop*="${word}" i], [class*="${word}" i]`;
  const text = lineOf(item);
  /** @param {Element} part its text, without what is crossed out */
  const standing = (part) =>
    [...allIn(part, 'del, s, strike')].reduce(
      (rest, it) => rest.replace(lineOf(it), ''),
      lineOf(part),
    );
  const heading =
    first('h1, h2, h3, h4, h5, h6') ??
    first(`${named('title')}, [itemprop=name]`) ??
    first('a[href]');
  const link =
    heading?.closest('a[href]') ??
    heading?.querySelector('a[href]') ??
    item.querySelector('a[href]');
  const title = heading ? lineOf(heading) : shorten(text, 200);
  const image = item.querySelector('img');
  const price = first(named('price'));
  const rating = item.querySelector(`${named('rating')}, [aria-label*=" star" i]`);
  const date = first(`time, ${named('date')}`);
  const about = first(`${named('desc')}, ${named('summary')}, ${named('snippet')}`) ?? first('p');
  const fields = {
    // A shortened title is often whole in its link's tooltip.
    title: (/(…|\.\.\.)$/.test(title) && link && attr(link, 'title')) || title,
    link: link && absolute(attr(link, 'href')),
    image:
      image && absolute(attr(image, 'data-src') ?? attr(image, 'src'))?.replace(/^data:.*/s, ''),
    price: standing(price ?? item).match(PRICE)?.[0] ?? (price && lineOf(price)),
    rating: rating && (attr(rating, 'aria-label') ?? attr(rating, 'content') ?? lineOf(rating)),
    date: date && (attr(date, 'datetime') ?? lineOf(date)),
    description: about && about !== heading && about !== price && lineOf(about),
    text: shorten(text, 500),
  };
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value));
}
