import {
  type Board,
  CITY_IDS,
  type Fact,
  isCharacter,
  isRioting,
  isScar,
  manifestOf,
  panicIn,
  playerAt,
  type Role,
  type Seat,
  scarsOf,
} from '../engine/index.js';
import { type Campaign, type CampaignBoard, type Chapter, characterOf, type Fate, withCharacter } from './campaign.js';
import { type Content, MAX_FUNDING } from './content.js';
import { monthOf } from './deck.js';

const FUNDING_STEP = 2;

function fateOf(before: CampaignBoard, view: Board, facts: readonly Fact[], role: Role, seat: Seat): Fate {
  const { name, scars: old } = characterOf(before, role);
  const player = playerAt(view, seat);
  const loss = facts.find((fact) => fact.kind === 'character-lost' && fact.seat === seat);
  return {
    role,
    name,
    scars: scarsOf(player)
      .filter(isScar)
      .filter((scar) => !old.includes(scar)),
    isLost: player.role !== role,
    lostIn: loss?.kind === 'character-lost' ? loss.city : null,
  };
}

function boardAfter(before: CampaignBoard, view: Board, roles: readonly Role[]): CampaignBoard {
  const stations = before.stations.filter((city) => !isRioting(view, city));
  return roles.reduce<CampaignBoard>(
    (board, role, seat) => {
      if (!isCharacter(role)) return board;
      const player = playerAt(view, seat);
      const change = player.role === role ? { scars: scarsOf(player) } : { isLost: true, scars: [], upgrades: [] };
      return withCharacter(board, role, change);
    },
    { ...before, panic: view.panic, stations },
  );
}

/**
 * Writes a finished game into the campaign. A second call changes nothing.
 * Of the facts, only `character-lost` is read, for the place.
 */
export function afterGame(content: Content, campaign: Campaign, view: Board, facts: readonly Fact[]): Campaign {
  const { stage, lineup, month, attempt, funding, board: before } = campaign;
  if (stage !== 'playing' || !lineup) return campaign;
  if (view.status === 'playing') throw new RangeError('The game is not over yet');
  if (!manifestOf(view.edition).hasCampaign || view.players.length !== lineup.roles.length) {
    throw new RangeError('This is not the game that the campaign dealt');
  }
  const board = boardAfter(before, view, lineup.roles);
  const chapter: Chapter = {
    month,
    attempt,
    funding,
    bonus: lineup.bonus,
    result: view.status,
    loss: view.loss,
    turns: view.turn,
    outbreaks: view.outbreaks,
    objectives: view.objectives.map((objective, index) => ({ objective, isMet: view.objectivesMet.includes(index) })),
    cured: view.cured,
    eradicated: view.eradicated,
    characters: lineup.roles.map((role, seat) => fateOf(before, view, facts, role, seat)),
    panic: CITY_IDS.map((city) => ({ city, from: panicIn(before, city), to: panicIn(view, city) })).filter(
      ({ from, to }) => to > from,
    ),
    stations: view.stations,
    startingStationsLost: before.stations.filter((city) => !board.stations.includes(city)),
    twists: view.twistsSeen,
    upgrades: [],
    board,
  };
  const isWon = view.status === 'won';
  return {
    ...campaign,
    stage: 'after',
    funding: Math.max(0, Math.min(MAX_FUNDING, funding + (isWon ? -FUNDING_STEP : FUNDING_STEP))),
    bonuses: isWon ? monthOf(content, campaign).winBonuses : [],
    board,
    chronicle: [...campaign.chronicle, chapter],
  };
}
