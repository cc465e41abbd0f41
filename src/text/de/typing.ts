import type { Words } from '../words.js';
import { or } from './grammar.js';
import { card } from './phrases.js';

// The words that people type, and what to say when they are unclear.

export const typing: Words['typing'] = {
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
};
