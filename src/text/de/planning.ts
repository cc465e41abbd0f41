import type { Words } from '../words.js';
import { colours } from './cards.js';
import { and } from './grammar.js';
import { cure } from './phrases.js';

// The team's plan, and what a player settles for their own next turn.

export const teamPlan: Words['teamPlan'] = {
  title: 'Der Plan des Teams',
  open: 'Teamplan',
  claim: (name, colour) => `${name} sammelt ${colours[colour]}`,
  unclaim: (name, colour) => `${name} sammelt ${colours[colour]} nicht mehr`,
  nearest: (name) => `${name} ist am nächsten dran`,
  whoCollects: 'Wer sammelt was …',
  pass: (from, to, city) => `${from} gibt ${city} an ${to}`,
  meeting: (one, other, city) => `${one} trifft ${other} in ${city}`,
  promised: (name) => `Versprochen an ${name}`,
  warnPromised: (city, name) => `🤝 Das kostet die Karte ${city}, die ${name} bekommen soll.`,
  offers: 'Tippe auf ein Treffen, um es zu vereinbaren.',
  passRule: 'Eine Karte wechselt in ihrer eigenen Stadt die Hand.',
  otherMeetings: 'Andere Treffen …',
  meetSomewhere: (name) => `${name} irgendwo treffen …`,
  where: (name) => `Wo triffst du ${name}?`,
  callOff: (meeting) => `Absagen: ${meeting}`,
  noteButton: 'Teamnotiz …',
  note: { label: 'Notiz', note: 'Alle sehen sie am Spielplan. Leer für keine.', example: 'Kairo im Auge behalten' },
};

export const nextTurn: Words['nextTurn'] = {
  open: 'Mein nächster Zug',
  title: (turn) => `Dein nächster Zug ist Zug ${turn}`,
  offer: (turn) => `In Zug ${turn} bist du wieder dran. Hinterlass einen Plan, dann muss niemand auf dich warten.`,
  offerAtNight: (turn) =>
    `Zug ${turn}, dein nächster, kommt vielleicht, während du schläfst. Hinterlass einen Plan, oder sag, wer ihn dann spielt.`,
  plan: 'Plan hinterlassen',
  standIn: { team: 'Das Team spielt', bot: 'Der Bot spielt' },
  standsIn: (who, hasQuietHours) =>
    `${who === 'team' ? 'Das Team' : 'Der Bot'} spielt ${hasQuietHours ? 'einen Zug, der in deine Ruhezeit fällt' : 'ihn'}, wenn kein Plan von dir abläuft.`,
  botCounts: 'Spielt ihn der Bot, zählt das Spiel in `/stats` getrennt.',
  pickDiscards: 'Bei zu vielen Karten abwerfen …',
  heldBack: (cards) => `Vielleicht lohnt es sich jetzt doch, ${and(cards)} zu behalten.`,
  discards: (cards) => `Hast du zu viele Karten, während du weg bist: ${and(cards)}.`,
  noteButton: 'Merkzettel …',
  note: {
    label: 'Merkzettel',
    note: 'Nur du siehst ihn, in deinem nächsten Zug.',
    example: 'Nach Lima fliegen, dann bauen',
  },
  readNote: '📝 Notiz',
  noNote: 'Diese Notiz sieht nur, wer sie geschrieben hat.',
  youAreNext: (name) => `${name} du bist als Nächstes dran.`,
  planHasLapsed: (name) => `${name} du bist als Nächstes dran, und dein Plan geht nicht mehr.`,
};

export const wish: Words['wish'] = {
  collects: (name, colour, city) =>
    `Ich sammle ${colours[colour]}. ${name}, treffen wir uns in ${city}, mit dieser Karte?`,
  offers: (name, colour, city) => `${name}, ich habe ${city} für dein ${cure(colour)}. Treffen wir uns dort?`,
  yes: 'Abgemacht',
  no: 'Jetzt nicht',
};
