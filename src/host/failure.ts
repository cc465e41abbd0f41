/** A problem that the user can mend. It is printed as one line, with no stack trace, and ends the program. */
export class Failure extends Error {
  override readonly name = 'Failure';
  readonly exitCode: number;

  constructor(message: string, exitCode = 1) {
    // A file name or a library's message may bring line breaks along.
    super(message.replace(/\s*[\r\n]\s*/g, ' '));
    this.exitCode = exitCode;
  }
}
