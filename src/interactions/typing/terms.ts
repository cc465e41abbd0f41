import { isAction, isCity, isEvent, isTravel, isVerb, type Option, type Seat, seatsOf } from '../../engine/index.js';
import { holderAt } from '../../table/index.js';
import { closeTo, exactly, isSlipFor, type Language, loosely, type Opener } from '../../text/index.js';
import { plainName, quote } from '../../views/index.js';
import { GRAMMARS, type Grammar, type Lexicon, lexiconOf, type Sense } from './lexicon.js';
import { candidateName, ownSeats, seatNames, type Typist, unclear } from './names.js';
import { type Joint, type Span, type Token, tokensOf } from './tokens.js';

/** A word, or the several words of one name, with all that it can mean. Its place in a move picks among them. */
export interface Term extends Span, Grammar {
  readonly text: string;
  readonly verbs: readonly Opener[];
  readonly options: readonly Option[];
  readonly joint?: Joint;
  /** Only begun, or mistyped. */
  readonly isLoose?: true;
  /** A coloured square, which may be no more than the mark in front of a name. */
  readonly isSign?: true;
  /** Written as in a game file, with `=`. */
  readonly isKey?: true;
  /** It names nothing. */
  readonly isUnknown?: true;
}

/** Sixteen moves of the bot's own wordiest spelling fit. */
const MAX_WORDS = 120;
/** In words and signs, as in "Ho Chi Minh City" and "Washington, D.C". */
const LONGEST_NAME = 5;

/** Every word this short is one slip from some verb. */
const SHORT_WORD = 3;

interface Reader {
  readonly text: string;
  readonly tokens: readonly Token[];
  /** For each token, those that start with it. */
  readonly phrases: readonly (readonly Phrase[])[];
  readonly lexicon: Lexicon;
  /** The text's own language comes first. */
  readonly grammars: readonly ReadonlyMap<string, Grammar>[];
}

/** A term, and how many tokens it takes. */
type Reading = readonly [Term, number];

function termOf(text: string, span: Span, senses: readonly Sense[] = []): Term {
  const verbs = senses.flatMap((sense) => ('verb' in sense ? [sense.verb] : []));
  const options = senses.flatMap((sense) => ('option' in sense ? [sense.option] : []));
  const { start, end } = span;
  return { text: text.slice(start, end), start, end, verbs, options: [...options, ...verbs.filter(isEvent)] };
}

interface Phrase extends Span {
  readonly key: string;
  readonly length: number;
  readonly signs: string;
}

/** The runs of words from a token on, the longest first. */
function phrasesAt(tokens: readonly Token[], at: number): Phrase[] {
  const phrases: Phrase[] = [];
  const start = tokens[at]?.start ?? 0;
  let [key, signs] = ['', ''];
  for (const [index, token] of tokens.slice(at, at + LONGEST_NAME).entries()) {
    if (token.key === '' && !(index > 0 && '.,/'.includes(token.text))) break;
    if (index > 0 && token.text.endsWith('=')) break;
    key += token.key;
    if (token.key === '') signs += token.text;
    else phrases.unshift({ key, signs, start, end: token.end, length: index + 1 });
    if (token.text.endsWith('=')) break;
  }
  return phrases;
}

const isSeat = (sense: Sense): boolean => 'option' in sense && typeof sense.option === 'number';
const isPlace = (sense: Sense): boolean => 'option' in sense && isCity(String(sense.option));

function exactAt(reader: Reader, at: number): Reading | null {
  const { text, lexicon, grammars } = reader;
  for (const phrase of reader.phrases[at] ?? []) {
    const { key, signs, length } = phrase;
    const isKey = text[phrase.end - 1] === '=';
    if (/^\d{1,2}$/.test(key) && length === 1) return [{ ...termOf(text, phrase), number: Number(key) }, 1];
    // Only a city's name runs across a stop or a comma, as in St. Petersburg.
    const senses = isKey ? [] : (lexicon.byKey.get(key) ?? []).filter((sense) => !/[.,]/.test(signs) || isPlace(sense));
    const grammar = signs ? undefined : grammars[0]?.get(key);
    if (!isKey && senses.length === 0 && !grammars.some((each) => each.has(key))) continue;
    const term = termOf(text, phrase, senses);
    if (isKey) return [{ ...term, ...keyAt(key), isKey }, length];
    // A player whose name is a mere filler keeps it; one called "Then" is named after "to", or by role.
    const yields = grammar?.keyword === 'filler' && senses.some(isSeat) && key.length > 1;
    if (grammar && !yields) return [{ ...term, ...grammar }, length];
    if (senses.length > 0) return [term, length];
    // Another language's words count only where they cannot be a name.
    const foreign = signs ? undefined : grammars.find((each) => each.has(key))?.get(key);
    const isLast = !reader.tokens[at + length]?.key;
    if (foreign && !(isLast && loosely(key, lexicon.all).some(isPlace))) return [{ ...term, ...foreign }, length];
  }
  return null;
}

/** A game file's keys are English whatever the language. */
const keyAt = (key: string): Grammar => (key === 'remove' ? { keyword: key } : (GRAMMARS.en.get(key) ?? {}));

/** A slip in a word that gives a plan its shape. Fillers are left out, since those would be dropped unseen. */
function slippedGrammar({ grammars: [own] }: Reader, key: string): Grammar | undefined {
  for (const [word, grammar] of own ?? [])
    if (word.length > SHORT_WORD && isSlipFor(key, word) && !['filler', 'aside'].includes(grammar.keyword ?? ''))
      return grammar;
  return undefined;
}

function looseAt(reader: Reader, at: number, shortest: number): Reading | null {
  const { text, lexicon } = reader;
  for (const phrase of reader.phrases[at] ?? []) {
    const { key, length, signs } = phrase;
    if (length < shortest || /\d/.test(key) || /[,/]/.test(signs)) continue;
    const near = loosely(key, lexicon.all);
    if (near.length === 0 && length > 1) continue;
    // A word more must not pass for a slip in the name before it.
    const before = key.slice(0, -(reader.tokens[at + length - 1]?.key.length ?? 0));
    const senses = near.filter((sense) => !lexicon.byKey.get(before)?.includes(sense));
    if (senses.length > 0) return [{ ...termOf(text, phrase, senses), isLoose: true }, length];
    const grammar = length === 1 && slippedGrammar(reader, key);
    if (grammar) return [{ ...termOf(text, phrase), ...grammar }, 1];
  }
  return null;
}

function wordAt(reader: Reader, at: number, token: Token): Reading {
  const exact = exactAt(reader, at);
  if (!exact) return looseAt(reader, at, 1) ?? [{ ...termOf(reader.text, token), isUnknown: true }, 1];
  // "new" is a word by itself, but in "new yrok" the next one makes no sense without it.
  const next = at + exact[1];
  const isStranded = reader.tokens[next]?.key && !exactAt(reader, next) && !looseAt(reader, next, 1);
  return (isStranded && looseAt(reader, at, exact[1] + 1)) || exact;
}

/** The language with most of its words in the text, and the reader's on a tie. */
function grammarsFor(own: Language, tokens: readonly Token[]): ReadonlyMap<string, Grammar>[] {
  const hits = (grammar: ReadonlyMap<string, Grammar>): number => tokens.filter(({ key }) => grammar.has(key)).length;
  return [...new Set([GRAMMARS[own], ...Object.values(GRAMMARS)])].sort((a, b) => hits(b) - hits(a));
}

function signAt(context: Typist, text: string, token: Token): Term {
  const term = termOf(text, token);
  if (token.joint) return { ...term, joint: token.joint };
  if (token.colour) return { ...term, options: [token.colour], isSign: true };
  return token.isPlayer ? { ...term, options: exactly(token.text, seatNames(context)) } : { ...term, keyword: 'hedge' };
}

/** Settles what only the words before can tell. */
function inPlace(context: Typist, active: Seat, term: Term, previous: Term | undefined): Term {
  const { keyword, options, text, start, end } = term;
  const seats = options.filter((option) => typeof option === 'number');
  const asName = (meant: readonly Option[]): Term => ({ text, start, end, verbs: [], options: meant });
  const followsMarker = previous?.keyword === 'to' || previous?.keyword === 'on';
  const isWord = keyword !== undefined || term.verbs.length > 0;
  if (followsMarker && isWord && seats.length > 0 && !term.isLoose && text.length > 1) return asName(seats);
  if (followsMarker && term.number !== undefined && !keyword && /\d/.test(text)) return asName([term.number - 1]);
  if (keyword === 'me') return asName(ownSeats(context, active));
  if (keyword === 'you') return asName([active]);
  if (keyword === 'and' || keyword === 'then') return { ...term, options: [], joint: keyword };
  if (keyword || term.number !== undefined) return { ...term, verbs: [], options: [] };
  return term.verbs.length > 0 && !term.isLoose
    ? { ...term, options: options.filter((option) => typeof option !== 'number') }
    : term;
}

const isDoneInPlace = (verb: Opener): boolean => isVerb(verb) && isAction(verb) && !isTravel(verb);

/** Reads a tidied text into terms. `active` is the seat whose turn the text is about. */
export function termsOf(context: Typist, active: Seat, text: string): Term[] {
  const { match, words, language } = context;
  const players = seatsOf(match.view).map((seat) => plainName(context, holderAt(match, seat)));
  const tokens = tokensOf(text, players);
  if (tokens.filter(({ key }) => key).length > MAX_WORDS) unclear(words.typing.tooLong(MAX_WORDS));
  const phrases = tokens.map((_, at) => phrasesAt(tokens, at));
  const reader = { text, tokens, phrases, lexicon: lexiconOf(context), grammars: grammarsFor(language, tokens) };
  const terms: Term[] = [];
  let bracketEnd = -1;
  for (let at = 0, token = tokens[0]; token; token = tokens[at]) {
    const [term, length] = token.key ? wordAt(reader, at, token) : [signAt(context, text, token), 1];
    // An action in brackets ends with them, and so does not take the next city: "Chicago (treat) Montreal".
    if (bracketEnd >= 0 && bracketEnd < term.start) {
      terms.push({ ...termOf(text, { start: bracketEnd, end: bracketEnd + 1 }), joint: 'stop' });
      bracketEnd = -1;
    }
    if (text[term.start - 1] === '(' && term.verbs.some(isDoneInPlace)) bracketEnd = text.indexOf(')', term.end);
    terms.push(inPlace(context, active, term, terms.at(-1)));
    // Nothing after it can change the answer.
    if (term.isUnknown) break;
    at += length;
  }
  return terms;
}

export const openerName = ({ words }: Typist, verb: Opener): string =>
  isVerb(verb)
    ? words.verbs[verb]
    : { go: words.typing.travel, fly: words.verbs.direct, share: words.verbs.give, pass: words.verbs.end }[verb];

/** Why a term can be in no move at all, if that is so. */
export function faultOf(context: Typist, { text, keyword, isUnknown }: Term): string | null {
  const { typing } = context.words;
  if (keyword === 'hedge') return typing.hedged(quote(text));
  if (!isUnknown) return null;
  const near = closeTo(text, lexiconOf(context).all).flatMap((sense) =>
    'option' in sense
      ? candidateName(context, sense.option)
      : isVerb(sense.verb) && text.length > SHORT_WORD
        ? openerName(context, sense.verb)
        : [],
  );
  return typing.unknown(quote(text), near);
}
