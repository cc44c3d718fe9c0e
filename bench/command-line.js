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
