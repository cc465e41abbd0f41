import type { Region, Scar, Spell, Structure, Upgrade } from '../../engine/index.js';
import type { Words } from '../words.js';

// The names of cities, roles and cards, and what each does.

export const cities: Words['cities'] = {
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

export const colours: Words['colours'] = {
  blue: 'Blau',
  yellow: 'Gelb',
  black: 'Schwarz',
  red: 'Rot',
  purple: 'Violett',
};

export const roles: Words['roles'] = {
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
  cook: 'Köchin',
  driller: 'Bohrmeister',
};

export const roleLines: Words['roleLines'] = {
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
  cook: 'In ihrer Stadt landet kein Würfel. Behandeln entfernt zwei Würfel.',
  driller: 'Dichtet ein Leck bei der Ankunft ab, auch wenn dort Würfel liegen. Behält beim Direktflug die Karte.',
};

export const verbs: Words['verbs'] = {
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

export const eventLines: Words['eventLines'] = {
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

export const scars: Record<Scar, string> = {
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

export const scarLines: Record<Scar, string> = {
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

export const upgrades: Record<Upgrade, string> = {
  apprentice: 'Gesellenbrief',
  'archive-access': 'Archivzugang',
  'early-riser': 'Früh auf den Beinen',
  'good-neighbour': 'Gute Nachbarschaft',
  'local-connections': 'Kontakte vor Ort',
  pilot: 'Flugschein',
  'press-pass': 'Presseausweis',
  scrounger: 'Organisationstalent',
  'second-wind': 'Zweite Luft',
  'thick-skin': 'Dickes Fell',
  triage: 'Notfallblick',
};

export const upgradeLines: Record<Upgrade, string> = {
  apprentice: 'Baut alles außer Laboren ohne Karte.',
  'archive-access': 'Darf eine Karte mehr halten.',
  'early-riser': 'Eine Aktion mehr, wenn der Zug in einem Labor beginnt.',
  'good-neighbour': 'Wo diese Figur steht, erhöht ein Ausbruch die Panik nicht.',
  'local-connections': 'Darf einmal pro Zug in einer Nachbarstadt behandeln.',
  pilot: 'Behält beim Direktflug die Karte.',
  'press-pass': 'Darf trotz Panik in jede Stadt hinein- und aus ihr herausfliegen.',
  scrounger: 'Behält beim Bauen die Karte.',
  'second-wind': 'Ab dem fünften Ausbruch eine Aktion mehr pro Zug.',
  'thick-skin': 'Bekommt keine Narben mehr, geht in einer fallenden Stadt aber trotzdem verloren.',
  triage: 'Behandeln entfernt zwei Würfel, wo drei der Farbe liegen.',
};

export const structures: Record<Structure, string> = {
  clinic: 'Klinik',
  'radio-mast': 'Funkmast',
  oven: 'Backofen',
};

export const structureLines: Record<Structure, string> = {
  clinic: 'Ihre Stadt verliert nach jedem Zug einen Würfel.',
  'radio-mast': 'In seiner Stadt darf jede Stadtkarte weitergegeben werden.',
  oven: 'Seine vollste Nachbarstadt verliert nach jedem Zug einen Würfel.',
};

export const spells: Record<Spell, string> = {
  'cold-snap': 'Kälteeinbruch',
  heatwave: 'Hitzewelle',
  rally: 'Rückenwind',
  shortage: 'Personalmangel',
  storm: 'Sturm',
};

export const spellLines: Record<Spell, string> = {
  'cold-snap': 'eine Infektionskarte weniger pro Zug',
  heatwave: 'eine Infektionskarte mehr pro Zug',
  rally: 'eine Aktion mehr pro Zug',
  shortage: 'eine Aktion weniger pro Zug',
  storm: 'keine Direkt- und Charterflüge',
};

export const adaptations: Words['adaptations'] = { hardy: 'Zäh', seeping: 'Sickernd' };

export const adaptationLines: Words['adaptationLines'] = {
  hardy: 'Weder ihr Gegenmittel noch ein Charakter lässt Behandeln mehr ihrer Würfel entfernen.',
  seeping: 'Ihre Epidemien und Ausbrüche hinterlassen ein Leck in der Stadt.',
};

export const regions: Record<Region, string> = {
  'north-america': 'Nordamerika',
  'south-america': 'Südamerika',
  europe: 'Europa',
  africa: 'Afrika',
  asia: 'Asien',
  'pacific-rim': 'Pazifikraum',
};

export const specialCards: Words['specialCards'] = {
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

export const strainLines: Words['strainLines'] = {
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

export const positiveMutations: Words['positiveMutations'] = {
  1: 'Ihr Gegenmittel braucht kein Labor.',
  2: 'Ihr Gegenmittel kostet keine Aktion und lässt sich wie ein Ereignis auch in fremden Zügen finden.',
  3: 'Ihr Gegenmittel kostet eine Karte weniger.',
  4: 'Behandeln entfernt zwei ihrer Würfel.',
};

export const panicLevels: Words['panicLevels'] = {
  1: 'angespannt',
  2: 'in Aufruhr',
  3: 'in Aufruhr',
  4: 'vor dem Kollaps',
  5: 'gefallen',
};

export const effects: Words['effects'] = {
  'quiet-night': verbs['one-quiet-night'],
  'commercial-travel-ban': verbs['commercial-travel-ban'],
  'mobile-hospital': verbs['mobile-hospital'],
  'special-orders': verbs['special-orders'],
  curfew: verbs.curfew,
  ...spells,
};
