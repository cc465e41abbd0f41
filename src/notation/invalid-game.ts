/** An unknown key can be as long as the file. */
const MAX_SHOWN = 120;

/** A game file that cannot be played. The message starts with the key at fault. */
export class InvalidGame extends Error {
  constructor(
    readonly key: string,
    readonly fault: string,
  ) {
    super(key ? `${key.slice(0, MAX_SHOWN)}: ${fault}` : fault);
  }
}
