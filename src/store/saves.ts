/** Goes up when a saved table, game or turn changes by more than an optional key. `readSave` then upgrades older ones. */
export const SAVE_VERSION = 1;

/** A save that this build cannot use. It stops only its own table, and is never overwritten. */
export class UnreadableSave extends Error {
  constructor(readonly problem: 'newer' | 'damaged') {
    super(problem === 'newer' ? 'The save was written by a newer version' : 'The save is damaged');
  }
}

export function readSave<T extends object>(version: number, text: string, ...keys: (keyof T)[]): T {
  if (version > SAVE_VERSION) throw new UnreadableSave('newer');
  try {
    const save: T = JSON.parse(text);
    if (keys.every((key) => key in save)) return save;
  } catch {
    // The parser's message quotes the save, which holds the seed.
  }
  throw new UnreadableSave('damaged');
}
