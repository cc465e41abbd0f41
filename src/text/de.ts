import {
  type Building,
  type City,
  type Colour,
  type InfectionCard,
  isCity,
  isColour,
  isEpidemic,
  isEvent,
  type Objective,
  type PlayerCard,
  type Region,
  type Scar,
  type Slot,
  type Spell,
  type Structure,
  type Upgrade,
  type Verb,
  type Waiting,
} from '../engine/index.js';
import { capital, isListedInfection, joining, list, percentOf } from './phrasing.js';
import type { Words } from './words.js';

// German, in the du-form. A turn is a "Zug" and one move in it a "Schritt". Names of people and roles arrive without
// an article, so no sentence needs them in a case other than the nominative.

const and = joining('de', 'conjunction');
const or = joining('de', 'disjunction');
const some = (count: number, one: string, many: string): string => `${count} ${count === 1 ? one : many}`;
const percent = (chance: number): string => `${percentOf(chance)}\u00a0%`;
const actions = (count: number): string => some(count, 'Aktion', 'Aktionen');
const cardCount = (count: number): string => some(count, 'Karte', 'Karten');
const turnCount = (count: number): string => some(count, 'Zug', 'Züge');
const outbreakCount = (count: number): string => some(count, 'Ausbruch', 'Ausbrüche');
const pointCount = (count: number): string => some(count, 'Punkt', 'Punkte');

const cities: Words['cities'] = {
  'san-francisco': 'San Francisco',
  chicago: 'Chicago',
  atlanta: 'Atlanta',
  montreal: 'Montreal',
  'new-york': 'New York',
  washington: 'Washington',
  london: 'London',
  madrid: 'Madrid',
  paris: 'Paris',
  essen: 'Essen',
  milan: 'Mailand',
  'st-petersburg': 'Sankt Petersburg',
  'los-angeles': 'Los Angeles',
  'mexico-city': 'Mexiko-Stadt',
  miami: 'Miami',
  bogota: 'Bogotá',
  lima: 'Lima',
  santiago: 'Santiago',
  'buenos-aires': 'Buenos Aires',
  'sao-paulo': 'São Paulo',
  lagos: 'Lagos',
  kinshasa: 'Kinshasa',
  johannesburg: 'Johannesburg',
  khartoum: 'Khartum',
  algiers: 'Algier',
  cairo: 'Kairo',
  istanbul: 'Istanbul',
  moscow: 'Moskau',
  baghdad: 'Bagdad',
  riyadh: 'Riad',
  tehran: 'Teheran',
  karachi: 'Karatschi',
  mumbai: 'Mumbai',
  delhi: 'Delhi',
  chennai: 'Chennai',
  kolkata: 'Kalkutta',
  beijing: 'Peking',
  seoul: 'Seoul',
  tokyo: 'Tokio',
  osaka: 'Osaka',
  shanghai: 'Shanghai',
  taipei: 'Taipeh',
  'hong-kong': 'Hongkong',
  bangkok: 'Bangkok',
  'ho-chi-minh-city': 'Ho-Chi-Minh-Stadt',
  manila: 'Manila',
  jakarta: 'Jakarta',
  sydney: 'Sydney',
};

const colours: Words['colours'] = { blue: 'Blau', yellow: 'Gelb', black: 'Schwarz', red: 'Rot', purple: 'Violett' };

const roles: Words['roles'] = {
  'contingency-planner': 'Krisenmanager',
  dispatcher: 'Dispatcher',
  medic: 'Arzt',
  'operations-expert': 'Betriebsexperte',
  'quarantine-specialist': 'Quarantänespezialistin',
  researcher: 'Forscherin',
  scientist: 'Wissenschaftlerin',
  archivist: 'Archivar',
  'containment-specialist': 'Eindämmungsexperte',
  epidemiologist: 'Epidemiologin',
  'field-operative': 'Feldforscher',
  generalist: 'Generalistin',
  troubleshooter: 'Problemlöserin',
  civilian: 'Zivilperson',
  glaciologist: 'Glaziologin',
  mediator: 'Vermittler',
  rigger: 'Monteurin',
};

const roleLines: Words['roleLines'] = {
  'contingency-planner': 'Kann ein gespieltes Ereignis zurückholen und ein letztes Mal spielen.',
  dispatcher: 'Kann jede Figur bewegen und zwei beliebige Figuren zusammenbringen.',
  medic: 'Behandelt eine ganze Farbe auf einmal. Wo er steht, verschwinden geheilte Farben von selbst.',
  'operations-expert': 'Baut ohne Karte. Fliegt einmal pro Zug für eine beliebige Stadtkarte vom Labor überallhin.',
  'quarantine-specialist': 'In ihrer Stadt und in den Nachbarstädten landet kein Würfel.',
  researcher: 'Kann jede Stadtkarte an jemanden in derselben Stadt abgeben.',
  scientist: 'Braucht für ein Gegenmittel eine Karte weniger.',
  archivist: 'Darf 8 Karten halten. Kann einmal pro Zug die Karte seiner Stadt aus der Ablage holen.',
  'containment-specialist': 'Entfernt bei der Ankunft je einen Würfel jeder Farbe, die dort mindestens zweimal liegt.',
  epidemiologist: 'Bekommt einmal pro Zug ohne Aktion eine beliebige Stadtkarte von jemandem in ihrer Stadt.',
  'field-operative': 'Nimmt pro Zug einen Würfel als Probe. Drei Proben ersetzen zwei Karten eines Gegenmittels.',
  generalist: 'Hat fünf Aktionen.',
  troubleshooter: 'Zeigt zu Beginn ihres Zuges die nächsten Infektionskarten. Behält beim Direktflug die Karte.',
  civilian: 'Hat keine Fähigkeit, bekommt weder Narben noch Verbesserungen und geht nie verloren.',
  glaciologist: 'Zeigt zu Beginn ihres Zuges die nächsten Infektionskarten. Heilt auch ohne Labor.',
  mediator: 'Reist, als gäbe es keine Panik. Wo er steht, erhöht ein Ausbruch die Panik nicht.',
  rigger: 'Baut alles außer Laboren ohne Karte. Darf eine Karte mehr halten.',
};

const verbs: Words['verbs'] = {
  drive: 'Fahren',
  direct: 'Direktflug',
  charter: 'Charterflug',
  shuttle: 'Zubringerflug',
  meet: 'Figur treffen',
  operations: 'Betriebsflug',
  treat: 'Behandeln',
  build: 'Labor bauen',
  give: 'Geben',
  take: 'Nehmen',
  cure: 'Heilen',
  store: 'Ereignis sichern',
  retrieve: 'Karte holen',
  sample: 'Probe nehmen',
  consult: 'Austauschen',
  'return-sample': 'Probe zurücklegen',
  end: 'Zug beenden',
  discard: 'Abwerfen',
  order: 'Sortieren',
  resolve: 'Zuerst ausführen',
  continue: 'Passen',
  airlift: 'Luftbrücke',
  forecast: 'Prognose',
  'government-grant': 'Fördermittel',
  'one-quiet-night': 'Ruhige Nacht',
  'resilient-population': 'Zähe Bevölkerung',
  'borrowed-time': 'Geliehene Zeit',
  'commercial-travel-ban': 'Reiseverbot',
  'mobile-hospital': 'Mobile Klinik',
  'new-assignment': 'Neue Aufgabe',
  'rapid-vaccine-deployment': 'Impfkampagne',
  're-examined-research': 'Zweiter Blick',
  'remote-treatment': 'Fernbehandlung',
  'special-orders': 'Sonderauftrag',
  'flexible-aid': 'Flexible Hilfe',
  'clean-sweep': 'Großreinemachen',
  curfew: 'Ausgangssperre',
  'early-warning': 'Frühwarnung',
  'express-post': 'Eilpost',
  homecoming: 'Heimkehr',
  'house-calls': 'Hausbesuche',
  overtime: 'Überstunden',
  'prefab-lab': 'Containerlabor',
  erect: 'Bauwerk errichten',
  'treat-nearby': 'Nebenan behandeln',
  'quick-cure': 'Sofort heilen',
  scar: 'Narbe wählen',
  relocate: 'Neu anfangen',
  panic: 'Panik verteilen',
};

const eventLines: Words['eventLines'] = {
  airlift: 'Eine Figur springt in eine Stadt deiner Wahl.',
  forecast: 'Alle sehen die nächsten 6 Infektionskarten, und du sortierst sie. Ein Zurück gibt es nicht.',
  'government-grant': 'Ein kostenloses Labor in einer Stadt deiner Wahl.',
  'one-quiet-night': 'In der nächsten Infektionsphase wird keine Karte aufgedeckt. Epidemien gibt es trotzdem.',
  'resilient-population': 'Eine abgelegte Infektionskarte kommt nie wieder.',
  'borrowed-time': 'Dieser Zug dauert zwei Aktionen länger.',
  'commercial-travel-ban': 'Eine ganze Runde lang nur eine Infektionskarte pro Zug.',
  'mobile-hospital': 'In diesem Zug verliert jede Stadt, in die die aktive Figur fährt, einen Würfel.',
  'new-assignment': 'Jemand wechselt zu einer Rolle, die noch frei ist.',
  'rapid-vaccine-deployment': 'Direkt nach einem Gegenmittel verlassen bis zu 5 Würfel seiner Farbe verbundene Städte.',
  're-examined-research': 'Jemand bekommt eine Stadtkarte aus der Ablage zurück.',
  'remote-treatment': 'Bis zu zwei Würfel verlassen den Spielplan, egal wo.',
  'special-orders': 'Wer am Zug ist, darf in diesem Zug auch eine andere Figur bewegen.',
  'flexible-aid': 'Tausche bis zu 3 deiner Stadtkarten gegen ebenso viele Aktionen in diesem Zug.',
  'clean-sweep': 'Alle Würfel verlassen die Stadt dieser Karte.',
  curfew: 'In der nächsten Infektionsphase wird eine Karte weniger aufgedeckt.',
  'early-warning': 'Alle sehen die nächsten 4 Infektionskarten, und du sortierst sie. Ein Zurück gibt es nicht.',
  'express-post': 'Eine andere deiner Stadtkarten geht an eine beliebige Person, egal wo sie steht.',
  homecoming: 'Eine Figur springt in die Stadt dieser Karte, auch bei Panik.',
  'house-calls': 'Jede Stadt mit einer Figur verliert einen Würfel ihrer eigenen Farbe.',
  overtime: 'Dieser Zug dauert eine Aktion länger.',
  'prefab-lab': 'Ein kostenloses Labor in der Stadt dieser Karte.',
};

const scars: Record<Scar, string> = {
  airsick: 'Flugkrank',
  'bad-back': 'Kaputter Rücken',
  'cabin-fever': 'Kabinenkoller',
  'crowd-shy': 'Menschenscheu',
  forgetful: 'Vergesslich',
  nightmares: 'Albträume',
  'second-guessing': 'Selbstzweifel',
  'shaky-hands': 'Zittrige Hände',
  'tight-lipped': 'Verschlossen',
};

const scarLines: Record<Scar, string> = {
  airsick: 'Kann keine Charterflüge nehmen.',
  'bad-back': 'Kann nicht bauen.',
  'cabin-fever': 'Kann keine Zubringerflüge nehmen.',
  'crowd-shy': 'Eine Aktion weniger, wenn der Zug in einer Stadt mit Panik beginnt.',
  forgetful: 'Darf eine Karte weniger halten.',
  nightmares: 'Eine Aktion weniger, wenn der Zug in einer Stadt mit Würfeln beginnt.',
  'second-guessing': 'Ein Gegenmittel kostet eine Karte mehr.',
  'shaky-hands': 'Behandeln entfernt nie mehr als einen Würfel.',
  'tight-lipped': 'Durch Geben oder Nehmen verlässt keine Karte diese Hand.',
};

const upgrades: Record<Upgrade, string> = {
  'archive-access': 'Archivzugang',
  'early-riser': 'Früh auf den Beinen',
  'local-connections': 'Kontakte vor Ort',
  pilot: 'Flugschein',
  'press-pass': 'Presseausweis',
  scrounger: 'Organisationstalent',
  'second-wind': 'Zweite Luft',
  'thick-skin': 'Dickes Fell',
  triage: 'Notfallblick',
};

const upgradeLines: Record<Upgrade, string> = {
  'archive-access': 'Darf eine Karte mehr halten.',
  'early-riser': 'Eine Aktion mehr, wenn der Zug in einem Labor beginnt.',
  'local-connections': 'Darf einmal pro Zug in einer Nachbarstadt behandeln.',
  pilot: 'Behält beim Direktflug die Karte.',
  'press-pass': 'Darf trotz Panik in jede Stadt hinein- und aus ihr herausfliegen.',
  scrounger: 'Behält beim Bauen die Karte.',
  'second-wind': 'Ab dem fünften Ausbruch eine Aktion mehr pro Zug.',
  'thick-skin': 'Bekommt keine Narben mehr, geht in einer fallenden Stadt aber trotzdem verloren.',
  triage: 'Behandeln entfernt zwei Würfel, wo drei der Farbe liegen.',
};

const structures: Record<Structure, string> = {
  clinic: 'Klinik',
  'radio-mast': 'Funkmast',
};

const structureLines: Record<Structure, string> = {
  clinic: 'Ihre Stadt verliert nach jedem Zug einen Würfel.',
  'radio-mast': 'In seiner Stadt darf jede Stadtkarte weitergegeben werden.',
};

const spells: Record<Spell, string> = {
  'cold-snap': 'Kälteeinbruch',
  heatwave: 'Hitzewelle',
  rally: 'Rückenwind',
  storm: 'Sturm',
};

const spellLines: Record<Spell, string> = {
  'cold-snap': 'eine Infektionskarte weniger pro Zug',
  heatwave: 'eine Infektionskarte mehr pro Zug',
  rally: 'eine Aktion mehr pro Zug',
  storm: 'keine Direkt- und Charterflüge',
};

const regions: Record<Region, string> = {
  'north-america': 'Nordamerika',
  'south-america': 'Südamerika',
  europe: 'Europa',
  africa: 'Afrika',
  asia: 'Asien',
  'pacific-rim': 'Pazifikraum',
};

const specialCards: Words['specialCards'] = {
  epidemic: 'Epidemie',
  mutation: 'Mutation',
  'mutation-intensifies': 'Mutationsschub',
  'mutation-spreads': 'Mutationswelle',
  'mutation-threatens': 'Mutationsherd',
  'chronic-effect': 'Chronischer Verlauf',
  'complex-molecular-structure': 'Komplexer Aufbau',
  'government-interference': 'Behördliche Auflagen',
  'rate-effect': 'Schnelle Ansteckung',
  'slippery-slope': 'Abwärtsspirale',
  'hidden-pocket': 'Verstecktes Nest',
  'unacceptable-loss': 'Schwere Verluste',
  'uncounted-populations': 'Dunkelziffer',
};

const strainLines: Words['strainLines'] = {
  'chronic-effect': 'Ab jetzt bringen seine Infektionskarten zwei Würfel in eine Stadt, die noch keinen hat.',
  'complex-molecular-structure': 'Ab jetzt kostet sein Gegenmittel eine Karte mehr.',
  'government-interference':
    'Ab jetzt verlässt keine Figur eine Stadt mit seinen Würfeln, bis dort im selben Zug einer behandelt wurde.',
  'rate-effect': 'Ab jetzt hat die Infektionsphase eine Karte mehr, wenn eine seiner Städte aufgedeckt wird.',
  'slippery-slope': 'Ab jetzt zählt jeder seiner Ausbrüche doppelt.',
  'hidden-pocket': 'War er ausgerottet, kehrt er in seine Städte aus der Infektionsablage zurück.',
  'unacceptable-loss': 'Sein Vorrat schrumpft um vier Würfel.',
  'uncounted-populations': 'Wo einer seiner Würfel allein liegt, kommt ein zweiter dazu.',
};

const card = (id: PlayerCard | InfectionCard): string =>
  isCity(id) ? cities[id] : isEvent(id) ? verbs[id] : specialCards[id];
/** A card or a move inside a sentence, where its name would otherwise have to be declined. */
const titled = (id: PlayerCard | InfectionCard): string => (isCity(id) ? cities[id] : `„${card(id)}“`);
const move = (verb: Verb): string => `„${verbs[verb]}“`;
const towns = (ids: readonly City[]): string => and(ids.map(card));
/** A colour as an adjective, with the ending that its case needs. */
const hued = (colour: Colour, ending: 'e' | 'en' | 'er'): string => `${colours[colour].toLowerCase()}${ending}`;
const cubes = (count: number, colour: Colour): string => `${count}× ${colours[colour]}`;
const cubeCount = (count: number, colour: Colour): string =>
  `${count} ${hued(colour, count === 1 ? 'er' : 'e')} Würfel`;
const cure = (colour: Colour): string => `Gegenmittel für ${colours[colour]}`;
const spared = { eradicated: 'ausgerottet', shielded: 'geschützt' };
const discarded = (cards: readonly PlayerCard[]): string => `wirft ${and(cards.map(titled))} ab`;

const building = (kind: Building): string => (kind === 'station' ? 'Labor' : structures[kind]);
/** In the accusative. */
const aBuilding: Record<Building, string> = {
  station: 'ein Labor',
  clinic: 'eine Klinik',
  'radio-mast': 'einen Funkmast',
};
const diseases = (count: number): string => some(count, 'Seuche', 'Seuchen');
const huedCards = (count: number, colour: Colour): string =>
  `${count} ${hued(colour, 'e')} ${count === 1 ? 'Karte' : 'Karten'}`;

const positiveMutations: Words['positiveMutations'] = {
  1: 'Ihr Gegenmittel braucht kein Labor.',
  2: 'Ihr Gegenmittel kostet keine Aktion und lässt sich wie ein Ereignis auch in fremden Zügen finden.',
  3: 'Ihr Gegenmittel kostet eine Karte weniger.',
  4: 'Behandeln entfernt zwei ihrer Würfel.',
};

const panicLevels: Words['panicLevels'] = {
  1: 'angespannt',
  2: 'in Aufruhr',
  3: 'in Aufruhr',
  4: 'vor dem Kollaps',
  5: 'gefallen',
};

function objective(it: Objective): string {
  switch (it.kind) {
    case 'cure-all':
      return 'Heilt alle vier Seuchen';
    case 'cure':
      return `Heilt ${diseases(it.count)}`;
    case 'cure-colour':
      return `Heilt ${colours[it.colour]}`;
    case 'eradicate':
      return `Rottet ${diseases(it.count)} aus`;
    case 'network':
      return `Betreibt Labore in ${some(it.count, 'Region', 'Regionen')}`;
    case 'build':
      return `Betreibt ${aBuilding[it.structure]} in ${it.count === 1 ? or(it.cities.map(card)) : `${it.count < it.cities.length ? `${it.count} der Städte ` : ''}${towns(it.cities)}`}`;
    case 'clear':
      return `Befreit ${it.region === 'pacific-rim' ? 'den ' : ''}${regions[it.region]} von allen Würfeln`;
    case 'visit':
      return `Besucht ${towns(it.cities)}`;
    case 'gather':
      return `Versammelt ${some(it.count, 'Figur', 'Figuren')}${it.count > 2 ? ' (oder alle)' : ''} in ${card(it.city)}`;
    case 'carry':
      return `Bringt ${huedCards(it.count, it.colour)} auf einer Hand nach ${card(it.city)}`;
  }
}

const facts: Words['facts'] = {
  moved({ seat, pawn, to, by, spent, toll = [] }, who) {
    const cards = spent ? [spent] : toll;
    const paid = cards.length > 0 ? ` (für die ${cards.length > 1 ? 'Karten' : 'Karte'} ${and(cards.map(card))})` : '';
    if (pawn !== seat) return `bewegt ${who(pawn)} nach ${card(to)}${paid}`;
    return `${by === 'drive' || by === 'meet' ? 'reist' : 'fliegt'} nach ${card(to)}${paid}`;
  },
  built: ({ city, from }) =>
    from ? `verlegt das Labor von ${card(from)} nach ${card(city)}` : `baut ein Labor in ${card(city)}`,
  treated: ({ city, colour, count }) => `behandelt ${cubes(count, colour)} in ${card(city)}`,
  cleared: ({ city, colour, count }) => `entfernt ${cubes(count, colour)} aus ${card(city)}`,
  shared: (it, who) =>
    it.seat === it.from ? `gibt ${card(it.card)} an ${who(it.to)}` : `nimmt ${card(it.card)} von ${who(it.from)}`,
  cured: ({ colour, samples }) => `findet ${samples > 0 ? `mit ${samples} Proben ` : ''}das ${cure(colour)}`,
  eradicated: ({ colour }) => `${colours[colour]} ist ausgerottet.`,
  stored: (it) => `sichert ${titled(it.card)}`,
  played: (it) => `spielt ${titled(it.card)}${it.on ? ` (für die Karte ${card(it.on)})` : ''}`,
  discarded: (it) => discarded([it.card]),
  'infection-card-removed': ({ city }) => `Die Infektionskarte ${card(city)} ist aus dem Spiel.`,
  foreseen: ({ cards }) => `Oben auf dem Infektionsstapel: ${list(cards.map(card))}.`,
  ordered: ({ cards }) => `wählt die Reihenfolge ${cards.map(card).join(' → ')}`,
  drew: ({ cards }) => `zieht ${and(cards.filter((id) => !isEpidemic(id)).map(titled))}`,
  epidemic: (it) =>
    `Epidemie${it.card === 'epidemic' ? '' : ` (${card(it.card)})`}! Die Infektionsrate liegt bei ${it.rate}.`,
  infected(it) {
    const city = card(it.city);
    if (isListedInfection(it))
      return `${city} (${it.spared ? spared[it.spared] : it.added > 0 ? cubes(it.total, it.colour) : 'Ausbruch'})`;
    return it.spared
      ? `${city} bleibt verschont (${spared[it.spared]}).`
      : `${city} hat jetzt ${cubes(it.total, it.colour)}.`;
  },
  outbreak: ({ city, colour, from, spread, steps }) =>
    `${from ? 'Kettenausbruch' : 'Ausbruch'} in ${card(city)}${steps > 1 ? ' (zählt doppelt)' : ''}${spread.length > 0 ? `: ${colours[colour]} greift auf ${towns(spread)} über` : ''}.`,
  intensified: ({ count }) =>
    `${some(count, 'Infektionskarte kommt', 'Infektionskarten kommen')} wieder oben auf den Stapel.`,
  reshuffled: () => 'Der Infektionsstapel ist leer und wird neu gemischt.',
  'infection-skipped': () => 'Die Nacht bleibt ruhig: Keine Stadt wird infiziert.',
  retrieved: (it, who) => `holt ${card(it.card)}${it.to === it.seat ? '' : ` für ${who(it.to)}`} aus der Ablage`,
  sampled: ({ city, colour }) => `nimmt eine ${hued(colour, 'e')} Probe in ${card(city)}`,
  'samples-returned': ({ colour, count }) =>
    `legt ${count} ${hued(colour, 'e')} ${count === 1 ? 'Probe' : 'Proben'} zurück`,
  previewed: ({ cards }) => `zeigt, was auf dem Infektionsstapel liegt (${list(cards.map(card))})`,
  'actions-gained': ({ count }) => `bekommt ${actions(count)} dazu`,
  'pawn-lent': ({ pawn }, who) => `darf in diesem Zug ${who(pawn)} bewegen`,
  reassigned: ({ role }) => `ist jetzt ${roles[role]}`,
  'stored-lost': (it) => `verliert das gesicherte Ereignis ${titled(it.card)}`,
  expired: (it) => `${titled(it.card)} gilt nicht mehr.`,
  mutated: (it) => `${card(it.card)}!${it.isIdle ? ' Das bleibt ohne Folgen.' : ''}`,
  'strain-named': ({ colour, wasTied }) =>
    `${colours[colour]} ist der virulente Stamm${wasTied ? ', bei Gleichstand ausgelost' : ''}.`,
  'strain-struck': (it) =>
    `${card(it.card)} (Stamm ${colours[it.colour]}): ${it.isIdle ? 'keine Wirkung.' : strainLines[it.card]}`,
  'cubes-lost': ({ colour, count }) =>
    `${cubeCount(count, colour)} ${count === 1 ? 'verlässt' : 'verlassen'} den Vorrat für immer.`,
  resurged: ({ colour }) => `${colours[colour]} ist zurück, das Gegenmittel wirkt aber weiter.`,
  'infection-extended': ({ city }) => `${card(city)} zieht eine weitere Infektionskarte nach sich.`,
  panicked: ({ city, level, losesStation }) =>
    `${card(city)} hat jetzt Panik ${level} (${panicLevels[level]})${losesStation ? ' und verliert das Labor' : ''}.`,
  scarred: ({ city }) => `trägt in ${card(city)} eine Narbe davon`,
  'scar-chosen': ({ scar }) => `wählt die Narbe „${scars[scar]}“`,
  'character-lost': ({ role, city, cards }) =>
    `verliert in ${card(city)} die Rolle ${roles[role]}${cards.length > 0 ? `, ${discarded(cards)}` : ''} und spielt als ${roles.civilian} weiter`,
  relocated: ({ to }) => `fängt in ${card(to)} neu an`,
  erected({ seat, structure, city, from }) {
    const what = aBuilding[structure];
    if (seat === null) return `${card(city)} bekommt ${what}.`;
    return from ? `verlegt ${what} von ${card(from)} nach ${card(city)}` : `baut ${what} in ${card(city)}`;
  },
  relieved: ({ city, colour, by }) => `${card(city)} verliert ${cubes(1, colour)}${by ? ` (${building(by)})` : ''}.`,
  twist: ({ id }) => `Wendung: ${id}.`,
  'spell-over': ({ spell }) => `„${spells[spell]}“ gilt nicht mehr.`,
  'objective-added': (it) =>
    `Neuer ${it.objective.isMandatory ? 'Pflichtauftrag' : 'Auftrag'}: ${objective(it.objective)}. Zum Sieg braucht ihr jetzt ${it.needed}.`,
  'objective-met': (it) => `Auftrag erfüllt: ${objective(it.objective)}.`,
  won: () => 'Die Seuchen sind besiegt.',
  lost({ loss, colour }) {
    if (loss === 'outbreaks') return 'Der achte Ausbruch hat das Spiel beendet.';
    return loss === 'cubes' && colour
      ? `Ein ${hued(colour, 'er')} Würfel wurde gebraucht, doch der Vorrat war leer.`
      : 'Der Nachziehstapel ist aufgebraucht.';
  },
};

/** Without an article, so that each fits any sentence. */
const slots: Record<Slot, string> = {
  city: 'Stadt',
  colour: 'Farbe',
  card: 'Karte',
  cards: 'Karten',
  pawn: 'Figur',
  to: 'Person',
  from: 'Labor zum Verlegen',
  pay: 'Karte zum Bezahlen',
  remove: 'Farbe zum Entfernen',
  samples: 'Anzahl der Proben',
  role: 'Rolle',
  first: 'Mutationsereignis',
  cubes: 'Würfel',
  cities: 'Städte',
  scar: 'Narbe',
  structure: 'Bauwerk',
};

const waits: Record<Waiting['for'], (name: string) => string> = {
  action: (name) => `${name} führt gerade Aktionen aus`,
  discard: (name) => `${name} muss erst bis zum Handlimit abwerfen`,
  order: (name) => `${name} muss erst die Infektionskarten sortieren`,
  resolve: (name) => `${name} muss erst wählen, welches Mutationsereignis zuerst kommt`,
  scar: (name) => `${name} muss erst eine Narbe wählen`,
  relocate: (name) => `${name} muss erst wählen, wo es weitergeht`,
  panic: (name) => `${name} muss erst wählen, wo die Panik steigt`,
  intensify: () => `Mitten in einer Epidemie ist nur ${move('resilient-population')} spielbar`,
  draw: () => 'Die Karten sind schon gezogen',
  infection: () => 'Die Karten sind schon gezogen',
};

const refusals: Words['refusals'] = {
  'game-over': () => 'Das Spiel ist vorbei.',
  'not-now': ({ verb, waiting }, who) => `${move(verb)} geht gerade nicht: ${waits[waiting.for](who(waiting.seat))}.`,
  missing: ({ verb, slot }) => `Für ${move(verb)} fehlt eine Angabe: ${slots[slot]}.`,
  surplus: ({ verb, slot }) => `Für ${move(verb)} ist eine Angabe zu viel: ${slots[slot]}.`,
  'no-such-seat': ({ seat }) => `Es gibt keinen Platz ${seat + 1}.`,
  'no-actions': () => 'In diesem Zug ist keine Aktion mehr übrig. Beende den Zug oder nimm einen Schritt zurück.',
  'no-ability': ({ verb }) => `${move(verb)} ist die Fähigkeit einer anderen Rolle.`,
  'once-a-turn': ({ verb }) => `${move(verb)} geht nur einmal pro Zug.`,
  'not-your-pawn': () => `Fremde Figuren bewegt nur der Dispatcher oder ein Ereignis wie ${move('airlift')}.`,
  'already-there': ({ city }) => `Diese Figur steht schon in ${card(city)}.`,
  'not-linked': ({ from, to }) => `Von ${card(from)} führt keine Verbindung nach ${card(to)}.`,
  'needs-card'(it) {
    if (it.verb === 'erect') return `Ein Bauwerk in ${card(it.city)} braucht die Karte ${card(it.card)}.`;
    const what = it.verb === 'build' ? `Ein Labor in ${card(it.city)}` : `Ein ${verbs[it.verb]} nach ${card(it.city)}`;
    return `${what} braucht die Karte ${card(it.card)}.`;
  },
  'needs-station': ({ verb, city }) => `${move(verb)} braucht ein Forschungslabor, und in ${card(city)} steht keins.`,
  'no-pawn-there': ({ city }) => `In ${card(city)} steht keine andere Figur.`,
  'city-cards-only': ({ verb }) => `${move(verb)} geht nur mit Stadtkarten, nie mit Ereignissen.`,
  'station-stands': ({ city }) => `In ${card(city)} steht schon ein Labor.`,
  'station-must-move': () => 'Alle sechs Labore stehen schon. Nenne das, das hierher verlegt wird.',
  'stations-left': () => 'Ein Labor wird erst verlegt, wenn alle sechs stehen. Lass diese Angabe weg.',
  'no-station': ({ city }) => `In ${card(city)} steht kein Labor, das sich verlegen ließe.`,
  'no-cubes': ({ city, colour }) =>
    `In ${card(city)} liegt kein ${hued(colour, 'er')} Würfel. Behandelt wird dort, wo deine Figur steht.`,
  'not-together': ({ city }) => `Um eine Karte weiterzugeben, muss noch jemand in ${card(city)} sein.`,
  'not-this-city': (it) =>
    `In ${card(it.city)} lässt sich nur die Karte ${card(it.city)} weitergeben. Trefft euch für ${card(it.card)} dort.`,
  'not-held': (it, who) =>
    it.seat === null
      ? `Niemand hat die Karte ${titled(it.card)}.`
      : `${who(it.seat)} hat die Karte ${titled(it.card)} nicht.`,
  'not-in-game': ({ colour }) => `In diesem Spiel gibt es keine ${hued(colour, 'e')} Seuche.`,
  'already-cured': ({ colour }) => `Das ${cure(colour)} gibt es schon.`,
  'cure-cards': ({ colour, needed, held }) =>
    `Das ${cure(colour)} braucht genau ${needed} passende Stadtkarten. Auf der Hand: ${held}.`,
  'events-only': () => 'Nur ein Ereignis lässt sich sichern.',
  'already-stored': (it) => `${titled(it.card)} ist schon gesichert und muss erst gespielt werden.`,
  'not-in-player-discard': (it) => `${titled(it.card)} liegt nicht in der Ablage der Spielerkarten.`,
  'not-in-infection-discard': ({ city }) => `${card(city)} liegt nicht in der Infektionsablage.`,
  'infection-deck-empty': () => 'Im Infektionsstapel liegt keine Karte zum Ansehen.',
  'wrong-order': ({ cards }) => `Die Reihenfolge muss jede dieser Karten einmal nennen: ${list(cards.map(card))}.`,
  'actions-over': ({ verb }) => `${move(verb)} hilft bei Aktionen und muss deshalb bis zum nächsten Zug warten.`,
  'held-back': ({ city, colour }) =>
    `${card('government-interference')}: Keine Figur verlässt ${card(city)}, bis dort in diesem Zug ${colours[colour]} behandelt wurde.`,
  'remove-which': (it) =>
    `Sag, welcher Würfel ${card(it.city)} verlässt: ${or(it.colours.map((colour) => colours[colour]))}.`,
  'nothing-to-remove': ({ city, colour }) =>
    `Diese Fahrt entfernt keinen ${hued(colour, 'en')} Würfel aus ${card(city)}.`,
  'cure-samples': ({ colour, needed, held }) =>
    `Ein Gegenmittel braucht genau ${needed} ${hued(colour, 'e')} Proben oder gar keine. Gesammelt: ${held}.`,
  'cure-needs-infected-city': ({ colour }) =>
    `Eine der Karten muss eine Stadt zeigen, in der gerade ein ${hued(colour, 'er')} Würfel liegt.`,
  'no-sample': ({ colour }) => `Es gibt keine ${hued(colour, 'e')} Probe zum Zurücklegen.`,
  'role-taken': ({ role }) => `Die Rolle ${roles[role]} ist schon vergeben.`,
  'other-pawn-only': ({ seat }, who) => `Nenne eine andere Figur als die von ${who(seat)}.`,
  'no-fresh-cure': () => `${move('rapid-vaccine-deployment')} geht nur unmittelbar nach einem Gegenmittel.`,
  'too-many-cubes': ({ verb, most }) => `${move(verb)} entfernt höchstens ${most} Würfel.`,
  'too-few-cubes': ({ city, colour, present }) => `${card(city)} hat nur ${cubes(present, colour)}.`,
  'not-one-group': (it) => `${towns(it.cities)} hängen nicht zusammen.`,
  'not-drawn': ({ cards }) => `Wähle ${or(cards.map(titled))}.`,
  rioting: ({ verb, city }) => `${move(verb)} geht nicht: ${card(city)} hat Panik 2 oder mehr.`,
  toll: ({ city, colour, needed, held }) =>
    needed === 0
      ? `Die Fahrt nach ${card(city)} kostet keine Karte.`
      : `Die Fahrt nach ${card(city)} kostet genau ${huedCards(needed, colour)}. Auf der Hand: ${held}.`,
  grounded: () => 'Im Sturm gibt es keine Direkt- und Charterflüge.',
  scarred: ({ seat, scar }, who) => `${who(seat)} hat die Narbe „${scars[scar]}“. ${scarLines[scar]}`,
  'scar-taken': ({ seat, scar }, who) => `${who(seat)} hat die Narbe „${scars[scar]}“ schon.`,
  'panic-cities': ({ chain, count }) => `Nenne ${count} der Städte ${towns(chain)}, darunter die erste.`,
  structure({ problem, structure, city }) {
    const what = aBuilding[structure];
    return {
      'not-in-game': 'Das lässt sich in diesem Spiel nicht bauen.',
      stands: `${card(city)} hat schon ${what}.`,
      'must-move': `Der Vorrat ist leer. Sag, welche Stadt ${what} abgibt.`,
      'some-left': `Der Vorrat hat noch ${what}, also wird nichts verlegt. Lass diese Angabe weg.`,
      'none-there': `${card(city)} hat k${what} zum Verlegen.`,
    }[problem];
  },
  'no-quick-cure': ({ colour }) => `Das ${cure(colour)} kostet eine Aktion im eigenen Zug.`,
  'too-many-cards': ({ verb, most }) => `${move(verb)} geht mit höchstens ${most} Karten.`,
  'other-player-only': ({ verb }) => `${move(verb)} geht nur an eine andere Person.`,
};

const misspellings: Words['misspellings'] = {
  verb: ({ word }) => `„${word}“ ist kein Spielschritt.`,
  event: ({ word }) => `„${word}“ ist kein Ereignis.`,
  word: ({ slot, word }) => `„${word}“ passt nicht als ${slots[slot]}.`,
  extra: ({ verb, word }) => `„${word}“ passt nicht zu ${move(verb)}.`,
};

const reasons: Words['reasons'] = {
  wins: () => 'das gewinnt das Spiel',
  cures: ({ colour }) => `das bringt das ${cure(colour)}`,
  'heads-for-station': ({ seat, colour, city }, who) =>
    `${who(seat)} kann im Labor in ${card(city)} ${colours[colour]} heilen`,
  'passes-card': (it, who) => `mit ${card(it.card)} kommt ${who(it.to)} dem ${cure(it.colour)} näher`,
  meets: (it, who) => `${who(it.from)} kann in ${card(it.city)} die Karte ${card(it.card)} an ${who(it.to)} geben`,
  defuses: (it) => `in ${towns(it.cities)} drohte ein Ausbruch`,
  treats: (it) => `das hält ${towns(it.cities)} in Schach`,
  eradicates: ({ colour }) => `das rottet ${colours[colour]} aus`,
  builds: ({ city }) => `ein Labor in ${card(city)} verkürzt die Wege`,
  shields: (it) => `das schützt ${towns(it.cities)}`,
  approaches: ({ city }) => `${card(city)} rückt in Reichweite`,
  'buys-time': (it) => `${titled(it.card)} bremst die Infektion`,
  'makes-room': (it) => `${titled(it.card)} zu spielen erspart das Abwerfen`,
  'plays-event': (it) => `${titled(it.card)} nützt jetzt mehr als später`,
  recovers: (it) => `${titled(it.card)} wird noch gebraucht`,
  'least-useful': (it) => `${titled(it.card)} hilft am wenigsten`,
  'safest-first': () => 'die harmlosesten Karten kommen zuerst',
  holds: () => 'stehen zu bleiben und die Karten zu behalten ist am besten',
};

const aims: Words['aims'] = {
  go: ({ pawn, city }, who) => `${who(pawn)} geht nach ${card(city)}`,
  meet: ({ pawn, other }, who) => `${who(pawn)} und ${who(other)} treffen sich`,
  treat: ({ city }) => `In ${card(city)} behandeln`,
  build: ({ city }) => `In ${card(city)} bauen`,
  pass: ({ from, to, what }, who) =>
    `${who(from)} gibt ${isColour(what) ? `eine ${hued(what, 'e')} Karte` : card(what)} an ${who(to)}`,
  cure: ({ colour }) => `${colours[colour]} heilen`,
  event: (it) => `${titled(it.card)} spielen`,
};

const settingNames: Words['settings']['names'] = {
  level: 'Schwierigkeit',
  edition: 'Ausgabe',
  mutation: 'Mutation',
  virulent: 'Virulenter Stamm',
  roles: 'Rollen',
  pace: 'Tempo',
  interrupts: 'Ereignispausen',
  consent: 'Zustimmung',
  votes: 'Abstimmungen',
  overdue: 'Überfällige Züge',
  language: 'Sprache',
};

const denials: Words['denials'] = {
  stale: 'Das Spiel ist inzwischen weitergegangen, deshalb hat sich nichts geändert.',
  'no-game': 'In diesem Kanal läuft kein Spiel. `/join` eröffnet eins.',
  'no-campaign': 'In diesem Kanal gibt es keine Kampagne. `/campaign new` beginnt eine.',
  'campaign-running': 'In diesem Kanal läuft schon eine Kampagne. `/campaign status` zeigt sie.',
  'no-such-choice': 'Diese Entscheidung steht gerade nicht an. Nichts wurde geändert.',
  'bad-name': 'Ein Name braucht 1 bis 24 Zeichen.',
  'choices-changed':
    'Die Entscheidungen haben sich inzwischen geändert. Sieh sie dir noch einmal an und stimme dann zu.',
  'choices-open':
    'Einige Entscheidungen sind noch offen, oder es fehlt ein zweiter Platz. Das Menü darunter zeigt, welche.',
  'choices-first':
    'Zuerst kommen die Entscheidungen nach der letzten Kampagnenpartie. `/join casual:True` eröffnet eine Partie außerhalb der Kampagne.',
  'no-conceding':
    'Eine Kampagnenpartie wird bis zum Sieg oder zur Niederlage gespielt. `/game pause` hält die Uhren an, `/campaign abandon` gibt die Kampagne auf.',
  'channel-in-use': 'Dieser Kanal ist belegt. Das Übungsspiel braucht einen freien Kanal oder Thread.',
  'not-started': 'Das Spiel hat noch nicht begonnen. Mit `/start` geht es los.',
  'game-running':
    'Hier läuft schon ein Spiel. Wer mitspielt, kann mit `/game replace` einen Platz abgeben. Oder du nutzt `/join` in einem anderen Kanal oder Thread.',
  'game-over': 'Dieses Spiel ist vorbei. `/join` eröffnet ein neues.',
  'not-seated': 'Du hast keinen Platz an diesem Tisch. Zuschauen dürfen alle, aber das darf nur, wer mitspielt.',
  'already-seated':
    'Dieser Platz gehört schon dir oder dieser Person. In der Lobby nimmt `/join seats:2` einen zweiten.',
  'needs-players': 'Ein Spiel braucht mindestens zwei Plätze.',
  'no-bot': 'Der Bot hat hier keinen Platz.',
  'needs-person': 'Auf mindestens einem Platz muss ein Mensch sitzen. Mit `/join` nimmst du einen.',
  'roles-are-random': 'Die Rollen werden hier ausgelost. `/settings roles:wählen` ändert das.',
  paused: 'Das Spiel ist pausiert.',
  'not-paused': 'Das Spiel ist nicht pausiert.',
  'nothing-to-undo':
    'Es gibt nichts zurückzunehmen. Ein Schritt steht fest, sobald eine Karte aufgedeckt wurde oder jemand anderes etwas entschieden hat.',
  'not-your-undo': 'Der letzte Schritt war nicht deiner. Zurücknehmen kann ihn nur, wer ihn gemacht hat.',
  'no-window': 'Das Spiel wartet gerade nicht auf Ereigniskarten.',
  'not-asked': 'Das Spiel wartet gerade nicht auf deine Antwort.',
  'nobody-to-hand-to': 'Wer am Zug ist, kann gerade nicht für dich entscheiden. Spiel die Karte oder passe.',
  'already-extended': 'Diese Pause wurde schon verlängert.',
  'no-events': 'Du hast keine Ereigniskarte.',
  'not-your-consent': 'Diese Antwort muss jemand anderes geben.',
  'nothing-to-cover': 'Gerade gibt es keinen Zug und keine Entscheidung, für die du einspringen könntest.',
  'which-seat': 'Sag mit `/game replace seat:`, welchen Platz du meinst.',
  'not-offered': 'Dieser Platz wird dir nicht angeboten.',
  'empty-plan': 'Der Plan enthält keinen Schritt, der in diesem Zug möglich ist.',
  'past-unseen-card':
    'Ein Plan endet spätestens mit „Zug beenden“ oder „Prognose“, denn danach kennt niemand die Karten.',
  'aim-met': 'Das ist schon der Fall.',
  'same-proposal': 'Das wurde schon vorgeschlagen. Gib dem Vorschlag doch ein 👍.',
  'one-in-poll': 'Du hast schon einen Plan in dieser Abstimmung. Zieh ihn zurück, um einen anderen vorzuschlagen.',
  'not-own-turn':
    'Nur ein Plan für deinen eigenen nächsten Zug kann von selbst ablaufen. Bist du gerade dran, beende zuerst den Zug.',
  'proposal-closed': 'Dieser Vorschlag ist geschlossen.',
  'not-your-proposal': 'Einen Vorschlag kann nur zurückziehen, wer ihn gemacht hat.',
  'plan-not-due': 'Dieser Plan ist nicht für diesen Zug.',
  'no-use': ({ verb }) => `${move(verb)} würde gerade nichts bewirken.`,
  'too-far': (it) =>
    `${card(it.city)} ist mit ${actions(it.left)} nicht zu erreichen.${it.actions ? ` Ohne Karte braucht es ${it.actions}.` : ''}`,
  'not-yours': ({ seat }, who) => `Diesen Schritt kann nur ${who(seat)} machen. Mit \`/propose\` schlägst du ihn vor.`,
  'table-full': ({ seats }) => `Der Tisch hat nur ${seats} Plätze.`,
  'too-many-seats': ({ seats }) => `Diese Ausgabe hat nur ${seats} Plätze. Erst muss jemand aufstehen.`,
  locked: ({ setting }) => `„${settingNames[setting]}“ gehört zu den Spielregeln, und die stehen seit dem Start fest.`,
  'role-taken': ({ role }) => `Die Rolle ${roles[role]} hat schon jemand gewählt.`,
  'too-many-roles': ({ seats }) => `Du hast ${some(seats, 'Platz', 'Plätze')}. Mehr Rollen kannst du nicht wählen.`,
  'note-too-long': ({ limit }) => `Eine Notiz darf höchstens ${limit} Zeichen haben.`,
  'too-many-proposals': ({ limit }) => `Du hast schon ${limit} offene Vorschläge. Zieh erst einen zurück.`,
  'plan-too-long': ({ limit }) => `Ein Plan darf höchstens ${limit} Schritte haben.`,
  'poll-full': ({ limit }) => `Diese Abstimmung hat schon ihre ${limit} Pläne. Stimm für einen davon.`,
};

const receipts: Words['receipts'] = {
  join: 'Du hast einen Platz.',
  leave: 'Du hast den Tisch verlassen.',
  settings: 'Gespeichert.',
  'new-campaign': 'Die Kampagne hat begonnen. Ihr erster Monat steht unten.',
  choose: 'Gespeichert.',
  accept: 'Du hast zugestimmt.',
  disband: 'Deine Stimme ist gezählt.',
  restore: 'Die Kampagne ist zurück. `/campaign status` zeigt den Stand.',
  'pick-roles': 'Gespeichert.',
  'add-bot': 'Der Bot hat einen Platz.',
  'remove-bot': 'Der Bot ist aufgestanden.',
  start: 'Das Spiel hat begonnen.',
  tutorial: 'Dein Übungsspiel steht unten. Folge der Zeile mit 🎓.',
  rematch: 'Unten wartet ein neues Spiel.',
  repost: 'Du findest es jetzt ganz unten im Kanal.',
  play: 'Erledigt.',
  undo: 'Zurückgenommen.',
  pass: 'Du hast gepasst.',
  'hand-over': 'Wer am Zug ist, entscheidet für dich.',
  'more-time': 'Die Pause dauert länger.',
  watch: 'Gespeichert.',
  consent: 'Beantwortet.',
  pause: 'Das Spiel ist pausiert, und alle Uhren stehen still.',
  resume: 'Das Spiel geht weiter.',
  cover: 'Die Vertretung für diesen Zug ist geregelt.',
  'offer-seat': 'Der Platz ist weitergegeben oder angeboten.',
  'keep-seat': 'Der Platz bleibt deiner.',
  'take-seat': 'Der Platz gehört dir.',
  abandon: 'Deine Stimme ist gezählt.',
  draft: 'Gespeichert.',
  propose: 'Dein Vorschlag steht im Kanal.',
  withdraw: 'Zurückgezogen.',
  'play-plan': 'Der Plan ist gespielt.',
  hint: 'Gespeichert.',
};

const helpTopics: Words['help']['topics'] = {
  start: {
    title: 'So wird gespielt',
    text: [
      'Ihr seid ein Team gegen vier Seuchen. **Findet alle vier Gegenmittel**, dann gewinnen alle. Ein Gegenmittel braucht 5 Stadtkarten einer Farbe, auf einer Hand, in einem Forschungslabor.',
      'Ihr verliert beim **8. Ausbruch**, wenn ein **Würfel** gebraucht wird und seine Farbe keinen mehr hat, oder wenn der **Nachziehstapel** ausgeht.',
      'In deinem Zug machst du mit den Knöpfen unter dem Spielplan bis zu **4 Aktionen** und drückst dann **Zug beenden**. Du ziehst 2 Karten, und einige Städte werden infiziert. Bis dahin nimmt **Rückgängig** Schritte zurück.',
      'Ein guter Anfang: Behandelt Städte mit 3 Würfeln und sprecht ab, wer welche Farbe sammelt.',
      'Mit `/join` nimmst du Platz, mit `/start` geht es los. Du kannst auch mehrere Plätze nehmen oder mit dem Bot spielen.',
      '`/tutorial` zeigt dir alles in einem kurzen Übungsspiel.',
    ],
  },
  actions: {
    title: 'Aktionen',
    text: [
      'Wähle ein Ziel, der Weg wird für dich gesucht. Eine Karte kostet er nur, wenn es dabeisteht.',
      '**Fahren**: über eine Verbindung in die Nachbarstadt.',
      '**Direktflug**: Gib die Karte einer Stadt ab und flieg dorthin.',
      '**Charterflug**: Gib die Karte der Stadt ab, in der du stehst, und flieg, wohin du willst.',
      '**Zubringerflug**: von einem Labor zu einem anderen.',
      '**Behandeln**: Ein Würfel verlässt deine Stadt. Gibt es sein Gegenmittel schon, gehen alle dieser Farbe.',
      '**Labor bauen**: Gib die Karte deiner Stadt ab. Stehen schon sechs Labore, wird eins verlegt.',
      '**Geben** oder **Nehmen**: die Karte der Stadt, in der ihr beide steht.',
      '**Heilen**: Gib in einem Labor 5 Stadtkarten einer Farbe für ihr Gegenmittel ab.',
      'Auf die Hand passen 7 Karten. Hast du mehr, wirf ab oder spiel ein Ereignis.',
    ],
  },
  infection: {
    title: 'Infektionen, Epidemien und Ausbrüche',
    text: [
      'Nach jedem Zug bekommen so viele Städte einen Würfel, wie die **Infektionsrate** angibt.',
      'Ein vierter Würfel einer Farbe bedeutet einen **Ausbruch**: Stattdessen bekommt jede Nachbarstadt einen, und das kann eine Kettenreaktion auslösen.',
      'In jedem Teil des Nachziehstapels steckt eine **Epidemie**. Sie füllt eine neue Stadt auf 3 auf, kann die Rate erhöhen und legt die bisher infizierten Städte wieder oben auf den Stapel. Sie kommen also bald wieder dran.',
      'Eine geheilte Farbe ohne Würfel auf dem Spielplan ist **ausgerottet** und kommt nicht zurück.',
      '**Mehr → Risiko** rechnet aus, was in diesem Zug passieren kann, und **Ablagen** zeigt beide Ablagestapel.',
    ],
  },
  roles: { title: 'Rollen', text: ['Jeder Platz hat eine.'] },
  events: {
    title: 'Ereigniskarten',
    text: [
      'Ein Ereignis kostet keine Aktion. Über **Ereignisse** spielst du eins, egal wer am Zug ist. Nach einer Epidemie hält das Spiel an und fragt alle, deren Ereignisse helfen könnten. Unter `/me` kannst du dich auch bei jeder Gelegenheit fragen lassen.',
    ],
  },
  commands: {
    title: 'Befehle',
    text: [
      '**Tisch**: `/join` `/leave` `/start` `/settings` `/game` `/tutorial` `/campaign`',
      '**Spielen**: `/move` `/treat` `/share` `/cure` `/build` `/event` `/ability` `/discard` `/end` `/undo`',
      '**Team**: `/propose` `/hint`',
      '**Nachsehen**: `/board` `/risk` `/history` `/games` `/stats` `/export` `/help`',
      '**Du**: `/me` `/forget`',
      'Für jeden Schritt gibt es auch einen Knopf. Namen darfst du abkürzen, leicht vertippen und auf Deutsch oder Englisch schreiben.',
    ],
  },
  time: {
    title: 'Über den Tag verteilt spielen',
    text: [
      'Du bekommst einen Ping pro Zug und höchstens drei Erinnerungen. Stell mit `/me` deine Zeitzone ein, dann wirst du in deiner Ruhezeit nie angepingt, und deine Uhr steht so lange still.',
      'Das **Tempo** bestimmt die Fristen. Live: 1 Minute für eine Ereignispause, 10 für einen Zug. Über den Tag: 30 Minuten und 8 Stunden. Gemächlich: 8 und 72 Stunden.',
      'Wer in einer Ereignispause schweigt, passt. Ist ein Zug überfällig, kann jemand aus dem Team **einspringen**. Mit `/game cover` bittest du in deinem eigenen Zug sofort darum.',
      'Steht **Zustimmung** auf „fragen“, braucht es dein Ja, um deine Figur zu bewegen oder dir eine Karte zu geben.',
      '`/game pause` hält alle Uhren an, und `/game replace` gibt einen Platz weiter.',
    ],
  },
  votes: {
    title: 'Vorschläge und Abstimmungen',
    text: [
      'Mit **Planen** baust du einen Vorschlag, genau wie einen Zug. Oder du tippst ihn: `/propose plan:gehe nach Kairo; behandle Schwarz; Ende`.',
      'Ein Ziel sagt was, nicht wie: `gehe nach Lima`, `behandle Kairo`, `baue in Delhi`, `Ziel heile Blau`, `Ziel gib Paris an Arzt`. Klappt es in diesem Zug nicht, bleibt es eine Runde lang auf dem Spielplan.',
      'Abgestimmt wird mit 👍 und 👎. Bei **beratend** entscheidet, wer am Zug ist. Bei **Mehrheit** wird ein Plan gespielt, sobald die meisten am Tisch dafür sind, außer wer am Zug ist, stimmt dagegen. Bei **Publikum** schlägt der ganze Kanal vor und stimmt ab.',
      'Ein Plan für deinen eigenen nächsten Zug kann von selbst ablaufen, wenn keine Epidemie und kein Ausbruch dazwischenkommt.',
    ],
  },
  bot: {
    title: 'Der Bot im Team',
    text: [
      '**Bot dazu** gibt ihm in der Lobby einen Platz. Im laufenden Spiel leihst du ihm mit `/game add-bot` deinen, und `/join` holt ihn zurück.',
      'Er sieht nur, was du auch siehst, begründet seine Züge und folgt einem Plan für seinen Zug, der mehr 👍 als 👎 hat.',
      '`/hint` zeigt seine besten Pläne für den laufenden Zug. Spiele mit Bot oder Tipp zählen in `/stats` getrennt.',
    ],
  },
  'brink-roles': {
    title: 'Auf Messers Schneide: Rollen',
    text: ['Die Ausgabe „Auf Messers Schneide“ unter `/settings` bringt diese Rollen und einen fünften Platz.'],
  },
  'brink-events': {
    title: 'Auf Messers Schneide: Ereignisse',
    text: ['Von allen 13 Ereignissen stecken zwei pro Person im Stapel. Niemand weiß, welche.'],
  },
  mutation: {
    title: 'Mutation',
    text: [
      'Eine fünfte Seuche, **Violett**, mit nur 12 Würfeln und ohne eigene Städte.',
      'Zwei Mutationskarten im Infektionsstapel bringen je einen violetten Würfel in eine neue Stadt, und drei Mutationsereignisse im Nachziehstapel richten noch mehr an. Wird eine Stadt infiziert, in der Violett liegt, bekommt sie auch davon einen Würfel mehr.',
      'Das Gegenmittel braucht 5 Stadtkarten beliebiger Farben, darunter eine Stadt mit einem violetten Würfel.',
      'Ihr gewinnt mit allen fünf Gegenmitteln, oder mit den vier anderen, sobald kein violetter Würfel auf dem Spielplan liegt.',
    ],
  },
  virulent: {
    title: 'Virulenter Stamm',
    text: [
      'Bei der ersten Epidemie wird die Farbe mit den meisten Würfeln zum virulenten Stamm. Jede Epidemie hat für ihn zusätzlich eine dieser Folgen:',
    ],
  },
  legacy: {
    title: 'Legacy-Kampagne',
    text: [
      'Eine Kampagne dauert zwölf Monate, und der Spielplan vergisst nichts. Ihr gewinnt ein Spiel, sobald ihr genug **Aufträge** des Monats erfüllt habt, darunter jeden Pflichtauftrag. Für einen verlorenen Monat gibt es einen zweiten Versuch.',
      'Jeder Ausbruch erhöht die **Panik** seiner Stadt für immer. Bei 1 passiert nichts. Ab 2 geht kein Direkt- oder Charterflug hinein oder hinaus, und dort kann kein Labor stehen. Bei 4 kostet die Fahrt hinein eine Stadtkarte in der Farbe der Stadt, bei 5 zwei.',
      'Wer bei einem Ausbruch in der Stadt steht, bekommt eine **Narbe** und wählt sie zu Beginn des nächsten eigenen Zuges. Hat der Charakter schon zwei oder erreicht die Stadt Panik 5, ist er **verloren**: Die Hand wird abgeworfen, und es geht als Zivilperson weiter.',
      'In einer Stadt steht höchstens ein **Bauwerk** jeder Art. Der Bau kostet die Karte der Stadt.',
      'Das **Budget** ist die Zahl der Ereigniskarten im Stapel. Nach einem Sieg sinkt es um 2, nach einer Niederlage steigt es um 2.',
      'Nach jedem Spiel wählt ihr zwei **Verbesserungen**: ein Ereignis auf einer Stadtkarte, die dann als das eine oder das andere gespielt wird; ein Startlabor; eine Fähigkeit für einen Charakter; oder eine positive Mutation für eine Seuche, die ihr ausgerottet habt.',
      'Rottet ihr eine Seuche zum ersten Mal aus, dürft ihr sie benennen.',
    ],
  },
  regions: {
    title: 'Legacy-Kampagne: Regionen',
    text: ['Manche Aufträge zählen Regionen. Sie decken sich nicht mit den Farben.'],
  },
};

const commands: Words['commands'] = {
  campaign: { about: 'Ein Jahr voller Partien auf einem Spielplan, der nichts vergisst' },
  'campaign new': { about: 'Eine Kampagne in diesem Kanal beginnen' },
  'campaign status': { about: 'Den Stand der Kampagne ansehen' },
  'campaign chronicle': { about: 'Die bisherige Geschichte der Kampagne lesen' },
  'campaign name': {
    about: 'Einen Charakter oder eine Seuche benennen',
    what: 'Wen oder was',
    name: 'Der endgültige Name',
  },
  'campaign abandon': { about: 'Die Kampagne aufgeben, wenn die Mehrheit zustimmt' },
  join: {
    about: 'Nimm beim Spiel in diesem Kanal Platz',
    casual: 'Eine Partie außerhalb der Kampagne dieses Kanals spielen',
    seats: 'Wie viele Plätze du haben möchtest',
  },
  tutorial: { about: 'Lerne das Spiel in einer kurzen, geführten Übungspartie' },
  leave: { about: 'Gib deinen Platz auf' },
  start: { about: 'Teile die Karten aus und leg los' },
  settings: {
    about: 'Zeige oder ändere die Einstellungen dieses Tisches',
    level: 'Wie viele Epidemien',
    edition: 'Das Grundspiel oder mit „Auf Messers Schneide“',
    mutation: 'Eine fünfte Seuche',
    virulent: 'Epidemien, die eine Seuche verschlimmern',
    roles: 'Ausgelost oder in der Lobby gewählt',
    pace: 'Wie lange das Spiel auf euch wartet',
    interrupts: 'Wann das Spiel für Ereigniskarten anhält',
    consent: 'Ob ihr fragen müsst, bevor ihr fremde Figuren bewegt oder Karten weitergebt',
    votes: 'Was Stimmen zu Vorschlägen bewirken',
    overdue: 'Was mit einem überfälligen Zug geschieht',
    language: 'Die Sprache der Nachrichten in diesem Kanal',
  },
  game: { about: 'Pausieren, einspringen, ersetzen oder aufgeben' },
  'game pause': { about: 'Halte alle Uhren an' },
  'game resume': { about: 'Setze ein pausiertes Spiel fort' },
  'game cover': { about: 'Spring bei einem überfälligen Zug ein oder bitte um Vertretung für deinen' },
  'game replace': {
    about: 'Biete einen Platz jemand anderem an',
    seat: 'Welcher Platz',
    player: 'Wer ihn bekommen soll; ohne Angabe darf jeder',
  },
  'game add-bot': { about: 'Gib dem Bot einen Platz', seat: 'Im laufenden Spiel: welcher Platz' },
  'game abandon': { about: 'Gib dieses Spiel auf, wenn die meisten zustimmen' },
  move: {
    about: 'Bewege eine Figur; der Weg wird für dich gesucht',
    city: 'Wohin',
    pawn: 'Wessen Figur, falls nicht deine',
    by: 'Auf welche Art',
    card: 'Die Karte, mit der du einen Betriebsflug bezahlst',
  },
  treat: { about: 'Behandle eine Seuche in deiner Stadt', colour: 'Welche, falls es mehrere gibt' },
  share: { about: 'Gib oder nimm eine Stadtkarte', card: 'Welche Karte', player: 'Mit wem' },
  cure: {
    about: 'Entwickle in einem Labor ein Gegenmittel',
    colour: 'Für welche Seuche',
    cards: 'Welche Karten, falls du mehr als nötig hast',
  },
  build: {
    about: 'Baue ein Forschungslabor in deiner Stadt',
    from: 'Das Labor, das verlegt wird, wenn alle sechs stehen',
    structure: 'In einer Kampagne: was du baust, falls kein Labor',
  },
  event: {
    about: 'Spiele eine Ereigniskarte oder passe',
    card: 'Welches Ereignis',
    city: 'Für welche Stadt',
    player: 'Für welche Figur oder Person',
    details: 'Alles Weitere: die Reihenfolge der Prognose, eine Rolle, Würfel, ein Labor zum Verlegen',
  },
  ability: {
    about: 'Nutze die Fähigkeit deiner Rolle',
    name: 'Welche Fähigkeit',
    details: 'Karte, Farbe oder Stadt dazu',
  },
  discard: { about: 'Wirf bis zum Handlimit ab', card: 'Welche Karte' },
  end: { about: 'Beende deinen Zug und zieh Karten' },
  undo: { about: 'Nimm deinen letzten Schritt zurück' },
  propose: {
    about: 'Schlag einen Plan zur Abstimmung vor',
    plan: 'Zum Beispiel: gehe nach Kairo; behandle Schwarz; Ende',
    note: 'Warum',
    for: 'Für wessen nächsten Zug',
    auto: 'Für deinen eigenen nächsten Zug: von selbst ablaufen lassen',
  },
  hint: { about: 'Sieh dir die besten Pläne des Bots an; das Spiel zählt dann getrennt' },
  board: { about: 'Hol den Spielplan ans Ende des Kanals' },
  risk: { about: 'Sieh nach, was in diesem Zug schiefgehen kann' },
  history: { about: 'Lies den bisherigen Spielverlauf' },
  help: { about: 'Die Regeln und wie man hier spielt', topic: 'Zu welchem Thema' },
  games: { about: 'Zeige deine Spiele und auf wen sie warten' },
  stats: { about: 'Punkte, Siege und die Rangliste des Servers', player: 'Wessen, falls nicht deine' },
  export: { about: 'Hol dir das letzte Spiel als Datei' },
  me: {
    about: 'Deine Zeitzone, deine Ruhezeit und weitere Vorlieben',
    zone: 'Deine Zeitzone oder eine große Stadt darin',
    quiet: 'Wann du keinen Ping möchtest, etwa 22-7, oder aus',
    consent: 'Ob andere fragen müssen, bevor sie dich bewegen oder Karten weitergeben',
    events: 'Wann du nach deinen Ereigniskarten gefragt wirst',
    asleep: 'Was in deiner Ruhezeit mit deinen Ereignissen geschieht',
    cover: 'Wann andere deinen Zug spielen dürfen',
    dms: 'Pings zusätzlich als Direktnachricht bekommen',
  },
  forget: { about: 'Lösche alles, was über dich gespeichert ist' },
};

const legacy: Words['legacy'] = {
  objectives: (met, needed) => `Aufträge: ${met} erfüllt, ${needed} nötig`,
  mandatory: 'Pflicht',
  toGo: (names) => `Noch offen: ${list(names)}`,
  panic: 'Panik',
  panicAt: (level) => `Panik ${level}`,
  rioting: 'Ab Panik 2: keine Direkt- und Charterflüge, kein Labor.',
  collapsing: 'Ab 4 kostet die Einreise Karten.',
  disease: (colour) => `die ${hued(colour, 'e')} Seuche`,
  pendingScar: 'Narbe noch offen',
  mutations: ['ohne Labor', 'sofort heilbar', 'eine Karte weniger', 'Behandeln entfernt 2'],
  spell: (name, line, turns) => `${name} (${line}, noch ${turnCount(turns)})`,
  onlyStations: 'In diesem Spiel lassen sich nur Labore bauen.',
  toll: (count, colour) => `kostet ${huedCards(count, colour)}`,
  waiting: {
    scar: 'Wähle deine Narbe. Sie bleibt für den Rest der Kampagne.',
    relocate: 'Dein Charakter ist verloren. Wähle das Labor, in dem deine Zivilperson anfängt.',
    panic: 'Das Spiel ist verloren. Wähle, welche der letzten Ausbrüche die Panik erhöhen.',
  },
  ask: {
    erect: 'Der Vorrat ist leer. Woher wird verlegt?',
    'flexible-aid': 'Welche Karte gibst du ab?',
    panic: 'Wo steigt die Panik?',
  },
};

const picture: Words['picture'] = {
  outbreaks: 'Ausbrüche',
  rate: 'Infektionsrate',
  turnsLeft: 'Züge übrig',
  cubesLeft: 'Würfel übrig',
  cured: 'Geheilt',
  eradicated: 'Ausgerottet',
  virulent: 'Virulent',
  station: 'Forschungslabor',
  panic: 'Panik',
  objective: 'Auftrag',
  won: 'Gewonnen',
  lost: 'Verloren',
  turn: (turn) => `Zug ${turn}`,
  percent: (figure) => `${figure}\u00a0%`,
  step: { treat: 'behandeln', build: 'bauen', cure: 'heilen', share: 'tauschen', sample: 'Probe' },
  alt: {
    board: (turn) => `Weltkarte, Zug ${turn}.`,
    closeUp: (role, city) => `Nahansicht: ${role} in ${city}.`,
    replay: (turns) => `Animierter Rückblick auf ${turnCount(turns)}. Am Ende:`,
    won: 'Das Spiel ist gewonnen.',
    lost: 'Das Spiel ist verloren.',
    tracks: (outbreaks, limit, rate, turnsLeft) =>
      `Ausbrüche ${outbreaks} von ${limit}, Infektionsrate ${rate}, noch ${turnCount(turnsLeft)}.`,
    pawn: (role, city, isActive) => `${role} in ${city}${isActive ? ' (am Zug)' : ''}`,
    pawns: (pawns) => `${list(pawns)}.`,
    stations: (names) => `Labore: ${list(names)}.`,
    neighbours: (names) => `Verbunden mit ${list(names)}.`,
    cubes: (count, colour, names) => `${count}× ${colour}: ${list(names)}.`,
    outbreaksIn: (names) => `Neue Ausbrüche: ${list(names)}.`,
    cured: (names) => `Geheilt: ${list(names)}.`,
    eradicated: (names) => `Ausgerottet: ${list(names)}.`,
    strain: (colour) => `Virulenter Stamm: ${colour}.`,
    supply: (counts) => `Würfel übrig: ${list(counts)}.`,
    move: (role, city) => `${role} nach ${city}`,
    deed: (step, city) => `${step} in ${city}`,
    plan: (steps) => `Plan: ${list(steps)}.`,
    aims: (names) => `Ziele: ${list(names)}.`,
    risks: (chances) => `Chance, gezogen zu werden: ${list(chances)}.`,
    panic: (names) => `Panik: ${list(names)}.`,
    objectives: (names) => `Aufträge in ${list(names)}.`,
    more: 'Mehr zeigt das Bild.',
  },
};

const MONTHS = 'Januar Februar März April Mai Juni Juli August September Oktober November Dezember'.split(' ');

const campaign: Words['campaign'] = {
  month: (month, title, attempt) => `${MONTHS[month - 1]}: ${title}${attempt > 1 ? ' (zweiter Versuch)' : ''}`,
  objectives: (needed, all) => (needed < all ? `Erfüllt ${needed} dieser ${all} Aufträge:` : 'Zum Sieg:'),
  mandatory: 'Pflicht',
  arrived: (name, line) => `Neu: **${name}**. ${line}`,
  unlocked: (names) => `Neu bei den Verbesserungen: ${list(names)}`,
  funding: (level) => `Budget ${level} (Zahl der Ereigniskarten)`,
  choices: 'Die Entscheidungen des Teams',
  open: 'noch offen',
  unnamed: (names) => `Noch ohne Namen: ${list(names)}. Das ändert \`/campaign name\`.`,
  inPlaceOf: (name) => `statt ${name}`,
  choose: 'Auswählen …',
  othersToChoose:
    'Für dich ist nichts mehr offen. Sobald die anderen gewählt haben, stimmst du in der Nachricht zum Monat zu.',
  hints: {
    'funded-events': 'Diese Ereigniskarten werden in den Stapel gemischt.',
    'upgrade-kind': 'Nach jeder Partie bekommt das Team zwei Verbesserungen, ob gewonnen oder verloren.',
    'unfunded-city': 'Auf welche Stadtkarte kommt das Ereignis?',
    'upgraded-character': 'Wer lernt das?',
  },
  change: 'Etwas wählen oder ändern …',
  permanent: 'Diese Wahl ist endgültig, sobald das Team zustimmt.',
  accept: 'Zustimmen',
  acceptAndStart: 'Zustimmen und starten',
  accepted: (names, time) => `Zugestimmt: ${and(names)}. Es gilt, sobald die Mehrheit zustimmt, spätestens ${time}.`,
  waiting: (isComplete) =>
    isComplete ? 'Das gilt, sobald die Mehrheit zustimmt.' : 'Trefft die offenen Entscheidungen und stimmt dann zu.',
  needsSeats: 'Eine Partie braucht mindestens zwei Plätze.',
  afterGame: 'wählt, was das Team in die nächste Partie mitnimmt.',
  questions: {
    character: (who) => `Charakter für ${who}`,
    'character-name': (who) => `Name für ${who}`,
    'funded-events': () => 'Ereignisse im Stapel',
    start: () => 'Startstadt',
    'win-bonus': () => 'Siegbonus',
    scar: (who) => `Narbe für ${who}`,
    'disease-name': (colour) => `Name der Seuche (${colour})`,
    'upgrade-kind': (slot) => `Verbesserung ${slot}`,
    'unfunded-event': (slot) => `Verbesserung ${slot}: Ereignis`,
    'unfunded-city': (slot) => `Verbesserung ${slot}: Stadtkarte`,
    'starting-station': (slot) => `Verbesserung ${slot}: Stadt`,
    'character-upgrade': (slot) => `Verbesserung ${slot}: Fähigkeit`,
    'upgraded-character': (slot) => `Verbesserung ${slot}: Charakter`,
    'replaced-upgrade': (who) => `Dafür entfällt (${who})`,
    'positive-mutation': (slot) => `Verbesserung ${slot}: Seuche`,
  },
  kinds: {
    'unfunded-event': 'Ereignis auf einer Stadtkarte',
    'starting-station': 'Startlabor',
    'character-upgrade': 'Neue Fähigkeit',
    'positive-mutation': 'Positive Mutation',
  },
  kindLines: {
    'unfunded-event': 'Eine Stadtkarte lässt sich in allen späteren Partien auch als Ereignis spielen.',
    'starting-station': 'Ein Labor, das am Ende stand, ist künftig von Anfang an da.',
    'character-upgrade': 'Ein Charakter, der mitgespielt hat, lernt etwas dazu.',
    'positive-mutation': 'Eine ausgerottete Seuche ist künftig leichter zu besiegen.',
  },
  result: { won: 'Gewonnen', lost: 'Verloren' },
  scarred: (who, scars) => `${who} trägt ${scars.length === 1 ? 'eine Narbe' : 'Narben'} davon: ${and(scars)}.`,
  lostCharacter: (who, city) => `${who} ging${city ? ` in ${city}` : ''} verloren.`,
  panic: (cities) => `Panik: ${list(cities)}`,
  stations: (cities) => `Startlabore: ${list(cities) || 'keine'}`,
  gained: (upgrades) => `Dazugekommen: ${upgrades.join('; ')}`,
  lostMark: 'verloren',
  score: (points) => `Wertung: ${some(points, 'Punkt', 'Punkte')}`,
  stage: {
    before: '`/join` eröffnet die nächste Partie, `/join casual:True` eine außerhalb der Kampagne.',
    playing: 'Die Partie dieses Monats läuft.',
    after: 'Die Entscheidungen nach der letzten Partie sind noch offen.',
    over: 'Das Jahr ist vorbei. `/campaign new` beginnt ein neues.',
  },
  chronicle: 'Chronik',
  noChapter: 'Noch ist keine Partie beendet.',
  abandon: 'Diese Kampagne aufgeben? Das lässt sich 30 Tage lang zurücknehmen.',
  shelved: (until) => `Die Kampagne ist aufgegeben. Ihr könnt sie zurückholen, bis sie ${until} gelöscht wird.`,
  restore: (month) => `Zurückholen (${MONTHS[month - 1]})`,
};

export const de: Words = {
  campaign,
  language: 'Deutsch',
  locales: ['de'],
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
  effects: {
    'quiet-night': verbs['one-quiet-night'],
    'commercial-travel-ban': verbs['commercial-travel-ban'],
    'mobile-hospital': verbs['mobile-hospital'],
    'special-orders': verbs['special-orders'],
    curfew: verbs.curfew,
    ...spells,
  },
  details: {
    pawn: (name) => `Figur: ${name}`,
    to: (name) => `an ${name}`,
    from: (city) => `aus ${city}`,
    pay: (name) => `bezahlt mit ${name}`,
    remove: (colour) => `entfernt ${colour}`,
  },
  facts,
  refusals,
  misspellings,
  reasons,
  aims,
  denials,
  notOverdue: (name, at) =>
    `${name} ist noch nicht überfällig${at ? `, sondern erst ${at}` : ''}. Bis dahin kann niemand sonst den Zug oder den Platz weitergeben.`,
  receipts,
  commands,
  picture,
  help: { topics: helpTopics, more: 'Weitere Hilfe …' },
  more: 'Mehr zu diesem Spiel:',
  people: { bot: 'Bot', nobody: 'Freier Platz', nameless: 'Ehemaliges Mitglied' },
  story: {
    infected: 'Infiziert',
    outbreaks: (count, names) => `${count === 1 ? 'Ausbruch' : outbreakCount(count)} in ${and(names)}.`,
    discarded,
    playedBy: (names) => `Gespielt von ${and(names)}.`,
    viaPlan: 'Nach einem Vorschlag.',
    why: (because) => `Warum: ${capital(because.join('; '))}.`,
    refused: (number, step, reason) => `Schritt ${number} (${step}) wurde abgelehnt: ${reason}`,
    game: (number) => `Spiel ${number}`,
    waiting: (wait, name) => `Das Spiel ist nicht vorbei: ${waits[wait](name)}.`,
  },
  status: {
    cubes,
    noCards: 'keine Karten',
    station: 'Labor',
    stored: (name) => `${name} (gesichert)`,
    samples: (kept) => `Proben: ${list(kept)}`,
    roleIn: (role, city) => `${role} in ${city}`,
    cures: 'Karten fürs Gegenmittel',
    cured: 'geheilt',
    eradicated: 'ausgerottet',
    heap: (what, where) => `${what} in ${where}`,
    cityCount: (count) => `${count} Städten`,
    tracks: (turns, rate, supply, stations) =>
      `Noch ${turnCount(turns)} · Infektionsrate ${rate} · Würfel übrig: ${supply} · Labore: ${list(stations) || 'keine'}`,
    strain: (colour) => `virulenter Stamm (${colours[colour]})`,
    inForce: (names) => `In Kraft: ${list(names)}`,
    warnOutbreaks: (left) =>
      left === 1 ? 'Beim nächsten Ausbruch verliert ihr' : `Noch ${left} Ausbrüche, dann verliert ihr`,
    warnCubes: (left, colour) =>
      left === 0 ? `Kein ${hued(colour, 'er')} Würfel mehr` : `Nur noch ${cubeCount(left, colour)}`,
    warnTurns: (left) => (left <= 1 ? 'Das ist der letzte Zug' : `Nur noch ${left} Züge`),
  },
  turn: {
    yours: (name) => `${name}, du bist dran`,
    alone: 'Du bist dran',
    theirs: (name) => `${name} ist dran`,
    outbreaks: (count, limit) => `Ausbrüche ${count}/${limit}`,
    atThree: (names) =>
      `3 Würfel in ${and(names.length > 4 ? [...names.slice(0, 3), `${names.length - 3} weiteren Städten`] : names)}`,
    title: (number) => `Zug ${number}`,
    goal: 'Heilt alle Seuchen: Bringt dafür genug Karten einer Farbe in ein Labor. Behandelt Städte mit 3 Würfeln, sonst droht ein Ausbruch. Die Regeln: **Mehr → Hilfe**.',
    canCure: (colour) => `Du hast die Karten für das ${cure(colour)}.`,
    setUp: 'Aufbau',
    seedHash: (hash) => `Die Karten sind fest gemischt. SHA-256 des Startwerts: ${hash}`,
    nextInfections: (cards) => `Zu Zugbeginn oben auf dem Infektionsstapel: ${list(cards.map(card))}`,
  },
  waiting: {
    actions: (left) => (left > 0 ? `Noch ${actions(left)}.` : 'Keine Aktion mehr: Beende den Zug.'),
    discard: (count, hasEvent) =>
      `Über dem Handlimit: Wirf ${cardCount(count)} ab${hasEvent ? ' oder spiel ein Ereignis' : ''}.`,
    order: (cards) => `Sortiere die nächsten Infektionskarten: ${list(cards)}.`,
    resolve: (cards) => `Wähle, was zuerst kommt: ${or(cards)}.`,
    consent: (name, plan) => `${name} bittet um deine Zustimmung: ${plan}.`,
    window: {
      intensify: 'Ein Ereignis spielen, bevor die Infektionsablage wieder oben auf den Stapel kommt?',
      draw: 'Ein Ereignis spielen, bevor die zweite Karte wirkt?',
      infection: 'Ein Ereignis spielen, bevor die nächste Infektionskarte kommt?',
    },
    stake(atRisk, among, names, isReshuffle) {
      const kind = isReshuffle ? 'neu gemischten' : 'möglichen';
      if (among === 1)
        return `In der einzigen ${kind} Stadt gäbe es ${atRisk > 0 ? `einen Ausbruch: ${list(names)}` : 'keinen Ausbruch'}.`;
      return atRisk === 0
        ? `In keiner der ${among} ${kind} Städte gäbe es einen Ausbruch.`
        : `In ${atRisk} der ${among} ${kind} Städte gäbe es einen Ausbruch: ${list(names)}.`;
    },
    windowCloses: (time) => `Ohne Antwort geht es ${time} weiter.`,
    consentCloses: (time) => `Ohne Antwort gilt das ${time} als abgelehnt.`,
    overdueAt: (time) => `Fällig ${time}.`,
    overdueSince: (time: string): string => `Wurde ${time} überfällig: Jemand aus dem Team kann einspringen.`,
    paused: {
      asked: (time) => `Das Spiel wurde ${time} pausiert. Wer mitspielt, kann es fortsetzen.`,
      unreachable: (time) =>
        `Das Spiel wurde ${time} pausiert, weil der Bot diesen Kanal nicht erreichen konnte. Wer mitspielt, kann es fortsetzen.`,
      deserted: (time) =>
        `Das Spiel wurde ${time} pausiert, weil kein Mensch mehr gespielt hat. Wer mitspielt, kann es fortsetzen.`,
      parked: (time) =>
        `Nach 30 Tagen Stillstand wurde das Spiel ${time} geparkt. Wer mitspielt, kann es fortsetzen, und mit \`/game abandon\` dürfen es alle wegräumen.`,
    },
  },
  call: {
    reminder: 'der Tisch wartet auf dich.',
    nudge: 'dein Zug ist noch nicht beendet.',
    allowed: 'das wurde erlaubt, du bist wieder dran.',
    denied: 'dafür gab es keine Zustimmung, du bist wieder dran.',
    overdue: (name) => `${name} ist überfällig. Kann jemand von euch einspringen?`,
    vacant: (role: string): string => `Der Platz mit der Rolle ${role} ist leer. Kann jemand von euch einspringen?`,
    'cover-wanted': (name) => `${name} bittet darum, dass jemand von euch diesen Zug übernimmt.`,
    direct: (channel) => `Dein Pandemie-Spiel in ${channel} braucht dich.`,
  },
  offer: {
    toPerson: (name, role) => `${name}, übernimmst du die Rolle ${role}?`,
    toAnyone: (role) => `Der Platz mit der Rolle ${role} ist zu haben. Wer mag, kann ihn übernehmen.`,
    vacant: (role) =>
      `Der Platz mit der Rolle ${role} ist frei geworden. Wer mag, kann ihn übernehmen. Bis dahin darf das Team einspringen.`,
    whichSeat: 'Welcher Platz soll an jemand anderen gehen?',
  },
  abandon: {
    question: 'Dieses Spiel aufgeben? Es zählt als Niederlage.',
    vote: 'Dieses Spiel aufgeben? Es würde als Niederlage zählen.',
    tally: (yes, no) => `Dafür: ${list(yes) || 'niemand'} · Dagegen: ${list(no) || 'niemand'}`,
    closes: (time) => `Die Abstimmung endet ${time}. Dann zählt nur, wer geantwortet hat.`,
  },
  lobby: {
    title: (taken, most) => `Pandemie · ${taken} von ${most} Plätzen besetzt`,
    next: (canStart, closes) =>
      `${canStart ? 'Wer mitspielt, kann starten.' : 'Warte auf Mitspielende oder starte allein.'} Ein Übungsspiel gibt es mit \`/tutorial\` in einem freien Kanal. Diese Lobby schließt ${closes}.`,
    pickRole: 'Wähle deine Rolle',
    alone: 'Ein Spiel braucht zwei Plätze. Du kannst auf jemanden warten oder gleich loslegen:',
    started: (level, seats) => `**Pandemie** · ${level} · ${list(seats)}`,
    closed: 'Diese Lobby ist geschlossen. `/join` eröffnet eine neue.',
  },
  settings: {
    title: 'Einstellungen',
    names: settingNames,
    changeRules: 'Regeln ändern …',
    changeTable: 'Ablauf am Tisch ändern …',
  },
  values: {
    level: { beginner: 'Einstieg', normal: 'Normal', hard: 'Schwer', legendary: 'Legendär' },
    edition: { base: 'Grundspiel', brink: 'Auf Messers Schneide' },
    mutation: { off: 'aus', on: 'an' },
    virulent: { off: 'aus', on: 'an' },
    roles: { random: 'auslosen', pick: 'wählen' },
    pace: { day: 'über den Tag', live: 'live', slow: 'gemächlich' },
    interrupts: { smart: 'bei Bedarf', always: 'immer' },
    consent: { trust: 'vertrauen', ask: 'fragen' },
    votes: { advise: 'beratend', majority: 'Mehrheit', crowd: 'Publikum' },
    overdue: { wait: 'warten', 'top-plan': 'bester Plan', bot: 'Bot' },
  },
  valueNotes: {
    level: {
      beginner: '4 Epidemien · 1 Punkt',
      normal: '5 Epidemien · 4 Punkte',
      hard: '6 Epidemien · 16 Punkte',
      legendary: '7 Epidemien · 64 Punkte',
    },
    edition: { base: '7 Rollen, 5 Ereignisse, bis zu 4 Plätze', brink: '13 Rollen, 13 Ereignisse, bis zu 5 Plätze' },
    mutation: { off: 'Vier Seuchen', on: 'Eine fünfte Seuche: Violett' },
    virulent: { off: 'Gewöhnliche Epidemien', on: 'Jede Epidemie verschlimmert eine Seuche' },
    roles: { random: 'Beim Start ausgelost', pick: 'In der Lobby gewählt' },
    pace: {
      day: '8 Stunden für einen Zug, 30 Minuten für ein Ereignis',
      live: '10 Minuten für einen Zug, 1 für ein Ereignis',
      slow: '3 Tage für einen Zug, 8 Stunden für ein Ereignis',
    },
    interrupts: {
      smart: 'Nur für Ereignisse anhalten, wenn sich die Lage geändert hat',
      always: 'Immer anhalten, wenn ein Ereignis spielbar ist',
    },
    consent: { trust: 'Das Team darf deine Figur bewegen und Karten weitergeben', ask: 'Es wird vorher gefragt' },
    votes: {
      advise: 'Wer am Zug ist, entscheidet',
      majority: 'Ein Plan wird gespielt, sobald die meisten dafür sind',
      crowd: 'Der ganze Kanal schlägt vor und stimmt ab',
    },
    overdue: {
      wait: 'Warten, bis jemand einspringt',
      'top-plan': 'Den Plan mit den meisten Stimmen spielen',
      bot: 'Der Bot spielt den Zug',
    },
  },
  travel: {
    prompt: 'Reisen nach …',
    elsewhere: 'Woandershin …',
    elsewhereOrOthers: 'Woandershin oder andere Figur …',
    noActions: 'Keine Aktion mehr',
    cannotLeave: 'Diese Figur kann gerade nicht weg',
    actions,
    spends: (name) => `kostet ${name}`,
    ways: (count) => `${count} Wege dorthin`,
    movePawn: (name) => `${name} bewegen`,
    whereTo: (name, city) => `Wohin soll ${name} von ${city} aus?`,
    whichWay: (city) => `Wie willst du nach ${city} kommen?`,
    pickWay: 'Weg wählen …',
    nearestStation: (city, count) => `Das nächste Labor steht in ${card(city)}, ${actions(count)} entfernt.`,
    byRoad: (needed, left) =>
      `Du kannst mit ${actions(needed)} hinfahren${needed > left ? `, hast aber ${left > 0 ? `nur noch ${left}` : 'keine mehr'}` : ''}.`,
  },
  steps: {
    ask: {
      city: 'Welche Stadt?',
      colour: 'Welche Farbe?',
      card: 'Welche Karte?',
      cards: 'Welche Karte?',
      pawn: 'Welche Figur?',
      to: 'Für wen?',
      from: 'Alle sechs Labore stehen. Welches wird verlegt?',
      pay: 'Mit welcher Karte bezahlst du?',
      remove: 'Welcher Würfel kommt weg?',
      samples: 'Mit Proben?',
      role: 'Welche Rolle?',
      first: 'Was kommt zuerst?',
      cubes: 'Welcher Würfel kommt weg?',
      cities: 'Welche Stadt verliert einen Würfel?',
      scar: 'Welche Narbe?',
      structure: 'Welches Bauwerk?',
    },
    done: 'Das ist alles',
    discard: 'Abwerfen …',
    everyAction: 'Alle Aktionen, die gerade möglich sind:',
    samples: (count) => (count === 0 ? 'ohne Proben' : some(count, 'Probe', 'Proben')),
    citiesOf: (colour) => `${capital(hued(colour, 'e'))} Städte …`,
    pickCards: (count) => `Wähle ${cardCount(count)} zum Abgeben.`,
    pickNext: (place) => (place === 1 ? 'Welche Karte kommt zuerst?' : `Welche Karte kommt an ${place}. Stelle?`),
    breaksSet: (colour) => `⚠️ Fehlt dann beim ${cure(colour)}`,
    warnSet: (colour) => `⚠️ Danach reichen die Karten nicht mehr für das ${hued(colour, 'e')} Gegenmittel.`,
    cancelled: 'Es hat sich nichts geändert.',
    whichMove: 'Was davon meinst du?',
    wouldWork: (moves) => `Jetzt möglich: ${moves.join('; ')}.`,
    shareRule: 'Weitergeben lässt sich nur die Karte der Stadt, in der ihr beide steht.',
    noAbility: (role, line) => `Die Rolle ${role} hat gerade keine eigene Aktion. ${line}`,
  },
  events: {
    none: 'Du hast keine Ereigniskarte.',
    notNow: '(gerade nicht möglich)',
    heldByOthers: (cards) => `-# Die anderen haben: ${list(cards)}`,
    watching: (isOn) =>
      isOn ? 'Du wirst in diesem Zug vor jeder Infektionskarte gefragt.' : 'Du wirst nur wie üblich gefragt.',
  },
  piles: {
    infection: (count) => `Abgelegte Infektionskarten (${count})`,
    player: (count) => `Abgelegte Spielerkarten (${count})`,
    removed: (cards) => `Aus dem Spiel: ${cards}`,
    decks: (cards, epidemics, rate) =>
      `Der Nachziehstapel hat ${cardCount(cards)}, darunter ${some(epidemics, 'Epidemie', 'Epidemien')}. Die Infektionsrate liegt bei ${rate}.`,
  },
  risk: {
    title: 'Risiken für den Rest dieses Zuges',
    epidemic: (chance) => `Epidemie beim nächsten Nachziehen: **${percent(chance)}**`,
    outbreak: (chance) => `Mindestens ein Ausbruch: **${percent(chance)}**`,
    worstChain: (city, count) => `Schlimmste Kette: ${outbreakCount(count)}, ausgehend von ${card(city)}`,
    endangered: (chances) => `So wahrscheinlich werden die Städte mit 3 Würfeln gezogen: ${list(chances)}`,
    bySpread: '(nur durch einen Ausbruch nebenan)',
    layers: 'Oben auf dem Infektionsstapel, oberste Schicht zuerst',
    noLayers: 'Oben auf dem Infektionsstapel liegt keine bekannte Karte.',
    cure: (colour, left, needed, isPossible) =>
      `${cure(colour)}: braucht ${cardCount(needed)}, noch ${left} im Spiel${isPossible ? '' : ' · **zu wenige**'}`,
    basis: 'Nur aus offenen Informationen berechnet, falls niemand mehr etwas tut.',
  },
  proposal: {
    title: (by, seat, turn) => `Vorschlag von ${by} für ${seat}, Zug ${turn}`,
    aim: (by, aim) => `${by} schlägt vor: ${aim}`,
    result: (left, before, after) =>
      `${left > 0 ? `Noch ${actions(left)}` : 'Keine Aktion übrig'}; Ausbruchsrisiko ${percent(before)} → ${percent(after)}`,
    wins: 'Damit ist das Spiel gewonnen.',
    proposedBy: (people) => `von ${people} Leuten vorgeschlagen`,
    merged: 'Dasselbe wurde schon vorgeschlagen, dein Vorschlag geht darin auf. Gib ihm dein 👍.',
    notThisTurn: 'Das klappt in diesem Zug nicht und bleibt eine Runde lang offen.',
    playsItself: 'Der Plan läuft von selbst ab, wenn keine Epidemie und kein Ausbruch dazwischenkommt.',
    majority: 'Der Plan wird gespielt, sobald die meisten am Tisch dafür sind.',
    holdersChoice: 'Die Einzelheiten entscheidet, wer die Karte hat. Der Vorschlag bleibt eine Runde lang offen.',
    impossible: (reason) => `Überholt: ${reason}`,
    pollCloses: (time) => `Die Abstimmung endet ${time}.`,
    illegal: (number, reason) => `Überholt ab Schritt ${number}: ${reason}`,
    closed: {
      played: '✅ Gespielt.',
      withdrawn: 'Zurückgezogen.',
      met: '✅ Erreicht.',
      expired: 'Überholt: Die Zeit dafür ist vorbei.',
      outvoted: 'Überholt: Ein anderer Plan wurde gespielt.',
      changed: 'Überholt: Die Schritte fänden jetzt woanders statt.',
      disturbed: 'Überholt: Eine Epidemie oder ein Ausbruch kam dazwischen.',
      denied: 'Nicht gespielt: Die Zustimmung fehlte.',
    },
  },
  draft: {
    forTurn: (name, turn) => `Plan für ${name}, Zug ${turn}`,
    whose: 'Für wessen Zug?',
    empty:
      'Mach die Schritte wie in einem Zug. Gespielt wird nichts, und die anderen sehen den Plan erst, wenn du ihn sendest.',
    hintCounts: 'Mit einem Tipp zählt dieses Spiel in `/stats` getrennt.',
    noHint: 'Tipps gibt es nur für die Aktionen eines Zuges.',
    aimIntro: 'Ein Ziel sagt, was erreicht werden soll. Klappt es in diesem Zug, werden die Schritte ergänzt.',
    aimKind: 'Was für ein Ziel?',
    aimMeeting: 'Oder ein Treffen für ein Gegenmittel …',
    fromWhom: 'Wer gibt die Karte?',
    aimKinds: {
      go: 'Eine Figur in eine Stadt bringen',
      meet: 'Eine Figur zu einer anderen bringen',
      treat: 'In einer Stadt behandeln',
      build: 'In einer Stadt bauen',
      pass: 'Eine Karte oder Farbe weitergeben',
      cure: 'Ein Gegenmittel finden',
      event: 'Ein Ereignis spielen',
    },
  },
  end: {
    title: { won: '🎉 Ihr habt gewonnen!', lost: 'Die Welt ist verloren', abandoned: 'Das Spiel wurde aufgegeben' },
    after: (turns, outbreaks, cures) => `${turnCount(turns)}, ${cures} Gegenmittel, ${outbreakCount(outbreaks)}.`,
    deeds(done) {
      const parts = [
        done.cures.length > 0 && `${and(done.cures.map((colour) => colours[colour]))} geheilt`,
        done.cubes > 0 && `${done.cubes} Würfel entfernt`,
        done.stations > 0 && `${some(done.stations, 'Labor', 'Labore')} gebaut`,
        done.shared > 0 && `${cardCount(done.shared)} getauscht`,
        done.events > 0 && `${some(done.events, 'Ereignis', 'Ereignisse')} gespielt`,
      ];
      return list(parts.filter((part) => part !== false));
    },
    points: {
      ranked: (points) => (points > 0 ? `Je ${pointCount(points)}.` : 'Diesmal gibt es keine Punkte.'),
      assisted: (points) =>
        `${points > 0 ? `Je ${pointCount(points)}` : 'Keine Punkte'}, wegen der Hilfe des Bots getrennt gezählt.`,
      unscored: () => 'Diese Verteilung wurde schon einmal gespielt und zählt deshalb nicht.',
    },
    seed: (seed) => `Startwert: \`${seed}\``,
  },
  exported: (isOver) =>
    isOver
      ? 'Das ganze Spiel. `pandemic-bot replay` spielt es nach.'
      : 'Das bisherige Spiel. Sein Startwert bleibt bis zum Ende geheim, deshalb lässt es sich noch nicht nachspielen.',
  tutorial: {
    move: 'Du spielst beide Figuren. Drei Seuchen sind geheilt; heile **Blau**, und du gewinnst. Ein vierter Würfel in einer Stadt ist ein Ausbruch, beim achten verlierst du. Chicago hat schon 3: Öffne **Reisen nach …** und wähle **Chicago**.',
    treat: 'Drück **Blau behandeln**. Die meisten Rollen entfernen pro Aktion einen Würfel, der Arzt gleich alle.',
    meet: 'Die Wissenschaftlerin sammelt blaue Karten. Eine Karte lässt sich nur in ihrer eigenen Stadt weitergeben, also bring deine nach **Washington**.',
    end: 'Drück **Zug beenden**: Du ziehst zwei Karten, dann werden zwei Städte infiziert. Bis dahin nimmt **Rückgängig** Schritte zurück.',
    follow:
      'Jetzt bist du die Wissenschaftlerin, die mit 4 Karten einer Farbe heilt. Reise nach **Washington**, wo der Arzt wartet.',
    take: 'Drück **Nehmen**, um die Karte Washington zu bekommen.',
    station: 'Gegenmittel entstehen im Forschungslabor. Reise nach **Atlanta**, dort steht eins.',
    short: 'Das Gegenmittel braucht 4 blaue Karten, die hast du noch nicht. Drück **Zug beenden**, um nachzuziehen.',
    ready: 'Die Wissenschaftlerin hat jetzt die 4 blauen Karten. Aktionen dürfen verfallen: Drück **Zug beenden**.',
    window:
      'Eine **Epidemie** hat eine neue Stadt gefüllt, und die bisher infizierten Städte kommen gleich wieder dran. Spiel **Ruhige Nacht**, um das zu überspringen, oder drück **Passen**.',
    fly: 'Ferne Städte erreichst du mit ihrer Karte. Wähle **Lima** unter **Reisen nach …**: Eine geheilte Seuche verschwindet, sobald der Arzt ankommt.',
    cure: 'Du hast die Karten und ein Labor. Drück **Heilen**.',
    discard: 'Auf die Hand passen 7 Karten. Wirf eine ab, die nicht blau ist.',
    free: 'Bring 4 blaue Karten auf die Hand der Wissenschaftlerin und heile in einem Labor. **Mehr → Tipp** schlägt einen Weg vor.',
    done: 'Das ist schon das ganze Spiel: behandeln, sammeln, heilen. Ein echtes beginnt ohne Gegenmittel. Spiel es mit Freunden oder mit dem Bot.',
  },
  games: {
    none: 'Du spielst gerade nirgends mit. Mit `/join` nimmst du in einem Kanal Platz.',
    lobby: 'in der Lobby',
    paused: 'pausiert',
    yours: 'wartet auf dich',
    theirs: (names) => `wartet auf ${and(names) || 'jemanden'}`,
    due: (time) => `fällig ${time}`,
  },
  stats: {
    none: 'Noch kein gewertetes Spiel auf diesem Server.',
    score: ({ games, wins, points }) =>
      `${some(games, 'Spiel', 'Spiele')}, ${some(wins, 'Sieg', 'Siege')}, ${pointCount(points)}`,
    streak: (now, best) => `Siegesserie: ${now} (Rekord: ${best})`,
    byLevel: (scores) => `Siege nach Schwierigkeit: ${list(scores)}`,
    byRole: (scores) => `Siege nach Rolle: ${list(scores)}`,
    assisted: (score) => `Mit Bot oder Tipp: ${score}`,
    leaders: 'Rangliste',
    leader: (name, points, wins) => `${name} · ${pointCount(points)} · ${some(wins, 'Sieg', 'Siege')}`,
  },
  me: {
    title: 'Deine Vorlieben, für alle Tische',
    offer:
      'Wähle die Zeit, die deine Uhr gerade zeigt, dann wirst du von 23 bis 8 Uhr nicht angepingt. Unter `/me` gibt es alle Zeitzonen und andere Ruhezeiten.',
    pickZone: 'Deine Zeitzone …',
    change: 'Etwas ändern …',
    zone: (zone) => `Zeitzone: ${zone ?? 'nicht festgelegt'}`,
    quiet: (hours, hasZone) =>
      `Ruhezeit: ${hours ?? 'aus'}${hours && !hasZone ? ' (sobald deine Zeitzone festgelegt ist)' : ''}`,
    typeMore: 'Für andere Zeitzonen oder Ruhezeiten: `/me zone:Wien quiet:22-7`',
    badHours: (typed) => `„${typed}“ ist keine Zeitspanne. Versuch es mit \`22-7\`, \`22:30 bis 7 Uhr\` oder \`aus\`.`,
    longHours: (span, most) =>
      `${span} ist länger als die möglichen ${most} Stunden Ruhezeit. Für zehn Uhr abends schreibst du \`22\`.`,
    names: {
      consent: 'Zustimmung',
      events: 'Nach meinen Ereignissen fragen',
      asleep: 'Meine Ereignisse in der Ruhezeit',
      cover: 'Andere dürfen einspringen',
      dms: 'Direktnachrichten',
    },
    values: {
      consent: { table: 'wie am Tisch eingestellt', trust: 'ohne mich zu fragen', ask: 'mich vorher fragen' },
      events: { table: 'wie am Tisch eingestellt', always: 'bei jeder Gelegenheit' },
      asleep: { table: 'je nach Zustimmung', 'hand-over': 'wer am Zug ist, entscheidet', pass: 'passen' },
      cover: { overdue: 'sobald ich überfällig bin', 'any-time': 'jederzeit' },
      dms: { off: 'aus', on: 'an' },
    },
    forgetQuestion:
      'Das löscht deine Vorlieben, Namen und Ergebnisse auf allen Servern und räumt deine Plätze. Die Spiele gehen ohne dich weiter. Es lässt sich nicht rückgängig machen.',
    forgotten: 'Über dich ist nichts mehr gespeichert.',
  },
  typing: {
    verbs: {
      drive: ['fahre', 'fahr', 'Fahrt', 'Fähre'],
      direct: ['fliege', 'flieg', 'fliegen', 'Flug'],
      meet: ['triff', 'treffe', 'treffen'],
      treat: ['behandle', 'behandele'],
      build: ['baue', 'bau', 'bauen', 'baue Labor', 'baue Forschungslabor', 'errichte', 'errichten', 'errichte Labor'],
      give: ['gib', 'gebe', 'teile'],
      take: ['nimm', 'nehme'],
      cure: ['heile', 'Gegenmittel', 'Heilmittel'],
      store: ['sichere', 'sichern'],
      retrieve: ['hole', 'hol'],
      sample: ['Probe', 'nimm Probe'],
      end: ['Ende', 'fertig', 'beende', 'beenden', 'beende Zug'],
      discard: ['wirf'],
      continue: ['passe'],
    },
    openers: {
      drive: 'fahre nach',
      direct: 'fliege nach',
      treat: 'behandle',
      give: 'gib',
      take: 'nimm',
      cure: 'heile',
      erect: 'baue',
    },
    trip: (city) => `gehe nach ${card(city)}`,
    separators: ['dann', 'danach'],
    go: ['gehe', 'geh', 'gehen', 'reise', 'ziehe', 'zieh', 'bewege'],
    aim: ['ziel'],
    filler: 'spiele spiel nach zu zum zur an ab der die das den dem ein eine mit und von aus für'.split(' '),
    off: ['aus', 'keine', 'nein', 'nie'],
    ambiguous: (typed, names) => `„${typed}“ kann ${or(names)} heißen. Es hat sich nichts geändert.`,
    unknown: (typed, names) => `„${typed}“ passt hier nicht. Meintest du ${or(names)}? Es hat sich nichts geändert.`,
    extra: (typed, step) => `„${typed}“ passt nicht zu „${step}“.`,
    planFails: (number, step, reason) => `Schritt ${number} (${step}) geht nicht: ${reason}`,
    notAnAim:
      'Ein Ziel sieht so aus: `gehe nach Lima`, `behandle Kairo`, `baue in Delhi`, `Ziel heile Blau` oder `Ziel gib Paris an Arzt`.',
    outOfReach: (aim) =>
      `„${aim}“ ist mit den übrigen Aktionen nicht zu schaffen. Für sich allein kannst du es als Ziel vorschlagen.`,
  },
  trouble: {
    tooFast: (time) =>
      `Das war schneller, als dieser Bot erlaubt, deshalb hat sich nichts geändert. Versuch es ${time} noch einmal.`,
    inDm: 'Gespielt wird in den Kanälen eines Servers. Nutze diesen Befehl dort.',
    unknown:
      'Diesen Knopf oder Befehl kennt der Bot nicht, deshalb hat sich nichts geändert. `/board` zeigt die aktuellen Knöpfe.',
    notSaved:
      'Der Bot konnte nicht in seine Datenbank schreiben, deshalb wurde nichts gespeichert. Versuch es gleich noch einmal.',
    newer:
      'Dieser Tisch wurde von einer neueren Version des Bots gespeichert und bleibt, wie er ist. Wer den Bot betreibt, muss ihn aktualisieren.',
    damaged:
      'Der Spielstand dieses Tisches ist nicht lesbar und bleibt, wie er ist. Wer den Bot betreibt, kann ihn wiederherstellen. Oder ihr spielt in einem anderen Kanal.',
    failed: 'Im Bot ist etwas schiefgegangen. `/board` zeigt, wie das Spiel steht.',
    permissions: (names) =>
      `Dem Bot ${names.length === 1 ? 'fehlt in diesem Kanal die Berechtigung' : 'fehlen in diesem Kanal die Berechtigungen'} ${and(names.map((name) => `„${name}“`))}. Wer den Kanal verwaltet, kann sie erteilen. Versuch es danach noch einmal.`,
  },
  permissions: {
    ViewChannel: 'Kanal anzeigen',
    SendMessages: 'Nachrichten senden',
    SendMessagesInThreads: 'Nachrichten in Threads senden',
    AttachFiles: 'Dateien anhängen',
    ReadMessageHistory: 'Nachrichtenverlauf anzeigen',
    AddReactions: 'Reaktionen hinzufügen',
  },
  buttons: {
    join: 'Mitspielen',
    leave: 'Aufstehen',
    start: 'Starten',
    settings: 'Einstellungen',
    addBot: 'Bot dazu',
    removeBot: 'Bot entfernen',
    playBoth: 'Beide Plätze spielen',
    playWithBot: 'Mit dem Bot spielen',
    treat: (colour, count) => `${colours[colour]} behandeln · ${count}`,
    share: { give: 'Karte geben …', take: 'Karte nehmen …' },
    realGame: 'Echtes Spiel eröffnen',
    howToPlay: 'Anleitung',
    nothingHere: 'Hier keine weitere Aktion',
    moreActions: 'Mehr Aktionen …',
    undo: 'Rückgängig',
    endTurn: 'Zug beenden',
    events: 'Ereignisse',
    propose: 'Planen',
    risk: 'Risiko',
    piles: 'Ablagen',
    more: 'Mehr',
    confirm: 'Bestätigen',
    cancel: 'Abbrechen',
    keepOrder: 'Reihenfolge lassen',
    startOver: 'Von vorn',
    watch: 'Diesmal vor Infektionen fragen',
    unwatch: 'Diesmal nicht fragen',
    pass: 'Passen',
    handOver: 'Wer dran ist, entscheidet',
    moreTime: 'Mehr Zeit',
    allow: 'Erlauben',
    allowTurn: 'Für diesen Zug erlauben',
    deny: 'Ablehnen',
    withdraw: 'Zurückziehen',
    pause: 'Pausieren',
    resume: 'Fortsetzen',
    cover: 'Einspringen',
    askCover: 'Um Vertretung bitten',
    coverOrAsk: 'Vertretung',
    offerSeat: 'Platz weitergeben',
    takeSeat: 'Platz übernehmen',
    keepSeat: 'Platz behalten',
    giveToBot: 'Dem Bot geben',
    abandon: 'Aufgeben',
    playOn: 'Weiterspielen',
    board: 'Spielplan',
    closeUp: 'Nahansicht',
    history: 'Verlauf',
    earlier: 'Früher',
    latest: 'Neueste',
    hint: 'Tipp',
    everyAction: 'Alle Aktionen',
    help: 'Hilfe',
    me: 'Vorlieben',
    export: 'Als Datei',
    forget: 'Meine Daten löschen',
    playPlan: 'Plan spielen',
    post: 'Senden',
    postAuto: 'Senden und ablaufen lassen',
    aim: 'Lieber ein Ziel …',
    proposeHint: (number) => `Plan ${number} vorschlagen`,
    rematch: 'Neue Partie',
    retry: 'Gleiche Karten noch mal',
  },
};
