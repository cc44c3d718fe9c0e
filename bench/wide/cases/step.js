// ABP's tools, step mode, and video.
import { point } from '../site/page.js';
import { storeFile } from './input.js';

/** @typedef {import("./index.js").Tab} Tab */

const BUTTON = point('button');
const SLIDER = point('slider');
const TRACK = { y: SLIDER.y, x_start: SLIDER.x - 92, x_end: SLIDER.x + 92 };

/** @param {Parameters<typeof point>[0]} target */
const clickOn = (target) => ({ actions: [{ type: 'mouse_click', ...point(target) }] });

/** Clicks, and gives the id of what opened. @param {Tab} tab @param {"file" | "select"} target */
async function openPopup(tab, target) {
  /** @type {{events: {data: {id: string}}[]}} */
  const { events } = await tab.call('action', clickOn(target));
  return events[0].data.id;
}

/** @param {string[]} tools @returns {(tab: Tab) => Promise<void>} */
const calls =
  (...tools) =>
  async (tab) => {
    for (const tool of tools) await tab.call(tool);
  };
const [START, PAUSE, STOP] = ['start', 'pause', 'stop'].map((verb) => `${verb}_video_recording`);
const STREAMING = { before: calls('start_live_stream'), after: calls('stop_live_stream') };

/** @type {import("./index.js").Group} */
export const points = {
  name: 'points',
  sized: true,
  rows: [
    {
      tool: 'action',
      params: clickOn('button'),
      shows: "saw('top-button', 'click')",
      playwright: ({ page }) => page.mouse.click(BUTTON.x, BUTTON.y),
    },
    {
      tool: 'scroll',
      params: { x: 640, y: 400, delta_y: 500 },
      shows: 'scrollY === 500',
      playwright: ({ page: { mouse } }) => mouse.move(640, 400).then(() => mouse.wheel(0, 500)),
    },
    {
      tool: 'slider',
      params: {
        orientation: 'horizontal',
        ...TRACK,
        current_x: TRACK.x_start,
        min: 0,
        max: 100,
        target_value: 50,
      },
      shows: "saw('top-slider', 'input') && el('top-slider').value === '50'",
      async playwright({ page: { mouse } }) {
        await mouse.move(TRACK.x_start, TRACK.y);
        await mouse.down();
        await mouse.move(SLIDER.x, TRACK.y);
        await mouse.up();
      },
    },
  ],
};

/** A turn ends with a picture, so the yardstick takes one too. @type {import("./index.js").Group} */
export const frozen = {
  name: 'step mode',
  sized: true,
  settings: { step_mode: true, record: false },
  rows: [
    {
      tool: 'action',
      as: 'step mode',
      params: clickOn('button'),
      shows: "saw('top-button', 'click')",
      playwright: ({ page }) =>
        page.mouse.click(BUTTON.x, BUTTON.y).then(() => page.screenshot({ type: 'jpeg' })),
    },
    {
      tool: 'select_picker',
      before: (tab) => openPopup(tab, 'select'),
      params: (_, popup_id) => ({ popup_id, indices: [2] }),
      shows: "saw('top-select', 'change')",
      playwright: ({ page }) =>
        page
          .selectOption('#top-select', { index: 2 })
          .then(() => page.screenshot({ type: 'jpeg' })),
    },
    {
      tool: 'files',
      before: async (tab) => ({
        path: await storeFile(tab),
        chooser_id: await openPopup(tab, 'file'),
      }),
      params: (_, chosen) => chosen,
      shows: "saw('top-file', 'change')",
      peerBefore: ({ page }) =>
        Promise.all([page.waitForEvent('filechooser'), page.click('#top-file')]),
      playwright: ({ page, site }, [chooser]) =>
        chooser.setFiles(site.file).then(() => page.screenshot({ type: 'jpeg' })),
    },
  ],
};

/** Playwright records only with a build of ffmpeg of its own. @type {import("./index.js").Group} */
export const video = {
  name: 'video',
  rows: [
    { tool: START, after: calls(STOP) },
    { tool: PAUSE, before: calls(START), after: calls(STOP) },
    { tool: 'resume_video_recording', before: calls(START, PAUSE), after: calls(STOP) },
    { tool: STOP, before: calls(START) },
    { tool: 'get_video_recording_stats', before: calls(START), after: calls(STOP) },
    { tool: 'download_video_recording', before: calls(START, STOP) },
    {
      tool: 'start_live_stream',
      after: STREAMING.after,
      cdp: ({ cdp }) => cdp.send('Page.startScreencast'),
      peerAfter: ({ cdp }) => cdp.send('Page.stopScreencast'),
    },
    {
      tool: 'stop_live_stream',
      before: STREAMING.before,
      peerBefore: ({ cdp }) => cdp.send('Page.startScreencast'),
      cdp: ({ cdp }) => cdp.send('Page.stopScreencast'),
    },
    { tool: 'get_live_stream_stats', ...STREAMING },
    { tool: 'list_live_streams', ...STREAMING },
  ],
};
