// Reading Playwright's snapshots, which its library and its MCP server share.

/** @param {string} name */
export function handlePattern(name) {
  return new RegExp(`"${name}".*?\\[ref=(\\w+)`);
}

/**
 * A snapshot leaves out a name that the node's children spell.
 * @param {string} snapshot
 */
export function prose(snapshot) {
  return snapshot
    .replace(/^ *- (\/url: .*|'?\w+:?)/gm, '')
    .replace(/ \[(ref|cursor|level)=\w+\]'?:?/g, '')
    .replace(/(?<!\\)"/g, '')
    .replaceAll("''", "'");
}
