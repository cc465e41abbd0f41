import { isMet, manifestOf, type Objective, progressOf, REGION_IDS, REGIONS, regionOf } from '../../engine/index.js';
import { type RankedLine, ranked } from '../components/reply.js';
import { ESSENTIAL } from '../components/screen.js';
import type { MatchViewContext } from '../context.js';
import { LEGACY_MARKS } from './legacy-status.js';

/** What an open objective still wants, where its own words do not say. The map shows no regions. */
function stillWanted({ match: { view }, words }: MatchViewContext, objective: Objective): string[] {
  if (objective.kind === 'clear')
    return REGIONS[objective.region].filter((city) => view.cubes[city]).map((city) => words.cities[city]);
  if (objective.kind === 'network')
    return REGION_IDS.filter((region) => !view.stations.some((city) => regionOf(city) === region)).map(
      (region) => words.regions[region],
    );
  if (objective.kind !== 'visit' && objective.kind !== 'seal') return [];
  const done = objective.kind === 'visit' ? view.visited : view.sealed;
  const left = objective.cities.filter((city) => !done.includes(city));
  return left.length < objective.cities.length ? left.map((city) => words.cities[city]) : [];
}

export function objectiveLines(context: MatchViewContext): RankedLine[] {
  const { match, words } = context;
  const { view, ending } = match;
  if (!manifestOf(view.edition).hasObjectives) return [];
  const isOnly = view.objectives.length === 1;
  const each = view.objectives.flatMap((objective, index) => {
    if (isMet(view, index)) return ranked(9, `✅ ${words.objective(objective)}`);
    const { done, total } = progressOf(view, index);
    const wanted = ending ? [] : stillWanted(context, objective);
    const parts = [
      `${ending ? '❌' : isOnly ? LEGACY_MARKS.objective : '▫️'} ${words.objective(objective)}`,
      `${done}/${total}`,
      objective.isMandatory && !isOnly && `**${words.legacy.mandatory}**`,
    ];
    return [
      ...ranked(9, parts.filter(Boolean).join(' · ')),
      ...ranked(6, wanted.length > 0 && `-# ${words.legacy.toGo(wanted)}`),
    ];
  });
  const met = view.objectives.filter((_, index) => isMet(view, index)).length;
  return [
    ...ranked(9, !isOnly && `${LEGACY_MARKS.objective} **${words.legacy.objectives(met, view.objectivesNeeded)}**`),
    ...each,
  ];
}

/** The open objectives in one line, or short of room only their number. */
export function objectivesInBrief({ match: { view }, words }: MatchViewContext): RankedLine[] {
  if (!manifestOf(view.edition).hasObjectives) return [];
  const open = view.objectives.flatMap((objective, index) => {
    const { done, total } = progressOf(view, index);
    return isMet(view, index) ? [] : [`${words.objective(objective)} ${done}/${total}`];
  });
  const count = words.legacy.objectives(view.objectives.length - open.length, view.objectivesNeeded);
  const line = (...parts: string[]): string => `-# ${LEGACY_MARKS.objective} ${parts.join(' · ')}`;
  return [
    { text: view.objectives.length > 1 ? line(count, ...open) : line(...open), short: line(count), rank: ESSENTIAL },
  ];
}
