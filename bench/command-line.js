// What both benchmarks do with their arguments.
import console from 'node:console';
import process from 'node:process';

/**
 * Exits with the usage if that is asked for, or if the arguments are wrong.
 * @template {{help?: boolean}} T
 * @param {(args: string[]) => T} parse
 * @param {string} usage
 */
export function readOptions(parse, usage) {
  try {
    const parsed = parse(process.argv.slice(2));
    if (!parsed.help) return parsed;
    console.log(usage);
    return process.exit(0);
  } catch (error) {
    console.error(`${error}\n\n${usage}`);
    return process.exit(2);
  }
}

/**
 * The known names that a comma-separated list holds, or all of them if there is no list.
 * @template {string} T
 * @param {string | undefined} list
 * @param {readonly T[]} known
 * @param {string} [kind] What a name must be, where they are too many to print.
 */
export function choose(list, known, kind = `one of ${known.join(', ')}`) {
  const chosen = list?.split(',') ?? known;
  const unknown = chosen.find((name) => !known.some((each) => each === name));
  if (unknown !== undefined) throw new Error(`"${unknown}" is not ${kind}`);
  return known.filter((name) => chosen.includes(name));
}

/** @param {string} text */
export function sampleCount(text) {
  if (!/^[1-9]\d*$/.test(text)) throw new Error(`"${text}" is not a number of samples`);
  return Number(text);
}
