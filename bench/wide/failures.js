// A failure costs one figure and the run's exit status; the rest goes on.

/** @type {string[]} */
export const failures = [];

/** @param {string} what @param {unknown} error */
export function fail(what, error) {
  const reason = String(error instanceof Error ? error.message : error).replaceAll(/\s+/g, ' ');
  const line = `${what}: ${reason.slice(0, 300)}`;
  console.error(`FAILED ${line}`);
  failures.push(line);
  process.exitCode = 1;
}
