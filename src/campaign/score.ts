import { FALLEN, RIOTING } from '../engine/index.js';
import type { Campaign } from './campaign.js';
import type { Content } from './content.js';
import { monthOf } from './deck.js';

export interface ScoreLine {
  /** `winPoints` are the extra points of the months that were won. */
  readonly kind: keyof Content['scoring'] | 'winPoints';
  readonly count: number;
  readonly points: number;
}

export interface Score {
  /** Those that count for nothing are left out. */
  readonly lines: readonly ScoreLine[];
  /** Never below 0. */
  readonly total: number;
}

/** The score so far. A fallen city does not also count as rioting. */
export function scoreOf(content: Content, campaign: Campaign): Score {
  const { board, chronicle } = campaign;
  const wins = chronicle.filter(({ result }) => result === 'won');
  const levels = Object.values(board.panic);
  const line = (kind: keyof Content['scoring'], count: number): ScoreLine => ({
    kind,
    count,
    points: count * content.scoring[kind],
  });
  const extras = wins.map(({ month }) => monthOf(content, campaign, month).winPoints).filter((points) => points !== 0);
  const lines = [
    line('start', 1),
    line('firstAttempt', wins.filter(({ attempt }) => attempt === 1).length),
    line('secondAttempt', wins.filter(({ attempt }) => attempt === 2).length),
    { kind: 'winPoints', count: extras.length, points: extras.reduce((sum, points) => sum + points, 0) } as const,
    line('lostCharacter', Object.values(board.characters).filter(({ isLost }) => isLost).length),
    line('riotingCity', levels.filter((level) => level >= RIOTING && level < FALLEN).length),
    line('fallenCity', levels.filter((level) => level === FALLEN).length),
  ].filter(({ points }) => points !== 0);
  return {
    lines,
    total: Math.max(
      0,
      lines.reduce((sum, { points }) => sum + points, 0),
    ),
  };
}
