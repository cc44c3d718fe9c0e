// Marks drawn over the page for screenshots. Styles are set as properties, which no policy blocks.

/** @param {string} style @param {Element} parent */
function drawBox(style, parent = document.documentElement) {
  const box = document.createElement('owlet-overlay');
  box.style.cssText = `all: initial; position: absolute; pointer-events: none; z-index: 2147483647; ${style}`;
  parent.append(box);
  return box;
}

/** @param {string[]} colours */
function requireColours(...colours) {
  const bad = colours.find((colour) => !CSS.supports('color', colour));
  if (bad !== undefined)
    throw new Refusal(
      'bad_argument',
      `${JSON.stringify(bad)} is not a CSS colour; try red or #ff0000`,
    );
}

/** @param {number} id @param {string} border @param {string} background */
function highlight(id, border, background) {
  requireColours(border, background);
  const { left: x, top: y, width, height } = boxOf(requireDrawn(elementOf(id)));
  const place = `left: ${x + scrollX}px; top: ${y + scrollY}px; width: ${width}px; height: ${height}px`;
  drawBox(`${place}; outline: 2px solid ${border}; background: ${background}`);
}

/** @type {Element | undefined} */
let grid;

/** @param {number} rows @param {number} columns @param {string} line @param {string} ink */
function showGrid(rows, columns, line, ink) {
  requireColours(line, ink);
  grid?.remove();
  grid = drawBox('position: fixed; inset: 0; overflow: hidden');
  const text = `font: 10px sans-serif; color: ${ink}`;
  for (let row = 0; row < rows; row++) {
    const y = Math.round((innerHeight * row) / rows);
    drawBox(`left: 0; right: 0; top: ${y}px; border-top: 1px solid ${line}; ${text}`, grid).append(
      `${y}`,
    );
  }
  for (let column = 0; column < columns; column++) {
    const x = Math.round((innerWidth * column) / columns);
    drawBox(
      `top: 0; bottom: 0; left: ${x}px; border-left: 1px solid ${line}; ${text}`,
      grid,
    ).append(`${x}`);
  }
}
