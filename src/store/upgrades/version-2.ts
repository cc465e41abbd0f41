// The types describe version 1, as far as the upgrade looks into it.

type Rest = Readonly<Record<string, unknown>>;

interface Lobby extends Rest {
  readonly phase: 'lobby';
}

interface Match extends Rest {
  readonly phase: 'play';
  readonly view: { readonly turn: number };
  readonly chairs: readonly { readonly offer: Rest | null }[];
  readonly wait: Rest;
  readonly proposals: readonly Rest[];
  readonly abandon: Rest | null;
}

interface Season extends Rest {
  readonly abandon: Rest | null;
  readonly recess?: Rest | null;
}

interface Table extends Rest {
  readonly settings: Rest;
  readonly round: Lobby | Match | null;
  readonly season: Season | null;
  readonly shelved: readonly { readonly season: Season; readonly at: number }[];
}

const vote = (old: Rest | null): Rest | null => old && { repostedAt: null, ...old };

function match(old: Match): Rest {
  const { occasion, campaign, rules, level, seedHash, chairs, abandon, ...fromWait } = old;
  const { wait, call, window, consent, rollCall, ...fromTurn } = fromWait;
  const { consenting, watching, covers, endsAtActions = null, ...fromPlans } = fromTurn;
  const { proposals, drafts, pollSince, recount, ...fromClock } = fromPlans;
  const { pause, breaks, touchedAt, touchedInTurn, ...kept } = fromClock;
  return {
    ...kept,
    setup: { occasion, campaign, rules, level, seedHash },
    seats: chairs.map((seat) => ({ ...seat, offer: seat.offer && { isForLateness: false, ...seat.offer } })),
    pending: { wait: { ...wait, turn: old.view.turn }, call, window, consent, rollCall },
    thisTurn: { consenting, watching, covers, endsAtActions, postsBelow: [] },
    planning: { proposals: proposals.map((each) => ({ seconders: [], ...each })), drafts, pollSince, recount },
    clock: { pause, breaks, touchedAt, touchedInTurn },
    abandon: vote(abandon),
  };
}

function campaign({ campaign: progress, council, recess, abandon, ...kept }: Season): Rest {
  const { progress: state, ...wait } = recess ?? {};
  return {
    copy: 0,
    breaks: [],
    ...kept,
    progress,
    choices: council,
    wait: recess ? { ...wait, state } : null,
    abandon: vote(abandon),
  };
}

const table = ({ round, season, shelved, ...kept }: Table): Rest => ({
  ...kept,
  settings: { theme: 'light', ...kept.settings },
  current: round?.phase === 'play' ? match(round) : round,
  campaign: season && campaign(season),
  pastCampaigns: shelved.map(({ season: old, at }) => ({ campaign: campaign(old), at })),
});

export const toVersion2 = {
  table,
  game: table,
  turn: (turn: Rest): Rest => turn,
  request: ({ round, ...request }: Rest): Rest => (round === undefined ? request : { ...request, gameId: round }),
};
