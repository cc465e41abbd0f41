import { controlsOf, type Message } from '../../src/playground/index.js';
import { LANGUAGES } from '../../src/text/index.js';

const { en, de } = LANGUAGES;

/** Every fixed text in a part of a language's words. */
export const textsIn = (part: unknown): string[] =>
  typeof part === 'string' ? [part] : part && typeof part === 'object' ? Object.values(part).flatMap(textsIn) : [];

/** Commands, hashes and the ids of time zones are the same in every language. */
const wordsIn = (text: string) =>
  text
    .replace(/\\.|`[^`]*`|<[^>\s]*>|\b[\da-f]{64}\b|[A-Z]\w+\/[A-Z].*/g, ' ')
    .toLowerCase()
    .match(/\p{L}{2,}/gu) ?? [];

const german = new Set([...textsIn(de).flatMap(wordsIn), 'english', 'chance', 'was', 'also', 'plan', 'team', 'bot']);
const ALWAYS_WRONG = 'undefined null nan object the and you your to of is with from left turn card cards'.split(' ');
const english = new Set([
  ...textsIn(en)
    .flatMap(wordsIn)
    .filter((word) => !german.has(word)),
  ...ALWAYS_WRONG,
]);

/** The words of the English texts, and the traces of a missing value, in what should be German. */
export const englishIn = (text: string): string[] => wordsIn(text).filter((word) => english.has(word));

/** All that a person can read in a message. */
export const readingOf = (message: Message): string =>
  [
    message.content,
    ...message.attachments.filter(({ name }) => name.endsWith('.png')).map(({ alt }) => alt),
    ...controlsOf(message).flatMap((control) =>
      control.type === 2
        ? [control.label]
        : [control.placeholder, ...control.options.flatMap(({ label, description }) => [label, description])],
    ),
  ]
    .filter(Boolean)
    .join('\n');
