// Puts files, as they are, in a ZIP archive. Pictures gain nothing by being compressed again.

/** @param {Uint8Array} bytes */
function crc32(bytes) {
  let crc = -1;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit += 1) crc = (crc >>> 1) ^ (0xedb88320 & -(crc & 1));
  }
  return ~crc;
}

/** @type {(value: number) => number[]} */
const short = (value) => [value & 255, (value >>> 8) & 255];
/** @type {(value: number) => number[]} */
const long = (value) => [...short(value), ...short(value >>> 16)];

/** @param {[string, Uint8Array<ArrayBuffer>][]} files names and contents */
export function zip(files) {
  const now = new Date();
  const time = (now.getHours() << 11) | (now.getMinutes() << 5);
  const date = ((now.getFullYear() - 1980) << 9) | ((now.getMonth() + 1) << 5) | now.getDate();
  const [version, namesInUtf8, stored] = [20, 0x800, 0];
  const parts = [];
  /** @type {number[]} */
  const directory = [];
  let offset = 0;
  for (const [title, bytes] of files) {
    const name = new TextEncoder().encode(title);
    const facts = [
      ...[version, namesInUtf8, stored, time, date].flatMap(short),
      ...[crc32(bytes), bytes.length, bytes.length].flatMap(long),
      ...[name.length, 0].flatMap(short),
    ];
    const header = Uint8Array.from([...long(0x04034b50), ...facts, ...name]);
    directory.push(...long(0x02014b50), ...short(version), ...facts);
    directory.push(...new Uint8Array(10), ...long(offset), ...name);
    parts.push(header, bytes);
    offset += header.length + bytes.length;
  }
  const end = [
    ...long(0x06054b50),
    ...[0, 0, files.length, files.length].flatMap(short),
    ...[directory.length, offset].flatMap(long),
    ...short(0),
  ];
  return new Blob([...parts, Uint8Array.from([...directory, ...end])], { type: 'application/zip' });
}
