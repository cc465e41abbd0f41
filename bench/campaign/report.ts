import { type Campaign, type Chapter, type Content, endingOf, holds, scoreOf } from '../../src/campaign/index.js';

const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

function varianceOfMean(values: readonly number[]): number {
  const middle = mean(values);
  return mean(values.map((value) => (value - middle) ** 2)) / (values.length - 1);
}

const percentWon = (games: readonly Chapter[]): number =>
  100 * mean(games.map(({ result }) => Number(result === 'won')));

const wins = (games: readonly Chapter[]): string => (games.length === 0 ? '-' : `${Math.round(percentWon(games))}%`);

const table = (head: readonly string[], rows: readonly (readonly string[])[]): string =>
  [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');

const gamesOf = (years: readonly Campaign[], month: number, attempt: number): Chapter[] =>
  years.flatMap(({ chronicle }) => chronicle.filter((game) => game.month === month && game.attempt === attempt));

/** A month that a branch gives another title has a row for each. */
export function monthTable(content: Content, years: readonly Campaign[]): string {
  const rows = content.months.flatMap(({ title, branches }, index) => {
    const titleIn = (year: Campaign): string =>
      (branches.findLast((branch) => branch.title && holds(year, branch.when))?.title ?? title).en;
    return [...new Set(years.map(titleIn))].map((name) => {
      const own = years.filter((year) => titleIn(year) === name);
      const first = gamesOf(own, index + 1, 1);
      const means = (['turns', 'outbreaks', 'funding'] as const).map((key) =>
        mean(first.map((game) => game[key])).toFixed(1),
      );
      return [`${index + 1} ${name}`, wins(first), wins(gamesOf(own, index + 1, 2)), ...means];
    });
  });
  return table(['Month', 'First attempt won', 'Second attempt won', 'Turns', 'Outbreaks', 'Funding'], rows);
}

/** Both means, and the first less the second with its 95% interval. */
function compared([first = [], second = []]: readonly (readonly number[])[]): string[] {
  const margin = 1.96 * Math.sqrt(varianceOfMean(first) + varianceOfMean(second));
  return [
    `${mean(first).toFixed(0)} / ${mean(second).toFixed(0)}`,
    `${(mean(first) - mean(second)).toFixed(1)} ± ${margin.toFixed(1)}`,
  ];
}

/** A year is one sample, since its games depend on each other. */
export function decisionTable(content: Content, years: readonly Campaign[]): string {
  const rows = content.months.flatMap(({ decision }, index) => {
    if (!decision) return [];
    const groups = decision.sides.map(({ id }) => years.filter((year) => holds(year, { chose: [id] })));
    const later = ({ chronicle }: Campaign): number =>
      percentWon(chronicle.filter(({ month, attempt }) => month > index + 1 && attempt === 1));
    return [
      [
        decision.sides.map(({ title }) => title.en).join(' / '),
        ...compared(groups.map((group) => group.map(later))),
        ...compared(groups.map((group) => group.map((year) => scoreOf(content, year).total))),
      ],
    ];
  });
  return table(['Sides', 'Later first attempts won, %', 'Difference', 'Score', 'Difference'], rows);
}

/** Every part of the content that a year may or may not meet, with whether one did. */
export function partsReached(content: Content, years: readonly Campaign[]): [place: string, isReached: boolean][] {
  const inSome = (test: (year: Campaign) => boolean): boolean => years.some(test);
  const ofMonths = content.months.flatMap(({ branches, twists, decision }, index): [string, boolean][] => [
    ...(['won', 'lost'] as const).map((result): [string, boolean] => [
      `months[${index}].${result}`,
      inSome((year) => holds(year, { chose: [], [result]: index + 1 })),
    ]),
    ...branches.flatMap((branch, at): [string, boolean][] => [
      [`months[${index}].branches[${at}]`, inSome((year) => holds(year, branch.when))],
      ...(['won', 'lost'] as const)
        .filter((result) => branch[result])
        .map((result): [string, boolean] => [
          `months[${index}].branches[${at}].${result}`,
          inSome((year) => holds(year, branch.when) && holds(year, { chose: [], [result]: index + 1 })),
        ]),
    ]),
    ...twists.map(({ id }): [string, boolean] => [
      `twist ${id}`,
      inSome(({ chronicle }) => chronicle.some((game) => game.twists.includes(id))),
    ]),
    ...(decision?.sides ?? []).map(({ id }): [string, boolean] => [
      `side ${id}`,
      inSome((year) => holds(year, { chose: [id] })),
    ]),
  ]);
  const endings = content.endings.map((ending): [string, boolean] => [
    `ending "${ending.title.en}"`,
    inSome((year) => endingOf(content, year) === ending),
  ]);
  return [...ofMonths, ...endings];
}

export const meanScore = (content: Content, years: readonly Campaign[]): number =>
  mean(years.map((year) => scoreOf(content, year).total));
