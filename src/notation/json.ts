import { type JSONPath, printParseErrorCode, visit } from 'jsonc-parser';
import { InvalidGame } from './invalid-game.js';

/** Sees each value in the order of the text, and a list or an object as null. It throws to stop the reading. */
export type Inspector = (value: unknown, path: JSONPath) => void;

/** Strict JSON. The text is walked before any of it is built, and its first fault is named with its line. */
export function parseJson(text: string, inspect: Inspector = () => {}): unknown {
  if (text.trim() === '') throw new InvalidGame('', 'the file is empty');
  const open = (_offset: number, _length: number, _line: number, _column: number, path: () => JSONPath): void =>
    inspect(null, path());
  visit(
    text,
    {
      onObjectBegin: open,
      onArrayBegin: open,
      onLiteralValue: (value, _offset, _length, _line, _column, path) => inspect(value, path()),
      onError(code, offset, _length, line, column): never {
        const cause = /[“”„]/.test(text.charAt(offset))
          ? 'it has curly quotes, and JSON needs straight ones'
          : printParseErrorCode(code)
              .replace(/\B[A-Z]/g, ' $&')
              .toLowerCase();
        throw new InvalidGame('', `not valid JSON at line ${line + 1}, column ${column + 1}: ${cause}`);
      },
    },
    { disallowComments: true },
  );
  return JSON.parse(text);
}
