// Tools that read the page, or draw on it.
import { join } from 'node:path';
import { VIEWPORT } from '../../setup.js';
import { LAST_WORDS, point } from '../site/page.js';

/** @typedef {import("./index.js").Peer} Peer */

const FAR = { selector: '#far-button' };
const CONTROLS = 'a[href], button, input, select';
const BUTTON = point('button');

/** Playwright has only this view, of the whole page. @param {Peer} peer */
const snapshot = ({ page }) => page.ariaSnapshot({ mode: 'ai' });
/** @param {Peer} peer */
const bodyText = ({ page }) => page.innerText('body');

/** @type {import("./index.js").Group} */
export const reading = {
  name: 'reading',
  sized: true,
  rows: [
    { tool: 'observe', gives: /Refresh inbox/, playwright: snapshot },
    {
      tool: 'observe',
      as: 'full',
      params: { detail: 'full' },
      gives: LAST_WORDS,
      large: true,
      playwright: snapshot,
    },
    { tool: 'observe', as: 'outline', params: { detail: 'outline' }, gives: /Field notes/ },
    { tool: 'observe', as: 'find', params: { find: 'Refresh archive' }, gives: /Refresh archive/ },
    {
      tool: 'expand',
      params: { selector: '#far-form' },
      gives: /Refresh archive/,
      playwright: ({ page }) => page.locator('#far-form').ariaSnapshot(),
    },
    {
      tool: 'read_node',
      params: FAR,
      gives: /Refresh archive/,
      playwright: ({ page }) => page.locator(FAR.selector).ariaSnapshot(),
    },
    { tool: 'get_page_map', gives: /Refresh archive/, playwright: snapshot },
    { tool: 'get_page_info', gives: /Field notes/, playwright: ({ page }) => page.title() },
    {
      tool: 'is_visible',
      params: FAR,
      gives: /^true/,
      playwright: ({ page }) => page.isVisible(FAR.selector),
    },
    {
      tool: 'is_visible',
      as: 'by text',
      params: { selector: 'text=Refresh archive' },
      gives: /^true/,
      playwright: ({ page }) => page.isVisible('text=Refresh archive'),
    },
    {
      tool: 'is_enabled',
      params: FAR,
      gives: /^true/,
      playwright: ({ page }) => page.isEnabled(FAR.selector),
    },
    {
      tool: 'is_checked',
      params: { selector: '#far-box' },
      gives: /^true/,
      playwright: ({ page }) => page.isChecked('#far-box'),
    },
    {
      tool: 'is_editable',
      params: { selector: '#far-field' },
      gives: /"editable":true/,
      playwright: ({ page }) => page.isEditable('#far-field'),
    },
    {
      tool: 'count_elements',
      params: { selector: 'a' },
      gives: /^[1-9]/,
      playwright: ({ page }) => page.locator('a').count(),
    },
    {
      tool: 'get_attribute',
      params: { ...FAR, attribute: 'type' },
      gives: /button/,
      playwright: ({ page }) => page.getAttribute(FAR.selector, 'type'),
    },
    {
      tool: 'get_bounding_box',
      params: FAR,
      gives: /"width":200/,
      playwright: ({ page }) => page.locator(FAR.selector).boundingBox(),
    },
    {
      tool: 'get_element_at_position',
      params: BUTTON,
      gives: /Refresh inbox/,
      cdp: ({ cdp }) => cdp.send('DOM.getNodeForLocation', BUTTON),
    },
    {
      tool: 'get_interactive_elements',
      gives: /Refresh archive/,
      playwright: ({ page }) =>
        page
          .locator(CONTROLS)
          .evaluateAll((all) =>
            JSON.stringify(all.map((it) => [it.textContent, it.getBoundingClientRect()])),
          ),
    },
    {
      tool: 'find_element',
      params: { description: 'Refresh archive button' },
      gives: /Refresh archive/,
      playwright: ({ page }) => page.getByRole('button', { name: 'Refresh archive' }).boundingBox(),
    },
    { tool: 'extract_text', gives: LAST_WORDS, playwright: bodyText },
    {
      tool: 'extract_text',
      as: 'element',
      params: FAR,
      gives: /Refresh archive/,
      playwright: ({ page }) => page.innerText(FAR.selector),
    },
    { tool: 'text', gives: LAST_WORDS, playwright: bodyText },
    { tool: 'get_html', gives: LAST_WORDS, large: true, playwright: ({ page }) => page.content() },
    { tool: 'get_markdown', gives: LAST_WORDS, large: true },
    { tool: 'extract_json', gives: /Price/ },
    { tool: 'detect_site', gives: /generic/ },
    { tool: 'detect_captcha', gives: /"has_captcha":false/ },
    { tool: 'classify_captcha', gives: /"has_captcha":false/ },
    ...['evaluate', 'javascript'].map(
      /** @returns {import("./index.js").Row} */ (tool) => ({
        tool,
        params: { expression: 'document.title' },
        gives: /Field notes/,
        playwright: ({ page }) => page.evaluate('document.title'),
      }),
    ),
    {
      tool: 'screenshot',
      // Spelt out, because MCP has other defaults.
      params: { format: 'png', max_size: VIEWPORT.width },
      gives: /^"iVBOR/,
      large: true,
      playwright: ({ page }) => page.screenshot(),
    },
    {
      tool: 'screenshot',
      as: 'far element',
      params: { format: 'png', selector: '#far-form' },
      gives: /^"iVBOR/,
      playwright: ({ page }) => page.locator('#far-form').screenshot(),
    },
    {
      tool: 'get_live_frame',
      gives: /^"\/9j/,
      playwright: ({ page }) => page.screenshot({ type: 'jpeg' }),
    },
    {
      tool: 'pdf',
      // All of the largest page would be a thousand sheets.
      params: { path: 'page.pdf', page_ranges: '1' },
      playwright: ({ page, site }) =>
        page.pdf({
          path: join(site.folder, 'page.pdf'),
          format: 'A4',
          printBackground: true,
          pageRanges: '1',
          tagged: true,
        }),
    },
    { tool: 'list_frames', gives: /aside/, cdp: ({ cdp }) => cdp.send('Page.getFrameTree') },
    {
      tool: 'switch_to_frame',
      params: { frame_selector: 'iframe' },
      after: (tab) => tab.call('switch_to_main_frame'),
      playwright: async ({ page }) => (await page.$('iframe'))?.contentFrame(),
    },
    { tool: 'webmcp_get_tools', gives: /Adds one/ },
    { tool: 'webmcp_refresh_tools', gives: /Adds one/ },
    { tool: 'webmcp_get_all_tools', gives: /Adds one/ },
    { tool: 'webmcp_call_tool', params: { tool_name: 'add', input: { n: 2 } }, gives: /"total":3/ },
  ],
};

/** @type {import("./index.js").Group} */
export const overlays = {
  name: 'overlays',
  sized: true,
  rows: [
    {
      tool: 'highlight',
      params: { selector: '#top-button' },
      playwright: ({ page }) => page.locator('#top-button').highlight(),
    },
    { tool: 'show_grid_overlay' },
  ],
};
