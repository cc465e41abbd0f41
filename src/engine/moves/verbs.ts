import { build } from '../actions/build.js';
import { cure, quickCure } from '../actions/cure.js';
import { erect } from '../actions/erect.js';
import { retrieve } from '../actions/retrieve.js';
import { returnSample, sample } from '../actions/sample.js';
import { consult, give, take } from '../actions/share.js';
import { store } from '../actions/store.js';
import { charter, direct, drive, meet, operations, shuttle } from '../actions/travel.js';
import { treat, treatNearby } from '../actions/treat.js';
import { EDITION_IDS, type Edition, type EventCard, manifestOf } from '../editions/registry.js';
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
import { isEvent } from '../state/cards.js';
import type { Player } from '../state/game.js';
import { traitsOf } from '../traits/combined.js';
import { discard, end, order, pass, resolve } from '../turn/answers.js';
import { type Action, type Slot, TRAVEL, type Travel, type Verb, type Waiting } from './move.js';
import type { EventRule, Purpose, Rule } from './rule.js';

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

/** Whether every seat may make the move off turn, with no card or ability for it. */
export const isOpenToAll = (verb: Verb): boolean => RULES[verb].isOpenToAll === true;

/** The moves whose rule has a property, in the order of `VERBS`. */
export const verbsThat = (property: keyof Purpose): Verb[] => VERBS.filter((verb) => RULES[verb][property]);

/** The move with a property that a player's traits grant, if any. */
export function abilityThat(player: Player, property: keyof Purpose): Verb | undefined {
  for (const { grants } of traitsOf(player)) {
    const verb = grants?.find((each) => RULES[each][property]);
    if (verb) return verb;
  }
  return undefined;
}

/** Those that cost no action come first. */
export const SHARING: readonly Verb[] = verbsThat('sharesCard').sort(
  (a, b) => Number(isAction(a)) - Number(isAction(b)),
);

/** The ways to travel for which the mover picks the card that pays. */
export const PAID_WITH_ANY_CARD: readonly Travel[] = TRAVEL.filter((verb) => RULES[verb].takes.includes('pay'));

const OWN_VERBS: readonly Verb[] = EDITION_IDS.flatMap((edition) => manifestOf(edition).ownVerbs);

/** False of another edition's own moves. Cards are judged by `eventsInGame`. */
export const isInEdition = (edition: Edition, verb: Verb): boolean =>
  !OWN_VERBS.includes(verb) || manifestOf(edition).ownVerbs.some((own) => own === verb);
