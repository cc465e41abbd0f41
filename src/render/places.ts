import type { City } from '../engine/index.js';
import type { Point } from './geometry.js';

/** In the units that everything is laid out in. */
export const WORLD = { width: 1650, height: 1050 } as const;

const at = (x: number, y: number): Point => ({ x, y });

/** Spread out to leave room for pieces. After a change, run scripts/make-map.ts, which bends the land to fit. */
export const PLACES: Readonly<Record<City, Point>> = {
  'san-francisco': at(105, 280),
  chicago: at(240, 220),
  montreal: at(365, 195),
  'new-york': at(480, 270),
  washington: at(410, 380),
  atlanta: at(270, 375),
  'los-angeles': at(90, 445),
  'mexico-city': at(190, 555),
  miami: at(345, 515),
  bogota: at(340, 660),
  lima: at(275, 785),
  santiago: at(295, 950),
  'buenos-aires': at(430, 935),
  'sao-paulo': at(515, 815),
  london: at(620, 205),
  essen: at(755, 185),
  'st-petersburg': at(905, 160),
  madrid: at(585, 405),
  paris: at(685, 305),
  milan: at(800, 295),
  moscow: at(1020, 235),
  istanbul: at(915, 380),
  algiers: at(715, 490),
  cairo: at(865, 540),
  baghdad: at(1015, 470),
  tehran: at(1100, 355),
  riyadh: at(1000, 620),
  karachi: at(1130, 530),
  delhi: at(1235, 430),
  mumbai: at(1140, 665),
  chennai: at(1225, 765),
  kolkata: at(1305, 545),
  lagos: at(680, 685),
  khartoum: at(865, 685),
  kinshasa: at(755, 805),
  johannesburg: at(850, 940),
  beijing: at(1345, 220),
  seoul: at(1475, 215),
  tokyo: at(1580, 295),
  osaka: at(1565, 420),
  shanghai: at(1405, 365),
  taipei: at(1550, 550),
  'hong-kong': at(1425, 525),
  bangkok: at(1335, 675),
  'ho-chi-minh-city': at(1445, 770),
  manila: at(1570, 695),
  jakarta: at(1365, 880),
  sydney: at(1545, 975),
};

/** The height at which a link across the Pacific meets the edge, chosen to leave room for its label. */
export const PACIFIC_ENDS: Readonly<Partial<Record<City, Partial<Record<City, number>>>>> = {
  'san-francisco': { tokyo: 160, manila: 350 },
  'los-angeles': { sydney: 560 },
  tokyo: { 'san-francisco': 140 },
  manila: { 'san-francisco': 800 },
  sydney: { 'los-angeles': 890 },
};
