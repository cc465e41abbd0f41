import { BASE_COLOURS, CITY_IDS, FALLEN, isRioting, panicIn } from '../../engine/index.js';
import { LANGUAGES } from '../../text/index.js';
import type { Scene, YearSummary } from '../scene.js';
import { fateOf } from './names.js';

/** The closing picture in words, the weightiest first. */
export function yearSentences({ title, view, language }: Scene, year: YearSummary): string[] {
  const words = LANGUAGES[language];
  const { picture } = words.year;
  const listed = (caption: string, items: readonly string[]): string[] =>
    items.length > 0 ? [`${caption}: ${items.join(', ')}.`] : [];
  const team = year.characters.map(
    (each) => `${each.name ? `${each.name} ` : ''}(${words.roles[each.role]}, ${fateOf(words, each)})`,
  );
  const inRiot = CITY_IDS.filter((city) => isRioting(view, city));
  const cities = (areFallen: boolean): string[] =>
    inRiot.filter((city) => (panicIn(view, city) === FALLEN) === areFallen).map((city) => words.cities[city]);
  return [
    `${title}: ${year.ending}. ${words.campaign.score(year.score)}.`,
    ...listed(
      picture.decisions,
      year.decisions.map((decision) => decision.title),
    ),
    ...(['first', 'second', 'lost'] as const).flatMap((result) =>
      listed(
        picture.results[result],
        words.months.filter((_, index) => year.months[index] === result),
      ),
    ),
    ...listed(picture.fallen, cities(true)),
    ...listed(picture.team, team),
    ...listed(
      picture.diseases,
      BASE_COLOURS.flatMap((colour) => year.diseaseNames[colour] ?? []),
    ),
    ...listed(picture.rioting, cities(false)),
  ];
}
