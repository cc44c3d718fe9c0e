// Contexts, their settings, and what the server says of itself.
import { VIEWPORT } from '../../setup.js';

/** @typedef {import("./index.js").Peer} Peer */

const NARROW = { width: 1000, height: 700 };
const OSLO = { latitude: 59.9, longitude: 10.7 };

/** With a page, since an Owlet context has one. @param {Peer} peer */
async function newContext({ browser }) {
  const context = await browser.newContext({ viewport: VIEWPORT });
  await context.newPage();
  return context;
}

/** Owlet zooms as a browser does, by the screen's metrics. @param {Peer} peer @param {number} zoom */
const zoomTo = ({ cdp }, zoom) =>
  cdp.send('Emulation.setDeviceMetricsOverride', {
    width: Math.round(VIEWPORT.width / zoom),
    height: Math.round(VIEWPORT.height / zoom),
    deviceScaleFactor: zoom,
    mobile: false,
  });

/** Asking for the height lays the page out at its new width. @param {string} test */
const widthIs = (test) => `innerWidth ${test} && document.body.offsetHeight > 0`;

/** @type {import("./index.js").Group} */
export const contexts = {
  name: 'contexts',
  rows: [
    {
      tool: 'create_context',
      pooled: true,
      async after(tab) {
        for (const { context_id } of await tab.call('list_contexts'))
          if (context_id !== tab.id) await tab.call('close_context', { context_id });
      },
      playwright: newContext,
      peerAfter: (_, context) => context.close(),
    },
    {
      tool: 'close_context',
      before: (tab) => tab.call('create_context'),
      params: (_, { context_id }) => ({ context_id }),
      peerBefore: newContext,
      playwright: (_, context) => context.close(),
    },
    {
      tool: 'close_all_contexts',
      after: (tab) => tab.open(),
      async peerBefore(peer) {
        const context = await newContext(peer);
        await context.pages()[0].goto(peer.url);
        return context;
      },
      playwright: (_, context) => context.close(),
    },
    { tool: 'list_contexts', cdp: ({ cdp }) => cdp.send('Target.getTargets') },
    { tool: 'get_context_info', cdp: ({ cdp }) => cdp.send('Target.getTargets') },
    {
      tool: 'set_timezone',
      params: { timezone: 'Europe/Oslo' },
      shows: "Intl.DateTimeFormat().resolvedOptions().timeZone === 'Europe/Oslo'",
      cdp: ({ cdp }) => cdp.send('Emulation.setTimezoneOverride', { timezoneId: 'Europe/Oslo' }),
    },
    {
      tool: 'set_location',
      params: OSLO,
      playwright: ({ context }) =>
        context.grantPermissions(['geolocation']).then(() => context.setGeolocation(OSLO)),
    },
    { tool: 'get_status', cdp: ({ cdp }) => cdp.send('Browser.getVersion') },
    ...[
      'get_datetime',
      'list_templates',
      'server_read_logs',
      'llm_status',
      'sys1_info',
      'get_viewer_url',
    ].map((tool) => ({ tool })),
  ],
};

/** @type {import("./index.js").Group} */
export const emulation = {
  name: 'emulation',
  sized: true,
  unsettled: true,
  rows: [
    {
      tool: 'set_viewport',
      params: NARROW,
      shows: widthIs(`=== ${NARROW.width}`),
      after: (tab) => tab.call('reset_viewport'),
      playwright: ({ page }) => page.setViewportSize(NARROW),
      peerAfter: ({ page }) => page.setViewportSize(VIEWPORT),
    },
    {
      tool: 'reset_viewport',
      before: (tab) => tab.call('set_viewport', NARROW).then(() => tab.evaluate('reset()')),
      shows: widthIs(`=== ${VIEWPORT.width}`),
      peerBefore: ({ page }) => page.setViewportSize(NARROW).then(() => page.evaluate('reset()')),
      playwright: ({ page }) => page.setViewportSize(VIEWPORT),
    },
    ...Object.entries({ zoom_in: 1.1, zoom_out: 0.9 }).map(
      /** @returns {import("./index.js").Row} */ ([tool, zoom]) => ({
        tool,
        shows: widthIs(`!== ${VIEWPORT.width}`),
        after: (tab) => tab.call('zoom_reset'),
        cdp: (peer) => zoomTo(peer, zoom),
        peerAfter: (peer) => zoomTo(peer, 1),
      }),
    ),
    {
      tool: 'zoom_reset',
      before: (tab) => tab.call('zoom_in').then(() => tab.evaluate('reset()')),
      shows: widthIs(`=== ${VIEWPORT.width}`),
      peerBefore: (peer) => zoomTo(peer, 1.1).then(() => peer.page.evaluate('reset()')),
      cdp: (peer) => zoomTo(peer, 1),
    },
  ],
};
