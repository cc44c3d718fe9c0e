// The page as data: by a template, or from what any page may hold.

/**
 * @typedef {object} Field
 * @property {string} [css] where it is, inside the enclosing field; by default, that element itself
 * @property {string} [attribute] what to read; by default, the text
 * @property {string} [unwrap] the query parameter in which a redirecting link holds its target
 * @property {boolean} [all] every match, and not just the first
 * @property {string} [needs] a match without this one of its fields is left out
 * @property {Record<string, Field>} [fields]
 */

/** @param {Element} element */
const lineOf = (element) =>
  squash(element.checkVisibility() ? visibleText(element) : (element.textContent ?? ''));

/** @param {string | null} link */
const absolute = (link) => (link ? (URL.parse(link, document.baseURI)?.href ?? null) : null);

/** @param {Record<string, Field>} fields @param {number | null} id */
const applyTemplate = (fields, id) =>
  fieldsOf(id === null ? document.documentElement : elementOf(id), fields);

/** @param {Element} scope @param {Record<string, Field>} fields @returns {Record<string, unknown>} */
function fieldsOf(scope, fields) {
  /** @param {Field} field */
  function read(field) {
    const matches = field.css ? [...allIn(scope, field.css)] : [scope];
    const values = matches
      .values()
      .map((it) => (field.fields ? fieldsOf(it, field.fields) : valueIn(it, field)));
    const found = values.filter((/** @type {any} */ it) => it && (!field.needs || it[field.needs]));
    return field.all ? found.toArray() : (found.next().value ?? null);
  }
  return Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, read(field)]));
}

/** @param {Element} element @param {Field} field */
function valueIn(element, { attribute, unwrap }) {
  if (!attribute) return lineOf(element);
  if (attribute === 'value') return attributeOf(element, attribute);
  if (attribute !== 'href' && attribute !== 'src') return attr(element, attribute);
  const url = absolute(attr(element, attribute));
  const target = url && unwrap && new URL(url).searchParams.get(unwrap);
  return target && /^https?:/.test(target) ? target : url;
}

function metaTags() {
  const named = [...document.querySelectorAll('meta[content]')].map((tag) => [
    attr(tag, 'property') ?? attr(tag, 'name'),
    attr(tag, 'content'),
  ]);
  return Object.fromEntries(named.filter(([name]) => name));
}

function links() {
  const all = queryAllRoots('a[href], area[href]').filter((it) => attr(it, 'download') === null);
  return all.map((it) => [
    absolute(attr(it, 'href')) ?? '',
    shorten(squash(it.textContent ?? ''), 100),
  ]);
}

function linkedData() {
  return [...document.querySelectorAll('script[type="application/ld+json" i]')].flatMap(
    (script) => {
      try {
        return JSON.parse(script.textContent ?? '');
      } catch {
        return [];
      }
    },
  );
}

/** The rows that are shown. A cell that spans others is repeated in each. @param {HTMLTableElement} table @param {(cell: Element) => string} read */
function cellsOf(table, read) {
  const rows = [...table.rows]
    .filter((row) => row.checkVisibility())
    .map((row) => ({ row, cells: /** @type {string[]} */ ([]) }));
  rows.forEach(({ row, cells }, top) => {
    let left = 0;
    for (const cell of [...row.cells].filter((it) => it.checkVisibility())) {
      while (cells[left] !== undefined) left++;
      const text = read(cell);
      for (const spanned of rows.slice(top, cell.rowSpan ? top + cell.rowSpan : undefined))
        for (let across = 0; across < Math.min(cell.colSpan, 100); across++)
          spanned.cells[left + across] = text;
    }
  });
  return rows;
}

/** @param {HTMLTableElement} table */
function tableData(table) {
  const grid = cellsOf(table, lineOf);
  const [rows, cells] = [grid.map((it) => it.row), grid.map((it) => it.cells)];
  const isHead = (/** @type {HTMLTableRowElement} */ row) =>
    row.parentElement === table.tHead || [...row.cells].every((it) => tagOf(it) === 'th');
  const first = rows.findIndex((row) => !isHead(row));
  const head = cells.splice(0, first < 0 ? 1 : first);
  const headers = Array.from(head.at(-1) ?? [], (_, at) =>
    [...new Set(head.map((row) => row[at]))].join(' ').trim(),
  );
  return {
    caption: table.caption && lineOf(table.caption),
    headers,
    rows: cells.map((row) => Array.from(row, (it) => it ?? '')),
  };
}

/** @param {number | null} id */
function generalData(id) {
  const scope = id === null ? (document.body ?? document.documentElement) : elementOf(id);
  const all = [scope, ...descendantsOf(scope)];
  const tables = all
    .filter((it) => it instanceof HTMLTableElement)
    .filter((it) => isDrawn(it) && holdsData(it, false));
  return {
    items: repeatedItems(all, id !== null),
    tables: tables.map(tableData),
    json_ld: linkedData(),
    meta: metaTags(),
  };
}
