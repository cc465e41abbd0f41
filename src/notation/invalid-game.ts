/** A game file that cannot be played. The message starts with the key at fault. */
export class InvalidGame extends Error {
  constructor(
    readonly key: string,
    readonly fault: string,
  ) {
    super(key ? `${key}: ${fault}` : fault);
  }
}
