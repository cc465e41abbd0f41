/** Content that cannot be played. The message starts with the place at fault. */
export class InvalidContent extends Error {
  constructor(
    readonly place: string,
    readonly fault: string,
  ) {
    super(place ? `${place}: ${fault}` : fault);
  }
}
