import type { Aim, Reason } from '../advisor/index.js';
import type { QuestionKind } from '../campaign/index.js';
import {
  type Building,
  type City,
  type Colour,
  type Effect,
  type EventCard,
  type Fact,
  type InfectionCard,
  isCity,
  isColour,
  isEpidemic,
  isEvent,
  type Objective,
  type PlayerCard,
  type Refusal,
  type Region,
  type Role,
  type Scar,
  type Slot,
  type Spell,
  type StrainCard,
  type Structure,
  type Upgrade,
  type Verb,
  type Waiting,
} from '../engine/index.js';
import type { Misspelling } from '../notation/index.js';
import type { Denial, PersonRequest, PlainDenial, Score } from '../table/index.js';
import { capital, isListedInfection, joining, list, percentOf } from './phrasing.js';
import type { Details, Sentences } from './shape.js';

// Every sentence that a player reads. Names of people arrive ready to show; cities, cards and colours arrive as ids.

const and = joining('en-GB', 'conjunction');
const or = joining('en-GB', 'disjunction');
const some = (count: number, one: string, many = `${one}s`): string => `${count} ${count === 1 ? one : many}`;
const percent = (chance: number): string => `${percentOf(chance)}%`;

const cities: Record<City, string> = {
  'san-francisco': 'San Francisco',
  chicago: 'Chicago',
  atlanta: 'Atlanta',
  montreal: 'Montréal',
  'new-york': 'New York',
  washington: 'Washington',
  london: 'London',
  madrid: 'Madrid',
  paris: 'Paris',
  essen: 'Essen',
  milan: 'Milan',
  'st-petersburg': 'St. Petersburg',
  'los-angeles': 'Los Angeles',
  'mexico-city': 'Mexico City',
  miami: 'Miami',
  bogota: 'Bogotá',
  lima: 'Lima',
  santiago: 'Santiago',
  'buenos-aires': 'Buenos Aires',
  'sao-paulo': 'São Paulo',
  lagos: 'Lagos',
  kinshasa: 'Kinshasa',
  johannesburg: 'Johannesburg',
  khartoum: 'Khartoum',
  algiers: 'Algiers',
  cairo: 'Cairo',
  istanbul: 'Istanbul',
  moscow: 'Moscow',
  baghdad: 'Baghdad',
  riyadh: 'Riyadh',
  tehran: 'Tehran',
  karachi: 'Karachi',
  mumbai: 'Mumbai',
  delhi: 'Delhi',
  chennai: 'Chennai',
  kolkata: 'Kolkata',
  beijing: 'Beijing',
  seoul: 'Seoul',
  tokyo: 'Tokyo',
  osaka: 'Osaka',
  shanghai: 'Shanghai',
  taipei: 'Taipei',
  'hong-kong': 'Hong Kong',
  bangkok: 'Bangkok',
  'ho-chi-minh-city': 'Ho Chi Minh City',
  manila: 'Manila',
  jakarta: 'Jakarta',
  sydney: 'Sydney',
};

const colours: Record<Colour, string> = {
  blue: 'blue',
  yellow: 'yellow',
  black: 'black',
  red: 'red',
  purple: 'purple',
};

const roles: Record<Role, string> = {
  'contingency-planner': 'Contingency Planner',
  dispatcher: 'Dispatcher',
  medic: 'Medic',
  'operations-expert': 'Operations Expert',
  'quarantine-specialist': 'Quarantine Specialist',
  researcher: 'Researcher',
  scientist: 'Scientist',
  archivist: 'Archivist',
  'containment-specialist': 'Containment Specialist',
  epidemiologist: 'Epidemiologist',
  'field-operative': 'Field Operative',
  generalist: 'Generalist',
  troubleshooter: 'Troubleshooter',
  civilian: 'Civilian',
  glaciologist: 'Glaciologist',
  mediator: 'Mediator',
  rigger: 'Rigger',
};

/** At most 100 characters each, to fit a menu. */
const roleLines: Record<Role, string> = {
  'contingency-planner': 'Can fetch a used event back and play it one last time.',
  dispatcher: 'Can move anyone’s pawn, and bring any two pawns together.',
  medic: 'One Treat clears a whole colour. Cured colours vanish wherever the Medic stands.',
  'operations-expert': 'Builds with no card. Once a turn, flies from a station to anywhere for any City card.',
  'quarantine-specialist': 'No cube lands in this pawn’s city or in those next to it.',
  researcher: 'Can part with any City card to a teammate in the same city.',
  scientist: 'Cures with one card fewer.',
  archivist: 'Holds 8 cards. Once a turn, can fetch the current city’s card from the discards.',
  'containment-specialist': 'On arrival, takes one cube off each colour that has two or more there.',
  epidemiologist: 'Once a turn, gets any City card from a teammate in the same city, for no action.',
  'field-operative': 'Collects a cube a turn as a sample. Three samples stand in for two cards of a cure.',
  generalist: 'Has five actions.',
  troubleshooter: 'Starts each turn by showing the next infection cards. Keeps the card on a direct flight.',
  civilian: 'Has no ability, takes no scars or upgrades, and is never lost.',
  glaciologist: 'Starts each turn by showing the next infection cards. Cures without a station.',
  mediator: 'Travels as if there were no panic. An outbreak raises none where the Mediator stands.',
  rigger: 'Needs no card to build anything but a station. Holds one card more.',
};

const verbs: Record<Verb, string> = {
  drive: 'Drive',
  direct: 'Direct flight',
  charter: 'Charter flight',
  shuttle: 'Shuttle flight',
  meet: 'Join a pawn',
  operations: 'Operations flight',
  treat: 'Treat',
  build: 'Build station',
  give: 'Give',
  take: 'Take',
  cure: 'Cure',
  store: 'Store event',
  retrieve: 'Retrieve card',
  sample: 'Collect sample',
  consult: 'Consult',
  'return-sample': 'Return sample',
  end: 'End turn',
  discard: 'Discard',
  order: 'Reorder',
  resolve: 'Resolve first',
  continue: 'Pass',
  airlift: 'Airlift',
  forecast: 'Forecast',
  'government-grant': 'Government Grant',
  'one-quiet-night': 'One Quiet Night',
  'resilient-population': 'Resilient Population',
  'borrowed-time': 'Borrowed Time',
  'commercial-travel-ban': 'Commercial Travel Ban',
  'mobile-hospital': 'Mobile Hospital',
  'new-assignment': 'New Assignment',
  'rapid-vaccine-deployment': 'Rapid Vaccine Deployment',
  're-examined-research': 'Re-examined Research',
  'remote-treatment': 'Remote Treatment',
  'special-orders': 'Special Orders',
  'flexible-aid': 'Flexible Aid',
  'clean-sweep': 'Clean Sweep',
  curfew: 'Curfew',
  'early-warning': 'Early Warning',
  'express-post': 'Express Post',
  homecoming: 'Homecoming',
  'house-calls': 'House Calls',
  overtime: 'Overtime',
  'prefab-lab': 'Prefab Lab',
  erect: 'Build structure',
  'treat-nearby': 'Treat nearby',
  'quick-cure': 'Instant cure',
  scar: 'Choose scar',
  relocate: 'Relocate',
  panic: 'Raise panic',
};

const eventLines: Record<EventCard, string> = {
  airlift: 'One pawn jumps to wherever you like.',
  forecast: 'Everyone sees the next 6 infection cards, and you choose their order. This cannot be undone.',
  'government-grant': 'A free station, wherever you like.',
  'one-quiet-night': 'No infection card is turned at the next infection step. Epidemics still strike.',
  'resilient-population': 'One discarded infection card never comes back.',
  'borrowed-time': 'This turn lasts two actions longer.',
  'commercial-travel-ban': 'Only one infection card a turn, for a whole round.',
  'mobile-hospital': 'This turn, each city that the active pawn drives into loses a cube.',
  'new-assignment': 'One player changes to a role that nobody has.',
  'rapid-vaccine-deployment': 'Straight after a cure, up to 5 of its cubes leave a group of linked cities.',
  're-examined-research': 'One player gets a City card back from the discards.',
  'remote-treatment': 'Up to two cubes leave the map, from anywhere.',
  'special-orders': 'This turn, the active player can also move one other pawn.',
  'flexible-aid': 'Trade up to 3 of your City cards for as many more actions in this turn.',
  'clean-sweep': 'Every cube leaves this card’s city.',
  curfew: 'The next infection step turns one card fewer.',
  'early-warning': 'Everyone sees the next 4 infection cards, and you choose their order. This cannot be undone.',
  'express-post': 'Another of your City cards goes to any player, anywhere.',
  homecoming: 'One pawn jumps to this card’s city, whatever its panic.',
  'house-calls': 'Each city with a pawn loses one cube of its own colour.',
  overtime: 'This turn lasts one action longer.',
  'prefab-lab': 'A free station in this card’s city.',
};

const scars: Record<Scar, string> = {
  airsick: 'Airsick',
  'bad-back': 'Bad Back',
  'cabin-fever': 'Cabin Fever',
  'crowd-shy': 'Crowd-Shy',
  forgetful: 'Forgetful',
  nightmares: 'Nightmares',
  'second-guessing': 'Second-Guessing',
  'shaky-hands': 'Shaky Hands',
  'tight-lipped': 'Tight-Lipped',
};

const scarLines: Record<Scar, string> = {
  airsick: 'Cannot take charter flights.',
  'bad-back': 'Cannot build.',
  'cabin-fever': 'Cannot take shuttle flights.',
  'crowd-shy': 'One action fewer when the turn starts in a city with any panic.',
  forgetful: 'Holds one card fewer.',
  nightmares: 'One action fewer when the turn starts in a city with cubes.',
  'second-guessing': 'A cure takes one card more.',
  'shaky-hands': 'Treat never removes more than one cube.',
  'tight-lipped': 'No card leaves this hand by Give or Take.',
};

const upgrades: Record<Upgrade, string> = {
  'archive-access': 'Archive Access',
  'early-riser': 'Early Riser',
  'local-connections': 'Local Connections',
  pilot: 'Pilot',
  'press-pass': 'Press Pass',
  scrounger: 'Scrounger',
  'second-wind': 'Second Wind',
  'thick-skin': 'Thick Skin',
  triage: 'Triage',
};

const upgradeLines: Record<Upgrade, string> = {
  'archive-access': 'Holds one card more.',
  'early-riser': 'One more action when the turn starts at a station.',
  'local-connections': 'Once a turn, can treat in a linked city.',
  pilot: 'Keeps the card on a direct flight.',
  'press-pass': 'Can fly into and out of cities whatever their panic.',
  scrounger: 'Keeps the card when building.',
  'second-wind': 'One more action each turn from the fifth outbreak on.',
  'thick-skin': 'Takes no more scars, but is still lost in a city that falls.',
  triage: 'Treat removes two cubes where there are three of the colour.',
};

const structures: Record<Structure, string> = {
  clinic: 'Clinic',
  'radio-mast': 'Radio mast',
};

const structureLines: Record<Structure, string> = {
  clinic: 'Its city loses one cube after every turn.',
  'radio-mast': 'Players in its city may share any City card.',
};

const spells: Record<Spell, string> = {
  'cold-snap': 'Cold snap',
  heatwave: 'Heatwave',
  rally: 'Rally',
  storm: 'Storm',
};

const spellLines: Record<Spell, string> = {
  'cold-snap': 'one infection card fewer a turn',
  heatwave: 'one infection card more a turn',
  rally: 'one more action a turn',
  storm: 'no direct or charter flights',
};

const regions: Record<Region, string> = {
  'north-america': 'North America',
  'south-america': 'South America',
  europe: 'Europe',
  africa: 'Africa',
  asia: 'Asia',
  'pacific-rim': 'Pacific Rim',
};

const specialCards: Record<Exclude<PlayerCard | InfectionCard, City | EventCard>, string> = {
  epidemic: 'Epidemic',
  mutation: 'Mutation',
  'mutation-intensifies': 'The Mutation Intensifies',
  'mutation-spreads': 'The Mutation Spreads',
  'mutation-threatens': 'The Mutation Threatens',
  'chronic-effect': 'Chronic Effect',
  'complex-molecular-structure': 'Complex Molecular Structure',
  'government-interference': 'Government Interference',
  'rate-effect': 'Rate Effect',
  'slippery-slope': 'Slippery Slope',
  'hidden-pocket': 'Hidden Pocket',
  'unacceptable-loss': 'Unacceptable Loss',
  'uncounted-populations': 'Uncounted Populations',
};

const strainLines: Record<StrainCard, string> = {
  'chronic-effect': 'From now on, its infection cards put two cubes in a city that has none.',
  'complex-molecular-structure': 'From now on, its cure takes one more card.',
  'government-interference': 'From now on, no pawn leaves a city with its cubes until one was treated there that turn.',
  'rate-effect': 'From now on, turning one of its cities adds a card to that infection step.',
  'slippery-slope': 'From now on, each of its outbreaks counts twice.',
  'hidden-pocket': 'If it was eradicated, it returns in its discarded cities.',
  'unacceptable-loss': 'Its supply shrinks by four cubes.',
  'uncounted-populations': 'Its single cubes become pairs.',
};

const effects: Record<Effect, string> = {
  'quiet-night': verbs['one-quiet-night'],
  'commercial-travel-ban': verbs['commercial-travel-ban'],
  'mobile-hospital': verbs['mobile-hospital'],
  'special-orders': verbs['special-orders'],
  curfew: verbs.curfew,
  ...spells,
};

const card = (id: PlayerCard | InfectionCard): string =>
  isCity(id) ? cities[id] : isEvent(id) ? verbs[id] : specialCards[id];
const towns = (ids: readonly City[]): string => and(ids.map(card));
const cubes = (count: number, colour: Colour): string => `${count} ${colours[colour]}`;
const spared = { eradicated: 'eradicated', shielded: 'protected' };
const discarded = (cards: readonly PlayerCard[]): string => `discarded ${and(cards.map(card))}`;

const building = (kind: Building): string => (kind === 'station' ? kind : structures[kind].toLowerCase());

/** By a disease's number of them, from 1 to 4. */
const positiveMutations: Readonly<Record<number, string>> = {
  1: 'Its cure needs no station.',
  2: 'Its cure costs no action, and anyone can make it whenever an event could be played.',
  3: 'Its cure takes one card fewer.',
  4: 'Treat removes two of its cubes.',
};

/** From 1 to 5. */
const panicLevels: Readonly<Record<number, string>> = {
  1: 'unstable',
  2: 'rioting',
  3: 'rioting',
  4: 'collapsing',
  5: 'fallen',
};

function objective(it: Objective): string {
  switch (it.kind) {
    case 'cure-all':
      return 'Cure all four diseases';
    case 'cure':
      return `Cure ${some(it.count, 'disease')}`;
    case 'cure-colour':
      return `Cure ${colours[it.colour]}`;
    case 'eradicate':
      return `Eradicate ${some(it.count, 'disease')}`;
    case 'network':
      return `Have stations in ${some(it.count, 'region')}`;
    case 'build':
      return `Have a ${building(it.structure)} in ${it.count === 1 ? or(it.cities.map(card)) : `${it.count < it.cities.length ? `${it.count} of ` : ''}${towns(it.cities)}`}`;
    case 'clear':
      return `Clear ${it.region === 'pacific-rim' ? 'the ' : ''}${regions[it.region]} of cubes`;
    case 'visit':
      return `Visit ${towns(it.cities)}`;
    case 'gather':
      return `Gather ${some(it.count, 'pawn')}${it.count > 2 ? ' (or all)' : ''} in ${card(it.city)}`;
    case 'carry':
      return `Stand in ${card(it.city)} holding ${some(it.count, `${colours[it.colour]} card`)}`;
  }
}

/** A fact with a `seat` is told after that player's name, as part of a list. The others are whole sentences. */
const facts: Sentences<Fact, 'kind'> = {
  moved({ seat, pawn, to, by, spent, toll = [] }, who) {
    const cards = spent ? [spent] : toll;
    const paid = cards.length > 0 ? ` (spent ${and(cards.map(card))})` : '';
    if (pawn !== seat) return `moved ${who(pawn)} to ${card(to)}${paid}`;
    return `${by === 'drive' || by === 'meet' ? 'went' : 'flew'} to ${card(to)}${paid}`;
  },
  built: ({ city, from }) =>
    from ? `moved the station from ${card(from)} to ${card(city)}` : `built a station in ${card(city)}`,
  treated: ({ city, colour, count }) => `treated ${cubes(count, colour)} in ${card(city)}`,
  cleared: ({ city, colour, count }) => `cleared ${cubes(count, colour)} from ${card(city)}`,
  shared: (it, who) =>
    it.seat === it.from ? `gave ${card(it.card)} to ${who(it.to)}` : `took ${card(it.card)} from ${who(it.from)}`,
  cured: ({ colour, samples }) => `found the ${colours[colour]} cure${samples > 0 ? ` with ${samples} samples` : ''}`,
  eradicated: ({ colour }) => `${capital(colours[colour])} is eradicated.`,
  stored: (it) => `stored ${card(it.card)}`,
  played: (it) => `played ${card(it.card)}${it.on ? ` (spent ${card(it.on)})` : ''}`,
  discarded: (it) => discarded([it.card]),
  'infection-card-removed': ({ city }) => `${card(city)}’s infection card is out of the game.`,
  foreseen: ({ cards }) => `The next infection cards are ${list(cards.map(card))}.`,
  ordered: ({ cards }) => `set the order ${cards.map(card).join(' → ')}`,
  drew: ({ cards }) => `drew ${and(cards.filter((id) => !isEpidemic(id)).map(card))}`,
  epidemic: (it) => `Epidemic${it.card === 'epidemic' ? '' : ` (${card(it.card)})`}! The infection rate is ${it.rate}.`,
  infected(it) {
    const city = card(it.city);
    if (isListedInfection(it))
      return `${city} (${it.spared ? spared[it.spared] : it.added > 0 ? cubes(it.total, it.colour) : 'overflows'})`;
    return it.spared ? `${city} is spared (${spared[it.spared]}).` : `${city} now has ${cubes(it.total, it.colour)}.`;
  },
  outbreak: ({ city, colour, from, spread, steps }) =>
    `${from ? 'Chain outbreak' : 'Outbreak'} in ${card(city)}${steps > 1 ? ' (counts twice)' : ''}${spread.length > 0 ? `: ${colours[colour]} spreads to ${towns(spread)}` : ''}.`,
  intensified: ({ count }) => `${some(count, 'infection card')} went back on top of the deck.`,
  reshuffled: () => 'The infection deck ran out and was reshuffled.',
  'infection-skipped': () => 'The night was quiet: no city was infected.',
  retrieved: (it, who) => `fetched ${card(it.card)} from the discards${it.to === it.seat ? '' : ` for ${who(it.to)}`}`,
  sampled: ({ city, colour }) => `collected a ${colours[colour]} sample in ${card(city)}`,
  'samples-returned': ({ colour, count }) => `returned ${some(count, `${colours[colour]} sample`)}`,
  previewed: ({ cards }) => `showed the next infection cards (${list(cards.map(card))})`,
  'actions-gained': ({ count }) => `gained ${some(count, 'action')}`,
  'pawn-lent': ({ pawn }, who) => `may move ${who(pawn)} this turn`,
  reassigned: ({ role }) => `became the ${roles[role]}`,
  'stored-lost': (it) => `lost the stored ${card(it.card)}`,
  expired: (it) => `${card(it.card)} is over.`,
  mutated: (it) => `${card(it.card)}!${it.isIdle ? ' It has no effect.' : ''}`,
  'strain-named': ({ colour, wasTied }) =>
    `${capital(colours[colour])} is the virulent strain${wasTied ? ', drawn by lot after a tie' : ''}.`,
  'strain-struck': (it) =>
    `${card(it.card)} (${colours[it.colour]}): ${it.isIdle ? 'no effect.' : strainLines[it.card]}`,
  'cubes-lost': ({ colour, count }) => `${some(count, `${colours[colour]} cube`)} left the supply for good.`,
  resurged: ({ colour }) => `${capital(colours[colour])} is back, though still cured.`,
  'infection-extended': ({ city }) => `${card(city)} brings one more infection card.`,
  panicked: ({ city, level, losesStation }) =>
    `${card(city)} is at panic ${level} (${panicLevels[level]})${losesStation ? ' and loses its station' : ''}.`,
  scarred: ({ city }) => `took a scar in ${card(city)}`,
  'scar-chosen': ({ scar }) => `chose the scar ${scars[scar]}`,
  'character-lost': ({ role, city, cards }) =>
    `lost the ${roles[role]} in ${card(city)}${cards.length > 0 ? `, ${discarded(cards)},` : ''} and plays on as a ${roles.civilian}`,
  relocated: ({ to }) => `started again in ${card(to)}`,
  erected({ seat, structure, city, from }) {
    const what = building(structure);
    if (seat === null) return `${card(city)} gets a ${what}.`;
    return from ? `moved the ${what} from ${card(from)} to ${card(city)}` : `built a ${what} in ${card(city)}`;
  },
  relieved: ({ city, colour, by }) =>
    by
      ? `The ${building(by)} in ${card(city)} removed ${cubes(1, colour)}.`
      : `${card(city)} lost ${cubes(1, colour)}.`,
  twist: ({ id }) => `Twist: ${id}.`,
  'spell-over': ({ spell }) => `The ${spells[spell].toLowerCase()} is over.`,
  'objective-added': (it) =>
    `New ${it.objective.isMandatory ? 'mandatory ' : ''}objective: ${objective(it.objective)}. Winning now takes ${it.needed}.`,
  'objective-met': (it) => `Objective met: ${objective(it.objective)}.`,
  won: () => 'The diseases are beaten.',
  lost({ loss, colour }) {
    if (loss === 'outbreaks') return 'The eighth outbreak ended the game.';
    return loss === 'cubes' && colour
      ? `A ${colours[colour]} cube was needed, and none was left.`
      : 'The player deck ran out.';
  },
};

const slots: Record<Slot, string> = {
  city: 'a city',
  colour: 'a colour',
  card: 'a card',
  cards: 'the cards',
  pawn: 'a pawn',
  to: 'a player',
  from: 'the station to move',
  pay: 'a card to pay with',
  remove: 'a colour to remove',
  samples: 'a number of samples',
  role: 'a role',
  first: 'a Mutation event',
  cubes: 'the cubes',
  cities: 'the cities',
  scar: 'a scar',
  structure: 'a structure',
};

const waits: Record<Waiting['for'], (name: string) => string> = {
  action: (name) => `${name} is taking actions`,
  discard: (name) => `${name} has to get down to the hand limit first`,
  order: (name) => `${name} has to put the infection cards in order first`,
  resolve: (name) => `${name} has to choose which Mutation event comes first`,
  scar: (name) => `${name} has to choose a scar first`,
  relocate: (name) => `${name} has to choose where to start again first`,
  panic: (name) => `${name} has to choose where panic rises first`,
  intensify: () => 'inside an epidemic only Resilient Population can be played',
  draw: () => 'the cards are already drawn',
  infection: () => 'the cards are already drawn',
};

const refusals: Sentences<Refusal, 'rule'> = {
  'game-over': () => 'The game is over.',
  'not-now': ({ verb, waiting }, who) =>
    `${verbs[verb]} is not possible now: ${waits[waiting.for](who(waiting.seat))}.`,
  missing: ({ verb, slot }) => `${verbs[verb]} needs ${slots[slot]}.`,
  surplus: ({ verb, slot }) => `${verbs[verb]} does not take ${slots[slot]}.`,
  'no-such-seat': ({ seat }) => `There is no seat ${seat + 1}.`,
  'no-actions': () => 'No action is left this turn. End the turn, or undo a move.',
  'no-ability': ({ verb }) => `${verbs[verb]} is another role’s ability.`,
  'once-a-turn': ({ verb }) => `${verbs[verb]} works only once a turn.`,
  'not-your-pawn': () => 'Moving another pawn takes the Dispatcher, or an event such as Airlift.',
  'already-there': ({ city }) => `That pawn is already in ${card(city)}.`,
  'not-linked': ({ from, to }) => `No link runs from ${card(from)} to ${card(to)}.`,
  'needs-card'(it) {
    const what =
      it.verb === 'build' || it.verb === 'erect'
        ? `Building in ${card(it.city)}`
        : `A ${verbs[it.verb].toLowerCase()} to ${card(it.city)}`;
    return `${what} needs the ${card(it.card)} card.`;
  },
  'needs-station': ({ verb, city }) => `${verbs[verb]} needs a research station, and ${card(city)} has none.`,
  'no-pawn-there': ({ city }) => `No other pawn is in ${card(city)}.`,
  'city-cards-only': ({ verb }) => `${verbs[verb]} works only with City cards, never with events.`,
  'station-stands': ({ city }) => `${card(city)} already has a station.`,
  'station-must-move': () => 'All six stations stand, so name the one to move here.',
  'stations-left': () => 'A station is moved only when all six stand. Name none to move.',
  'no-station': ({ city }) => `${card(city)} has no station to move.`,
  'no-cubes': ({ city, colour }) =>
    `${card(city)} has no ${colours[colour]} cube. Cubes are treated where your pawn stands.`,
  'not-together': ({ city }) => `To share a card, another player must be in ${card(city)} too.`,
  'not-this-city': (it) =>
    `In ${card(it.city)} only the ${card(it.city)} card can be shared. To pass ${card(it.card)}, meet there.`,
  'not-held': (it, who) =>
    `${it.seat === null ? 'Nobody holds' : `${who(it.seat)} does not hold`} the ${card(it.card)} card.`,
  'not-in-game': ({ colour }) => `There is no ${colours[colour]} disease in this game.`,
  'already-cured': ({ colour }) => `${capital(colours[colour])} is already cured.`,
  'cure-cards': ({ colour, needed, held }) =>
    `The ${colours[colour]} cure takes exactly ${needed} fitting City cards, and the hand has ${held}.`,
  'events-only': () => 'Only an event can be stored.',
  'already-stored': (it) => `${card(it.card)} is already stored, and has to be played first.`,
  'not-in-player-discard': (it) => `${card(it.card)} is not in the player discard pile.`,
  'not-in-infection-discard': ({ city }) => `${card(city)} is not in the infection discard pile.`,
  'infection-deck-empty': () => 'The infection deck has no card to look at.',
  'wrong-order': ({ cards }) => `The order must name each of these once: ${list(cards.map(card))}.`,
  'actions-over': ({ verb }) => `${verbs[verb]} helps with actions, so it has to wait for the next turn.`,
  'held-back': ({ city, colour }) =>
    `Government Interference: no pawn leaves ${card(city)} until ${colours[colour]} is treated there this turn.`,
  'remove-which': (it) => `Say which cube leaves ${card(it.city)}: ${or(it.colours.map((colour) => colours[colour]))}.`,
  'nothing-to-remove': ({ city, colour }) => `This drive removes no ${colours[colour]} cube from ${card(city)}.`,
  'cure-samples': ({ colour, needed, held }) =>
    `A cure takes exactly ${needed} ${colours[colour]} samples or none, and there are ${held}.`,
  'cure-needs-infected-city': ({ colour }) =>
    `One of the cards must show a city that has a ${colours[colour]} cube now.`,
  'no-sample': ({ colour }) => `There is no ${colours[colour]} sample to return.`,
  'role-taken': ({ role }) => `Someone is already the ${roles[role]}.`,
  'other-pawn-only': ({ seat }, who) => `Name a pawn other than that of ${who(seat)}.`,
  'no-fresh-cure': () => 'Rapid Vaccine Deployment can only be the very next move after a cure.',
  'too-many-cubes': ({ verb, most }) => `${verbs[verb]} removes at most ${most} cubes.`,
  'too-few-cubes': ({ city, colour, present }) => `${card(city)} has only ${cubes(present, colour)}.`,
  'not-one-group': (it) => `${towns(it.cities)} are not all linked together.`,
  'not-drawn': ({ cards }) => `Choose ${or(cards.map(card))}.`,
  rioting: ({ verb, city }) => `${verbs[verb]} is not possible: ${card(city)} is at panic 2 or more.`,
  toll: ({ city, colour, needed, held }) =>
    needed === 0
      ? `Driving into ${card(city)} costs no card.`
      : `Driving into ${card(city)} costs exactly ${some(needed, `${colours[colour]} City card`)}, and the hand has ${held}.`,
  grounded: () => 'The storm stops all direct and charter flights.',
  scarred: ({ seat, scar }, who) => `${who(seat)} has the scar ${scars[scar]}. ${scarLines[scar]}`,
  'scar-taken': ({ seat, scar }, who) => `${who(seat)} already has the scar ${scars[scar]}.`,
  'panic-cities': ({ chain, count }) => `Name ${count} of ${towns(chain)}, the first among them.`,
  structure({ problem, structure, city }) {
    const what = building(structure);
    return {
      'not-in-game': 'That cannot be built in this game.',
      stands: `${card(city)} already has a ${what}.`,
      'must-move': `Every ${what} is in use, so name the one to move here.`,
      'some-left': `A ${what} is moved only when none is left. Name none to move.`,
      'none-there': `${card(city)} has no ${what} to move.`,
    }[problem];
  },
  'no-quick-cure': ({ colour }) => `The ${colours[colour]} cure takes an action, on your own turn.`,
  'too-many-cards': ({ verb, most }) => `${verbs[verb]} takes at most ${most} cards.`,
  'other-player-only': ({ verb }) => `${verbs[verb]} needs a player other than its holder.`,
};

const misspellings: Sentences<Misspelling, 'problem'> = {
  verb: ({ word }) => `"${word}" is not a move.`,
  event: ({ word }) => `"${word}" is not an event.`,
  word: ({ slot, word }) => `"${word}" does not name ${slots[slot]}.`,
  extra: ({ verb, word }) => `${verbs[verb]} does not take "${word}".`,
};

/** Each follows "Why:". */
const reasons: Sentences<Reason, 'kind'> = {
  wins: () => 'it wins the game',
  cures: ({ colour }) => `it cures ${colours[colour]}`,
  'heads-for-station': ({ seat, colour, city }, who) =>
    `${who(seat)} can cure ${colours[colour]} at the station in ${card(city)}`,
  'passes-card': (it, who) => `${card(it.card)} brings ${who(it.to)} closer to the ${colours[it.colour]} cure`,
  meets: (it, who) => `${who(it.from)} can pass ${card(it.card)} to ${who(it.to)} in ${card(it.city)}`,
  defuses: (it) => `${towns(it.cities)} could have had an outbreak`,
  treats: (it) => `it keeps ${towns(it.cities)} in check`,
  eradicates: ({ colour }) => `it wipes ${colours[colour]} out`,
  builds: ({ city }) => `a station in ${card(city)} shortens the team’s trips`,
  shields: (it) => `it protects ${towns(it.cities)}`,
  approaches: ({ city }) => `${card(city)} comes within reach`,
  'buys-time': (it) => `${card(it.card)} holds the infection back`,
  'makes-room': (it) => `playing ${card(it.card)} saves a discard`,
  'plays-event': (it) => `${card(it.card)} is worth more now than later`,
  recovers: (it) => `${card(it.card)} is worth having back`,
  'least-useful': (it) => `${card(it.card)} helps least`,
  'safest-first': () => 'the least harmful cards come first',
  holds: () => 'nothing beats staying put and keeping the cards',
};

const aims: Sentences<Aim, 'kind'> = {
  go: ({ pawn, city }, who) => `${who(pawn)} goes to ${card(city)}`,
  meet: ({ pawn, other }, who) => `${who(pawn)} meets ${who(other)}`,
  treat: ({ city }) => `Treat in ${card(city)}`,
  build: ({ city }) => `Build in ${card(city)}`,
  pass: ({ from, to, what }, who) =>
    `${who(from)} passes ${isColour(what) ? `a ${colours[what]} card` : card(what)} to ${who(to)}`,
  cure: ({ colour }) => `Cure ${colours[colour]}`,
  event: (it) => `Play ${card(it.card)}`,
};

const settingNames = {
  level: 'Level',
  edition: 'Edition',
  mutation: 'Mutation',
  virulent: 'Virulent Strain',
  roles: 'Roles',
  pace: 'Pace',
  interrupts: 'Event windows',
  consent: 'Consent',
  votes: 'Votes',
  overdue: 'Overdue turns',
  language: 'Language',
};

const plainDenials: Record<PlainDenial, string> = {
  stale: 'The game has moved on since that was shown, so nothing changed.',
  'no-game': 'There is no game in this channel. `/join` opens one.',
  'no-campaign': 'This channel has no campaign. `/campaign new` begins one.',
  'campaign-running': 'This channel already has a campaign. `/campaign status` shows it.',
  'no-such-choice': 'That choice is not open now, so nothing changed.',
  'bad-name': 'A name needs 1 to 24 characters.',
  'choices-changed': 'The choices have changed since you saw them. Look again, then accept.',
  'choices-open': 'Some choices are still open, or a second seat is missing. The menu under them shows which.',
  'choices-first':
    'The choices after the last campaign game come first. `/join casual:True` opens a game outside the campaign.',
  'no-conceding':
    'A campaign’s game is played until it is won or lost. `/game pause` stops its clocks, and `/campaign abandon` gives up the campaign.',
  'channel-in-use': 'This channel is in use. The tutorial needs a free channel or thread.',
  'not-started': 'The game has not started yet. `/start` begins it.',
  'game-running':
    'A game is under way here. A player can hand over a seat with `/game replace`, or you can `/join` in another channel or thread.',
  'game-over': 'That game is over. `/join` opens a new one.',
  'not-seated': 'You have no seat at this table. Anyone may look, but only its players can do that.',
  'already-seated': 'That seat is already theirs or yours. In a lobby, `/join seats:2` takes a second one.',
  'needs-players': 'A game needs at least two seats.',
  'no-bot': 'The bot has no seat here.',
  'needs-person': 'At least one seat must be a person’s. `/join` takes one.',
  'roles-are-random': 'Roles are dealt at random here. `/settings roles:pick` changes that.',
  paused: 'The game is paused.',
  'not-paused': 'The game is not paused.',
  'nothing-to-undo':
    'There is nothing to undo. A move stands once a card has been seen or another player has decided something.',
  'not-your-undo': 'The last move was someone else’s, and only they can undo it.',
  'no-window': 'The game is not waiting for event cards.',
  'not-asked': 'The game is not waiting for your answer.',
  'nobody-to-hand-to': 'The active player cannot decide for you now. Play the card, or pass.',
  'already-extended': 'This window has had its extra time.',
  'no-events': 'You hold no event card.',
  'not-your-consent': 'That answer is not yours to give.',
  'nothing-to-cover': 'There is no turn or choice to cover just now.',
  'which-seat': 'Say which seat you mean, with `/game replace seat:`.',
  'not-offered': 'That seat is not on offer to you.',
  'empty-plan': 'The plan has no move that can be made in that turn.',
  'past-unseen-card': 'A plan has to stop at End turn or Forecast, since nobody knows the cards after that.',
  'aim-met': 'That is already so.',
  'same-proposal': 'That is already proposed. Give it a 👍 instead.',
  'one-in-poll': 'You already have a plan in this poll. Withdraw it to propose another.',
  'not-own-turn': 'Only a plan for your own next turn can play itself. If it is your turn now, end it first.',
  'proposal-closed': 'That proposal is closed.',
  'not-your-proposal': 'Only its author can withdraw a proposal.',
  'plan-not-due': 'That plan is not for this turn.',
};

const denials: Sentences<Exclude<Denial, { why: PlainDenial | 'illegal' | 'illegal-plan' | 'not-overdue' }>, 'why'> = {
  'no-use': ({ verb }) => `${verbs[verb]} has nothing to act on right now.`,
  'too-far': ({ city, actions, left }) =>
    `${card(city)} is out of reach with ${some(left, 'action')} left.${actions ? ` It takes ${actions} without a card.` : ''}`,
  'not-yours': ({ seat }, who) => `That move is for ${who(seat)} to make. You can suggest it with \`/propose\`.`,
  'table-full': ({ seats }) => `The table has only ${seats} seats.`,
  'too-many-seats': ({ seats }) => `That edition has only ${seats} seats. Someone has to leave first.`,
  locked: ({ setting }) => `${settingNames[setting]} is one of the game’s rules, which lock at the start.`,
  'role-taken': ({ role }) => `Someone has already picked the ${roles[role]}.`,
  'too-many-roles': ({ seats }) => `You have ${some(seats, 'seat')}, so pick no more roles than that.`,
  'note-too-long': ({ limit }) => `A note can have at most ${limit} characters.`,
  'too-many-proposals': ({ limit }) => `You already have ${limit} open proposals. Withdraw one first.`,
  'plan-too-long': ({ limit }) => `A plan can have at most ${limit} moves.`,
  'poll-full': ({ limit }) => `This poll already has its ${limit} plans. Vote on those.`,
};

/** What the one who asked is told, where the board does not say it all. */
const receipts: Record<PersonRequest['kind'], string> = {
  join: 'You have a seat.',
  leave: 'You have left the table.',
  settings: 'Saved.',
  'new-campaign': 'The campaign has begun. Its first month is below.',
  choose: 'Saved.',
  accept: 'You have accepted.',
  disband: 'Your vote is in.',
  restore: 'The campaign is back. `/campaign status` shows where it stands.',
  'pick-roles': 'Saved.',
  'add-bot': 'The bot has a seat.',
  'remove-bot': 'The bot has left.',
  start: 'The game has begun.',
  tutorial: 'Your tutorial is below. Follow the 🎓 line.',
  rematch: 'A new game is ready below.',
  repost: 'It is at the bottom of the channel now.',
  play: 'Done.',
  undo: 'Undone.',
  pass: 'You passed.',
  'hand-over': 'The active player decides for you.',
  'more-time': 'The window stays open longer.',
  watch: 'Saved.',
  consent: 'Answered.',
  pause: 'The game is paused, and every clock with it.',
  resume: 'The game goes on.',
  cover: 'Covering is arranged for this turn.',
  'offer-seat': 'The seat is passed on or offered.',
  'keep-seat': 'The seat stays yours.',
  'take-seat': 'The seat is yours.',
  abandon: 'Your vote is in.',
  draft: 'Saved.',
  propose: 'Your proposal is posted.',
  withdraw: 'Withdrawn.',
  'play-plan': 'The plan is played.',
  hint: 'Saved.',
};

const typedVerbs: Partial<Record<Verb, string[]>> = {
  drive: ['ferry', 'walk', 'drive/ferry'],
  direct: ['fly'],
  operations: ['ops', 'ops flight'],
  treat: ['treat disease'],
  build: ['build research station', 'build lab'],
  end: ['done'],
  give: ['share', 'share knowledge', 'pass'],
  cure: ['discover cure'],
};

const details: Details = {
  pawn: (name) => `moving ${name}`,
  to: (name) => `to ${name}`,
  from: (city) => `from ${city}`,
  pay: (name) => `paying ${name}`,
  remove: (colour) => `removing ${colour}`,
};

const ask: Record<Slot, string> = {
  city: 'Which city?',
  colour: 'Which colour?',
  card: 'Which card?',
  cards: 'Which card?',
  pawn: 'Which pawn?',
  to: 'Which player?',
  from: 'All six stations stand. Which one moves?',
  pay: 'Which card pays for it?',
  remove: 'Which cube leaves?',
  samples: 'With samples?',
  role: 'Which role?',
  first: 'Which comes first?',
  cubes: 'Which cube leaves?',
  cities: 'Which city loses a cube?',
  scar: 'Which scar?',
  structure: 'Which structure?',
};

const helpTopics = {
  start: {
    title: 'How to play',
    text: [
      'You are one team against four diseases. **Find all four cures** and everyone wins. A cure takes 5 City cards of one colour, in one hand, at a research station.',
      'You lose at the **8th outbreak**, when a colour needs a **cube** and has none left, or when the **player deck** runs out.',
      'On your turn, take up to **4 actions** with the controls under the map, then press **End turn**. You draw 2 cards, and some cities are infected. Until then, **Undo** takes moves back.',
      'A good start: treat cities that have 3 cubes, and agree on who collects which colour.',
      '`/join` takes a seat and `/start` begins. One person can hold several seats, or play with the bot.',
      '`/tutorial` teaches all this in a short game of your own.',
    ],
  },
  actions: {
    title: 'Actions',
    text: [
      'Pick a destination and the route is found for you. It spends a card only if its entry says so.',
      '**Drive**: along one link.',
      '**Direct flight**: spend a city’s card to go there.',
      '**Charter flight**: spend the card of the city you are in to go anywhere.',
      '**Shuttle flight**: from one station to another.',
      '**Treat**: one cube leaves your city; once its colour is cured, all of them.',
      '**Build station**: spend the card of your city. With six standing, one moves.',
      '**Give** or **Take**: the card of the city that you and a teammate are both in.',
      '**Cure**: at any station, spend 5 City cards of one colour.',
      'A hand holds 7 cards. Over that, discard or play an event.',
    ],
  },
  infection: {
    title: 'Infection, epidemics and outbreaks',
    text: [
      'After each turn, as many cities as the **infection rate** get a cube.',
      'A fourth cube of one colour is an **outbreak**: every linked city gets a cube instead, which can set off a chain.',
      'An **epidemic** hides in each part of the player deck. It fills a new city to 3, may raise the rate, and puts the cities infected so far back on top of the deck. So they come up again soon.',
      'A cured colour with no cube on the map is **eradicated** and never returns.',
      '**More → Risk** works out what can happen this turn, and **Piles** shows both discard piles.',
    ],
  },
  roles: { title: 'Roles', text: ['Each seat has one.'] },
  events: {
    title: 'Event cards',
    text: [
      'An event costs no action. **Events** plays one on anyone’s turn. After an epidemic the game stops to ask those whose events could help; `/me events:always` asks you at every chance.',
    ],
  },
  commands: {
    title: 'Commands',
    text: [
      '**Table**: `/join` `/leave` `/start` `/settings` `/game` `/tutorial` `/campaign`',
      '**Play**: `/move` `/treat` `/share` `/cure` `/build` `/event` `/ability` `/discard` `/end` `/undo`',
      '**Team**: `/propose` `/hint`',
      '**Look**: `/board` `/risk` `/history` `/games` `/stats` `/export` `/help`',
      '**You**: `/me` `/forget`',
      'Every move also has a button. Typed names may be shortened, slightly misspelt, English or German.',
    ],
  },
  time: {
    title: 'Playing across a day',
    text: [
      'You get one ping a turn, and at most three reminders. Set your time zone with `/me` and you are never pinged in your quiet hours, in which your clock stands still.',
      'The **pace** sets the times. Live: 1 minute for an event window, 10 for a turn. Day: 30 minutes and 8 hours. Slow: 8 and 72 hours.',
      'Silence passes an event window. Once a turn is overdue, a teammate can **cover** it; `/game cover` on your own turn asks for that at once.',
      'With **consent** set to ask, moving your pawn or passing you a card needs your yes.',
      '`/game pause` stops every clock, and `/game replace` hands a seat to someone else.',
    ],
  },
  votes: {
    title: 'Proposals and votes',
    text: [
      '**Propose** builds a plan with the controls of a turn. Or type one: `/propose plan:go Cairo; treat black; end`.',
      'An aim says what, not how: `go Lima`, `treat Cairo`, `build Delhi`, `aim cure blue`, `aim give Paris to Medic`. If it cannot be done this turn, it stays on the map for a round.',
      'Vote with 👍 and 👎. Under **advise** the active player decides. Under **majority** a plan plays once most of the table is for it, unless the active player is against. Under **crowd** the whole channel proposes and votes.',
      'A plan for your own next turn can play itself, unless an epidemic or an outbreak comes first.',
    ],
  },
  bot: {
    title: 'The bot teammate',
    text: [
      '**Add bot** in the lobby gives it a seat. `/game add-bot` during a game lends it yours, and `/join` takes that back.',
      'It sees only what you see, says why it did what it did, and follows a plan for its turn that has more 👍 than 👎.',
      '`/hint` shows its best plans for the current turn. Games with a bot or a hint are counted apart in `/stats`.',
    ],
  },
  'brink-roles': { title: 'On the Brink: roles', text: ['`/settings edition:brink` adds these, and a fifth seat.'] },
  'brink-events': {
    title: 'On the Brink: events',
    text: ['Of all 13 events, two for each player are in the deck. Nobody knows which.'],
  },
  mutation: {
    title: 'Mutation',
    text: [
      'A fifth disease, **purple**, with only 12 cubes and no cities of its own.',
      'Two Mutation cards in the infection deck each put a purple cube in a new city, and three Mutation events in the player deck do worse. An infected city that holds purple gets another purple cube too.',
      'Its cure takes 5 City cards of any colours, one of them a city that has a purple cube.',
      'You win with all five cures, or with the other four and no purple cube on the map.',
    ],
  },
  virulent: {
    title: 'Virulent Strain',
    text: [
      'At the first epidemic, the colour with the most cubes becomes the strain. Every epidemic then also does one of these to it:',
    ],
  },
  legacy: {
    title: 'Legacy',
    text: [
      'A campaign is twelve months on a board that remembers. You win a game the moment you have met the month’s number of **objectives**, every mandatory one among them. A lost month gets one more try.',
      'Each outbreak raises its city’s **panic** for good. At 1 nothing happens. From 2, no direct or charter flight goes in or out, and no station can stand there. At 4, driving in costs a City card of the city’s colour; at 5, two.',
      'A character in a city that has an outbreak takes a **scar**, chosen at the start of their next turn. One who already has two, or whose city reaches panic 5, is **lost**: the hand is discarded, and the player goes on as a Civilian.',
      'A city holds one **structure** of each kind. Building one takes that city’s card.',
      '**Funding** is the number of event cards in the deck. It falls by 2 after a win, and rises by 2 after a loss.',
      'After every game you pick two **upgrades**: an event added to a City card, which is then played as either; a starting station; a skill for a character; or a positive mutation for a disease that you eradicated.',
      'The first time you eradicate a disease, you name it.',
    ],
  },
  regions: { title: 'Legacy: regions', text: ['Some objectives count regions, which cut across the colours.'] },
};

/** At most 100 characters each. `about` describes the command, and the rest its options. */
const commands = {
  campaign: { about: 'A year of games on a board that remembers' },
  'campaign new': { about: 'Begin a campaign in this channel' },
  'campaign status': { about: 'See where the campaign stands' },
  'campaign chronicle': { about: 'Read the campaign’s story so far' },
  'campaign name': { about: 'Name a character or a disease', what: 'Who or what', name: 'The name, for good' },
  'campaign abandon': { about: 'Give the campaign up, if most players agree' },
  join: {
    about: 'Take a seat at this channel’s game',
    casual: 'Play a game outside this channel’s campaign',
    seats: 'How many seats you want to hold',
  },
  tutorial: { about: 'Learn the game in a short guided game of your own' },
  leave: { about: 'Give up your seat' },
  start: { about: 'Deal the cards and begin' },
  settings: {
    about: 'Show or change this table’s settings',
    level: 'How many epidemics',
    edition: 'The base game, or with On the Brink',
    mutation: 'A fifth disease',
    virulent: 'Epidemics that make one disease worse',
    roles: 'Dealt at random, or picked in the lobby',
    pace: 'How long the game waits for people',
    interrupts: 'When the game stops for event cards',
    consent: 'Whether moving a teammate or passing a card needs their yes',
    votes: 'What votes on proposals do',
    overdue: 'What happens to an overdue turn',
    language: 'The language of this channel’s messages',
  },
  game: { about: 'Pause, cover, replace or abandon' },
  'game pause': { about: 'Stop every clock' },
  'game resume': { about: 'Go on with a paused game' },
  'game cover': { about: 'Play an overdue turn for a teammate, or ask them to play yours' },
  'game replace': {
    about: 'Offer a seat to someone else',
    seat: 'Which seat',
    player: 'Who should take it; anyone if left out',
  },
  'game add-bot': { about: 'Give the bot teammate a seat', seat: 'During a game: which seat' },
  'game abandon': { about: 'Give this game up, if most players agree' },
  move: {
    about: 'Move a pawn; the route is found for you',
    city: 'Where to',
    pawn: 'Whose pawn, if not yours',
    by: 'How to travel',
    card: 'The card that pays for an Operations flight',
  },
  treat: { about: 'Treat a disease in your city', colour: 'Which, if there are several' },
  share: { about: 'Give or take a City card', card: 'Which card', player: 'With whom' },
  cure: {
    about: 'Discover a cure at a station',
    colour: 'Which disease',
    cards: 'Which cards, if you hold more than it takes',
  },
  build: {
    about: 'Build a research station in your city',
    from: 'The station to move, if all six stand',
    structure: 'In a campaign: what to build, if not a station',
  },
  event: {
    about: 'Play an event card, or pass',
    card: 'Which event',
    city: 'Its city',
    player: 'Its pawn or player',
    details: 'Anything else: a Forecast’s order, a role, cubes, a station to move',
  },
  ability: { about: 'Use your role’s own move', name: 'Which ability', details: 'Its card, colour or city' },
  discard: { about: 'Discard down to the hand limit', card: 'Which card' },
  end: { about: 'End your turn and draw' },
  undo: { about: 'Take back your last move' },
  propose: {
    about: 'Suggest a plan to vote on',
    plan: 'Such as: go Cairo; treat black; end',
    note: 'Why',
    for: 'Whose next turn it is for',
    auto: 'For your own next turn: let it play itself',
  },
  hint: { about: 'See the bot’s best plans; the game is then counted apart' },
  board: { about: 'Move the board to the bottom of the channel' },
  risk: { about: 'See what can go wrong this turn' },
  history: { about: 'Read the game so far' },
  help: { about: 'The rules, and how to play here', topic: 'What about' },
  games: { about: 'List your games, and who they wait for' },
  stats: { about: 'Points, wins and the server’s leaderboard', player: 'Whose, if not yours' },
  export: { about: 'Get the latest game as a file' },
  me: {
    about: 'Your time zone, quiet hours and other choices',
    zone: 'Your time zone, or a large city in it',
    quiet: 'When not to ping you, such as 22-7, or off',
    consent: 'Whether others must ask before moving you or passing cards',
    events: 'When to be asked about your event cards',
    asleep: 'What happens to your events in your quiet hours',
    cover: 'When teammates may play your turn',
    dms: 'Also get your pings as direct messages',
  },
  forget: { about: 'Delete everything that is stored about you' },
};

/** What only a Legacy game shows. */
const legacy = {
  objectives: (met: number, needed: number): string => `Objectives: ${met} met, ${needed} needed`,
  mandatory: 'mandatory',
  toGo: (names: readonly string[]): string => `Still open: ${list(names)}`,
  panic: 'Panic',
  panicAt: (level: number): string => `panic ${level}`,
  rioting: 'From panic 2: no direct or charter flights, no station.',
  collapsing: 'From 4: driving in costs cards.',
  disease: (colour: Colour): string => `the ${colours[colour]} disease`,
  pendingScar: 'scar to choose',
  /** By a disease's number of positive mutations, each adding to those before. */
  mutations: ['no station needed', 'instant cure', 'one card fewer', 'Treat removes 2'],
  spell: (name: string, line: string, turns: number): string => `${name} (${line}, ${some(turns, 'turn')} left)`,
  onlyStations: 'Only research stations can be built in this game.',
  toll: (count: number, colour: Colour): string => `costs ${some(count, `${colours[colour]} card`)}`,
  waiting: {
    scar: 'Choose your scar. It stays for the rest of the campaign.',
    relocate: 'Your character is lost. Choose the station where your Civilian starts.',
    panic: 'The game is lost. Choose which of the last outbreaks raise panic.',
  },
  ask: {
    erect: 'None is left. Which one moves?',
    'flexible-aid': 'Which card do you give up?',
    panic: 'Where does panic rise?',
  },
};

/** The words drawn in a picture, and its alt text. Names arrive already translated. */
const picture = {
  outbreaks: 'Outbreaks',
  rate: 'Infection rate',
  turnsLeft: 'Turns left',
  cubesLeft: 'Cubes left',
  cured: 'Cured',
  eradicated: 'Eradicated',
  virulent: 'Virulent',
  station: 'Research station',
  panic: 'Panic',
  objective: 'Objective',
  won: 'Won',
  lost: 'Lost',
  turn: (turn: number): string => `Turn ${turn}`,
  /** Takes "<1" and ">99" as well as whole numbers. */
  percent: (figure: string): string => `${figure}%`,
  /** The steps of a plan, each drawn after its number. */
  step: { treat: 'treat', build: 'build', cure: 'cure', share: 'share', sample: 'sample' },
  alt: {
    board: (turn: number): string => `World map, turn ${turn}.`,
    closeUp: (role: string, city: string): string => `Close-up of the ${role} in ${city}.`,
    replay: (turns: number): string => `Animated replay of ${turns} ${turns === 1 ? 'turn' : 'turns'}. At the end:`,
    won: 'The game is won.',
    lost: 'The game is lost.',
    tracks: (outbreaks: number, limit: number, rate: number, turnsLeft: number): string =>
      `Outbreaks ${outbreaks} of ${limit}, infection rate ${rate}, turns left ${turnsLeft}.`,
    pawn: (role: string, city: string, isActive: boolean): string =>
      `${role} in ${city}${isActive ? ' (to play)' : ''}`,
    pawns: (pawns: readonly string[]): string => `${list(pawns)}.`,
    stations: (cities: readonly string[]): string => `Stations: ${list(cities)}.`,
    neighbours: (cities: readonly string[]): string => `Linked to ${list(cities)}.`,
    cubes: (count: number, colour: string, cities: readonly string[]): string => `${count} ${colour}: ${list(cities)}.`,
    outbreaksIn: (cities: readonly string[]): string => `New outbreaks: ${list(cities)}.`,
    cured: (colours: readonly string[]): string => `Cured: ${list(colours)}.`,
    eradicated: (colours: readonly string[]): string => `Eradicated: ${list(colours)}.`,
    strain: (colour: string): string => `Virulent strain: ${colour}.`,
    supply: (counts: readonly string[]): string => `Cubes left: ${list(counts)}.`,
    move: (role: string, city: string): string => `${role} to ${city}`,
    deed: (step: string, city: string): string => `${step} in ${city}`,
    plan: (steps: readonly string[]): string => `Plan: ${list(steps)}.`,
    aims: (cities: readonly string[]): string => `Aims: ${list(cities)}.`,
    risks: (chances: readonly string[]): string => `Chance of being drawn: ${list(chances)}.`,
    panic: (cities: readonly string[]): string => `Panic: ${list(cities)}.`,
    objectives: (cities: readonly string[]): string => `Objectives in ${list(cities)}.`,
    more: 'More is in the picture.',
  },
};

const MONTHS = 'January February March April May June July August September October November December'.split(' ');

/** What a question is for, where its title does not say. */
const questionHints: Partial<Record<QuestionKind, string>> = {
  'funded-events': 'These event cards are shuffled into the deck.',
  'upgrade-kind': 'The team gains two upgrades after every game, won or lost.',
  'unfunded-city': 'Which City card should carry the event?',
  'upgraded-character': 'Who learns it?',
};

const campaign = {
  month: (month: number, title: string, attempt: number): string =>
    `${MONTHS[month - 1]}: ${title}${attempt > 1 ? ' (second attempt)' : ''}`,
  objectives: (needed: number, all: number): string =>
    needed < all ? `Meet ${needed} of these ${all} objectives:` : 'To win:',
  mandatory: 'mandatory',
  arrived: (name: string, line: string): string => `New: **${name}**. ${line}`,
  unlocked: (names: readonly string[]): string => `New among the upgrades: ${list(names)}`,
  funding: (level: number): string => `Funding ${level} (event cards in the deck)`,
  choices: 'The team’s choices',
  open: 'not chosen yet',
  unnamed: (names: readonly string[]): string => `\`/campaign name\` can still name: ${list(names)}.`,
  inPlaceOf: (name: string): string => `in place of ${name}`,
  choose: 'Choose…',
  othersToChoose: 'Nothing is left for you to choose. Once the others have chosen, accept on the month’s message.',
  hints: questionHints,
  change: 'Make or change a choice…',
  permanent: 'This choice is permanent once the team accepts it.',
  accept: 'Accept',
  acceptAndStart: 'Accept and start',
  accepted: (names: readonly string[], time: string): string =>
    `Accepted by ${and(names)}. It stands once most have accepted, or ${time}.`,
  waiting: (isComplete: boolean): string =>
    isComplete ? 'These stand once most players accept.' : 'Make the open choices, then accept.',
  needsSeats: 'A game needs at least two seats.',
  afterGame: 'choose what the team takes into the next game.',
  questions: {
    character: (who: string): string => `Character for ${who}`,
    'character-name': (who: string): string => `Name of the ${who}`,
    'funded-events': (_: string): string => 'Funded events',
    start: (_: string): string => 'Starting city',
    'win-bonus': (_: string): string => 'Win bonus',
    scar: (who: string): string => `Scar for the ${who}`,
    'disease-name': (colour: string): string => `Name of the ${colour} disease`,
    'upgrade-kind': (slot: string): string => `Upgrade ${slot}`,
    'unfunded-event': (slot: string): string => `Upgrade ${slot}: event`,
    'unfunded-city': (slot: string): string => `Upgrade ${slot}: City card`,
    'starting-station': (slot: string): string => `Upgrade ${slot}: city`,
    'character-upgrade': (slot: string): string => `Upgrade ${slot}: skill`,
    'upgraded-character': (slot: string): string => `Upgrade ${slot}: character`,
    'replaced-upgrade': (who: string): string => `Skill that the ${who} gives up`,
    'positive-mutation': (slot: string): string => `Upgrade ${slot}: disease`,
  },
  kinds: {
    'unfunded-event': 'Event on a City card',
    'starting-station': 'Starting station',
    'character-upgrade': 'Skill',
    'positive-mutation': 'Positive mutation',
  },
  kindLines: {
    'unfunded-event': 'A City card can also be played as an event, in every later game.',
    'starting-station': 'A station that stood at the end is there from the start.',
    'character-upgrade': 'A character who played gains a skill.',
    'positive-mutation': 'A disease that was eradicated becomes easier to beat.',
  },
  result: { won: 'Won', lost: 'Lost' },
  scarred: (who: string, scars: readonly string[]): string => `${who} was scarred: ${and(scars)}.`,
  lostCharacter: (who: string, city: string | null): string => `${who} was lost${city ? ` in ${city}` : ''}.`,
  panic: (cities: readonly string[]): string => `Panic: ${list(cities)}`,
  stations: (cities: readonly string[]): string => `Starting stations: ${list(cities) || 'none'}`,
  gained: (upgrades: readonly string[]): string => `Gained: ${upgrades.join('; ')}`,
  lostMark: 'lost',
  score: (points: number): string => `Score: ${some(points, 'point')}`,
  stage: {
    before: '`/join` opens the next game, and `/join casual:True` one outside the campaign.',
    playing: 'This month’s game is under way.',
    after: 'The team’s choices after the last game are still open.',
    over: 'The year is over. `/campaign new` begins another.',
  },
  chronicle: 'Chronicle',
  noChapter: 'No game has been finished yet.',
  abandon: 'Abandon this campaign? It can be taken back for 30 days.',
  shelved: (until: string): string => `The campaign is abandoned. It can be taken back, until it is deleted ${until}.`,
  restore: (month: number): string => `Take it back (${MONTHS[month - 1]})`,
};

export const en = {
  campaign,
  language: 'English',
  /** The locales of Discord that get these command descriptions. */
  locales: ['en-US', 'en-GB'],
  list: and,
  percent,
  cities,
  colours,
  roles,
  roleLines,
  verbs,
  eventLines,
  scars,
  scarLines,
  upgrades,
  upgradeLines,
  structures,
  structureLines,
  spellLines,
  positiveMutations,
  panicLevels,
  regions,
  objective,
  legacy,
  specialCards,
  strainLines,
  effects,
  details,
  facts,
  refusals,
  misspellings,
  reasons,
  aims,
  denials: { ...plainDenials, ...denials },
  notOverdue: (name: string, at: string | null): string =>
    `${name} is not overdue${at ? `; that happens ${at}` : ''}. Until then only they can hand over their turn or seat.`,
  receipts,
  commands,
  picture,
  help: { topics: helpTopics, more: 'More help…' },
  more: 'More for this game:',
  people: { bot: 'Bot', nobody: 'Empty seat', nameless: 'A former player' },
  story: {
    infected: 'Infected',
    outbreaks: (count: number, names: readonly string[]): string =>
      `${count === 1 ? 'Outbreak' : `${count} outbreaks`} in ${and(names)}.`,
    discarded,
    playedBy: (names: readonly string[]): string => `Played by ${and(names)}.`,
    viaPlan: 'From a proposal.',
    why: (because: readonly string[]): string => `Why: ${because.join('; ')}.`,
    refused: (number: number, move: string, reason: string): string =>
      `Move ${number} (${move}) was refused: ${reason}`,
    game: (number: number): string => `Game ${number}`,
    waiting: (wait: Waiting['for'], name: string): string => `The game is not over: ${waits[wait](name)}.`,
  },
  status: {
    cubes,
    noCards: 'no cards',
    station: 'station',
    stored: (name: string): string => `${name} (stored)`,
    samples: (kept: readonly string[]): string => `samples: ${list(kept)}`,
    roleIn: (role: string, city: string): string => `${role} in ${city}`,
    cures: 'Cards for a cure',
    cured: 'cured',
    eradicated: 'eradicated',
    heap: (what: string, where: string): string => `${what} in ${where}`,
    cityCount: (count: number): string => `${count} cities`,
    tracks: (turns: number, rate: number, supply: string, stations: readonly string[]): string =>
      `${some(turns, 'turn')} left · infection rate ${rate} · cubes left: ${supply} · stations: ${list(stations) || 'none'}`,
    strain: (colour: Colour): string => `${colours[colour]} is virulent`,
    inForce: (names: readonly string[]): string => `In force: ${list(names)}`,
    warnOutbreaks: (left: number): string => (left === 1 ? 'The next outbreak loses' : `${left} more outbreaks lose`),
    warnCubes: (left: number, colour: Colour): string => `${some(left, `${colours[colour]} cube`)} left`,
    warnTurns: (left: number): string => (left <= 1 ? 'This is the last turn' : `Only ${left} turns left`),
  },
  turn: {
    yours: (name: string): string => `${name} your turn`,
    alone: 'Your turn',
    theirs: (name: string): string => `${name} to play`,
    outbreaks: (count: number, limit: number): string => `outbreaks ${count}/${limit}`,
    atThree: (names: readonly string[]): string =>
      `${and(names.length > 4 ? [...names.slice(0, 3), `${names.length - 3} more`] : names)} at 3`,
    title: (number: number): string => `Turn ${number}`,
    goal: 'Win by curing every disease: bring enough cards of one colour to a station. Treat cities with 3 cubes before they break out. **More → Help** has the rules.',
    canCure: (colour: Colour): string => `You hold the cards for the ${colours[colour]} cure.`,
    setUp: 'Set-up',
    seedHash: (hash: string): string => `The shuffle is fixed. SHA-256 of its seed: ${hash}`,
    nextInfections: (cards: readonly InfectionCard[]): string =>
      `Shown at the start of this turn, the next infection cards: ${list(cards.map(card))}`,
  },
  waiting: {
    actions: (left: number): string => (left > 0 ? `${some(left, 'action')} left.` : 'No action left: end the turn.'),
    discard: (count: number, hasEvent: boolean): string =>
      `Over the hand limit: discard ${some(count, 'card')}${hasEvent ? ', or play an event' : ''}.`,
    order: (cards: readonly string[]): string => `Put the next infection cards in order: ${list(cards)}.`,
    resolve: (cards: readonly string[]): string => `Choose which comes first: ${or(cards)}.`,
    consent: (name: string, plan: string): string => `${name} asks for your consent: ${plan}.`,
    window: {
      intensify: 'Play an event before the infection discards go back on top?',
      draw: 'Play an event before the second card strikes?',
      infection: 'Play an event before the next infection card?',
    },
    stake(atRisk: number, among: number, names: readonly string[], isReshuffle: boolean): string {
      const pile = isReshuffle
        ? some(among, 'reshuffled city', 'reshuffled cities')
        : `${some(among, 'city', 'cities')} that can come up`;
      return atRisk === 0
        ? `None of the ${pile} would outbreak.`
        : `${atRisk} of the ${pile} would outbreak: ${list(names)}.`;
    },
    windowCloses: (time: string): string => `With no answer, play goes on ${time}.`,
    consentCloses: (time: string): string => `With no answer, it is denied ${time}.`,
    overdueAt: (time: string): string => `Due ${time}.`,
    overdueSince: (time: string): string => `Fell overdue ${time}: a teammate can cover.`,
    paused: {
      asked: (time: string): string => `Paused ${time}. Any player can resume.`,
      unreachable: (time: string): string =>
        `Paused ${time}, because the bot could not reach this channel. Any player can resume.`,
      deserted: (time: string): string => `Paused ${time}, because no person was playing. Any player can resume.`,
      parked: (time: string): string =>
        `Parked ${time}, after 30 idle days. Any player can resume, and anyone can put it away with \`/game abandon\`.`,
    },
  },
  call: {
    reminder: 'the table is waiting for you.',
    nudge: 'your turn is not finished yet.',
    allowed: 'that was allowed, and it is back to you.',
    denied: 'that was not agreed, and it is back to you.',
    overdue: (name: string): string => `${name} is overdue. Can one of you cover?`,
    vacant: (role: string): string => `Nobody holds the ${role}’s seat. Can one of you cover?`,
    'cover-wanted': (name: string): string => `${name} asks one of you to play this turn for them.`,
    direct: (channel: string): string => `Your Pandemic game in ${channel} needs you.`,
  },
  offer: {
    toPerson: (name: string, role: string): string => `${name} will you take over the ${role}?`,
    toAnyone: (role: string): string => `The ${role}’s seat is on offer. Anyone can take it over.`,
    vacant: (role: string): string =>
      `The ${role}’s player has left. Anyone can take the seat, and until then teammates can cover its turns.`,
    whichSeat: 'Which seat should pass to someone else?',
  },
  abandon: {
    question: 'Abandon this game? It counts as a loss.',
    vote: 'Abandon this game? It would count as a loss.',
    tally: (yes: readonly string[], no: readonly string[]): string =>
      `For: ${list(yes) || 'nobody'} · Against: ${list(no) || 'nobody'}`,
    closes: (time: string): string => `The vote closes ${time}, and then only those who answered count.`,
  },
  lobby: {
    title: (taken: number, most: number): string => `Pandemic · ${taken} of ${most} seats taken`,
    next: (canStart: boolean, closes: string): string =>
      `${canStart ? 'Any player can start.' : 'Wait for friends to join, or start on your own.'} \`/tutorial\` in a free channel teaches the game. This lobby closes ${closes}.`,
    pickRole: 'Pick your role',
    alone: 'A game needs two seats. You can wait for a friend, or start now:',
    started: (level: string, seats: readonly string[]): string => `**Pandemic** · ${level} · ${list(seats)}`,
    closed: 'This lobby is closed. `/join` opens a new one.',
  },
  settings: {
    title: 'Settings',
    names: settingNames,
    changeRules: 'Change the rules…',
    changeTable: 'Change how the table plays…',
  },
  values: {
    level: { beginner: 'Beginner', normal: 'Normal', hard: 'Hard', legendary: 'Legendary' },
    edition: { base: 'Base game', brink: 'On the Brink' },
    mutation: { off: 'off', on: 'on' },
    virulent: { off: 'off', on: 'on' },
    roles: { random: 'random', pick: 'pick' },
    pace: { day: 'across a day', live: 'live', slow: 'slow' },
    interrupts: { smart: 'smart', always: 'always' },
    consent: { trust: 'trust', ask: 'ask' },
    votes: { advise: 'advise', majority: 'majority', crowd: 'crowd' },
    overdue: { wait: 'wait', 'top-plan': 'top plan', bot: 'bot' },
  },
  valueNotes: {
    level: {
      beginner: '4 epidemics · 1 point',
      normal: '5 epidemics · 4 points',
      hard: '6 epidemics · 16 points',
      legendary: '7 epidemics · 64 points',
    },
    edition: { base: '7 roles, 5 events, up to 4 players', brink: '13 roles, 13 events, up to 5 players' },
    mutation: { off: 'Four diseases', on: 'A fifth disease, purple' },
    virulent: { off: 'Plain epidemics', on: 'Each epidemic makes one disease worse' },
    roles: { random: 'Dealt at the start', pick: 'Chosen in the lobby' },
    pace: {
      day: '8 hours for a turn, 30 minutes for an event',
      live: '10 minutes for a turn, 1 for an event',
      slow: '3 days for a turn, 8 hours for an event',
    },
    interrupts: {
      smart: 'Stop for events only when something has changed',
      always: 'Stop whenever an event could be played',
    },
    consent: { trust: 'Teammates may move your pawn and pass cards', ask: 'They ask first' },
    votes: {
      advise: 'The active player decides',
      majority: 'A plan plays once most players are for it',
      crowd: 'The whole channel proposes and votes',
    },
    overdue: {
      wait: 'Wait until a teammate covers',
      'top-plan': 'Play the best-voted plan',
      bot: 'The bot plays the turn',
    },
  },
  travel: {
    prompt: 'Move to…',
    elsewhere: 'Anywhere else…',
    elsewhereOrOthers: 'Anywhere else, or another pawn…',
    noActions: 'No action left',
    cannotLeave: 'This pawn cannot move now',
    actions: (count: number): string => some(count, 'action'),
    spends: (name: string): string => `spends ${name}`,
    ways: (count: number): string => `${count} ways to get there`,
    movePawn: (name: string): string => `Move ${name}`,
    whereTo: (name: string, city: string): string => `Where should ${name} go from ${city}?`,
    whichWay: (city: string): string => `How do you want to get to ${city}?`,
    pickWay: 'Pick a way…',
    nearestStation: (city: City, actions: number): string =>
      `The nearest station is in ${card(city)}, ${some(actions, 'action')} away.`,
    byRoad: (actions: number, left: number): string =>
      `You can drive there in ${some(actions, 'action')}${actions > left ? `, but have only ${left} left` : ''}.`,
  },
  steps: {
    ask,
    done: 'That’s all',
    discard: 'Discard…',
    everyAction: 'Every action that is possible now:',
    samples: (count: number): string => (count === 0 ? 'no samples' : some(count, 'sample')),
    citiesOf: (colour: Colour): string => `${capital(colours[colour])} cities…`,
    pickCards: (count: number): string => `Pick ${count} cards to spend.`,
    pickNext: (place: number): string => (place === 1 ? 'Which card comes first?' : `Which card is number ${place}?`),
    breaksSet: (colour: Colour): string => `⚠️ Breaks the set for the ${colours[colour]} cure`,
    warnSet: (colour: Colour): string => `⚠️ This breaks up a full set of cards for the ${colours[colour]} cure.`,
    cancelled: 'Nothing changed.',
    whichMove: 'Which of these do you mean?',
    wouldWork: (moves: readonly string[]): string => `Possible now: ${moves.join('; ')}.`,
    shareRule: 'Only the card of the city that you are both in can be shared.',
    noAbility: (role: string, line: string): string => `The ${role} has no move of its own to make now. ${line}`,
  },
  events: {
    none: 'You hold no event card.',
    notNow: '(not possible now)',
    heldByOthers: (cards: readonly string[]): string => `-# Others hold: ${list(cards)}`,
    watching: (isOn: boolean): string =>
      isOn ? 'You will be asked before each infection card of this turn.' : 'You will be asked only as usual.',
  },
  piles: {
    infection: (count: number): string => `Infection discards (${count})`,
    player: (count: number): string => `Player discards (${count})`,
    removed: (cards: string): string => `Out of the game: ${cards}`,
    decks: (cards: number, epidemics: number, rate: number): string =>
      `The player deck has ${some(cards, 'card')}, with ${some(epidemics, 'epidemic')}. The infection rate is ${rate}.`,
  },
  risk: {
    title: 'Risks for the rest of this turn',
    epidemic: (chance: number): string => `Epidemic in the next draw: **${percent(chance)}**`,
    outbreak: (chance: number): string => `At least one outbreak: **${percent(chance)}**`,
    worstChain: (city: City, count: number): string =>
      `Worst chain: ${some(count, 'outbreak')}, starting in ${card(city)}`,
    endangered: (chances: readonly string[]): string => `At 3, with their chance of being drawn: ${list(chances)}`,
    bySpread: '(only from a neighbour’s outbreak)',
    layers: 'On top of the infection deck, top layer first',
    noLayers: 'No known card lies on top of the infection deck.',
    cure: (colour: Colour, left: number, needed: number, isPossible: boolean): string =>
      `${capital(colours[colour])} cure: takes ${some(needed, 'card')}, ${left} still in play${isPossible ? '' : ' · **not enough**'}`,
    basis: 'From public facts only, if nobody does anything more.',
  },
  proposal: {
    title: (by: string, seat: string, turn: number): string => `${by} proposes for ${seat}, turn ${turn}`,
    aim: (by: string, aim: string): string => `${by} suggests: ${aim}`,
    result: (left: number, before: number, after: number): string =>
      `${some(left, 'action')} left; outbreak risk ${percent(before)} → ${percent(after)}`,
    wins: 'This wins the game.',
    proposedBy: (people: number): string => `proposed by ${people} people`,
    merged: 'The same is already proposed, so yours is merged into it. Give it your 👍.',
    notThisTurn: 'It cannot be done this turn, and stays open for a round.',
    holdersChoice: 'Its holder makes the choices. It stays open for a round.',
    impossible: (reason: string): string => `Out of date: ${reason}`,
    playsItself: 'It plays itself, unless an epidemic or an outbreak comes first.',
    majority: 'It plays once most of the table is for it.',
    pollCloses: (time: string): string => `The poll closes ${time}.`,
    illegal: (number: number, reason: string): string => `Out of date at move ${number}: ${reason}`,
    closed: {
      played: '✅ Played.',
      withdrawn: 'Withdrawn.',
      met: '✅ Done.',
      expired: 'Out of date: its time has passed.',
      outvoted: 'Out of date: another plan was played.',
      changed: 'Out of date: its moves would now happen somewhere else.',
      disturbed: 'Out of date: an epidemic or an outbreak came first.',
      denied: 'Not played: it did not get consent.',
    },
  },
  draft: {
    forTurn: (name: string, turn: number): string => `Plan for ${name}, turn ${turn}`,
    whose: 'Whose turn is it for?',
    empty: 'Make the moves as in a turn. Nothing is played; the others see the plan once you post it.',
    hintCounts: 'With a hint, this game is counted apart in `/stats`.',
    noHint: 'Hints are for the actions of a turn.',
    aimIntro: 'An aim says what to achieve. If it can be done this turn, the moves are filled in.',
    aimKind: 'What kind of aim?',
    aimMeeting: 'Or a meeting that a cure needs…',
    fromWhom: 'Who gives the card?',
    aimKinds: {
      go: 'Move a pawn to a city',
      meet: 'Move a pawn to another pawn',
      treat: 'Treat in a city',
      build: 'Build in a city',
      pass: 'Pass a card or a colour',
      cure: 'Find a cure',
      event: 'Play an event',
    },
  },
  end: {
    title: { won: '🎉 You won!', lost: 'The world was lost', abandoned: 'The game was abandoned' },
    after: (turns: number, outbreaks: number, cures: number): string =>
      `${some(turns, 'turn')}, ${some(cures, 'cure')}, ${some(outbreaks, 'outbreak')}.`,
    deeds(done: { cures: readonly Colour[]; cubes: number; stations: number; shared: number; events: number }): string {
      const parts = [
        done.cures.length > 0 && `cured ${and(done.cures.map((colour) => colours[colour]))}`,
        done.cubes > 0 && `removed ${some(done.cubes, 'cube')}`,
        done.stations > 0 && `built ${some(done.stations, 'station')}`,
        done.shared > 0 && `shared ${some(done.shared, 'card')}`,
        done.events > 0 && `played ${some(done.events, 'event')}`,
      ];
      return list(parts.filter((part) => part !== false));
    },
    points: {
      ranked: (points: number): string => (points > 0 ? `${some(points, 'point')} each.` : 'No points this time.'),
      assisted: (points: number): string =>
        `${points > 0 ? `${some(points, 'point')} each` : 'No points'}, counted apart for the bot’s help.`,
      unscored: (_points: number): string => 'This deal was played before, so it is not scored.',
    },
    seed: (seed: string): string => `Seed: \`${seed}\``,
  },
  exported: (isOver: boolean): string =>
    isOver
      ? 'The whole game. `pandemic-bot replay` plays it back.'
      : 'The game so far. Its seed stays secret until it is over, so it cannot be replayed yet.',
  tutorial: {
    move: 'You play both pawns. Three diseases are cured; cure **blue** to win. A fourth cube in a city is an outbreak, and 8 outbreaks lose. Chicago has 3, so open **Move to…** and pick **Chicago**.',
    treat: 'Press **Treat blue**. Most roles remove one cube for an action; the Medic removes them all.',
    meet: 'The Scientist collects blue cards. A card can be passed only in its own city, so take yours to **Washington**.',
    end: 'Press **End turn**: you draw two cards, then two cities are infected. Until then, **Undo** takes moves back.',
    follow:
      'Now you are the Scientist, who cures with 4 cards of a colour. Move to **Washington**, where the Medic waits.',
    take: 'Press **Take** to get the Washington card.',
    station: 'Cures are found at a research station. Go to **Atlanta**, which has one.',
    short: 'The cure takes 4 blue cards, and you do not have them yet. Press **End turn** to draw more.',
    ready: 'The Scientist has the 4 blue cards now. You need not use every action: press **End turn**.',
    window:
      'An **epidemic** has filled a new city, and the cities infected so far are about to come up again. Play **One Quiet Night** to skip that, or **Pass**.',
    fly: 'Far cities are reached by spending their card. Pick **Lima** under **Move to…**: the Medic clears a cured disease just by arriving.',
    cure: 'You have the cards and a station. Press **Cure**.',
    discard: 'A hand holds 7 cards. Discard one that is not blue.',
    free: 'Get 4 blue cards into the Scientist’s hand, and cure at a station. **More → Hint** suggests a way.',
    done: 'That is the whole game: treat, collect, cure. A real one starts with no cure found. Play it with friends, or with the bot.',
  },
  games: {
    none: 'You have no seat in any game. `/join` in a channel takes one.',
    lobby: 'in the lobby',
    paused: 'paused',
    yours: 'waiting for you',
    theirs: (names: readonly string[]): string => `waiting for ${and(names) || 'a player'}`,
    due: (time: string): string => `due ${time}`,
  },
  stats: {
    none: 'No ranked game in this server yet.',
    score: ({ games, wins, points }: Score): string =>
      `${some(games, 'game')}, ${some(wins, 'win')}, ${some(points, 'point')}`,
    streak: (now: number, best: number): string => `Winning streak: ${now} (best ${best})`,
    byLevel: (scores: readonly string[]): string => `Wins by level: ${list(scores)}`,
    byRole: (scores: readonly string[]): string => `Wins by role: ${list(scores)}`,
    assisted: (score: string): string => `With a bot or a hint: ${score}`,
    leaders: 'Leaderboard',
    leader: (name: string, points: number, wins: number): string =>
      `${name} · ${some(points, 'point')} · ${some(wins, 'win')}`,
  },
  me: {
    title: 'Your choices, for every table',
    offer:
      'Pick the time that your clock shows, and you will not be pinged from 23:00 to 08:00. `/me` has every zone, and other hours.',
    pickZone: 'Your time zone…',
    change: 'Change a choice…',
    zone: (zone: string | null): string => `Time zone: ${zone ?? 'not set'}`,
    quiet: (hours: string | null, hasZone: boolean): string =>
      `Quiet hours: ${hours ?? 'off'}${hours && !hasZone ? ' (once your time zone is set)' : ''}`,
    typeMore: 'For any other zone or hours: `/me zone:Lisbon quiet:22-7`',
    badHours: (typed: string): string =>
      `“${typed}” is not a span of hours. Try \`22-7\`, \`10pm to 7am\`, \`22:30–07:00\` or \`off\`.`,
    longHours: (span: string, most: number): string =>
      `${span} is more than the ${most} quiet hours that are possible. For an evening hour, write \`22\` or \`10pm\`.`,
    names: {
      consent: 'Consent',
      events: 'Ask about my events',
      asleep: 'My events in quiet hours',
      cover: 'Teammates may cover',
      dms: 'Direct messages',
    },
    values: {
      consent: { table: 'as the table has it', trust: 'no need to ask me', ask: 'ask me first' },
      events: { table: 'as the table has it', always: 'at every chance' },
      asleep: { table: 'as consent has it', 'hand-over': 'the active player decides', pass: 'pass' },
      cover: { overdue: 'once I am overdue', 'any-time': 'at any time' },
      dms: { off: 'off', on: 'on' },
    },
    forgetQuestion:
      'This deletes your choices, names and results in every server, and empties your seats. The games go on without you. It cannot be undone.',
    forgotten: 'Nothing is stored about you any more.',
  },
  typing: {
    verbs: typedVerbs,
    /** How a suggested move begins, where not with its name. */
    openers: {} as Partial<Record<Verb, string>>,
    trip: (city: City): string => `go ${city}`,
    separators: ['then'],
    go: ['go', 'move', 'travel'],
    aim: ['aim'],
    filler: ['play', 'to', 'in', 'at', 'the', 'with', 'and', 'from', 'for', 'a'],
    off: ['off', 'none', 'no', 'never'],
    ambiguous: (typed: string, names: readonly string[]): string =>
      `“${typed}” could be ${or(names)}. Nothing changed.`,
    unknown: (typed: string, names: readonly string[]): string =>
      `“${typed}” is not a name that fits here. Did you mean ${or(names)}? Nothing changed.`,
    extra: (typed: string, move: string): string => `“${typed}” does not fit ${move}.`,
    planFails: (number: number, move: string, reason: string): string => `Move ${number} (${move}) fails: ${reason}`,
    notAnAim:
      'An aim looks like `go Lima`, `treat Cairo`, `build Delhi`, `aim cure blue` or `aim give Paris to Medic`.',
    outOfReach: (aim: string): string =>
      `“${aim}” cannot be done with the actions left. On its own, it can be proposed as an aim.`,
  },
  trouble: {
    tooFast: (time: string): string =>
      `You are going faster than this bot allows, so nothing changed. Try again ${time}.`,
    inDm: 'Games are played in a server’s channels. Use this command there.',
    unknown: 'The bot does not know that control or command, so nothing changed. `/board` shows the current controls.',
    notSaved: 'The bot could not write to its database, so nothing was saved. Please try again in a moment.',
    newer:
      'This table was saved by a newer version of the bot, and is kept as it is. Ask whoever runs the bot to update it.',
    damaged:
      'This table’s save cannot be read. It is kept as it is; ask whoever runs the bot to restore it, or play in another channel.',
    failed: 'Something went wrong in the bot. `/board` shows where the game stands.',
    permissions: (names: readonly string[]): string =>
      `The bot lacks ${and(names)} in this channel. Someone who manages the channel can allow ${names.length === 1 ? 'it' : 'them'}; then try again.`,
  },
  permissions: {
    ViewChannel: 'View Channel',
    SendMessages: 'Send Messages',
    SendMessagesInThreads: 'Send Messages in Threads',
    AttachFiles: 'Attach Files',
    ReadMessageHistory: 'Read Message History',
    AddReactions: 'Add Reactions',
  },
  buttons: {
    join: 'Join',
    leave: 'Leave',
    start: 'Start',
    settings: 'Settings',
    addBot: 'Add bot',
    removeBot: 'Remove bot',
    playBoth: 'Play both seats',
    playWithBot: 'Play with the bot',
    treat: (colour: Colour, count: number): string => `Treat ${colours[colour]} · ${count}`,
    share: { give: 'Give a card…', take: 'Take a card…' },
    realGame: 'Open a real game',
    howToPlay: 'How to play',
    nothingHere: 'No other action here',
    moreActions: 'More actions…',
    undo: 'Undo',
    endTurn: 'End turn',
    events: 'Events',
    propose: 'Propose',
    risk: 'Risk',
    piles: 'Piles',
    more: 'More',
    confirm: 'Confirm',
    cancel: 'Cancel',
    keepOrder: 'Keep this order',
    startOver: 'Start over',
    watch: 'Ask me before this turn’s infections',
    unwatch: 'Don’t ask me this turn',
    pass: 'Pass',
    handOver: 'Let the active player decide',
    moreTime: 'More time',
    allow: 'Allow',
    allowTurn: 'Allow for this turn',
    deny: 'Deny',
    withdraw: 'Withdraw',
    pause: 'Pause',
    resume: 'Resume',
    cover: 'Cover',
    askCover: 'Let a teammate play',
    coverOrAsk: 'Cover, or ask for it',
    offerSeat: 'Pass a seat on',
    takeSeat: 'Take the seat',
    keepSeat: 'Keep my seat',
    giveToBot: 'Give it to the bot',
    abandon: 'Abandon',
    playOn: 'Play on',
    board: 'Show board',
    closeUp: 'Close-up',
    history: 'History',
    earlier: 'Earlier',
    latest: 'Latest',
    hint: 'Hint',
    everyAction: 'Every action',
    help: 'Help',
    me: 'My choices',
    export: 'Export',
    forget: 'Delete my data',
    playPlan: 'Play this plan',
    post: 'Post',
    postAuto: 'Post, and let it play itself',
    aim: 'An aim instead…',
    proposeHint: (number: number): string => `Propose ${number}`,
    rematch: 'Rematch',
    retry: 'Retry this deal',
  },
};
