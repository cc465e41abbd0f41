import type { Words } from '../words.js';
import { and, some } from './grammar.js';
import { pointCount } from './phrases.js';

// The welcome, games in threads, and a server's setup.

export const welcome: Words['welcome'] = {
  title: 'Pandemie spielen',
  text: 'Ein Team gegen vier Seuchen: Findet gemeinsam die Gegenmittel, an einem Abend oder über den Tag. Jedes Spiel bekommt einen eigenen Thread.',
  more: '`/weekly` Spiel der Woche · `/games` freie Plätze · `/setup` Server einrichten',
};

export const newGame: Words['newGame'] = {
  kinds: { tutorial: 'Lernen', friends: 'Mit Freunden spielen', bot: 'Mit dem Bot spielen', campaign: 'Kampagne' },
  names: {
    friends: (name) => `Spiel von ${name}`,
    bot: (name) => `${name} und der Bot`,
    tutorial: (name) => `Übungsspiel von ${name}`,
    campaign: (name) => `Kampagne von ${name}`,
    weekly: (names) => `Spiel der Woche: ${names}`,
  },
  ready: (thread) => `Dein Spiel wartet in ${thread}.`,
  already: (thread) => `Du hast schon eins, in ${thread}.`,
  seated: (thread) => `Du hast einen Platz in ${thread}.`,
  open: 'Zum Spiel',
  invite: 'Freunde einladen …',
  invited: (names) => `Eingeladen: ${and(names)}`,
  noBots: 'Ein Bot lässt sich nicht einladen. Diesen hier holst du in der Lobby dazu.',
  cannotSee: (names, channel) =>
    `${and(names)} ${names.length === 1 ? 'sieht' : 'sehen'} ${channel} nicht und ${names.length === 1 ? 'kann' : 'können'} dort nicht mitspielen.`,
  ping: 'Rolle anpingen',
  pinged: (role) => `${role} wurde angepingt.`,
  noRole: 'Dieser Server hat keine Rolle zum Anpingen. Wer ihn verwaltet, wählt eine mit `/setup`.',
  pingsUsed: (most, time) =>
    `Die Rolle wurde nicht angepingt: Sie bekommt ${most} Pings pro Stunde, der nächste geht ${time}.`,
  needsLobby: 'Einladen kannst du nur zu einem Spiel mit Freunden oder zu einer Kampagne.',
  needsDeal: 'Übungsspiel und Kampagne haben eigene Karten und eine eigene Schwierigkeit. Lass `seed` und `level` weg.',
  seed: (seed) => `Startwert ${seed}, deshalb ohne Wertung`,
  tooMany: (most, threads) =>
    `Pro Person können ${most} Spiele auf ihren Beginn warten, und du hast ${and(threads)}. Spiel eins davon, oder schließe es mit \`/game abandon\`.`,
  lacks: (names, channel) =>
    `Für einen Thread fehlt dem Bot in ${channel}: ${and(names)}. Wer den Kanal verwaltet, kann das erlauben.`,
  refused: {
    'no-threads': 'In einem solchen Kanal gibt es keine Threads.',
    'no-private': 'Das Spiel der Woche braucht einen privaten Thread. Nutze `/weekly` in einem Textkanal.',
    'read-only':
      'Du darfst in den Threads dieses Kanals nicht schreiben. Nimm einen anderen Kanal, oder lass mit `/setup` einen Stammkanal wählen.',
    'no-access': 'Discord lässt den Bot dort keinen Thread öffnen. Wer den Kanal verwaltet, kann seine Rechte prüfen.',
    full: 'Dieser Server hat so viele offene Threads, wie Discord erlaubt. Die Moderation kann welche schließen.',
  },
  here: 'Stattdessen hier spielen',
  ownThread: 'In einem Thread beginnen',
};

export const card: Words['card'] = {
  seats: (taken, most) => `${taken} von ${most} Plätzen besetzt`,
  underWay: 'Läuft',
  openSeats: (count) => `${some(count, 'Platz', 'Plätze')} frei`,
  result: { won: '🎉 Gewonnen', lost: 'Verloren', abandoned: 'Aufgegeben' },
  campaign: (wins, games) => `Kampagne: ${wins} von ${some(games, 'Spiel', 'Spielen')} gewonnen`,
  yearOver: (points) => `Das Jahr ist vorbei: ${pointCount(points)}`,
  newCampaign: 'Eine neue Kampagne',
  watch: 'Reinschauen',
};

export const setup: Words['setup'] = {
  title: 'Dieser Server',
  managersOnly: 'Das darf nur, wer auf dem ganzen Server Kanäle oder den Server verwalten darf.',
  home: (channel) => `Stammkanal: ${channel ?? 'keiner, ein Spiel beginnt also dort, wo es gewünscht wird'}`,
  homeNote: 'Dorthin kommen neue Spiele und die Rangliste der Woche.',
  role: (role) => `Rolle für freie Plätze: ${role ?? 'keine'}`,
  limits: (pings, lobbies) => `Höchstens ${pings} Pings pro Stunde und ${lobbies} offene Lobbys pro Person.`,
  defaults: (settings) => `Neue Tische beginnen mit: ${settings}`,
  homeGone: 'Den Stammkanal gibt es nicht mehr. Wähle einen anderen.',
  cannotPing:
    'Der Bot kann die Rolle nicht anpingen. Wer den Server verwaltet, kann allen erlauben, sie zu erwähnen, oder mit `/setup` eine andere wählen.',
  notEveryone: 'Der Bot pingt nie alle an. Wähle eine Rolle, die man sich selbst aussucht.',
  pickHome: 'Stammkanal oder Forum …',
  pickRole: 'Rolle zum Anpingen …',
};
