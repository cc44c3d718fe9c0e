// How much some nodes show, without walking all of them.

/**
 * A quick yes where some nodes plainly show a lot of text. A no proves nothing.
 * @param {Node[]} nodes @param {number} enough characters
 */
function showPlenty(nodes, enough) {
  let steps = 0;
  for (const root of nodes) {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    for (let node; (node = walker.nextNode());) {
      if (++steps > 2000) return false;
      const length = node.nodeValue?.trim().length;
      const shows =
        length &&
        node.parentElement?.checkVisibility({ visibilityProperty: true, opacityProperty: true });
      if (shows && (enough -= length) <= 0) return true;
    }
  }
  return false;
}

/**
 * The first visible words of some nodes, at a bounded cost.
 * @param {Node[]} nodes @param {number} limit characters
 * @returns {{text: string, hasContent: boolean, whole: boolean}} `whole` if all was read
 */
function firstWords(nodes, limit) {
  const stack = nodes.slice(0, limit).reverse();
  let [text, hasContent, steps] = ['', false, 0];
  for (let node; text.length < limit && steps < 400 && (node = stack.pop()); steps++) {
    if (node instanceof Text) {
      const parent = node.data.trim() && parentOf(node);
      if (parent && inkShows(parent, getComputedStyle(parent)))
        text += oneSpaced(node.data.slice(0, limit * 4));
    } else if (node instanceof Element && !NEVER_DRAWN.has(tagOf(node))) {
      const style = getComputedStyle(node);
      const box = boxOf(node);
      const isCollapsed = !box.height && style.overflowY !== 'visible' && !scrollsViewport(node);
      const isGone =
        box.right < -1000 || (isCollapsed && !(style.position === 'static' && holdsFloat(node)));
      if (
        style.display === 'none' ||
        isGone ||
        (isErased(style, box) && !isUnderlay(node, style, box))
      )
        continue;
      if (style.display !== 'inline') text += text.endsWith(' ') ? '' : ' ';
      if (
        is(
          node,
          'input, select, textarea, button, a[href], img, canvas, video, iframe, embed, object, svg',
        )
      )
        hasContent = true;
      if (!is(node, 'select, textarea, iframe, canvas'))
        stack.push(...childrenOf(node).slice(0, 400).reverse());
    }
  }
  const whole = !stack.length && nodes.length <= limit && text.length < limit;
  return { text: squash(text), hasContent: hasContent || !whole || /\S/.test(text), whole };
}
