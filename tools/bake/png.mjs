// Writes a PNG of sixteen greys, which is a fifth the size of the one that resvg writes.

import { crc32, deflateSync } from 'node:zlib';

/**
 * @param {string} type
 * @param {Uint8Array} data
 */
function chunk(type, data) {
  const bytes = Buffer.alloc(data.length + 12);
  bytes.writeUInt32BE(data.length);
  bytes.write(type, 4);
  bytes.set(data, 8);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), data.length + 8);
  return bytes;
}

/**
 * @param {Uint8Array} rgba of which only red is kept.
 * @param {number} width an even number.
 * @param {number} height
 */
export function greyPng(rgba, width, height) {
  const stride = 1 + width / 2; // A filter byte, then two pixels to a byte.
  const rows = Buffer.alloc(stride * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const grey = Math.round(rgba[(y * width + x) * 4] / 17);
      rows[y * stride + 1 + (x >> 1)] |= x % 2 === 0 ? grey << 4 : grey;
    }
  }
  const header = Buffer.alloc(13);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  header.writeUInt8(4, 8);
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    chunk('IHDR', header),
    chunk('IDAT', deflateSync(rows, { level: 9 })),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}
