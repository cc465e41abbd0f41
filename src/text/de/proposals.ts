import { isColour } from '../../engine/index.js';
import { list } from '../phrasing.js';
import type { Words } from '../words.js';
import { objective } from './campaign.js';
import { colours } from './cards.js';
import { and } from './grammar.js';
import { actions, card, cure, hued, titled, towns } from './phrases.js';

// Plans, aims and the bot's reasons.

export const reasons: Words['reasons'] = {
  wins: () => 'das gewinnt das Spiel',
  'meets-objective': (it) => `das erfüllt „${objective(it.objective)}“`,
  'nears-objective': (it) => `das ist ein Schritt zu „${objective(it.objective)}“`,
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
  keeps: ({ cards }) => `das Team behält ${and(cards.map(card))} für später`,
  'leaves-better-placed': () => 'das Team steht für die nächsten Züge besser',
  'keeps-meeting': (it, who) => `der Teamplan sieht ein Treffen mit ${who(it.other)} in ${card(it.city)} vor`,
  'puts-off-meeting': ({ city }) => `das Treffen in ${card(city)} muss warten`,
  'gives-up-meeting': ({ city }) => `das kostet ${card(city)}, also fällt das Treffen aus`,
  'sets-back': ({ seat, colour }, who) => `das ist eine ${hued(colour, 'e')} Karte von ${who(seat)} wert`,
  holds: () => 'stehen zu bleiben und die Karten zu behalten ist am besten',
};

export const aims: Words['aims'] = {
  go: ({ pawn, city }, who) => `${who(pawn)} geht nach ${card(city)}`,
  meet: ({ pawn, other }, who) => `${who(pawn)} und ${who(other)} treffen sich`,
  treat: ({ city }) => `In ${card(city)} behandeln`,
  build: ({ city }) => `In ${card(city)} bauen`,
  pass: ({ from, to, what }, who) =>
    `${who(from)} gibt ${isColour(what) ? `eine ${hued(what, 'e')} Karte` : card(what)} an ${who(to)}`,
  cure: ({ colour }) => `${colours[colour]} heilen`,
  event: (it) => `${titled(it.card)} spielen`,
};

export const concerns: Words['concerns'] = {
  cure: ({ colour }) => `${colours[colour]} lässt sich jetzt heilen`,
  set: ({ colour }) => `Er verbraucht eine Karte, die das ${cure(colour)} braucht`,
  threat: ({ city }) => `In ${card(city)} droht jetzt ein Ausbruch`,
  card: ({ city, to }, who) => `mit ${card(city)} käme ${who(to)} jetzt einem Gegenmittel näher`,
  cubes: ({ city }) => `${card(city)} braucht jetzt dringender Hilfe`,
  station: ({ colour }) => `Die Karten für das ${cure(colour)} könnten jetzt ins Labor`,
  outdated: () => 'Ein anderer Zug sieht jetzt stärker aus',
  meeting: ({ city }) => `Er verpasst das Treffen in ${card(city)}`,
};

export const proposal: Words['proposal'] = {
  title: (by, seat, turn) => `Vorschlag von ${by} für ${seat}, Zug ${turn}`,
  ownTitle: (name, turn) => `Plan von ${name} für Zug ${turn}`,
  aim: (by, aim) => `${by} schlägt vor: ${aim}`,
  left: (count) => (count > 0 ? `Noch ${actions(count)}` : 'Keine Aktion übrig'),
  risk: (before, after) => `Ausbruchsrisiko ${before} → ${after}`,
  voters: (up, down) =>
    [up.length > 0 && `Dafür: ${list(up)}`, down.length > 0 && `Dagegen: ${list(down)}`].filter(Boolean).join(' · '),
  several: (count) => `${count} Vorschläge sind offen.`,
  wins: 'Damit ist das Spiel gewonnen.',
  proposedBy: (people) => `von ${people} Leuten vorgeschlagen`,
  merged: 'Dasselbe wurde schon vorgeschlagen, dein Vorschlag geht darin auf. Gib ihm dein 👍.',
  notThisTurn: 'Das klappt in diesem Zug nicht und bleibt offen.',
  playsItself: 'Der Plan läuft von selbst ab, wenn nichts geschieht, was ihn betrifft.',
  wouldWait: (concern) => `Wie die Dinge stehen, müsste der Plan erst bestätigt werden: ${concern}.`,
  heldBack: (concern) => `Der Plan wartet: ${concern}.`,
  needsNewVote: 'Per Abstimmung läuft er erst nach einem neuen 👍.',
  wasHeldBack: (concern) => `Nicht gespielt, der Plan wurde angehalten: ${concern}.`,
  playsItselfStrictly: 'Der Plan läuft von selbst ab, wenn keine Epidemie und kein Ausbruch dazwischenkommt.',
  staysOpen: 'Er lässt Aktionen übrig, der Zug bleibt danach also offen.',
  lapsed: (reason) => `Der Plan ist verfallen: ${reason}`,
  lapsedAt: (number, reason) => `Der Plan ist verfallen. Sein Schritt ${number} ginge nicht: ${reason}`,
  lapses: { changed: 'Die Figuren stehen jetzt anders.', disturbed: 'Eine Epidemie oder ein Ausbruch kam dazwischen.' },
  majority: 'Der Plan wird gespielt, sobald die meisten am Tisch dafür sind.',
  holdersChoice: 'Die Einzelheiten entscheidet, wer die Karte hat. Der Vorschlag bleibt offen.',
  impossible: (reason) => `Überholt: ${reason}`,
  pollOver: 'Der erste Plan mit mehr 👍 als 👎 wird gespielt.',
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
    unanswered: 'Nicht gespielt: Es kam nicht rechtzeitig eine Antwort.',
    denied: 'Nicht gespielt: Die Zustimmung fehlte.',
  },
};

export const draft: Words['draft'] = {
  forTurn: (name, turn) => `Plan für ${name}, Zug ${turn}`,
  whose: 'Für wessen Zug?',
  empty: 'Probier Schritte aus und sende sie dann. Gespielt wird nichts.',
  endIt: 'Nutze alle Aktionen oder hänge **Zug beenden** an, sonst wartet der Zug auf dich.',
  noteButton: 'Notiz …',
  note: { label: 'Notiz', note: 'Sie steht dann beim Plan.', example: 'Bevor es dort ausbricht' },
  hintCounts: 'Mit einem Tipp zählt dieses Spiel in `/stats` getrennt.',
  noHint: 'Tipps gibt es nur für die Aktionen eines Zuges.',
  aimIntro: 'Ein Ziel sagt, was erreicht werden soll. Klappt es in diesem Zug, werden die Schritte ergänzt.',
  aimKind: 'Was für ein Ziel?',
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
};
