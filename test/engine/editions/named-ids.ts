import { parseSync, Visitor } from 'oxc-parser';
import {
  ALL_EVENT_IDS,
  ALL_ROLE_IDS,
  EDITION_IDS,
  effectsThat,
  isOpenToAll,
  MUTATION_CARD,
  MUTATION_EVENT_IDS,
  RULES,
  SCAR_IDS,
  SPELL_IDS,
  STRAIN_CARD_IDS,
  STRUCTURE_IDS,
  UPGRADE_IDS,
  VERBS,
} from '../../../src/engine/index.js';

const CARDS = new Set<string>([
  ...ALL_EVENT_IDS,
  ...ALL_ROLE_IDS,
  ...MUTATION_EVENT_IDS,
  ...STRAIN_CARD_IDS,
  ...SCAR_IDS,
  ...UPGRADE_IDS,
  ...STRUCTURE_IDS,
  ...SPELL_IDS,
  ...effectsThat('skipsInfection'),
]);

/** These are everyday words too, such as `store` and `base`, so they count as strings and not as keys. */
const WORDS = new Set<string>([
  ...EDITION_IDS,
  MUTATION_CARD,
  ...VERBS.filter((verb) => RULES[verb].isAbility || isOpenToAll(verb)),
]);

/** The editions, cards and abilities that a source file names. Types and comments decide nothing, and do not count. */
export function namedIds(source: string): string[] {
  const { program, errors } = parseSync('file.ts', source);
  if (errors[0]) throw new Error(errors[0].message);
  const named = new Set<string>();
  const inTypes = new Set<number>();
  const noteString = (text, start) => {
    if (!inTypes.has(start) && (CARDS.has(text) || WORDS.has(text))) named.add(text);
  };
  const noteKey = ({ name }) => {
    if (CARDS.has(name)) named.add(name);
  };
  new Visitor({
    TSLiteralType: ({ start }) => void inTypes.add(start),
    Literal: ({ value, start }) => noteString(value, start),
    TemplateLiteral: ({ quasis, start }) => noteString(quasis.length === 1 && quasis[0].value.cooked, start),
    Property: ({ key }) => noteKey(key),
    MemberExpression: ({ property }) => noteKey(property),
  }).visit(program);
  return [...named];
}
