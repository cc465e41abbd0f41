import {
  activePlayer,
  CITY_IDS,
  type Colour,
  cityCards,
  type Effect,
  FALLEN,
  isMet,
  isScar,
  isSpell,
  type Player,
  panicIn,
  progressOf,
  RIOTING,
  scarsOf,
  sitesOf,
  structuresInGame,
  upgradesOf,
} from '../engine/index.js';
import { type Line, ranked } from './reply.js';
import { asText, EVENT_MARK, type MatchVoice } from './voice.js';

// What a Legacy game adds to the position in words.

export const LEGACY_MARKS = { objective: '🎯', panic: '🔥', scar: '🩹', upgrade: '🎖️' } as const;

/** The role, after the name that the team gave its character. */
export function characterOf({ match, words }: MatchVoice, { role }: Player): string {
  const name = match.campaign?.names[role];
  return name ? `${asText(name)}, ${words.roles[role]}` : words.roles[role];
}

/** The events on a hand's City cards, then its character's scars and upgrades. */
export function besideHand({ match: { view }, words }: MatchVoice, player: Player): string[] {
  const events = cityCards(player).flatMap((city) => {
    const event = view.unfundedEvents[city];
    return event ? [`${words.verbs[event]} (${words.cities[city]})`] : [];
  });
  const groups: [string, string[]][] = [
    [EVENT_MARK, events],
    [LEGACY_MARKS.scar, scarsOf(player).map((scar) => (isScar(scar) ? words.scars[scar] : words.legacy.pendingScar))],
    [LEGACY_MARKS.upgrade, upgradesOf(player).map((upgrade) => words.upgrades[upgrade])],
  ];
  return groups.flatMap(([mark, names]) => (names.length > 0 ? [`${mark}\u00a0${names.join(', ')}`] : []));
}

export function diseaseName({ match }: MatchVoice, colour: Colour): string {
  const name = match.campaign?.diseaseNames[colour];
  return name ? `**${asText(name)}** · ` : '';
}

export function mutationsOf({ match: { view }, words }: MatchVoice, colour: Colour): string {
  const count = view.positiveMutations[colour] ?? 0;
  return count > 0 ? ` · 🧬\u00a0${words.legacy.mutations.slice(0, count).join(', ')}` : '';
}

export function effectName({ match: { view }, words }: MatchVoice, effect: Effect): string {
  const until = view.terms[effect]?.until;
  return isSpell(effect) && until
    ? words.legacy.spell(words.effects[effect], words.spellLines[effect], until - view.turn)
    : words.effects[effect];
}

export function objectiveLines({ match: { view }, words }: MatchVoice): Line[] {
  if (view.edition !== 'legacy') return [];
  const each = view.objectives.map((objective, index) => {
    if (isMet(view, index)) return `✅ ${words.objective(objective)}`;
    const { done, total } = progressOf(view, index);
    const left = objective.kind === 'visit' ? objective.cities.filter((city) => !view.visited.includes(city)) : [];
    const parts = [
      `▫️ ${words.objective(objective)}`,
      `${done}/${total}`,
      done > 0 && left.length > 0 && words.legacy.toGo(left),
      objective.isMandatory && `**${words.legacy.mandatory}**`,
    ];
    return parts.filter(Boolean).join(' · ');
  });
  const met = view.objectives.filter((_, index) => isMet(view, index)).length;
  return ranked(9, `${LEGACY_MARKS.objective} **${words.legacy.objectives(met, view.objectivesNeeded)}**`, ...each);
}

/** The levels that change a rule come first, and outlast the one that does not. */
function panicLines({ match: { view }, words }: MatchVoice): Line[] {
  const levels = Array.from({ length: FALLEN }, (_, below) => FALLEN - below).flatMap((level) => {
    const cities = CITY_IDS.filter((city) => panicIn(view, city) === level).map((city) => words.cities[city]);
    return cities.length > 0 ? [{ level, text: `**${level}** ${cities.join(', ')}` }] : [];
  });
  const line = (isSerious: boolean): string | false => {
    const texts = levels.filter(({ level }) => level >= RIOTING === isSerious).map(({ text }) => text);
    return texts.length > 0 && `${LEGACY_MARKS.panic} ${words.legacy.panic} ${texts.join(' · ')}`;
  };
  const mild = line(false);
  return [...ranked(7, line(true)), ...ranked(3, mild && `-# ${mild}`)];
}

/** Panic and structures, and what the active character's scars and upgrades do. */
export function legacyLines(voice: MatchVoice): Line[] {
  const { match, words } = voice;
  const { view } = match;
  const player = activePlayer(view);
  const explain = (name: string, line: string): string => `-# ${name}: ${line}`;
  const standing = structuresInGame(view).flatMap((kind) => {
    const sites = sitesOf(view, kind).map((city) => words.cities[city]);
    return sites.length > 0 ? [`${words.structures[kind]}: ${sites.join(', ')}`] : [];
  });
  return [
    ...panicLines(voice),
    ...ranked(8, standing.join(' · ')),
    ...ranked(
      3,
      ...scarsOf(player)
        .filter(isScar)
        .map((scar) => explain(words.scars[scar], words.scarLines[scar])),
      ...upgradesOf(player).map((upgrade) => explain(words.upgrades[upgrade], words.upgradeLines[upgrade])),
      ...structuresInGame(view).map((kind) => explain(words.structures[kind], words.structureLines[kind])),
    ),
  ];
}
