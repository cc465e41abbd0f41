import { build } from './actions/build.js';
import { cure } from './actions/cure.js';
import { give, take } from './actions/share.js';
import { store } from './actions/store.js';
import { charter, direct, drive, meet, operations, shuttle } from './actions/travel.js';
import { treat } from './actions/treat.js';
import { discard, end, order, pass } from './answers.js';
import { type EventCard, isEvent } from './cards.js';
import { airlift } from './events/airlift.js';
import { forecast } from './events/forecast.js';
import { governmentGrant } from './events/government-grant.js';
import { oneQuietNight } from './events/one-quiet-night.js';
import { resilientPopulation } from './events/resilient-population.js';
import type { Action, Slot, Verb, Waiting } from './move.js';
import type { Rule } from './rule.js';

const ACTIONS: Readonly<Record<Action, Rule<Slot>>> = {
  drive,
  direct,
  charter,
  shuttle,
  meet,
  operations,
  treat,
  build,
  give,
  take,
  cure,
  store,
};

const EVENTS: Readonly<Record<EventCard, Rule<Slot>>> = {
  airlift,
  forecast,
  'government-grant': governmentGrant,
  'one-quiet-night': oneQuietNight,
  'resilient-population': resilientPopulation,
};

export const RULES: Readonly<Record<Verb, Rule<Slot>>> = { ...ACTIONS, ...EVENTS, end, discard, order, continue: pass };

export const VERBS: readonly Verb[] = Object.keys(RULES) as Verb[];

export const isVerb = (id: string): id is Verb => Object.hasOwn(RULES, id);

export const isAction = (verb: Verb): verb is Action => Object.hasOwn(ACTIONS, verb);

const ANY_EVENT: readonly Waiting['for'][] = ['action', 'discard', 'draw', 'infection'];

export const answers = (verb: Verb, wait: Waiting['for']): boolean =>
  (RULES[verb].when ?? (isEvent(verb) ? ANY_EVENT : ['action'])).includes(wait);
