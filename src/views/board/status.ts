import { nearestCure } from '../../advisor/index.js';
import {
  type Board,
  CITY_IDS,
  type City,
  type Colour,
  coloursIn,
  cubesIn,
  infectionRate,
  isCured,
  isEradicated,
  MAX_CUBES_IN_CITY,
  MAX_OUTBREAKS,
  playerAt,
  type Seat,
  supplyOf,
  turnsLeft,
} from '../../engine/index.js';
import { holderAt } from '../../table/index.js';
import { cardName } from '../../text/index.js';
import { cardList, EVENT_MARK, MARKS } from '../components/cards.js';
import { asText, plainName, plainWho, roleAt } from '../components/names.js';
import { clip, type RankedLine, ranked } from '../components/reply.js';
import type { MatchViewContext, ViewContext } from '../context.js';
import { besideHand, characterOf, effectName, legacyLines, traitLines } from './legacy-status.js';
import { objectiveLines } from './objectives.js';

const WARN_AT = { outbreaks: 6, cubes: 4, turns: 3 };
/** Enough to tell who is meant, where names stand many times. */
const SHORT_NAME = 16;

export const citiesAtThree = (board: Board): City[] =>
  CITY_IDS.filter((city) =>
    coloursIn(board, city).some((colour) => cubesIn(board, city, colour) === MAX_CUBES_IN_CITY),
  );

/** "3 black, 1 red", or nothing for a healthy city. */
export const cubesAt = ({ words }: ViewContext, board: Board, city: City): string =>
  coloursIn(board, city)
    .map((colour) => words.status.cubes(cubesIn(board, city, colour), colour))
    .join(', ');

const shortName = (name: string): string => asText(clip(name, SHORT_NAME));

function handOf(context: MatchViewContext, seat: Seat): string {
  const { match, words } = context;
  const player = playerAt(match.view, seat);
  const { city, hand, stored, samples } = player;
  const kept = match.view.colours.flatMap((colour) =>
    samples[colour] ? [words.status.cubes(samples[colour], colour)] : [],
  );
  const cards = [
    cardList(context, hand) || words.status.noCards,
    stored && `${EVENT_MARK} ${words.status.stored(cardName(words, stored))}`,
    kept.length > 0 && words.status.samples(kept),
    ...besideHand(context, player),
  ];
  const holder = holderAt(match, seat);
  const character = characterOf(context, player);
  const title = match.seats.every(({ person }) => person === holder)
    ? words.status.roleIn(`**${character}**`, words.cities[city])
    : `**${shortName(plainName(context, holder))}** · ${words.status.roleIn(character, words.cities[city])}`;
  return `${title}: ${cards.filter(Boolean).join('  ')}`;
}

function cureLine(context: MatchViewContext): string {
  const { match, words } = context;
  const { view } = match;
  const stateOf = (colour: Colour): string => {
    if (isCured(view, colour)) return isEradicated(view, colour) ? words.status.eradicated : words.status.cured;
    const { seat, held, needed } = nearestCure(view, colour);
    const role = roleAt(context, seat);
    const who = plainWho(context)(seat);
    return `${held}/${needed}${held > 0 ? `\u00a0${who === role ? role : shortName(who)}` : ''}`;
  };
  return `${words.status.cures}: ${view.colours.map((colour) => `${MARKS[colour]}\u00a0${stateOf(colour)}`).join('  ')}`;
}

/** "3 blue in Paris · 1 in Essen, Milan". Short of room, single cubes are only counted. */
function cubeLine({ match: { view }, words }: MatchViewContext, colour: Colour): RankedLine[] {
  const heaps = [3, 2, 1]
    .map((count) => ({ count, cities: CITY_IDS.filter((city) => cubesIn(view, city, colour) === count) }))
    .filter(({ cities }) => cities.length > 0);
  const line = (isShort: boolean): string => {
    const parts = heaps.map(({ count, cities }, index) =>
      words.status.heap(
        `**${index === 0 ? words.status.cubes(count, colour) : count}**`,
        isShort && count === 1 && cities.length > 1
          ? words.status.cityCount(cities.length)
          : cities.map((city) => words.cities[city]).join(', '),
      ),
    );
    return `-# ${MARKS[colour]} ${parts.join(' · ')}`;
  };
  return heaps.length > 0 ? [{ text: line(false), short: line(true), rank: 7 }] : [];
}

function trackLine({ match: { view }, words }: MatchViewContext): string {
  const supply = view.colours
    .filter((colour) => !isEradicated(view, colour))
    .map((colour) => `${MARKS[colour]}\u00a0${supplyOf(view, colour)}`);
  const stations = view.stations.map((city) => words.cities[city]);
  return `-# ${words.status.tracks(turnsLeft(view), infectionRate(view), supply.join(' '), stations)}`;
}

function warnings({ match: { view }, words }: MatchViewContext): string[] {
  const short = view.colours.filter((colour) => !isEradicated(view, colour) && supplyOf(view, colour) <= WARN_AT.cubes);
  return [
    ...(view.outbreaks >= WARN_AT.outbreaks ? [words.status.warnOutbreaks(MAX_OUTBREAKS - view.outbreaks)] : []),
    ...short.map((colour) => words.status.warnCubes(supplyOf(view, colour), colour)),
    ...(turnsLeft(view) <= WARN_AT.turns ? [words.status.warnTurns(turnsLeft(view))] : []),
  ];
}

function inForce(context: MatchViewContext): string[] {
  const { words } = context;
  const { view } = context.match;
  return [
    ...view.effects.map((effect) => effectName(context, effect)),
    ...(view.strain ? [words.status.strain(view.strain)] : []),
    ...view.strainEffects.map((effect) => words.specialCards[effect]),
  ];
}

/**
 * The whole position in words. It outranks the story, so that the text alone is enough to play by.
 * A phone shows the end of a message, so what the picture also shows comes first, and the active player's hand
 * last, where it stands out from the others in small print.
 */
export function statusLines(context: MatchViewContext): RankedLine[] {
  const { match, words } = context;
  const { view } = match;
  const [alarming, effects] = [warnings(context), inForce(context)];
  const seats = view.players.map((_, after) => (view.active + 1 + after) % view.players.length);
  return [
    ...view.colours.flatMap((colour) => cubeLine(context, colour)),
    ...ranked(8, trackLine(context)),
    ...legacyLines(context),
    ...objectiveLines(context),
    ...ranked(8, cureLine(context)),
    ...ranked(9, ...seats.map((seat) => `${seat === view.active ? '' : '-# '}${handOf(context, seat)}`)),
    ...traitLines(context),
    ...ranked(8, effects.length > 0 && words.status.inForce(effects)),
    ...ranked(8, alarming.length > 0 && `⚠️ **${alarming.join(' · ')}**`),
  ];
}
