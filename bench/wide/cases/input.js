// Actions on elements.
import { point } from '../site/page.js';

/** @typedef {import("./index.js").Row} Row @typedef {import("./index.js").Tab} Tab */

const FIELD = '#top-field';
const TEXT = 'Tawny owl';
const FOCUSED = "el('top-field').focus()";
const FILLED = `el('top-field').value = '${TEXT}'`;
const SELECTED = `el('top-field').selectionEnd - el('top-field').selectionStart === ${TEXT.length}`;
const [FROM, TO] = [point('button'), point('tip')];

/** Puts a file among the caller's, and gives its name. @param {Tab} tab */
export async function storeFile(tab) {
  const url = `${tab.server.site.origin}/file`;
  return (await tab.call('http_download', { url, output_path: 'data.bin' })).file;
}

/** A case on the first screen, and one far below it. @param {(at: string) => Row} row */
const nearAndFar = (row) => [row('top'), { ...row('far'), as: 'far' }];

/** @type {import("./index.js").Group} */
export const input = {
  name: 'input',
  sized: true,
  rows: [
    ...nearAndFar((at) => ({
      tool: 'click',
      params: { selector: `#${at}-button` },
      shows: `saw('${at}-button', 'click')`,
      playwright: ({ page }) => page.click(`#${at}-button`),
    })),
    {
      tool: 'click',
      as: 'handle, then view',
      before: (tab) => tab.call('observe'),
      params: (_, { render }) => ({
        selector: /"Refresh inbox" \[#(\w+)/.exec(render)?.[1],
        observe: true,
      }),
      gives: /"render":.*click \d/,
      shows: "saw('top-button', 'click')",
      playwright: ({ page }) =>
        page.click('#top-button').then(() => page.ariaSnapshot({ mode: 'ai' })),
    },
    {
      tool: 'click',
      as: 'far, by role',
      params: { selector: 'role=button[name="Refresh archive"]' },
      shows: "saw('far-button', 'click')",
      playwright: ({ page }) => page.getByRole('button', { name: 'Refresh archive' }).click(),
    },
    {
      tool: 'double_click',
      params: { selector: '#top-button' },
      shows: "saw('top-button', 'dblclick')",
      playwright: ({ page }) => page.dblclick('#top-button'),
    },
    {
      tool: 'right_click',
      params: { selector: '#top-button' },
      shows: "saw('top-button', 'contextmenu')",
      playwright: ({ page }) => page.click('#top-button', { button: 'right' }),
    },
    {
      tool: 'hover',
      params: { selector: '#far-tip' },
      as: 'far',
      shows: "saw('far-tip', 'mousemove')",
      playwright: ({ page }) => page.hover('#far-tip'),
    },
    ...nearAndFar((at) => ({
      tool: 'type',
      params: { selector: `#${at}-field`, text: TEXT },
      shows: `saw('${at}-field', 'input') && el('${at}-field').value === '${TEXT}'`,
      playwright: ({ page }) => page.locator(`#${at}-field`).pressSequentially(TEXT),
    })),
    {
      tool: 'clear_input',
      setup: FILLED,
      params: { selector: FIELD },
      shows: "saw('top-field', 'input') && !el('top-field').value",
      playwright: ({ page }) => page.locator(FIELD).clear(),
    },
    {
      tool: 'press_key',
      setup: FOCUSED,
      params: { key: 'a' },
      shows: "saw('top-field', 'input')",
      playwright: ({ page }) => page.keyboard.press('a'),
    },
    {
      tool: 'keyboard_combo',
      setup: `${FILLED}; ${FOCUSED}`,
      params: { combo: 'Control+a' },
      shows: SELECTED,
      playwright: ({ page }) => page.keyboard.press('Control+a'),
    },
    {
      tool: 'focus',
      params: { selector: FIELD },
      shows: "saw('top-field', 'focus')",
      playwright: ({ page }) => page.focus(FIELD),
    },
    {
      tool: 'blur',
      setup: FOCUSED,
      params: { selector: FIELD },
      shows: "saw('top-field', 'blur')",
      playwright: ({ page }) => page.locator(FIELD).blur(),
    },
    {
      tool: 'select_all',
      setup: FILLED,
      params: { selector: FIELD },
      shows: SELECTED,
      playwright: ({ page }) => page.locator(FIELD).selectText(),
    },
    {
      tool: 'pick',
      params: { selector: '#top-select', value: 'Kite' },
      shows: "saw('top-select', 'change')",
      playwright: ({ page }) => page.selectOption('#top-select', 'Kite'),
    },
    {
      tool: 'fill_form',
      as: 'far',
      params: {
        fields: [
          { selector: '#far-field', value: TEXT },
          { selector: '#far-select', value: 'Kite' },
          { selector: '#far-box', value: false },
        ],
      },
      shows: "saw('far-field', 'input') && saw('far-select', 'change') && !el('far-box').checked",
      async playwright({ page }) {
        await page.fill('#far-field', TEXT);
        await page.selectOption('#far-select', 'Kite');
        await page.uncheck('#far-box');
      },
    },
    {
      tool: 'submit_form',
      params: { selector: FIELD },
      shows: "saw('top-form', 'submit')",
      playwright: ({ page }) => page.press(FIELD, 'Enter'),
    },
    {
      tool: 'upload_file',
      before: storeFile,
      params: (_, file) => ({ selector: '#top-file', file_paths: [file] }),
      shows: "saw('top-file', 'change')",
      playwright: ({ page, site }) => page.setInputFiles('#top-file', site.file),
    },
    {
      tool: 'dispatch_event',
      params: { selector: '#top-button', event_type: 'ping' },
      shows: "saw('top-button', 'ping')",
      playwright: ({ page }) => page.dispatchEvent('#top-button', 'ping'),
    },
    ...['drag_drop', 'html5_drag_drop'].map(
      /** @returns {Row} */ (tool) => ({
        tool,
        params: { source_selector: '#top-source', target_selector: '#top-bin' },
        shows: "saw('top-bin', 'drop')",
        playwright: ({ page }) => page.dragAndDrop('#top-source', '#top-bin'),
      }),
    ),
    {
      tool: 'mouse_move',
      params: { start_x: FROM.x, start_y: FROM.y, end_x: TO.x, end_y: TO.y, steps: 5 },
      shows: "saw('top-tip', 'mousemove')",
      playwright: ({ page: { mouse } }) =>
        mouse.move(FROM.x, FROM.y).then(() => mouse.move(TO.x, TO.y, { steps: 5 })),
    },
    {
      tool: 'scroll_by',
      params: { y: 500 },
      shows: 'scrollY === 500',
      playwright: ({ page }) => page.evaluate('scrollBy(0, 500)'),
    },
    {
      tool: 'scroll_to_top',
      setup: 'scrollTo(0, 1e8)',
      shows: 'scrollY === 0',
      playwright: ({ page }) => page.evaluate('scrollTo(0, 0)'),
    },
    {
      tool: 'scroll_to_bottom',
      shows: "onScreen('revision')",
      playwright: ({ page }) => page.evaluate('scrollTo(0, 1e8)'),
    },
    {
      tool: 'scroll_to_element',
      params: { selector: '#far-button' },
      shows: "onScreen('far-button')",
      playwright: ({ page }) => page.locator('#far-button').scrollIntoViewIfNeeded(),
    },
    {
      tool: 'clipboard_paste',
      setup: FOCUSED,
      before: (tab) => tab.call('clipboard_write', { text: TEXT }),
      shows: "saw('top-field', 'input')",
      playwright: ({ page }) => page.keyboard.insertText(TEXT),
    },
  ],
};
