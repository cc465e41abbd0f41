import { build } from '../actions/build.js';
import { cure, quickCure } from '../actions/cure.js';
import { erect } from '../actions/erect.js';
import { retrieve } from '../actions/retrieve.js';
import { returnSample, sample } from '../actions/sample.js';
import { consult, give, take } from '../actions/share.js';
import { store } from '../actions/store.js';
import { charter, direct, drive, meet, operations, shuttle } from '../actions/travel.js';
import { treat, treatNearby } from '../actions/treat.js';
import { airlift } from '../events/airlift.js';
import { borrowedTime } from '../events/borrowed-time.js';
import { commercialTravelBan } from '../events/commercial-travel-ban.js';
import { flexibleAid } from '../events/flexible-aid.js';
import { forecast } from '../events/forecast.js';
import { governmentGrant } from '../events/government-grant.js';
import { mobileHospital } from '../events/mobile-hospital.js';
import { newAssignment } from '../events/new-assignment.js';
import { oneQuietNight } from '../events/one-quiet-night.js';
import { rapidVaccineDeployment } from '../events/rapid-vaccine-deployment.js';
import { reExaminedResearch } from '../events/re-examined-research.js';
import { remoteTreatment } from '../events/remote-treatment.js';
import { resilientPopulation } from '../events/resilient-population.js';
import { specialOrders } from '../events/special-orders.js';
import { UNFUNDED } from '../events/unfunded.js';
import { panic, relocate, scar } from '../legacy/outbreak-choices.js';
import { type EventCard, isEvent, LEGACY_EVENT_IDS } from '../state/cards.js';
import { discard, end, order, pass, resolve } from '../turn/answers.js';
import { type Action, type Slot, TRAVEL, type Travel, type Verb, type Waiting } from './move.js';
import type { EventRule, Rule } from './rule.js';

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
  retrieve,
  sample,
  erect,
  'treat-nearby': treatNearby,
};

const EVENTS: Readonly<Record<EventCard, EventRule<Slot>>> = {
  airlift,
  forecast,
  'government-grant': governmentGrant,
  'one-quiet-night': oneQuietNight,
  'resilient-population': resilientPopulation,
  'borrowed-time': borrowedTime,
  'commercial-travel-ban': commercialTravelBan,
  'mobile-hospital': mobileHospital,
  'new-assignment': newAssignment,
  'rapid-vaccine-deployment': rapidVaccineDeployment,
  're-examined-research': reExaminedResearch,
  'remote-treatment': remoteTreatment,
  'special-orders': specialOrders,
  'flexible-aid': flexibleAid,
  ...UNFUNDED,
};

export const RULES: Readonly<Record<Verb, Rule<Slot>>> = {
  ...ACTIONS,
  consult,
  'return-sample': returnSample,
  ...EVENTS,
  end,
  discard,
  order,
  resolve,
  continue: pass,
  'quick-cure': quickCure,
  scar,
  relocate,
  panic,
};

export const VERBS: readonly Verb[] = Object.keys(RULES) as Verb[];

/** The moves that no other edition has. */
export const LEGACY_VERBS: readonly Verb[] = [
  'erect',
  'treat-nearby',
  'quick-cure',
  'scar',
  'relocate',
  'panic',
  ...LEGACY_EVENT_IDS,
];

export const isVerb = (id: string): id is Verb => Object.hasOwn(RULES, id);

export const isAction = (verb: Verb): verb is Action => Object.hasOwn(ACTIONS, verb);

export const isTravel = (verb: Verb): verb is Travel => (TRAVEL as readonly Verb[]).includes(verb);

/** A role's own move, other than a way to travel. */
export const isAbility = (verb: Verb): boolean => RULES[verb].isAbility === true && !isTravel(verb);

/** Whether a move made in a window can change what the coming epidemic or infection card does. */
export const mattersBeforeInfection = (verb: Verb): boolean => RULES[verb].mattersBeforeInfection === true;

const ANY_EVENT: readonly Waiting['for'][] = ['action', 'discard', 'draw', 'infection'];

export const answers = (verb: Verb, wait: Waiting['for']): boolean =>
  (RULES[verb].when ?? (isEvent(verb) ? ANY_EVENT : ['action'])).includes(wait);
