import { existsSync } from 'node:fs';
import { parse } from 'dotenv';
import { Failure } from '../host/failure.js';
import { readText } from './read-text.js';

const MAX_BYTES = 1024 * 1024;

/** The filled settings of a .env file. Line by line, since dotenv passes over what it cannot read without a word. */
export async function readEnvFile(path: string, names: readonly string[]): Promise<[string, string][]> {
  if (!existsSync(path)) return [];
  const holdsSetting = new RegExp(String.raw`${names.join('|')}|[\w-]{23}\.[\w-]{6,7}\.[\w-]{27}`, 'i');
  return (await readText(path, MAX_BYTES)).split(/\r\n?|\n/).flatMap((line, index) => {
    const refusal = (fault: string): Failure => new Failure(`Line ${index + 1} of ${path} ${fault}.`);
    const [key, value] = Object.entries(parse(line))[0] ?? [];
    if (!key && holdsSetting.test(line.replace(/#.*/, ''))) throw refusal('must have the form NAME=value');
    const name = names.find((known) => known === key?.toUpperCase().replaceAll('-', '_'));
    // An empty setting left over from .env.example does not undo a filled one.
    if (!name || !value) return [];
    if (line.includes(`${value}#`)) {
      throw refusal('has a "#", which starts a comment. Put the value in quotes, or a space before the "#"');
    }
    // In double quotes, dotenv takes the \n of C:\new for a line break.
    return [[name, value.replaceAll('\n', '\\n').replaceAll('\r', '\\r')]];
  });
}
