import {
  activePlayer,
  type Board,
  can,
  checkScars,
  convoyRoute,
  cubesTreated,
  hasConvoyMoved,
  isGranted,
  isPlaceToCure,
  manifestOf,
  panicIn,
  type Seat,
  type Verb,
} from '../../../engine/index.js';
import { CITY_COUNT, cityAt, colourAt, filled, numberOf } from '../model/atlas.js';
import { type OpenObjectives, openObjectivesOf } from './open-objectives.js';

/** What Legacy adds to an outlook. */
export class LegacyOutlook {
  readonly board: Board;
  readonly open: OpenObjectives;
  /** By city. */
  readonly panic: number[] = filled(CITY_COUNT, 0);
  /** By seat. */
  readonly erectsFree: readonly boolean[];
  readonly sealsAtOnce: readonly boolean[];
  /** The link along which the convoy can still be taken in this turn, or none. */
  readonly convoyLink: readonly number[];
  readonly keepsBuildCard: boolean;
  readonly fliesThroughRiots: boolean;
  readonly treatsNearby: boolean;
  private readonly treats: (number | undefined)[] = [];

  constructor(board: Board) {
    const player = activePlayer(board);
    this.board = board;
    this.open = openObjectivesOf(board);
    for (const city of Object.keys(board.panic).map(numberOf)) this.panic[city] = panicIn(board, cityAt(city));
    this.erectsFree = board.players.map((each) => can(each, 'erectsFree'));
    this.sealsAtOnce = board.players.map((each) => can(each, 'sealsAtOnce'));
    this.convoyLink = hasConvoyMoved(board) ? [] : convoyRoute(board).slice(0, 2).map(numberOf);
    this.keepsBuildCard = can(player, 'keepsBuildCard');
    this.fliesThroughRiots = can(player, 'fliesThroughRiots');
    this.treatsNearby = isGranted(player, 'treat-nearby') && !board.used.includes('treat-nearby');
  }

  isBarred(seat: Seat, verb: Verb): boolean {
    return checkScars(this.board, seat, verb) !== null;
  }

  /** Whether the active player needs no station for the cure. */
  curesAnywhere(suit: number): boolean {
    return isPlaceToCure({ ...this.board, stations: [] }, activePlayer(this.board), colourAt(suit));
  }

  /** How many of so many cubes the active player's Treat takes. The engine is asked once for each case. */
  treated(colour: number, count: number, isCured: boolean): number {
    const index = (colour * 4 + count) * 2 + Number(isCured);
    const known = this.treats[index];
    if (known !== undefined) return known;
    const player = activePlayer(this.board);
    const name = colourAt(colour);
    const board = { ...this.board, cubes: { [player.city]: { [name]: count } }, cured: isCured ? [name] : [] };
    this.treats[index] = cubesTreated(board, player, name);
    return this.treats[index];
  }
}

export const legacyOutlookOf = (board: Board): LegacyOutlook | null =>
  manifestOf(board.edition).hasCampaign ? new LegacyOutlook(board) : null;
