import { type PublicView, playerAt, type Seat } from '../engine/index.js';
import { type Box, boxAround, ORIGIN, type Point } from './geometry.js';
import type { Layout } from './layout.js';
import type { Piece } from './look.js';
import { drawPiece, drawTether, hasTether } from './marks.js';
import { drawItem, type Item } from './panels/items.js';
import { keyPart } from './panels/key.js';
import { stripParts } from './panels/strip.js';
import { isToPlay } from './pawns.js';
import type { Scene } from './scene.js';
import type { Part } from './sprites.js';
import { drawTrail, type Trail } from './trails.js';

const from = (origin: Point, box: Box): Box => ({ ...box, x: box.x - origin.x, y: box.y - origin.y });

/** What a pawn's picture takes from the board. */
const pawnKey = (view: PublicView, seat: Seat): unknown => [playerAt(view, seat).role, isToPlay(view, seat)];

/** An arrow's head is wider than its line. */
const HEAD_ROOM = 10;

const trailPart = (trail: Trail): Part => ({
  key: ['trail', trail],
  at: ORIGIN,
  box: boxAround(trail.segments.flat(), HEAD_ROOM),
  draw: (pen) => drawTrail(pen, trail),
});

function tetherPart({ box: at, anchor: city, ...piece }: Piece): Part {
  const [box, anchor] = [from(at, at), from(at, city)];
  const { look } = piece;
  return {
    key: ['tether', look.kind === 'name' || look, box, anchor],
    at,
    box: boxAround([box, anchor], look.kind === 'pawns' ? Math.max(box.width, box.height) / 2 : 0),
    draw: (pen) => drawTether(pen, { ...piece, box, anchor }),
  };
}

function piecePart(view: PublicView, piece: Piece): Part {
  const { look, box: at } = piece;
  const box = from(at, at);
  const pawns = look.kind === 'pawns' && look.rows.flat().map((seat) => pawnKey(view, seat));
  return { key: [look, box.width, box.height, pawns], at, box, draw: (pen) => drawPiece(pen, view, { ...piece, box }) };
}

function itemPart(view: PublicView, placed: Item): Part {
  const { box: at } = placed;
  const item = { ...placed, box: from(at, placed.box) };
  const key = [item, item.kind === 'pawn' && pawnKey(view, item.seat)];
  return { key, at, box: item.box, draw: (pen) => drawItem(pen, view, item) };
}

/** All that lies over the backdrop, the lowest first. */
export const partsOf = (scene: Scene, { camera, pieces, trails, key, panels }: Layout): Part[] => [
  ...trails.filter(({ segments }) => segments.length > 0).map(trailPart),
  ...pieces.filter(hasTether).map(tetherPart),
  ...pieces.map((piece) => piecePart(scene.view, piece)),
  ...(key ? [keyPart(scene, key)] : []),
  ...stripParts(scene, camera),
  ...panels.map((item) => itemPart(scene.view, item)),
];
