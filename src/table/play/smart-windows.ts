import { atStake, canOutbreak, completionsOf, mayLose, rehearse } from '../../advisor/index.js';
import {
  CITY_IDS,
  type City,
  type Colour,
  cardFor,
  cubesClearedOnArrival,
  cubesIn,
  effectOn,
  epidemicsPending,
  isEvent,
  isShielded,
  MAX_CUBES_IN_CITY,
  manifestOf,
  mattersBeforeInfection,
  type Player,
  type PublicView,
  playableEvents,
  playerAt,
  RULES,
  type Seat,
  samplesOf,
  supplyOf,
  type Verb,
  type Window,
} from '../../engine/index.js';
import type { MatchState } from './match.js';
import type { Ask } from './turn.js';

// `interrupts: smart` asks only where an event is worth more now than on the next turn.

const LOW_SUPPLY = 8;

function hasBegunInfecting({ view }: MatchState): boolean {
  const [step] = view.agenda;
  return step?.kind === 'infection' && step.left !== null;
}

/** A cure that costs nothing, or a station that meets the last objective, may win before the infection loses. */
function mayWin({ view }: MatchState, verb: Verb): boolean {
  if (RULES[verb].cures) return true;
  // Only a game's own objectives can be met by an event that leaves the cubes alone.
  if (!manifestOf(view.edition).hasObjectives || mattersBeforeInfection(verb)) return false;
  return completionsOf(view, verb).some((move) => rehearse(view, [move]).view.status === 'won');
}

/** The colours that could break out or run short before the next actions. */
function coloursAtStake(view: PublicView): readonly Colour[] {
  const [step] = view.agenda;
  // Only a plain infection step is sure to put one cube in a city, and no more.
  if (step?.kind !== 'infection' || view.strain) return view.colours;
  const { cities } = atStake(view);
  // A Mutation card brings its cube to any city.
  const reach = (colour: Colour): readonly City[] => (colour === 'purple' ? CITY_IDS : cities);
  return view.colours.filter(
    (colour) =>
      supplyOf(view, colour) <= LOW_SUPPLY ||
      reach(colour).some((city) => cubesIn(view, city, colour) === MAX_CUBES_IN_CITY),
  );
}

/** Whether a pawn could ward off or clear cubes that matter somewhere else, or be scarred where it is. */
function pawnsMatter(view: PublicView): boolean {
  const { players, edition } = view;
  const colours = coloursAtStake(view);
  const protects = (player: Player, colour: Colour): boolean =>
    isShielded(view, player.city, colour) ||
    CITY_IDS.some((city) => cubesClearedOnArrival(view, player, city, colour) > 0);
  const mayChangeRole = (player: Player): boolean =>
    playableEvents(view, player).some((card) => RULES[card].takes.includes('role'));
  return (
    manifestOf(edition).hasPanic ||
    players.some((player) => mayChangeRole(player) || colours.some((colour) => protects(player, colour)))
  );
}

function mayHelp({ view }: MatchState, seat: Seat, verb: Verb): boolean {
  if (isEvent(verb)) return mattersBeforeInfection(verb) && (!RULES[verb].fliesAnywhere || pawnsMatter(view));
  // Samples are worth returning only to a supply that is about to run out.
  return view.colours.some(
    (colour) => samplesOf(playerAt(view, seat), colour) > 0 && supplyOf(view, colour) <= LOW_SUPPLY,
  );
}

/** Whether public facts show that the rest of the turn can bring no outbreak, and no shortage of cubes. */
function isHarmless({ view }: MatchState): boolean {
  const epidemics = epidemicsPending(view);
  const isStocked = view.colours.every((colour) => supplyOf(view, colour) > LOW_SUPPLY + MAX_CUBES_IN_CITY * epidemics);
  return isStocked && !canOutbreak(view);
}

/** Whether what has been played since a window opened has left no reason to ask about these cards. */
export function isMoot(match: MatchState, window: Window, cards: readonly Verb[]): boolean {
  if (window === 'intensify' || hasBegunInfecting(match)) return false;
  if (window === 'infection' && effectOn(match.view, 'skipsInfection')) return true;
  return isHarmless(match) && !cards.some((verb) => mayWin(match, verb));
}

/** Which of a seat's playable events to ask about, if any. */
export function smartAsk(
  match: MatchState,
  window: Window,
  seat: Seat,
  playable: Verb[],
): Pick<Ask, 'cards' | 'isBrief'> {
  if (hasBegunInfecting(match)) return { cards: [], isBrief: false };
  const { view, turn } = match;
  const facts = turn.entries.flatMap((entry) => entry.facts);
  const winning = playable.filter((verb) => mayWin(match, verb));
  const useful = playable.filter((verb) => winning.includes(verb) || mayHelp(match, seat, verb));
  const hasChanged = window !== 'infection' || facts.some(({ kind }) => kind === 'epidemic');
  if (winning.length > 0) return { cards: useful, isBrief: false };
  // Once the discard pile is shuffled back, a card that takes one out of it has missed its chance.
  const isLastChance = window === 'intensify';
  if (hasChanged && useful.length > 0 && (isLastChance || !isHarmless(match))) return { cards: useful, isBrief: false };
  // There may be no next turn to save the card for.
  if (useful.length > 0 && mayLose(view)) return { cards: useful, isBrief: false };

  const drawn = facts.flatMap((fact) => (fact.kind === 'drew' && fact.seat === seat ? fact.cards : []));
  const isJustDrawn = (verb: Verb): boolean => isEvent(verb) && drawn.includes(cardFor(view, verb));
  const isAsked = window === 'infection' && playable.some(isJustDrawn) && canOutbreak(view);
  return { cards: isAsked ? playable.filter((verb) => useful.includes(verb) || isJustDrawn(verb)) : [], isBrief: true };
}
