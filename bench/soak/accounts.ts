// Whether what the players asked for accounts for the moves of a game's exports.
import { isTravel, type Move } from '../../src/engine/index.js';

/** A journey to a city by any way, and then moves by their verbs. */
export interface Asked {
  readonly city?: string | undefined;
  readonly verbs: readonly string[];
}

export type Entry = Readonly<
  /** Asked for, and not refused. `counter` is that of a tapped control. */
  | { kind: 'move'; asked: Asked; isConfirmed: boolean; counter?: number | undefined; isPlan?: boolean }
  /** Comes straight after an export, which holds the moves that it takes back. */
  | { kind: 'undo'; isConfirmed: boolean }
  /** May be played once, at any later time, with no tap: a plan that is left or voted for, or a named discard. */
  | { kind: 'standing'; asked: Asked }
  /** `counters` are those that the board showed at the time. */
  | { kind: 'export'; moves: readonly string[]; counters: readonly number[] }
>;

export interface PlayedMove {
  readonly move: Move;
  /** The bot teammate may have made it, or the table as it passed a window. */
  readonly isUnasked: boolean;
  readonly actionsLeft: number;
}

export interface Counts {
  /** How far the game's counter is ahead of its moves, since Undo puts it up too. */
  readonly ahead: number;
  readonly undos: number;
  readonly plans: number;
}

/** One way in which the entries so far can have gone. */
interface Account extends Counts {
  /** How many moves it explains. */
  readonly length: number;
  /** The lengths that Undo would go back to, each with the plan that it would open again. */
  readonly undo: readonly { readonly length: number; readonly plans: readonly Asked[] }[];
  readonly standing: readonly Asked[];
  /** The moves of the last export that no Undo has taken back. */
  readonly kept: readonly string[];
}

/** No run can be repeated exactly, so a finding has to show what led up to it. */
const ENTRIES_SHOWN = 12;

const describe = ({ city, verbs }: Asked): string => [city ?? [], verbs].flat().join(', ');

/** The length after it, if the moves from `start` on are what was asked for. */
function lengthAfter({ city, verbs }: Asked, moves: readonly PlayedMove[], start: number): number | null {
  let length = start;
  for (let isThere = city === undefined; !isThere; length++) {
    const move = moves[length]?.move;
    if (!move || !isTravel(move.verb)) return null;
    isThere = move.city === city;
  }
  return verbs.every((verb, index) => moves[length + index]?.move.verb === verb) ? length + verbs.length : null;
}

function played(account: Account, asked: Asked, moves: readonly PlayedMove[], isPlan = false): Account[] {
  const length = lengthAfter(asked, moves, account.length);
  const plans = account.plans + Number(isPlan);
  const undo = [...account.undo, { length: account.length, plans: isPlan ? [asked] : [] }];
  return length === null ? [] : [{ ...account, length, plans, undo }];
}

/** What can come next with nobody asking. */
function unasked(account: Account, moves: readonly PlayedMove[]): Account[] {
  const own = moves[account.length]?.isUnasked ? [{ ...account, length: account.length + 1, undo: [] }] : [];
  const standing = account.standing.flatMap((asked, index) =>
    played({ ...account, standing: account.standing.toSpliced(index, 1) }, asked, moves, !!asked.city),
  );
  // A plan that leaves no action ends the turn.
  const ended = standing
    .filter(({ length }) => moves[length - 1]?.actionsLeft === 0 && moves[length]?.move.verb === 'end')
    .map((next) => ({ ...next, length: next.length + 1 }));
  return [...own, ...standing, ...ended];
}

function withUnasked(accounts: readonly Account[], moves: readonly PlayedMove[]): Account[] {
  const keyOf = ({ length, ahead, undo, standing, kept }: Account): string =>
    JSON.stringify([length, ahead, undo, standing, kept.length]);
  const all = new Map(accounts.map((account) => [keyOf(account), account]));
  for (const account of all.values()) for (const next of unasked(account, moves)) all.set(keyOf(next), next);
  return [...all.values()];
}

function after(account: Account, entry: Entry, moves: readonly PlayedMove[]): Account[] {
  const { length, ahead, undo, kept } = account;
  if (entry.kind === 'standing') return [{ ...account, standing: [...account.standing, entry.asked] }];
  if (entry.kind === 'export') {
    const isWhole = length === entry.moves.length && kept.every((text, index) => entry.moves[index] === text);
    return isWhole && entry.counters.every((each) => each === length + ahead)
      ? [{ ...account, kept: entry.moves }]
      : [];
  }
  const missed = entry.isConfirmed ? [] : [account];
  if (entry.kind === 'move')
    return (entry.counter ?? length + ahead) === length + ahead
      ? [...played(account, entry.asked, moves, entry.isPlan), ...missed]
      : missed;
  const point = undo.at(-1);
  if (!point) return missed;
  const back = point.length;
  const standing = [...account.standing, ...point.plans];
  const undone = { length: back, ahead: ahead + length - back + 1, undo: undo.slice(0, -1), kept: kept.slice(0, back) };
  return [{ ...account, ...undone, standing, undos: account.undos + 1 }, ...missed];
}

function findingAt(entry: Entry, accounts: readonly Account[]): string {
  if (entry.kind === 'undo') return 'Undo was confirmed, with nothing to take back';
  if (entry.kind !== 'export') return `"${describe(entry.asked)}" was confirmed, and is not in its place in the export`;
  const length = Math.max(...accounts.map((account) => account.length));
  const extra = entry.moves[length];
  if (extra) return `move ${length + 1}, "${extra}", was played more often than asked for`;
  return `an export of ${entry.moves.length} moves differs from the one before it, or from the board`;
}

/**
 * The moves must be those asked for, in their order: every confirmed one, any of the others, and nothing else. The last
 * entry is an export. Gives a finding if they are not.
 */
export function accountFor(
  entries: readonly Entry[],
  replay: (moves: readonly string[]) => PlayedMove[],
): Counts | string {
  let accounts: Account[] = [{ length: 0, ahead: 0, undo: [], standing: [], kept: [], undos: 0, plans: 0 }];
  let from = 0;
  for (const [index, last] of entries.entries()) {
    if (last.kind !== 'export') continue;
    const moves = replay(last.moves);
    for (const entry of entries.slice(from, index + 1)) {
      const before = entry.kind === 'undo' ? accounts : withUnasked(accounts, moves);
      accounts = before.flatMap((account) => after(account, entry, moves));
      if (accounts.length === 0) {
        const length = Math.max(...before.map((account) => account.length));
        const near = last.moves.slice(Math.max(0, length - 3), length + 3).join('; ');
        const latest = entries.slice(0, entries.indexOf(entry) + 1).slice(-ENTRIES_SHOWN);
        const asked = latest.map((each) => `\n  ${JSON.stringify({ ...each, moves: undefined })}`).join('');
        return `${findingAt(entry, before)} (near move ${length + 1}: ${near}), after:${asked}`;
      }
    }
    from = index + 1;
  }
  // An unanswered Undo, and its move made again, leave the same moves as neither would. The board may have shown them.
  return accounts.reduce((most, account) => (account.ahead > most.ahead ? account : most));
}
