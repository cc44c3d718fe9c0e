// Makes the window look as pages expect it to.

// The real window stays 800 by 600, and some pages choose their layout by its size.
const sides = { outerWidth: () => kept.screen.width, outerHeight: () => kept.screen.height };
for (const [name, read] of Object.entries(sides)) {
  const property = { ...getOwnPropertyDescriptor(window, name) };
  wrap(property, 'get', read);
  defineProperty(window, name, property);
}

// Where pages looked for WebMCP before it moved to the document.
if ('modelContext' in Document.prototype && !('modelContext' in navigator)) {
  const get = () => /** @type {any} */ (document).modelContext;
  defineProperty(Navigator.prototype, 'modelContext', { get, configurable: true });
}
