import type { Colour } from '../engine/index.js';

/** Every colour that is drawn. Use them flat and opaque: the palette of the files is made from these. */
export const THEME = {
  sea: '#c6dde0',
  land: '#f8f3e4',
  coast: '#a5c2c6',
  link: '#8d9fa3',
  panel: '#e4eff0',
  quiet: '#55666d',
  ink: '#15222a',
  paper: '#ffffff',
  strip: '#22343d',
  stripLine: '#4a606b',
  stripText: '#c3d3d8',
  // Teal, since a plain green looks like the red disease to most colour-blind people.
  team: '#007a78',
  teamBright: '#3cecc4',
  alarm: '#f06a00',
  alarmLight: '#ffb066',
  urgent: '#9a2c00',
  plan: '#b0127a',
} as const;

export interface Paint {
  readonly fill: string;
  readonly text: string;
}

export const DISEASES: Readonly<Record<Colour, Paint>> = {
  blue: { fill: '#1767e0', text: THEME.paper },
  yellow: { fill: '#ffcd1f', text: THEME.ink },
  black: { fill: THEME.ink, text: THEME.paper },
  red: { fill: '#d9252e', text: THEME.paper },
  purple: { fill: '#c9a0f7', text: THEME.ink },
};
