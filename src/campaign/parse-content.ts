import { firstFault } from '../notation/index.js';
import { isAlways } from './branches.js';
import { assertKnowable, assertMonthFits } from './check-month.js';
import { type Content, contentSchema, type Month, PLACEHOLDERS } from './content.js';
import { placeholdersIn } from './ending.js';
import { InvalidContent } from './invalid-content.js';

function assertDistinct(entries: readonly (readonly [place: string, id: string | number])[]): void {
  const seen = new Map<string | number, string>();
  for (const [place, id] of entries) {
    if (seen.has(id)) throw new InvalidContent(place, `${JSON.stringify(id)} is already in ${seen.get(id)}`);
    seen.set(id, place);
  }
}

function assertEndingsFit(content: Content): void {
  const { endings, epilogues, months } = content;
  assertDistinct(
    endings.map(({ from, when }, index) => [
      `endings[${index}].from`,
      isAlways(when) ? from : [from, ...when.chose.toSorted(), when.won ?? '', when.lost ?? ''].join(' ').trim(),
    ]),
  );
  if (!endings.some(({ from, when }) => from === 0 && isAlways(when))) {
    throw new InvalidContent('endings', 'needs one with "from": 0 and no "when"');
  }
  endings.forEach(({ when }, index) => {
    assertKnowable(content, `endings[${index}]`, when, months.length);
  });
  epilogues.forEach(({ when, text, otherwise = {} }, index) => {
    const place = `epilogues[${index}]`;
    assertKnowable(content, place, when, months.length);
    for (const [language, words] of Object.entries(text)) {
      const unknown = placeholdersIn(words).find((name) => !PLACEHOLDERS.some((known) => known === name));
      if (unknown !== undefined)
        throw new InvalidContent(`${place}.text.${language}`, `{${unknown}} is none of ${PLACEHOLDERS.join(', ')}`);
      if (placeholdersIn(words).sort().join() !== placeholdersIn(text.en).sort().join())
        throw new InvalidContent(`${place}.text.${language}`, 'must name the same things in braces as "en"');
    }
    if (Object.values<string>(otherwise).some((words) => placeholdersIn(words).length > 0))
      throw new InvalidContent(`${place}.otherwise`, 'can name nothing in braces');
  });
}

/** Checks a campaign's content, as read from its JSON file. */
export function parseContent(json: unknown): Content {
  const parsed = contentSchema.safeParse(json);
  if (!parsed.success) throw new InvalidContent(...firstFault(parsed.error));
  const content = parsed.data;
  const { months, bonuses } = content;
  const ofMonths = (name: string, ids: (each: Month) => readonly string[]): [string, string][] =>
    months.flatMap((each, index) => ids(each).map((id): [string, string] => [`months[${index}].${name}`, id]));
  assertDistinct(ofMonths('twists', ({ twists }) => twists.map(({ id }) => id)));
  assertDistinct(ofMonths('unlocks', (each) => Object.values(each.unlocks).flat()));
  assertDistinct(ofMonths('decision', ({ decision }) => decision?.sides.map(({ id }) => id) ?? []));
  assertDistinct(bonuses.map(({ id }, index) => [`bonuses[${index}]`, id]));
  assertEndingsFit(content);
  months.forEach((each, index) => {
    assertDistinct(each.winBonuses.map((id) => [`months[${index}].winBonuses`, id]));
    assertMonthFits(content, each, index);
  });
  return content;
}
