import type { Settings } from '../app/settings.js';
import { Failure } from '../host/failure.js';
import { backUp, DatabaseError, restore as load } from '../store/index.js';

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

const timeStamp = (): string => new Date().toISOString().replace(/[-:]|\.\d+/g, '');

export async function backup({ databaseUrl }: Settings, file = `pandemic-${timeStamp()}.db`): Promise<void> {
  await backUp(databaseUrl, file).catch(explain(`Cannot write ${file}`));
  console.log(`Backed up to ${file}`);
}

export async function restore({ databaseUrl }: Settings, file: string): Promise<void> {
  const { tables, games, people } = await load(databaseUrl, file).catch(explain(`Cannot restore ${file}`));
  console.log(
    `Restored ${counted(tables, 'channel', 'channels')}, ${counted(games, 'finished game', 'finished games')} and ${counted(people, 'person', 'people')}.`,
  );
}
