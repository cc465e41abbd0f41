import {
  activePlayer,
  CITY_IDS,
  COLLAPSING,
  type Colour,
  cityCards,
  convoyRoute,
  type Effect,
  FALLEN,
  hasConvoyMoved,
  isScar,
  isSpell,
  neighbours,
  nextDrip,
  type Player,
  panicIn,
  RIOTING,
  scarsOf,
  sitesOf,
  structuresInGame,
  upgradesOf,
} from '../../engine/index.js';
import { EVENT_MARK, MARKS } from '../components/cards.js';
import { asText } from '../components/names.js';
import { type RankedLine, ranked } from '../components/reply.js';
import type { MatchViewContext } from '../context.js';

// What a Legacy game adds to the position in words.

export const LEGACY_MARKS = {
  objective: '🎯',
  panic: '🔥',
  scar: '🩹',
  upgrade: '🎖️',
  leak: '💧',
  convoy: '🚚',
} as const;

/** The role, after the name that the team gave its character. */
export function characterOf({ match, words }: MatchViewContext, { role }: Player): string {
  const name = match.setup.campaign?.names[role];
  return name ? `${asText(name)}, ${words.roles[role]}` : words.roles[role];
}

const marked = (mark: string, names: readonly string[]): string[] =>
  names.length > 0 ? [`${mark}\u00a0${names.join(', ')}`] : [];

/** The events that a hand's City cards can be played as. */
export function eventsOnCards({ match: { view }, words }: MatchViewContext, player: Player): string[] {
  const events = cityCards(player).flatMap((city) => {
    const event = view.unfundedEvents[city];
    return event ? [`${words.verbs[event]} (${words.cities[city]})`] : [];
  });
  return marked(EVENT_MARK, events);
}

export const scarsAndUpgrades = ({ words }: MatchViewContext, player: Player): string[] => [
  ...marked(
    LEGACY_MARKS.scar,
    scarsOf(player).map((scar) => (isScar(scar) ? words.scars[scar] : words.legacy.pendingScar)),
  ),
  ...marked(
    LEGACY_MARKS.upgrade,
    upgradesOf(player).map((upgrade) => words.upgrades[upgrade]),
  ),
];

/** A disease's name, adaptation and positive mutations, if it has any. */
function diseaseLine({ match, words }: MatchViewContext, colour: Colour): string | false {
  const name = match.setup.campaign?.diseaseNames[colour];
  const count = match.view.positiveMutations[colour] ?? 0;
  const adaptation = match.view.adaptations[colour];
  const parts = [
    name && `**${asText(name)}**`,
    adaptation && `${words.adaptations[adaptation]}: ${words.adaptationLines[adaptation]}`,
    count > 0 && `🧬\u00a0${words.legacy.mutations.slice(0, count).join(', ')}`,
  ];
  return parts.some(Boolean) && `-# ${MARKS[colour]} ${parts.filter(Boolean).join(' · ')}`;
}

export function effectName({ match: { view }, words }: MatchViewContext, effect: Effect): string {
  const until = view.terms[effect]?.until;
  return isSpell(effect) && until
    ? words.legacy.spell(words.effects[effect], words.spellLines[effect], until - view.turn)
    : words.effects[effect];
}

/** Short of room, the level that changes no rule is left out. */
function panicLine({ match: { view }, words }: MatchViewContext): RankedLine[] {
  const from = (lowest: number): string => {
    const levels = Array.from({ length: FALLEN - lowest + 1 }, (_, below) => FALLEN - below).flatMap((level) => {
      const cities = CITY_IDS.filter((city) => panicIn(view, city) === level).map((city) => words.cities[city]);
      return cities.length > 0 ? [words.status.heap(`**${level}**`, cities.join(', '))] : [];
    });
    return levels.length > 0 ? `-# ${LEGACY_MARKS.panic} ${words.legacy.panic} ${levels.join(' · ')}` : '';
  };
  const [text, short] = [from(1), from(RIOTING)];
  const worst = Math.max(0, ...Object.values(view.panic));
  const rules = [words.legacy.rioting, ...(worst >= COLLAPSING ? [words.legacy.collapsing] : [])];
  return short ? [{ text, short, rank: 7 }, ...ranked(3, `-# ${rules.join(' ')}`)] : ranked(3, text);
}

/** `isBrief` leaves out their rules, and all of the convoy's route but its next link. */
export function leakAndConvoyLines({ match: { view }, words }: MatchViewContext, isBrief = false): RankedLine[] {
  const { legacy, cities } = words;
  const route = convoyRoute(view).map((city) => cities[city]);
  const leaks = view.leaks.map((city) => cities[city]);
  const line = (text: string, rule: string, rank: number): RankedLine =>
    isBrief ? { text: `-# ${text}`, rank } : { text: `-# ${text}. ${rule}`, short: `-# ${text}`, rank: 7 };
  const convoy = legacy.convoy(isBrief ? route.slice(0, 2) : route, hasConvoyMoved(view));
  return [
    ...(route.length > 1 ? [line(`${LEGACY_MARKS.convoy} ${convoy}`, legacy.convoyRule, 8)] : []),
    ...(leaks.length > 0
      ? [line(`${LEGACY_MARKS.leak} ${legacy.leaks(leaks, nextDrip(view))}`, legacy.leakRule, 5)]
      : []),
  ];
}

function linkLines({ match: { view }, words }: MatchViewContext): RankedLine[] {
  return (['closed', 'open'] as const).flatMap((state) => {
    const links = view.linkChanges
      .filter(({ between: [from, to] }) => neighbours(view, from).includes(to) === (state === 'open'))
      .map(({ between }) => between.map((city) => words.cities[city]).join('–'));
    return ranked(5, links.length > 0 && `-# ${words.legacy.links[state]}: ${[...new Set(links)].join(', ')}`);
  });
}

/** What the board remembers: panic, links, structures, and what became of the diseases. */
export function legacyLines(context: MatchViewContext): RankedLine[] {
  const { match, words } = context;
  const { view } = match;
  const structures = structuresInGame(view).map((kind): RankedLine => {
    const sites = sitesOf(view, kind).map((city) => words.cities[city]);
    const short = `-# ${sites.length > 0 ? words.status.heap(words.structures[kind], sites.join(', ')) : words.structures[kind]}`;
    return { text: `${short}: ${words.structureLines[kind]}`, short, rank: sites.length > 0 ? 7 : 3 };
  });
  return [
    ...panicLine(context),
    ...linkLines(context),
    ...leakAndConvoyLines(context),
    ...structures,
    ...ranked(7, ...view.colours.map((colour) => diseaseLine(context, colour))),
  ];
}

/** What the active character's scars and upgrades do. */
export function traitLines({ match: { view }, words }: MatchViewContext): RankedLine[] {
  const player = activePlayer(view);
  return ranked(
    3,
    ...scarsOf(player)
      .filter(isScar)
      .map((scar) => `-# ${words.scars[scar]}: ${words.scarLines[scar]}`),
    ...upgradesOf(player).map((upgrade) => `-# ${words.upgrades[upgrade]}: ${words.upgradeLines[upgrade]}`),
  );
}
