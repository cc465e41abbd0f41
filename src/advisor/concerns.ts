import {
  activePlayer,
  type City,
  type Colour,
  colourOf,
  coloursIn,
  holderOf,
  type Move,
  type PublicView,
  type Seat,
  wouldOutbreak,
} from '../engine/index.js';
import { movesToward } from './aims.js';
import { setBroken, uncured } from './cures.js';
import { type Rehearsal, rehearse } from './rehearse.js';
import { FREE_TRAVEL, routes } from './routes.js';
import { isIn, type TeamPlan } from './team-plan.js';

/** Something that a plan passes over, and that its maker would want to know of. */
export type Concern = Readonly<
  /** The cure could be found this turn, or the plan gives up a card that it needs. */
  | { kind: 'cure' | 'set'; colour: Colour }
  /** The city would break out and could be treated, or a meeting there is within reach. */
  | { kind: 'threat' | 'meeting'; city: City }
  /** The rest are what a better turn would see to: passing the city's card, treating it, or taking a set to a station. */
  | { kind: 'card'; city: City; to: Seat }
  | { kind: 'cubes'; city: City }
  | { kind: 'station'; colour: Colour }
  | { kind: 'outdated' }
>;

export const concernKey = (concern: Concern): string => Object.values(concern).join(' ');

/** The cities that the active player gets to with no card and an action to spare. */
const citiesInReach = (view: PublicView): City[] => [
  activePlayer(view).city,
  ...routes(view, view.active, FREE_TRAVEL).flatMap(({ city, moves }) => (moves.length < view.actionsLeft ? city : [])),
];

const isThreat = (view: PublicView, city: City): boolean =>
  coloursIn(view, city).some((colour) => wouldOutbreak(view, city, colour));

/** A card in the discard pile comes up again only after an epidemic. A plan that cures or averts an outbreak has as good a use. */
function threats(view: PublicView, { view: after, facts }: Rehearsal, inReach: readonly City[]): Concern[] {
  const isAsPressing = facts.some(
    (fact) => fact.kind === 'cured' || (fact.kind === 'treated' && isThreat(view, fact.city)),
  );
  if (isAsPressing) return [];
  const depthOf = (city: City): number => view.known.layers.findIndex((layer) => layer.includes(city));
  return inReach
    .filter((city) => wouldOutbreak(after, city, colourOf(city)))
    .filter((city) => ![...view.infectionDiscard, ...view.infectionRemoved].includes(city))
    .sort((a, b) => depthOf(a) - depthOf(b))
    .map((city) => ({ kind: 'threat', city }));
}

/** What the active player's moves leave undone or spoil, the weightiest first. */
export function concernsOf(view: PublicView, moves: readonly Move[], { meetings }: TeamPlan): Concern[] {
  const rehearsal = rehearse(view, moves);
  const after = rehearsal.view;
  if (after.status === 'won') return [];
  const inReach = citiesInReach(view);
  const cures = uncured(after).filter((colour) => movesToward(view, { kind: 'cure', colour }));
  const broken = setBroken(view, after);
  const missed = meetings.filter((meeting) => {
    const { city, to, passesCard } = meeting;
    const isKept = passesCard && holderOf(after, city) === to;
    const isSpent = passesCard && holderOf(after, city) === null;
    const isPassedBy = inReach.includes(city) && activePlayer(after).city !== city;
    return isIn(meeting, view.active) && !isKept && (isSpent || isPassedBy);
  });
  return [
    ...cures.map((colour): Concern => ({ kind: 'cure', colour })),
    ...(broken ? [{ kind: 'set', colour: broken.colour } as const] : []),
    ...threats(view, rehearsal, inReach),
    ...missed.map(({ city }): Concern => ({ kind: 'meeting', city })),
  ];
}
