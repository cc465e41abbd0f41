import { parseArgs } from 'node:util';

/** Reads `--name value` flags. A flag whose default is a number takes a whole number above 0. */
export function readFlags<T extends Record<string, string | number>>(defaults: T): T {
  try {
    const options = Object.fromEntries(Object.keys(defaults).map((name) => [name, { type: 'string' as const }]));
    const given = Object.entries(parseArgs({ options }).values).map(([name, text]) => {
      if (typeof defaults[name] === 'string') return [name, text];
      if (!/^[1-9]\d*$/.test(String(text))) throw new Error(`--${name} takes a whole number above 0`);
      return [name, Number(text)];
    });
    return { ...defaults, ...Object.fromEntries(given) };
  } catch (error) {
    const known = Object.keys(defaults).map((name) => `--${name}`);
    console.error(`${(error as Error).message}. The flags are ${known.join(', ')}.`);
    process.exit(2);
  }
}
