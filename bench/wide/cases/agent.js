// Tasks and System One, as far as they work with no model.
import { until } from '../poll.js';

/** @typedef {import("./index.js").Tab} Tab @typedef {import("./index.js").Peer} Peer */

const CLICKED = "saw('far-button', 'click')";

/** @param {Peer} peer */
const clickByName = ({ page }) => page.getByRole('button', { name: 'Refresh archive' }).click();

/** A snapshot, and its candidate that clicks the first button. @param {Tab} tab */
async function offer(tab) {
  /** @type {{snapshotId: string, candidates: {id: string, description: string}[]}} */
  const { snapshotId, candidates } = await tab.call('sys1_observe', { detail: 'normal' });
  const candidateId = candidates.find((it) => it.description.includes('Refresh inbox'))?.id;
  return { snapshotId, candidateId };
}

/** Starts a task that halts for approval. @param {Tab} tab */
async function halt(tab) {
  const task = { command: 'click "Delete inbox"', mode: 'human-approved', async: true };
  await tab.server.json('/execute/browser_nla', tab.params('nla', task));
  await until('a halt', async () => (await tab.call('nla_status')).pending_action);
}

/** @param {Tab} tab */
const ended = (tab) => until('its end', async () => !(await tab.call('nla_status')).running);

/** @type {import("./index.js").Group} */
export const agent = {
  name: 'agent',
  sized: true,
  rows: [
    {
      tool: 'nla',
      params: { command: 'click "Refresh archive"', planner: 'heuristic' },
      shows: CLICKED,
      playwright: clickByName,
    },
    {
      tool: 'ai_click',
      params: { description: 'Refresh archive button' },
      shows: CLICKED,
      playwright: clickByName,
    },
    {
      tool: 'ai_type',
      params: { description: 'Nickname archive', text: 'Owl' },
      shows: "saw('far-field', 'input')",
      playwright: ({ page }) => page.getByLabel('Nickname archive').pressSequentially('Owl'),
    },
    {
      tool: 'assess_risk',
      params: { action: { type: 'click', selector: '#far-risky' } },
      gives: /"review"/,
    },
    {
      tool: 'sys1_observe',
      gives: /Refresh inbox/,
      playwright: ({ page }) => page.ariaSnapshot({ mode: 'ai' }),
    },
    {
      tool: 'sys1_execute',
      before: offer,
      params: (_, chosen) => chosen,
      shows: "saw('top-button', 'click')",
      playwright: ({ page }) => page.click('#top-button'),
    },
  ],
};

/** @type {import("./index.js").Group} */
export const approvals = {
  name: 'approvals',
  rows: [
    { tool: 'nla_status' },
    { tool: 'nla_approve', before: halt, params: { approve: true }, after: ended },
    { tool: 'nla_cancel', before: halt, after: ended },
    {
      tool: 'sys1_answer',
      before: offer,
      params: (_, { snapshotId, candidateId }) => ({
        snapshotId,
        answers: { action: { type: 'choice', choice: candidateId, confidence: 0.9 } },
      }),
      gives: /proposed/,
    },
  ],
};
