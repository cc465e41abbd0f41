import { loadEnvironment } from '../app/environment.js';
import { Failure } from '../host/failure.js';
import { backUp, DatabaseError, restore as load } from '../store/index.js';
import { readFlags } from './flags.js';

const counted = (count: number, one: string, many: string): string => `${count} ${count === 1 ? one : many}`;

/** Only the code of any other error is told, since Prisma's messages quote rows. */
const explain =
  (what: string) =>
  (error: unknown): never => {
    if (error instanceof DatabaseError) throw error;
    const { code, name } = error as NodeJS.ErrnoException;
    const why = code === 'ENOENT' ? 'there is no such folder' : (code ?? name);
    throw new Failure(`${what} (${why}). Nothing was changed.`);
  };

export async function backup(args: string[]): Promise<number> {
  const stamp = new Date().toISOString().replace(/[-:]|\.\d+/g, '');
  const [file = `pandemic-${stamp}.db`] = readFlags(args, {}, 1).positionals;
  await backUp(loadEnvironment(process.cwd(), process.env).databaseUrl, file).catch(explain(`Cannot write ${file}`));
  console.log(`Backed up to ${file}`);
  return 0;
}

export async function restore(args: string[]): Promise<number> {
  const [file] = readFlags(args, {}, 1).positionals;
  if (!file) throw new Failure('Name the backup: pandemic-bot restore FILE', 2);
  const { databaseUrl } = loadEnvironment(process.cwd(), process.env);
  const { tables, games, people } = await load(databaseUrl, file).catch(explain(`Cannot restore ${file}`));
  console.log(
    `Restored ${counted(tables, 'channel', 'channels')}, ${counted(games, 'finished game', 'finished games')} and ${counted(people, 'person', 'people')}.`,
  );
  return 0;
}
