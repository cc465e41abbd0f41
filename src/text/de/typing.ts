import type { Words } from '../words.js';
import { or } from './grammar.js';
import { card, cardCount, hued, titled } from './phrases.js';

// How suggestions are spelt, and what to say when typing is unclear.

export const typing: Words['typing'] = {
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
  ambiguous: (typed, names) => `„${typed}“ kann ${or(names)} heißen. Es hat sich nichts geändert.`,
  unknown: (typed, names) =>
    `„${typed}“ passt hier nicht.${names.length > 0 ? ` Meintest du ${or(names)}?` : ''} Es hat sich nichts geändert.`,
  extra: (typed, step) => `„${typed}“ passt nicht zu „${step}“.`,
  travel: 'Reisen',
  noMove: (typed) =>
    `„${typed}“ sagt nicht, was zu tun ist. Versuch es mit \`gehe nach Kairo, behandle zweimal, Ende\`.`,
  noDestination: 'Sag, wohin es geht: in eine Stadt oder `zu` einer Person.',
  hedged: (typed) => `Mit „${typed}“ lässt sich nicht planen. Nenne nur die Schritte, der Reihe nach.`,
  tooLong: (most) => `Das sind mehr als die ${most} Wörter, die sich auf einmal lesen lassen.`,
  notThere: (name, city, typed) => `${name} steht in ${card(city)}, nicht in ${card(typed)}.`,
  notTheirs: (name, actor) =>
    `Diesen Schritt würde ${actor} machen, nicht ${name}. Mit \`for\` planst du für einen anderen Platz.`,
  nothingToTreat: (city) => `In ${card(city)} liegt kein Würfel.`,
  noOwnPawn: 'Du hast hier keine Figur. Nenne eine Person oder eine Rolle.',
  oneself: (name) => `${name} würde zugleich geben und nehmen. Nenne die andere Person.`,
  wrongFare: (paid, city) =>
    `Die Karte ${titled(paid)} bezahlt diese Reise nach ${card(city)} nicht. Ein Flug kostet die Karte von Start oder Ziel.`,
  choose: (names) => `Möglich ist ${or(names)}.`,
  namedTwice: (id) => `${titled(id)} ist doppelt genannt, und jede Karte zählt nur einmal.`,
  wrongColour: (id, colour) => `${titled(id)} ist keine ${hued(colour, 'e')} Karte.`,
  wrongCount: (named, needed) => `Du nennst ${cardCount(named)}, es müssen aber genau ${needed} sein.`,
  addDiscard: 'Setz `abwerfen` und eine Karte davor.',
  oneByOne: 'Wenn du das willst, wirf sie einzeln ab.',
  several: (typed) => `„${typed}“ ist mehr als ein Name, und hier passt nur einer. Nichts wurde geändert.`,
  planFails: (number, step, reason) => `Schritt ${number} (${step}) geht nicht: ${reason}`,
  notAnAim:
    'Ein Ziel sieht so aus: `gehe nach Lima`, `behandle Kairo`, `baue in Delhi`, `Ziel heile Blau` oder `Ziel gib Paris an Arzt`.',
  outOfReach: (aim) =>
    `„${aim}“ ist in diesem Zug nicht zu schaffen. Für sich allein kannst du es als Ziel vorschlagen.`,
  unknownZone: (typed, names) =>
    `Die Zeitzone „${typed}“ kennt der Bot nicht. ${names.length > 0 ? `Meintest du ${or(names)}?` : 'Versuch es mit der nächsten Großstadt, deinem Land oder `UTC+2`.'} Es hat sich nichts geändert.`,
};
