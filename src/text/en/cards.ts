import type {
  Adaptation,
  City,
  Colour,
  Effect,
  EventCard,
  InfectionCard,
  PlayerCard,
  Region,
  Role,
  Scar,
  Spell,
  StrainCard,
  Structure,
  Upgrade,
  Verb,
} from '../../engine/index.js';

// The names of cities, roles and cards, and what each does.

export const cities: Record<City, string> = {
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

export const colours: Record<Colour, string> = {
  blue: 'blue',
  yellow: 'yellow',
  black: 'black',
  red: 'red',
  purple: 'purple',
};

export const roles: Record<Role, string> = {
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
  cook: 'Cook',
  driller: 'Driller',
};

/** At most 100 characters each, to fit a menu. */
export const roleLines: Record<Role, string> = {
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
  cook: 'No cube lands in the Cook’s city. One Treat removes two cubes.',
  driller: 'Seals a leak on arrival, whatever cubes lie there. Keeps the card on a direct flight.',
};

export const verbs: Record<Verb, string> = {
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

export const eventLines: Record<EventCard, string> = {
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

export const scars: Record<Scar, string> = {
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

export const scarLines: Record<Scar, string> = {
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

export const upgrades: Record<Upgrade, string> = {
  apprentice: 'Apprentice',
  'archive-access': 'Archive Access',
  'early-riser': 'Early Riser',
  'good-neighbour': 'Good Neighbour',
  'local-connections': 'Local Connections',
  pilot: 'Pilot',
  'press-pass': 'Press Pass',
  scrounger: 'Scrounger',
  'second-wind': 'Second Wind',
  'thick-skin': 'Thick Skin',
  triage: 'Triage',
};

export const upgradeLines: Record<Upgrade, string> = {
  apprentice: 'Needs no card to build anything but a station.',
  'archive-access': 'Holds one card more.',
  'early-riser': 'One more action when the turn starts at a station.',
  'good-neighbour': 'An outbreak raises no panic where this pawn stands.',
  'local-connections': 'Once a turn, can treat in a linked city.',
  pilot: 'Keeps the card on a direct flight.',
  'press-pass': 'Can fly into and out of cities whatever their panic.',
  scrounger: 'Keeps the card when building.',
  'second-wind': 'One more action each turn from the fifth outbreak on.',
  'thick-skin': 'Takes no more scars, but is still lost in a city that falls.',
  triage: 'Treat removes two cubes where there are three of the colour.',
};

export const structures: Record<Structure, string> = {
  clinic: 'Clinic',
  'radio-mast': 'Radio mast',
  oven: 'Oven',
};

export const structureLines: Record<Structure, string> = {
  clinic: 'Its city loses one cube after every turn.',
  'radio-mast': 'Players in its city may share any City card.',
  oven: 'The fullest city linked to it loses one cube after every turn.',
};

export const spells: Record<Spell, string> = {
  'cold-snap': 'Cold snap',
  heatwave: 'Heatwave',
  rally: 'Rally',
  shortage: 'Staff shortage',
  storm: 'Storm',
};

export const spellLines: Record<Spell, string> = {
  'cold-snap': 'one infection card fewer a turn',
  heatwave: 'one infection card more a turn',
  rally: 'one more action a turn',
  shortage: 'one action fewer a turn',
  storm: 'no direct or charter flights',
};

export const adaptations: Record<Adaptation, string> = { hardy: 'Hardy', seeping: 'Seeping' };

export const adaptationLines: Record<Adaptation, string> = {
  hardy: 'Neither its cure nor a character makes Treat remove more of its cubes.',
  seeping: 'Its epidemics and outbreaks leave a leak in their city.',
};

export const regions: Record<Region, string> = {
  'north-america': 'North America',
  'south-america': 'South America',
  europe: 'Europe',
  africa: 'Africa',
  asia: 'Asia',
  'pacific-rim': 'Pacific Rim',
};

export const specialCards: Record<Exclude<PlayerCard | InfectionCard, City | EventCard>, string> = {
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

export const strainLines: Record<StrainCard, string> = {
  'chronic-effect': 'From now on, its infection cards put two cubes in a city that has none.',
  'complex-molecular-structure': 'From now on, its cure takes one more card.',
  'government-interference': 'From now on, no pawn leaves a city with its cubes until one was treated there that turn.',
  'rate-effect': 'From now on, turning one of its cities adds a card to that infection step.',
  'slippery-slope': 'From now on, each of its outbreaks counts twice.',
  'hidden-pocket': 'If it was eradicated, it returns in its discarded cities.',
  'unacceptable-loss': 'Its supply shrinks by four cubes.',
  'uncounted-populations': 'Its single cubes become pairs.',
};

export const effects: Record<Effect, string> = {
  'quiet-night': verbs['one-quiet-night'],
  'commercial-travel-ban': verbs['commercial-travel-ban'],
  'mobile-hospital': verbs['mobile-hospital'],
  'special-orders': verbs['special-orders'],
  curfew: verbs.curfew,
  ...spells,
};

/** By a disease's number of them, from 1 to 4. */
export const positiveMutations: Readonly<Record<number, string>> = {
  1: 'Its cure needs no station.',
  2: 'Its cure costs no action, and anyone can make it whenever an event could be played.',
  3: 'Its cure takes one card fewer.',
  4: 'Treat removes two of its cubes.',
};

/** From 1 to 5. */
export const panicLevels: Readonly<Record<number, string>> = {
  1: 'unstable',
  2: 'rioting',
  3: 'rioting',
  4: 'collapsing',
  5: 'fallen',
};
