// What a player has asked for by a control, and what the answer says came of it.
import type { Message } from '../../src/playground/index.js';
import { LANGUAGES } from '../../src/text/index.js';
import { THEN } from '../../src/views/index.js';
import { type Offer, offersOn } from '../rig/reading.js';
import type { Asked } from './accounts.js';

const { receipts, trouble } = LANGUAGES.en;
const STORY = /^[\w ()]+: (treated|drew) /m;

export type Verdict = 'confirmed' | 'refused' | 'unknown';

const verbsOf = ([verb, , times]: readonly string[]): string[] =>
  verb === undefined ? [] : Array(verb === 'treat' ? Number(times) : 1).fill(verb);

/** Null for a control that makes no move. */
export function askedBy({ action, args }: Offer): Asked | null {
  if (action === 'move' || action === 'move!') return { verbs: args.slice(0, 1) };
  if (action === 'treat') return { verbs: verbsOf(args) };
  if (action !== 'route' && action !== 'route!') return null;
  return { city: args[1], verbs: args.includes(THEN) ? verbsOf(args.slice(args.indexOf(THEN) + 1)) : [] };
}

/** `tapped` is missing for a typed move. */
export function verdictOn(answer: Message | undefined, tapped?: Offer): Verdict {
  if (!answer) return 'unknown';
  const { content } = answer;
  const offers = offersOn(answer);
  if (content.includes(trouble.notSaved)) return 'refused';
  const endsTurn = offers.some(({ action }) => action === 'team');
  if (content === receipts.play || content === receipts.undo || endsTurn) return 'confirmed';
  if (STORY.test(content) || content.startsWith('✅')) return 'confirmed';
  if (!tapped) return 'unknown';
  if (content.startsWith('⚠️') || content === trouble.failed) return 'unknown';
  // A tap in the channel that works gets no other answer. A private one may get the next controls.
  const counter = tapped.stamp?.counter;
  const asksOn = counter !== undefined && offers.some(({ stamp }) => stamp?.counter === counter);
  return asksOn || !tapped.message.privateTo ? 'refused' : 'unknown';
}
