import type { Reason } from '../advisor/index.js';
import type { Fact, Refusal } from '../engine/index.js';
import type { Misspelling } from '../notation/index.js';
import type { Words } from './languages.js';
import { say, type Who } from './shape.js';

export const tellFact = (words: Words, fact: Fact, who: Who): string => say(words.facts, fact.kind, fact, who);

export const tellRefusal = (words: Words, refusal: Refusal, who: Who): string =>
  say(words.refusals, refusal.rule, refusal, who);

export const tellReason = (words: Words, reason: Reason, who: Who): string =>
  say(words.reasons, reason.kind, reason, who);

export const tellMisspelling = (words: Words, fault: Misspelling): string =>
  say(words.misspellings, fault.problem, fault, String);
