// Makes the window look as pages expect it to.

// The real window stays 800 by 600, and some pages choose their layout by its size.
wrapAccessor(window, 'outerWidth', 'get', () => kept.screen.width);
wrapAccessor(window, 'outerHeight', 'get', () => kept.screen.height);

// Where pages looked for WebMCP before it moved to the document.
if ('modelContext' in Document.prototype && !('modelContext' in navigator)) {
  const get = () => /** @type {any} */ (document).modelContext;
  defineProperty(Navigator.prototype, 'modelContext', { get, configurable: true });
}
