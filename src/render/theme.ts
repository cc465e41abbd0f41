import type { Colour } from '../engine/index.js';

/** Every colour that is drawn. Use them flat and opaque: the palette of the files is made from these. */
export const THEME = {
  sea: '#cfe2e3',
  land: '#f8f3e4',
  coast: '#b0c8c8',
  link: '#8d9fa3',
  quiet: '#55666d',
  ink: '#15222a',
  paper: '#ffffff',
  strip: '#22343d',
  stripLine: '#4a606b',
  stripText: '#c3d3d8',
  team: '#00794f',
  teamLight: '#8df0bd',
  alarm: '#f06a00',
  alarmLight: '#ffb066',
  plan: '#b0127a',
} as const;

export interface Paint {
  readonly fill: string;
  readonly text: string;
  readonly glow: string;
}

export const DISEASES: Readonly<Record<Colour, Paint>> = {
  blue: { fill: '#1767e0', text: THEME.paper, glow: '#9cc2fa' },
  yellow: { fill: '#ffcd1f', text: THEME.ink, glow: '#ffe88f' },
  black: { fill: THEME.ink, text: THEME.paper, glow: '#a4adb3' },
  red: { fill: '#d9252e', text: THEME.paper, glow: '#faa9a4' },
  purple: { fill: '#c9a0f7', text: THEME.ink, glow: '#e6d3fc' },
};
