import type { Objective } from '../../engine/index.js';
import { isEnd, list } from '../phrasing.js';
import type { Words } from '../words.js';
import { colours, regions } from './cards.js';
import { and, or, some } from './grammar.js';
import { aBuilding, card, hued, huedCards, towns, turnCount } from './phrases.js';

// The campaign around its story, which is in `assets/campaign`.

const diseases = (count: number): string => some(count, 'Seuche', 'Seuchen');

export function objective(it: Objective): string {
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
    case 'seal':
      return `Dichtet ${it.count < it.cities.length ? `${it.count} der Lecks` : it.count > 1 ? 'die Lecks' : 'das Leck'} in ${towns(it.cities)} ab`;
    case 'escort':
      return `Begleitet den Konvoi von ${it.route.filter(isEnd).map(card).join(' nach ')}`;
    case 'hold-out':
      return `Haltet ${some(it.turns, 'Zug', 'Züge')} lang durch`;
  }
}

export const legacy: Words['legacy'] = {
  objectives: (met, needed) => `Aufträge: ${met} erfüllt, ${needed} nötig`,
  mandatory: 'Pflicht',
  toGo: (names) => `Noch offen: ${list(names)}`,
  panic: 'Panik',
  panicAt: (level) => `Panik ${level}`,
  rioting: 'Ab Panik 2: keine Direkt- und Charterflüge, kein Labor.',
  collapsing: 'Ab 4 kostet die Einreise Karten.',
  disease: (colour) => `die ${hued(colour, 'e')} Seuche`,
  pendingScar: 'Narbe noch offen',
  leaks: (cities, turn) => `Lecks in ${and(cities)}, nach Zug ${turn} tropft es wieder`,
  leakRule:
    'Ein Leck bringt nach jedem dritten Zug einen Würfel. Es ist dicht, sobald eine Figur dort steht und kein Würfel dort liegt.',
  convoy: (route, hasMoved) => `Konvoi${hasMoved ? ', rastet bis zum nächsten Zug' : ''}: ${route.join(' → ')}`,
  convoyRule: 'Wer die nächste Verbindung des Konvois fährt, nimmt ihn mit, eine Verbindung pro Zug.',
  links: { open: 'Neue Verbindungen', closed: 'Gesperrte Verbindungen' },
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

export const months = 'Januar Februar März April Mai Juni Juli August September Oktober November Dezember'.split(' ');

export const campaign: Words['campaign'] = {
  month: (month, title, attempt) => `${months[month - 1]}: ${title}${attempt > 1 ? ' (zweiter Versuch)' : ''}`,
  objectives: (needed, all) => (needed < all ? `Erfüllt ${needed} dieser ${all} Aufträge:` : 'Zum Sieg:'),
  mandatory: 'Pflicht',
  arrived: (name, line) => `Neu: **${name}**. ${line}`,
  unlocked: (names) => `Neu bei den Verbesserungen: ${list(names)}`,
  funding: (level) => `Budget ${level} (Zahl der Ereigniskarten)`,
  nextFunding: (level) => `Budget ${level} für die nächste Partie`,
  choices: 'Die Entscheidungen des Teams',
  open: 'noch offen',
  unnamed: (names) => `Noch ohne Namen: ${list(names)}.`,
  inPlaceOf: (name) => `statt ${name}`,
  choose: 'Auswählen …',
  name: 'Benennen …',
  names: { title: 'Namen für den Rest des Jahres', note: 'Was leer bleibt, ändert sich nicht.' },
  ownRules: 'Schwierigkeit, Ausgabe, Herausforderungen und Rollen legt die Kampagne selbst fest.',
  casualRules: 'Schwierigkeit, Ausgabe, Herausforderungen und Rollen gelten nur für Partien außerhalb der Kampagne.',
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
  putAway: (until) => `Die Kampagne ist aufgegeben. Ihr könnt sie zurückholen, bis sie ${until} gelöscht wird.`,
  restore: (month) => `Zurückholen (${months[month - 1]})`,
};
