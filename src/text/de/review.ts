import type { Words } from '../words.js';
import { percent, some } from './grammar.js';

const points = (gain: number): string => some(Math.round(gain * 100), 'Prozentpunkt', 'Prozentpunkte');

export const review: Words['review'] = {
  title: 'Analyse',
  range: (first, best, turn) =>
    `Das Team begann mit einer Chance von ${percent(first)}${turn > 0 ? ` und stand in Zug ${turn} mit ${percent(best)} am besten` : ''}.`,
  decidedBy: {
    'good-cards': 'Die Karten meinten es gut.',
    'bad-cards': 'Die Karten kosteten mehr als jede Entscheidung.',
    choices: 'Die Entscheidungen wogen schwerer als die Karten.',
    neither: 'Glück und Pech hielten sich die Waage.',
  },
  noTurningPoint: 'Keine einzelne Entscheidung fällt als verpasste Chance auf.',
  turningPoint: (turn, gain) => `Zug ${turn}: Ein anderer Plan war ${points(gain)} stärker`,
  earlier: (moves) => `Zuvor: ${moves}`,
  played: (moves) => `Das Team spielte: ${moves}`,
  better: (moves) => `Stärker: ${moves}`,
  passed: 'kein Ereignis',
  difference: (from, to) => `Siegchance vor dem Nachziehen: ${percent(from)} statt ${percent(to)}`,
  shown: { played: 'Das Bild zeigt, was gespielt wurde.', better: 'Das Bild zeigt den stärkeren Plan.' },
  bestTurn: (turn, moves) => `Am stärksten spielte das Team in Zug ${turn}: ${moves}`,
  method:
    'Für jede Entscheidung zählt nur, was man damals wissen konnte. Eine Chance ist die des Bots, wenn er von dort weiterspielte.',
  hurried: 'Der Bot war ausgelastet, daher können hier Wendepunkte fehlen. Öffne die Analyse später noch einmal.',
  cannot: 'Dieses Spiel lässt sich nicht analysieren: Seine Züge gehen nach den heutigen Regeln nicht auf.',
  none: 'Hier ist noch kein Spiel zu Ende gegangen. Ein laufendes Spiel wird nie analysiert.',
  noneSoOld: 'So viele Spiele sind hier noch nicht zu Ende gegangen.',
  buttons: {
    open: 'Analyse',
    graph: 'Verlauf',
    turn: (turn) => `Zug ${turn}`,
    played: 'Wie gespielt',
    better: 'Stärkerer Plan',
    playOn: 'Ab hier spielen',
  },
  graph: {
    title: 'Siegchance',
    turn: 'Zug',
    luck: 'Karten',
    choice: 'Entscheidung',
    epidemic: 'Epidemie',
    cure: 'Gegenmittel',
    alt: (chances) => `Verlauf der Siegchance des Teams, Zug für Zug: ${chances.join(', ')}.`,
    epidemics: (turns) => `Züge mit Epidemie: ${turns}.`,
    cures: (turns) => `Züge mit Gegenmittel: ${turns}.`,
    turningPoints: (turns) => `Wendepunkte: ${turns}.`,
  },
};
