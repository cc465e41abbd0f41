import type { Colour } from '../engine/index.js';
import type { SeatSign } from '../text/index.js';
import type { Scene } from './scene.js';

// Every colour that is drawn. Use them flat and opaque: the palettes of the files are made from these.

/** The same in both themes. */
export const COMMON = {
  ink: '#15222a',
  paper: '#ffffff',
  stripLine: '#4a606b',
  stripText: '#c3d3d8',
  // Teal, since a plain green looks like the red disease to most colour-blind people.
  team: '#007a78',
  teamBright: '#3cecc4',
  alarm: '#f06a00',
  alarmLight: '#ffb066',
  urgent: '#9a2c00',
} as const;

export interface Paint {
  readonly fill: string;
  readonly text: string;
}

export const DISEASES: Readonly<Record<Colour, Paint>> = {
  blue: { fill: '#1767e0', text: COMMON.paper },
  yellow: { fill: '#ffcd1f', text: COMMON.ink },
  black: { fill: '#0c151a', text: COMMON.paper },
  red: { fill: '#d9252e', text: COMMON.paper },
  purple: { fill: '#c9a0f7', text: COMMON.ink },
};

/** Each is its emoji's hue, made lighter or darker until it stands apart for colour-blind eyes too. */
export const SEATS: Readonly<Record<SeatSign, Paint>> = {
  fox: { fill: '#ee9540', text: COMMON.ink },
  cactus: { fill: '#62cfa0', text: COMMON.ink },
  blossom: { fill: '#de3d96', text: COMMON.paper },
  cloud: { fill: COMMON.paper, text: COMMON.ink },
  bear: { fill: '#593622', text: '#e3b184' },
};

type Surface = 'sea' | 'land' | 'coast' | 'link' | 'strip' | 'panel' | 'panelLine' | 'activeRow';

/** `ink` is for text and outlines, `paper` is its opposite, and a disease's entry is the tint behind its cards. */
export type Theme = Readonly<Record<Surface | 'ink' | 'paper' | 'quiet' | 'team' | 'panic' | Colour, string>>;

export const THEMES: Readonly<Record<Scene['theme'], Theme>> = {
  light: {
    sea: '#c6dde0',
    land: '#f8f3e4',
    coast: '#a5c2c6',
    link: '#8d9fa3',
    strip: '#22343d',
    panel: '#e9f1f2',
    panelLine: '#c6dde0',
    activeRow: COMMON.paper,
    ink: COMMON.ink,
    paper: COMMON.paper,
    quiet: '#4d5e65',
    team: COMMON.team,
    panic: COMMON.urgent,
    blue: '#bcd4fa',
    yellow: '#fbe9a0',
    black: '#c4cacd',
    red: '#f9c4c4',
    purple: '#e6d5fb',
  },
  dark: {
    sea: '#1b2a33',
    land: '#35454d',
    coast: '#0c151a',
    link: '#687d86',
    strip: '#0c151a',
    panel: '#15222a',
    panelLine: '#35454d',
    activeRow: '#2a3b44',
    ink: '#eef4f5',
    paper: '#0c151a',
    quiet: '#b6c6cb',
    team: COMMON.teamBright,
    panic: COMMON.alarmLight,
    blue: '#173a70',
    yellow: '#514616',
    black: '#46535a',
    red: '#60242a',
    purple: '#463264',
  },
};
