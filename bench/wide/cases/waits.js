// Waits. What they wait for comes just after they begin, so a slow poll shows.

const ARRIVES = `el('far-status').innerHTML = '<b id=late>Parcel arrived</b>'`;

/** @type {import("./index.js").Group} */
export const waits = {
  name: 'waits',
  sized: true,
  rows: [
    { tool: 'wait', params: { timeout: 10 }, playwright: ({ page }) => page.waitForTimeout(10) },
    {
      tool: 'wait_for_selector',
      soon: ARRIVES,
      params: { selector: '#late' },
      playwright: ({ page }) => page.locator('#late').waitFor(),
    },
    {
      tool: 'wait_for_text',
      soon: ARRIVES,
      params: { text: 'Parcel arrived' },
      playwright: ({ page }) => page.getByText('Parcel arrived').waitFor(),
    },
    {
      tool: 'wait_for_function',
      soon: ARRIVES,
      params: { js_function: "!!el('late')" },
      playwright: ({ page }) => page.waitForFunction("!!el('late')"),
    },
    {
      tool: 'wait_for_url',
      setup: "history.replaceState(null, '', '?early')",
      soon: "history.replaceState(null, '', '?late')",
      params: { url_pattern: '?late' },
      playwright: ({ page }) => page.waitForURL(/\?late/),
    },
    {
      tool: 'wait_for_network_idle',
      as: 'idle already',
      before: (tab) => tab.call('wait_for_network_idle'),
      peerBefore: ({ page }) => page.waitForLoadState('networkidle'),
      playwright: ({ page }) => page.waitForLoadState('networkidle'),
    },
  ],
};
