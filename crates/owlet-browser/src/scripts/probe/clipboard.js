// Chromium has one clipboard for all contexts, so pages are given their own context's instead.

/** @type {string | null} what the page has copied since the server last asked */
let copied = null;
/** What a paste inserts. */
let offered = '';

/** @param {Event} event */
function noteCopy(event) {
  if (!event.isTrusted || !(event instanceof ClipboardEvent)) return;
  const field = focusedElement();
  if (field && isSecret(field)) return;
  const selected = `${getSelection()}`;
  // The page's handlers, which come later, may replace the text.
  const takeOwn = () =>
    event.defaultPrevented && (copied = event.clipboardData?.getData('text/plain') ?? copied);
  addEventListener(event.type, takeOwn, { once: true });
  copied = selected || copied;
}

/** @param {Event} event */
function pasteOwn(event) {
  if (!event.isTrusted) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  const clipboardData = new DataTransfer();
  clipboardData.setData('text/plain', offered);
  const paste = new ClipboardEvent('paste', {
    clipboardData,
    bubbles: true,
    cancelable: true,
    composed: true,
  });
  if (focusedElement()?.dispatchEvent(paste) && offered)
    document.execCommand('insertText', false, offered);
}

function listenForClipboard() {
  addEventListener('copy', noteCopy, true);
  addEventListener('cut', noteCopy, true);
  addEventListener('paste', pasteOwn, true);
}
listenForClipboard();
performance.addEventListener(
  'owlet:copied',
  (event) => (copied = `${/** @type {CustomEvent} */ (event).detail}`),
);

function takeCopied() {
  const text = copied;
  copied = null;
  return text;
}
