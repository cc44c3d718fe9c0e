// Keeps a table's rows and columns.

/** Tables are also used to lay pages out. @param {Element} table @param {boolean} inGrid */
function holdsData(table, inGrid) {
  if (!(table instanceof HTMLTableElement)) return true;
  if (/^(presentation|none)$/.test(statedRole(table)))
    return inGrid && !!table.querySelector('[role=row]');
  if (table.tHead) return true;
  const rows = [0, 1, 2].flatMap((index) => table.rows[index] ?? []);
  const isLayout = (/** @type {Element} */ row) =>
    row.querySelector('table, h1, h2, h3') || boxOf(row).height > 300;
  return rows.length > 1 && rows.some((row) => row.cells.length > 1) && !rows.some(isLayout);
}

/** @param {Element} cell @returns {number} the columns just before it that its row has no cell for */
function gapBefore(cell) {
  if (!(cell instanceof HTMLTableCellElement)) {
    const previous = cell.previousElementSibling;
    const end = previous
      ? Number(attr(previous, 'aria-colindex') ?? NaN) + Number(attr(previous, 'aria-colspan') ?? 1)
      : NaN;
    return Math.min(20, Math.max(0, Number(attr(cell, 'aria-colindex')) - end)) || 0;
  }
  const table = cell.closest('table');
  return (table && gapsIn(table).get(cell)) ?? 0;
}

const gapsIn = cached(currentShape, (/** @type {HTMLTableElement} */ table) => {
  /** @type {Map<Element, number>} */
  const gaps = new Map();
  if (!table.querySelector('[rowspan]')) return gaps;
  /** @type {number[]} for each column, the row from which it is free */
  const freeFrom = [];
  [...table.rows].forEach((row, index) => {
    let column = 0;
    for (const cell of row.cells) {
      const start = column;
      while (freeFrom[column] > index) column++;
      gaps.set(cell, column - start);
      for (const end = column + cell.colSpan; column < end; column++)
        freeFrom[column] = index + cell.rowSpan;
    }
  });
  return gaps;
});
