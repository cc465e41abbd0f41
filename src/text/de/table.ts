import { list } from '../phrasing.js';
import type { Words } from '../words.js';
import { and, some } from './grammar.js';
import { pointCount, settingNames } from './phrases.js';

// Lobbies, seats, settings and a person's own pages.

export const receipts: Words['receipts'] = {
  join: 'Du hast einen Platz.',
  leave: 'Du hast den Tisch verlassen.',
  settings: 'Gespeichert.',
  'new-campaign': 'Die Kampagne hat begonnen. Ihr erster Monat steht unten.',
  choose: 'Gespeichert.',
  name: 'Benannt.',
  'take-side': 'Die Entscheidung gilt. Im Kanal geht die Geschichte weiter.',
  accept: 'Du hast zugestimmt.',
  'abandon-campaign': 'Deine Stimme ist gezählt.',
  restore: 'Die Kampagne ist zurück.',
  admit: 'Beantwortet.',
  'pick-roles': 'Gespeichert.',
  'add-bot': 'Der Bot hat einen Platz.',
  'remove-bot': 'Der Bot ist aufgestanden.',
  start: 'Das Spiel hat begonnen.',
  tutorial: 'Dein Übungsspiel steht unten. Folge der Zeile mit 🎓.',
  'play-on': 'Das Spiel geht im Kanal mit denselben Karten weiter. Es wird nicht gewertet.',
  open: 'Dein Spiel wartet unten.',
  invite: 'Sie sind eingeladen.',
  'ping-role': 'Die Rolle wurde angepingt.',
  share: 'Das Ergebnis ist geteilt.',
  rematch: 'Unten wartet ein neues Spiel.',
  repost: 'Du findest es jetzt ganz unten im Kanal.',
  play: 'Erledigt.',
  undo: 'Zurückgenommen.',
  'end-ahead': 'Dein Zug endet, sobald die Wahl getroffen ist.',
  pass: 'Du hast gepasst.',
  'hand-over': 'Wer am Zug ist, entscheidet für dich.',
  'more-time': 'Die Pause dauert länger.',
  watch: 'Gespeichert.',
  consent: 'Beantwortet.',
  pause: 'Das Spiel ist pausiert, und alle Uhren stehen still.',
  resume: 'Das Spiel geht weiter.',
  cover: 'Die Vertretung für diesen Zug ist geregelt.',
  'offer-seat': 'Der Platz wird im Kanal angeboten.',
  'keep-seat': 'Der Platz bleibt deiner.',
  'take-seat': 'Der Platz gehört dir.',
  abandon: 'Deine Stimme ist gezählt.',
  draft: 'Gespeichert.',
  propose: 'Dein Vorschlag steht im Kanal.',
  withdraw: 'Zurückgezogen.',
  'play-plan': 'Der Plan ist gespielt.',
  claim: 'Gespeichert.',
  meeting: 'Gespeichert.',
  'team-note': 'Gespeichert.',
  wish: 'Beantwortet.',
  prepare: 'Gespeichert.',
  hint: 'Gespeichert.',
};

export const people: Words['people'] = { bot: 'Bot', nobody: 'Freier Platz', nameless: 'Ehemaliges Mitglied' };

export const offer: Words['offer'] = {
  toPerson: (name, role) => `${name}, übernimmst du die Rolle ${role}?`,
  toAnyone: (role) => `Der Platz mit der Rolle ${role} ist zu haben. Wer mag, kann ihn übernehmen.`,
  vacant: (role) =>
    `Der Platz mit der Rolle ${role} ist frei geworden. Wer mag, kann ihn übernehmen. Bis dahin darf das Team einspringen.`,
  vacantInCampaign: (role) =>
    `Der Platz mit der Rolle ${role} ist frei geworden. Das Team kann einspringen, ihn übernehmen oder jemanden aufnehmen.`,
  taken: (name, role) => `**${name}** spielt jetzt die Rolle ${role}.`,
  toBot: 'Der Bot hat den Platz. Wer dort saß, holt ihn mit `/join` zurück. Das Spiel zählt jetzt getrennt.',
  whichSeat: 'Welcher Platz soll an jemand anderen gehen?',
};

export const abandon: Words['abandon'] = {
  question: (isLoss) => `Dieses Spiel aufgeben?${isLoss ? ' Es würde als Niederlage zählen.' : ''}`,
  tally: (yes, no) => `Dafür: ${list(yes) || 'niemand'} · Dagegen: ${list(no) || 'niemand'}`,
  closes: (time) => `Die Abstimmung endet ${time}. Dann zählt nur, wer geantwortet hat.`,
};

export const lobby: Words['lobby'] = {
  title: (taken, most) => `Pandemie · ${taken} von ${most} Plätzen besetzt`,
  next: (canStart, closes) =>
    `${canStart ? 'Wer mitspielt, kann starten.' : 'Warte auf Mitspielende oder starte allein.'} Ein Übungsspiel gibt es mit \`/tutorial\`. Diese Lobby schließt ${closes}.`,
  pickRole: 'Wähle deine Rolle',
  alone: 'Ein Spiel braucht zwei Plätze. Du kannst auf jemanden warten oder gleich loslegen:',
  started: (level, seats) => `**Pandemie** · ${level} · ${list(seats)}`,
  closed: 'Diese Lobby ist geschlossen. `/join` eröffnet eine neue.',
};

export const settings: Words['settings'] = {
  title: 'Einstellungen',
  names: settingNames,
  changeRules: 'Regeln ändern …',
  changeTable: 'Ablauf am Tisch ändern …',
};

export const values: Words['values'] = {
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
  theme: { light: 'hell', dark: 'dunkel' },
  board: { short: 'kurz', full: 'ausführlich' },
};

export const valueNotes: Words['valueNotes'] = {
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
  theme: { light: 'Land und Meer in hellen Farben', dark: 'Blendet nicht im dunklen Chat' },
  board: {
    short: 'Neues und deine Karten; den Rest zeigt das Bild',
    full: 'Auch die ganze Lage in Worten, etwa für Screenreader',
  },
};

export const games: Words['games'] = {
  none: 'Du spielst gerade nirgends mit. Mit `/new` beginnst du ein Spiel.',
  openSeats: 'Freie Plätze',
  takeSeat: 'Platz nehmen …',
  lobby: 'in der Lobby',
  paused: 'pausiert',
  yours: 'wartet auf dich',
  theirs: (names) => `wartet auf ${and(names) || 'jemanden'}`,
  due: (time) => `fällig ${time}`,
};

export const stats: Words['stats'] = {
  none: 'Noch kein gewertetes Spiel auf diesem Server.',
  score: ({ games, wins, points }) =>
    `${some(games, 'Spiel', 'Spiele')}, ${some(wins, 'Sieg', 'Siege')}, ${pointCount(points)}`,
  streak: (now, best) => `Siegesserie: ${now} (Rekord: ${best})`,
  byLevel: (scores) => `Siege nach Schwierigkeit: ${list(scores)}`,
  byRole: (scores) => `Siege nach Rolle: ${list(scores)}`,
  rate: (percent, games) => `${percent} von ${games}`,
  assisted: (score) => `Mit Bot oder Tipp: ${score}`,
  month: 'Dieser Monat',
  noWin: 'Noch kein gewerteter Sieg.',
  allTime: 'Insgesamt',
  server: 'Der ganze Server',
  leader: (name, points, wins) => `${name} · ${pointCount(points)} · ${some(wins, 'Sieg', 'Siege')}`,
};

export const me: Words['me'] = {
  title: 'Deine Vorlieben, für alle Tische',
  offer: 'Wähle die Zeit, die deine Uhr gerade zeigt, dann wirst du von 23 bis 8 Uhr nicht angepingt.',
  pickZone: 'Deine Zeitzone …',
  change: 'Etwas ändern …',
  zone: (zone) => `Zeitzone: ${zone ?? 'nicht festgelegt'}`,
  quiet: (hours, hasZone) =>
    `Ruhezeit: ${hours ?? 'aus'}${hours && !hasZone ? ' (sobald deine Zeitzone festgelegt ist)' : ''}`,
  hours: {
    open: 'Andere Zone oder Ruhezeit …',
    title: 'Zeitzone und Ruhezeit',
    zone: { label: 'Zeitzone', note: 'Eine große Stadt darin oder eine Angabe wie UTC+2.', example: 'Wien' },
    quiet: {
      label: 'Ruhezeit',
      note: 'Dann gibt es keinen Ping, und deine Uhr steht still. Leer für keine.',
      example: '22 bis 7',
    },
  },
  badHours: (typed) => `„${typed}“ ist keine Zeitspanne. Versuch es mit \`22-7\`, \`22:30 bis 7 Uhr\` oder \`aus\`.`,
  longHours: (span, most) =>
    `${span} ist länger als die möglichen ${most} Stunden Ruhezeit. Für zehn Uhr abends schreibst du \`22\`.`,
  names: {
    consent: 'Zustimmung',
    events: 'Nach meinen Ereignissen fragen',
    asleep: 'Meine Ereignisse in der Ruhezeit',
    cover: 'Andere dürfen einspringen',
    plans: 'Ein hinterlassener Plan stoppt',
    next: 'Ping, wenn ich als Nächstes dran bin',
    dms: 'Direktnachrichten',
  },
  values: {
    consent: { table: 'wie am Tisch eingestellt', trust: 'ohne mich zu fragen', ask: 'mich vorher fragen' },
    events: { table: 'wie am Tisch eingestellt', always: 'bei jeder Gelegenheit' },
    asleep: { table: 'je nach Zustimmung', 'hand-over': 'wer am Zug ist, entscheidet', pass: 'passen' },
    cover: { overdue: 'sobald ich überfällig bin', 'any-time': 'jederzeit' },
    plans: { usual: 'wenn ihn etwas betrifft', strict: 'bei jeder Epidemie und jedem Ausbruch' },
    next: { off: 'aus', on: 'an' },
    dms: { off: 'aus', on: 'an' },
  },
  forgetQuestion:
    'Das löscht deine Vorlieben, Namen und Ergebnisse auf allen Servern und räumt deine Plätze. Die Spiele gehen ohne dich weiter. Es lässt sich nicht rückgängig machen.',
  forgotten: 'Über dich ist nichts mehr gespeichert.',
};
