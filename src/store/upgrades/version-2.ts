import { board, type Secret, secret } from './version-2-board.js';
import { campaign, type Rest, type Season, type Seating, type Vote, vote } from './version-2-campaign.js';

// The types describe version 1, as far as the upgrade looks into it.

interface Lobby extends Rest {
  readonly phase: 'lobby';
  readonly isCampaign: boolean;
  readonly seats: readonly { readonly person: string }[];
}

interface Chair {
  readonly person: string | null;
  readonly lender: string | null;
  readonly offer: { readonly id: number; readonly to: string | null; readonly isForLateness?: boolean } | null;
}

interface Match extends Rest {
  readonly phase: 'play';
  readonly view: { readonly turn: number };
  readonly secret?: Secret;
  readonly chairs: readonly Chair[];
  readonly wait: Rest;
  readonly proposals: readonly Rest[];
  readonly abandon: Vote | null;
  readonly occasion: string;
  readonly touchedAt: number;
}

interface Table extends Rest {
  readonly settings: Rest & { readonly pace: string };
  readonly round: Lobby | Match | null;
  readonly season: Season | null;
  readonly shelved: readonly { readonly season: Season; readonly at: number }[];
}

function seat({ person, lender, offer }: Chair): Rest {
  const why = offer?.isForLateness ? 'late' : person === null && offer?.to === null ? 'vacant' : 'invited';
  return { person, lastHolder: lender, offer: offer && { id: offer.id, to: offer.to, unpinged: [], why } };
}

function seating(round: Lobby | Match | null): Seating | null {
  if (round?.phase === 'lobby')
    return round.isCampaign ? { isLobby: true, seats: round.seats.map(({ person }) => person), touchedAt: null } : null;
  if (round?.occasion !== 'campaign') return null;
  return { isLobby: false, seats: round.chairs.map(({ person }) => person), touchedAt: round.touchedAt };
}

function match(old: Match, pace: string): Rest {
  const { occasion, campaign, rules, level, seedHash, chairs, abandon, ...fromWait } = old;
  const { wait, call, window, consent, rollCall, ...fromTurn } = fromWait;
  const { consenting, watching, covers, endsAtActions = null, ...fromPlans } = fromTurn;
  const { proposals, drafts, pollSince, recount, ...fromClock } = fromPlans;
  const { pause, breaks, touchedAt, touchedInTurn, ...kept } = fromClock;
  return {
    ...kept,
    view: board(old.view),
    ...(old.secret && { secret: secret(old.secret) }),
    setup: { occasion, campaign, rules, level, seedHash },
    seats: chairs.map(seat),
    pending: { wait: { ...wait, turn: old.view.turn }, call, window, consent, rollCall },
    thisTurn: { pace, consenting, watching, covers, endsAtActions, sleeper: null, calledNext: null, postsBelow: [] },
    planning: {
      team: { claims: {}, meetings: [], note: null },
      preparations: {},
      wish: null,
      wishedFor: [],
      proposals: proposals.map((each) => ({ seconders: [], ...each, known: null, heldBack: null })),
      drafts,
      pollSince,
      isPollOver: false,
      recount,
    },
    clock: { pause, breaks, touchedAt, touchedInTurn },
    abandon: vote(
      abandon,
      chairs.map(({ person }) => person),
    ),
  };
}

const table = ({ round, season, shelved, ...kept }: Table): Rest => ({
  ...kept,
  settings: { theme: 'light', board: 'short', ...kept.settings },
  current: round?.phase === 'play' ? match(round, kept.settings.pace) : round && { ...round, closers: [] },
  campaign: season && campaign(season, seating(round)),
  pastCampaigns: shelved.map(({ season: old, at }) => ({ campaign: campaign(old, null), at })),
  shelvedGames: {},
});

export const toVersion2 = {
  table,
  game(old: Table): Rest {
    const { shelvedGames: _hidden, ...open } = table(old);
    return open;
  },
  turn: (turn: Rest & { readonly view: Rest }): Rest => ({ ...turn, view: board(turn.view) }),
  request: ({ round, ...request }: Rest): Rest => (round === undefined ? request : { ...request, gameId: round }),
};
