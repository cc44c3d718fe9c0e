// Tabs, their history, the clipboard, and dialogs.

/** @typedef {import("./index.js").Tab} Tab @typedef {import("./index.js").Peer} Peer */

const ASKS = "el('top-button').onclick = () => confirm('Sure?')";

/** @param {Peer} peer */
const targets = ({ cdp }) => cdp.send('Target.getTargets');
/** @param {Peer} peer */
const history = ({ cdp }) => cdp.send('Page.getNavigationHistory');
/** @param {Tab} tab */
const newTab = (tab) => tab.call('new_tab', { url: tab.url });
/** @param {Peer} peer */
async function newPage({ context, url }) {
  const page = await context.newPage();
  await page.goto(url);
  return page;
}
/** @param {Tab} tab */
async function closeOthers(tab) {
  for (const { tab_id } of (await tab.call('get_tabs')).slice(1))
    await tab.call('close_tab', { tab_id });
}
/** @param {Peer} peer */
const closeOtherPages = ({ context }) =>
  Promise.all(
    context
      .pages()
      .slice(1)
      .map((page) => page.close()),
  );
/** @param {Peer} peer */
const allowClipboard = ({ context }) =>
  context.grantPermissions(['clipboard-read', 'clipboard-write']);

/** Leaves a confirm open, and gives it. @param {Tab} tab */
async function ask(tab) {
  await tab.call('set_dialog_action', { dialog_type: 'confirm', action: 'wait' });
  return (await tab.call('click', { selector: '#top-button' })).dialog;
}
/** @param {Peer} peer */
async function peerAsk({ page }) {
  const opened = page.waitForEvent('dialog');
  await page.evaluate("void setTimeout(() => el('top-button').click())");
  return opened;
}
/** @param {Tab} tab */
async function dismiss(tab) {
  const { id } = await tab.call('get_pending_dialog');
  await tab.call('handle_dialog', { dialog_id: id, accept: false });
}
const OPEN = { setup: ASKS, before: ask, gives: /Sure/, after: dismiss };
/** @type {Omit<import("./index.js").Row, "tool">} */
const ANSWERED = {
  setup: ASKS,
  before: ask,
  shows: "saw('top-button', 'click')",
  peerBefore: peerAsk,
  playwright: (_, dialog) => dialog.accept(),
};

/** @type {import("./index.js").Group} */
export const tabs = {
  name: 'tabs',
  rows: [
    ...['get_tabs', 'get_active_tab', 'get_tab_count', 'tabs'].map((tool) => ({
      tool,
      cdp: targets,
    })),
    {
      tool: 'new_tab',
      params: ({ url }) => ({ url }),
      after: closeOthers,
      playwright: newPage,
      peerAfter: closeOtherPages,
    },
    {
      tool: 'switch_tab',
      before: (tab) => newTab(tab).then(() => tab.call('get_tabs')),
      params: (_, [{ tab_id }]) => ({ tab_id }),
      after: closeOthers,
      peerBefore: newPage,
      playwright: ({ page }) => page.bringToFront(),
      peerAfter: closeOtherPages,
    },
    {
      tool: 'close_tab',
      before: newTab,
      params: (_, { tab_id }) => ({ tab_id }),
      peerBefore: newPage,
      playwright: (_, page) => page.close(),
    },
    { tool: 'set_popup_policy', params: { policy: 'block' } },
    { tool: 'get_blocked_popups' },
    { tool: 'switch_to_main_frame' },
    { tool: 'can_go_back', cdp: history },
    { tool: 'can_go_forward', gives: /^false/, cdp: history },
    {
      tool: 'clipboard_write',
      params: { text: 'Owl' },
      peerBefore: allowClipboard,
      playwright: ({ page }) => page.evaluate("navigator.clipboard.writeText('Owl')"),
    },
    {
      tool: 'clipboard_read',
      before: (tab) => tab.call('clipboard_write', { text: 'Owl' }),
      gives: /Owl/,
      peerBefore: allowClipboard,
      playwright: ({ page }) => page.evaluate('navigator.clipboard.readText()'),
    },
    {
      tool: 'clipboard_clear',
      peerBefore: allowClipboard,
      playwright: ({ page }) => page.evaluate("navigator.clipboard.writeText('')"),
    },
  ],
};

/** @type {import("./index.js").Group} */
export const dialogs = {
  name: 'dialogs',
  rows: [
    { tool: 'set_dialog_action', params: { dialog_type: 'prompt', action: 'accept' } },
    ...['get_pending_dialog', 'get_dialogs', 'wait_for_dialog'].map((tool) => ({ tool, ...OPEN })),
    {
      tool: 'handle_dialog',
      ...ANSWERED,
      params: (_, { id }) => ({ dialog_id: id, accept: true }),
    },
    { tool: 'dialog', ...ANSWERED, params: { action: 'accept' } },
  ],
};
