import { constants, crc32, deflateSync } from 'node:zlib';
import type { Raster } from './raster.js';

const SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');
/** The limit of 250 KB for a file, less its palette and framing. */
const MOST_PACKED = 249_000;
const EIGHT_BIT_INDEXED = [8, 3];

function chunk(type: string, data: Uint8Array): Buffer {
  const bytes = Buffer.alloc(data.length + 12);
  bytes.writeUInt32BE(data.length);
  bytes.write(type, 4, 'latin1');
  bytes.set(data, 8);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), data.length + 8);
  return bytes;
}

/** An indexed PNG. A palette known in advance makes it several times faster and smaller than a general encoder's. */
export function encodePng({ width, height, rows, palette }: Raster): Buffer {
  const header = Buffer.alloc(13);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  header.set(EIGHT_BIT_INDEXED, 8);
  // Each row starts with its filter type, and 0 is none. Flat colours are runs, which is all that Z_RLE looks for.
  const quick = deflateSync(rows, { strategy: constants.Z_RLE, chunkSize: 1 << 18 });
  // The full search saves a fifth and takes four times as long, so only the most crowded boards get it.
  const packed = quick.length > MOST_PACKED ? deflateSync(rows) : quick;
  return Buffer.concat([
    SIGNATURE,
    chunk('IHDR', header),
    chunk('PLTE', Uint8Array.from(palette.colours.flat())),
    chunk('IDAT', packed),
    chunk('IEND', new Uint8Array()),
  ]);
}
