import type { Seat } from '../engine/index.js';

/** In the order of the seats. Each differs in outline as well as in colour, and none has a disease's colour. */
export const SEAT_SIGNS = ['fox', 'cactus', 'blossom', 'cloud', 'bear'] as const;
export type SeatSign = (typeof SEAT_SIGNS)[number];

const EMOJI: Readonly<Record<SeatSign, string>> = { fox: '🦊', cactus: '🌵', blossom: '🌸', cloud: '☁️', bear: '🐻' };

export function seatSign(seat: Seat): SeatSign {
  const sign = SEAT_SIGNS[seat];
  if (!sign) throw new RangeError(`Seat ${seat + 1} has no sign.`);
  return sign;
}

/** The sign and colour of the seat's pawn in the picture, as a plain emoji for text, buttons and menus. */
export const seatEmoji = (seat: Seat): string => EMOJI[seatSign(seat)];
