import { nearestCure } from '../advisor/index.js';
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
} from '../engine/index.js';
import { holderAt } from '../table/index.js';
import { cardName } from '../text/index.js';
import {
  besideHand,
  characterOf,
  diseaseName,
  effectName,
  legacyLines,
  mutationsOf,
  objectiveLines,
} from './legacy-status.js';
import { clip, type Line, ranked } from './reply.js';
import { asText, cardList, EVENT_MARK, MARKS, type MatchVoice, nameOf, plainWho, type Voice } from './voice.js';

const WARN_AT = { outbreaks: 6, cubes: 4, turns: 3 };
/** Enough to tell who is meant, where a name stands once for each disease. */
const SHORT_NAME = 12;

export const citiesAtThree = (board: Board): City[] =>
  CITY_IDS.filter((city) =>
    coloursIn(board, city).some((colour) => cubesIn(board, city, colour) === MAX_CUBES_IN_CITY),
  );

/** "3 black, 1 red", or nothing for a healthy city. */
export const cubesAt = ({ words }: Voice, board: Board, city: City): string =>
  coloursIn(board, city)
    .map((colour) => words.status.cubes(cubesIn(board, city, colour), colour))
    .join(', ');

function handOf(voice: MatchVoice, seat: Seat): string {
  const { match, words } = voice;
  const player = playerAt(match.view, seat);
  const { city, hand, stored, samples } = player;
  const kept = match.view.colours.flatMap((colour) =>
    samples[colour] ? [words.status.cubes(samples[colour], colour)] : [],
  );
  const cards = [
    cardList(voice, hand) || words.status.noCards,
    stored && `${EVENT_MARK} ${words.status.stored(cardName(words, stored))}`,
    kept.length > 0 && words.status.samples(kept),
    ...besideHand(voice, player),
  ];
  const title = `**${nameOf(voice, holderAt(match, seat))}** · ${words.status.roleIn(characterOf(voice, player), words.cities[city])}`;
  return `${title}: ${cards.filter(Boolean).join('  ')}`;
}

/** One line a disease: how its cure stands, its supply, and where its cubes are. */
function diseaseLines(voice: MatchVoice, colour: Colour): Line[] {
  const { match, words } = voice;
  const { view } = match;
  const { seat, held, needed } = nearestCure(view, colour);
  const title = `${MARKS[colour]} ${diseaseName(voice, colour)}`;
  if (isEradicated(view, colour)) return ranked(8, `${title}${words.status.eradicated(colour)}`);
  const cure = isCured(view, colour)
    ? words.status.cured(colour)
    : words.status.nearest(colour, asText(clip(plainWho(voice)(seat), SHORT_NAME)), held, needed);
  const places = [3, 2, 1].flatMap((count) => {
    const cities = CITY_IDS.filter((city) => cubesIn(view, city, colour) === count).map((city) => words.cities[city]);
    return cities.length > 0 ? [`**${count}** ${cities.join(', ')}`] : [];
  });
  return [
    ...ranked(8, `${title}${cure} · ${words.status.supply(supplyOf(view, colour))}${mutationsOf(voice, colour)}`),
    ...ranked(7, places.length > 0 && `-# ${places.join(' · ')}`),
  ];
}

function warnings({ match: { view }, words }: MatchVoice): string[] {
  const short = view.colours.filter((colour) => !isEradicated(view, colour) && supplyOf(view, colour) <= WARN_AT.cubes);
  return [
    ...(view.outbreaks >= WARN_AT.outbreaks ? [words.status.warnOutbreaks(MAX_OUTBREAKS - view.outbreaks)] : []),
    ...short.map((colour) => words.status.warnCubes(supplyOf(view, colour), colour)),
    ...(turnsLeft(view) <= WARN_AT.turns ? [words.status.warnTurns(turnsLeft(view))] : []),
  ];
}

function inForce(voice: MatchVoice): string[] {
  const { words } = voice;
  const { view } = voice.match;
  return [
    ...view.effects.map((effect) => effectName(voice, effect)),
    ...(view.strain ? [words.status.strain(view.strain)] : []),
    ...view.strainEffects.map((effect) => words.specialCards[effect]),
  ];
}

/** The whole position in words. It outranks the story, so that the text alone is enough to play by, and the hands come first. */
export function statusLines(voice: MatchVoice): Line[] {
  const { match, words } = voice;
  const { view } = match;
  const stations = view.stations.map((city) => words.cities[city]);
  const [alarming, effects] = [warnings(voice), inForce(voice)];
  return [
    ...objectiveLines(voice),
    ...ranked(9, ...view.players.map((_, seat) => handOf(voice, seat))),
    ...view.colours.flatMap((colour) => diseaseLines(voice, colour)),
    ...ranked(8, words.status.tracks(turnsLeft(view), infectionRate(view), stations)),
    ...legacyLines(voice),
    ...ranked(8, effects.length > 0 && words.status.inForce(effects)),
    ...ranked(8, alarming.length > 0 && `⚠️ **${alarming.join(' · ')}**`),
  ];
}
