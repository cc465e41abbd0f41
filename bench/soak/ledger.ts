// The oracle. It knows only what players did and saw, and never reads the bot's database.
import { isDeepStrictEqual } from 'node:util';
import { actorOf, type Game, isEvent, publicView, type Seat } from '../../src/engine/index.js';
import { type GameRecord, readGame, replay } from '../../src/notation/index.js';
import type { Message } from '../../src/playground/index.js';
import { offersOn } from '../rig/reading.js';
import { accountFor, type Entry, type PlayedMove } from './accounts.js';

/** What the audited games hold. */
export const PLAYED = ['moves', 'turns of the bot', 'events', 'plans', 'undos'] as const;

export type Played = Record<(typeof PLAYED)[number], number>;

/** It goes up with every move, and with every Undo. */
export const counterOn = (board: Message): number | undefined =>
  offersOn(board).find(({ stamp }) => stamp?.counter !== undefined)?.stamp?.counter;

/** All that the players of one game asked for and were shown. */
export class Ledger {
  private readonly entries: Entry[] = [];
  private readonly pictures = new Set<string>();
  private counter = 0;

  constructor(private readonly report: (finding: string) => void) {}

  see(board: Message): void {
    const [picture] = board.attachments;
    if (picture) this.pictures.add(picture.bytes.toString());
    const counter = counterOn(board) ?? this.counter;
    if (counter < this.counter) this.report(`the board went back from move ${this.counter} to ${counter}`);
    this.counter = counter;
  }

  note(entry: Entry): void {
    // Without an Undo there is no need to wait for the end, which a game whose channel is deleted never has.
    if (entry.kind === 'export' && !this.entries.some(({ kind }) => kind === 'undo')) {
      const { length } = entry.moves;
      for (const shown of entry.counters)
        if (shown !== length) this.report(`the board shows move ${shown} of ${length}`);
    }
    this.entries.push(entry);
  }

  /** Holds the finished game's export against everything else. */
  audit(file: string, botSeats: readonly Seat[]): Played {
    const record = readGame(JSON.parse(file));
    this.note({ kind: 'export', moves: record.moves, counters: [] });
    const games = new Set([record.start]);
    const play = (moves: readonly string[]): PlayedMove[] => this.play({ ...record, moves }, botSeats, games);
    const counts = accountFor(this.entries, play);
    const moves = play(record.moves);
    if ([...games].at(-1)?.status === 'playing') this.report('the export stops before the end of the game');
    if (typeof counts === 'string') this.report(counts);
    else this.checkPictures([...games], record.moves.length + counts.ahead);
    return {
      moves: moves.length,
      'turns of the bot': moves.filter(({ move, isUnasked }) => isUnasked && move.verb === 'end').length,
      events: moves.filter(({ move }) => isEvent(move.verb)).length,
      plans: typeof counts === 'string' ? 0 : counts.plans,
      undos: typeof counts === 'string' ? 0 : counts.undos,
    };
  }

  /** Adds the positions on the way to `games`. */
  private play(record: GameRecord, botSeats: readonly Seat[], games: Set<Game>): PlayedMove[] {
    let before = record.start;
    return [...replay(record)].flatMap(({ text, game, moves: [move] }) => {
      if (!move) this.report(`the export does not replay: "${text}" is refused`);
      if (!move) return [];
      // In its own turn the bot may play the events of those who trust it.
      const seats = [actorOf(before, move.verb, move), ...(isEvent(move.verb) ? [before.active] : [])];
      const isUnasked = move.verb === 'continue' || seats.some((seat) => botSeats.includes(seat));
      games.add(game);
      before = game;
      return [{ move, isUnasked, actionsLeft: game.actionsLeft }];
    });
  }

  private checkPictures(games: readonly Game[], lastCounter: number): void {
    if (lastCounter < this.counter) this.report(`move ${this.counter} was shown, and is lost`);
    const views = [...new Set(games.map((game) => JSON.stringify(publicView(game))))].map((text) => JSON.parse(text));
    for (const picture of this.pictures) {
      const shown = JSON.parse(picture);
      if (!views.some((view) => view.turn === shown.turn && isDeepStrictEqual(view, shown)))
        this.report(`a board of turn ${shown.turn} was shown that the game never passes through`);
    }
  }
}
