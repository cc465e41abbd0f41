import { percent, some } from './grammar.js';

const points = (gain: number): string => some(Math.round(gain * 100), 'point');

export const review = {
  title: 'Review',
  /** `turn` is 0 where the chance never rose. */
  range: (first: number, best: number, turn: number): string =>
    `The team’s chance was ${percent(first)} at the start${turn > 0 ? `, and at its best ${percent(best)}, in turn ${turn}` : ''}.`,
  decidedBy: {
    'good-cards': 'The cards were kind.',
    'bad-cards': 'The cards cost more than any choice did.',
    choices: 'Choices counted for more than the cards did.',
    neither: 'The cards evened out.',
  },
  noTurningPoint: 'No single choice stands out as a missed chance.',
  turningPoint: (turn: number, gain: number): string => `Turn ${turn}: another plan was ${points(gain)} stronger`,
  earlier: (moves: string): string => `After ${moves}`,
  played: (moves: string): string => `The team played: ${moves}`,
  better: (moves: string): string => `Stronger: ${moves}`,
  passed: 'no event',
  difference: (from: number, to: number): string =>
    `Chance of winning before the draw: ${percent(from)} instead of ${percent(to)}`,
  shown: { played: 'The map shows what was played.', better: 'The map shows the stronger plan.' },
  bestTurn: (turn: number, moves: string): string => `The team’s best move came in turn ${turn}: ${moves}`,
  method: 'Each choice is judged on what could be known then. A chance is the bot’s own, if it played on from there.',
  hurried: 'The bot was busy, so this is a first look that may miss turning points. Open the review again later.',
  cannot: 'This game cannot be reviewed: its moves do not replay under today’s rules.',
  none: 'No game has ended here yet. A game in play is never reviewed.',
  noneSoOld: 'Not that many games have ended here.',
  buttons: {
    open: 'Review',
    graph: 'Graph',
    turn: (turn: number): string => `Turn ${turn}`,
    played: 'As played',
    better: 'Stronger plan',
    playOn: 'Play on from here',
  },
  graph: {
    title: 'Chance of winning',
    turn: 'Turn',
    luck: 'Cards',
    choice: 'Choice',
    epidemic: 'Epidemic',
    cure: 'Cure',
    alt: (chances: readonly string[]): string =>
      `Graph of the team’s chance of winning, turn by turn: ${chances.join(', ')}.`,
    epidemics: (turns: string): string => `Turns with an epidemic: ${turns}.`,
    cures: (turns: string): string => `Turns with a cure: ${turns}.`,
    turningPoints: (turns: string): string => `Turning points: ${turns}.`,
  },
};
