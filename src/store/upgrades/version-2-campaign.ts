// A campaign from save version 1 to 2. The types describe version 1, as far as the upgrade looks into it.

export type Rest = Readonly<Record<string, unknown>>;

export interface Vote extends Rest {
  readonly yes: readonly string[];
  readonly no: readonly string[];
}

type Answers = Readonly<Record<string, readonly string[]>>;

export interface Season extends Rest {
  readonly campaign: { readonly stage: string; readonly lineup: { readonly roles: readonly string[] } | null };
  readonly people: readonly string[];
  readonly council: { readonly answers: Answers; readonly seats: readonly string[]; readonly since: number | null };
  readonly abandon: Vote | null;
  readonly recess?: (Rest & { readonly touchedAt: number }) | null;
}

/** Who sits where in the campaign's lobby or game, if one of them is on the table. */
export interface Seating {
  readonly isLobby: boolean;
  readonly seats: readonly (string | null)[];
  readonly touchedAt: number | null;
}

const isPerson = (key: string | null): key is string => key !== null && key !== 'bot';

/** Nothing recorded who slept through a vote, so those who have not answered are pinged once more. */
export function vote(old: Vote | null, voters: readonly (string | null)[]): Rest | null {
  if (!old) return null;
  const { repostedAt: _dropped, ...kept } = old;
  const unpinged = voters.filter(isPerson).filter((key) => !old.yes.includes(key) && !old.no.includes(key));
  return { ...kept, lasts: 0, unpinged: [...new Set(unpinged)] };
}

/** Version 1 gave each seat last month's character unless it was picked elsewhere. That becomes the seat's answer. */
function answersFor(seats: readonly string[], answers: Answers, roles: readonly string[]): Answers {
  const picked = seats.flatMap((_, seat) => answers[`character.${seat}`] ?? []);
  const usual = roles
    .slice(0, seats.length)
    .flatMap((role, seat) => (picked.includes(role) ? [] : [[`character.${seat}`, [role]]]));
  return { ...Object.fromEntries(usual), ...answers };
}

export function campaign(old: Season, seating: Seating | null): Rest {
  const { campaign: progress, council, recess, abandon, people, beforeGame: _dropped, ...kept } = old;
  const { progress: state, ...wait }: Rest = recess ?? {};
  const { since, seats: _seats, ...choices } = council;
  const roles = progress.lineup?.roles ?? [];
  const hasBegun = progress.lineup !== null;
  const isOver = progress.stage !== 'playing' && !seating?.isLobby;
  const seated = (seating?.seats ?? people).filter((key) => key !== null);
  // Whoever left after the game is still in its seats.
  const seats = isOver ? seated.filter((key) => !isPerson(key) || people.includes(key)) : seated;
  const team = [...new Set([...people, ...seats].filter(isPerson))];
  // `people` is in the order of the seats, so it tells whose each character was if everyone held just one.
  const players = seating && !seating.isLobby ? seating.seats : people.length === roles.length ? people : [];
  const characters = Object.fromEntries(
    players.flatMap((key) => (key ? [[key, roles.filter((_, seat) => players[seat] === key)]] : [])),
  );
  const usual = seating?.isLobby
    ? roles
    : seats.map((key, seat) => characters[key]?.[seats.slice(0, seat).filter((other) => other === key).length] ?? '');
  return {
    copy: 0,
    breaks: [],
    ...kept,
    progress,
    team,
    hasBegun,
    seats,
    characters,
    joinRequests: [],
    touchedAt: recess?.touchedAt ?? seating?.touchedAt ?? null,
    choices: {
      ...choices,
      votes: [],
      answers: progress.stage === 'before' ? answersFor(seats, council.answers, usual) : council.answers,
      countdown: since === null ? null : { since, lasts: 0 },
    },
    wait: recess ? { ...wait, state } : null,
    abandon: vote(abandon, team),
  };
}
