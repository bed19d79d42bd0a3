// The two edits of a WebAssembly module for which Binaryen has no tool: to names, and to data.

const sections = { custom: 0, data: 11 };
const functionNames = 1;
const constant = 0x41;
const end = 0x0b;

/** @typedef {{address: number, bytes: Buffer}} Segment */

class Reader {
  /** @param {Buffer} bytes */
  constructor(bytes) {
    this.rest = bytes;
  }

  /** @param {number} size */
  take(size) {
    const taken = this.rest.subarray(0, size);
    this.rest = this.rest.subarray(size);
    return taken;
  }

  /** In LEB128. */
  number() {
    const digits = this.take(this.rest.findIndex((byte) => byte < 128) + 1);
    return digits.reduceRight((value, byte) => value * 128 + (byte & 127), 0);
  }

  /** Bytes that follow their count. */
  sized() {
    return this.take(this.number());
  }

  /** The sections, or a section's subsections, from here to the end. */
  *chapters() {
    while (this.rest.length > 0) yield { id: this.number(), body: this.sized() };
  }
}

/**
 * LEB128 in five bytes, which reads the same signed or unsigned.
 * @param {number} value
 */
const number = (value) =>
  Buffer.from([0, 1, 2, 3, 4].map((at) => ((value >> (7 * at)) & 127) | (at < 4 ? 128 : 0)));

/** @param {Buffer[]} pieces */
function sized(...pieces) {
  const bytes = Buffer.concat(pieces);
  return Buffer.concat([number(bytes.length), bytes]);
}

/** @type {(id: number, ...pieces: Buffer[]) => Buffer} */
const chapter = (id, ...pieces) => Buffer.concat([Buffer.from([id]), sized(...pieces)]);

/** @param {Buffer} module */
const sectionsOf = (module) => [...new Reader(module.subarray(8)).chapters()];

/**
 * Gives each function a short name, since the parts will import one another's functions by name.
 * @param {Buffer} module
 * @returns {{renamed: Buffer, names: Map<string, string>}} with the old name for each new one
 */
export function shortenNames(module) {
  /** @type {Map<string, string>} */
  const names = new Map();
  const rewritten = sectionsOf(module).map(({ id, body }) => {
    const section = new Reader(body);
    if (id !== sections.custom || String(section.sized()) !== 'name') return chapter(id, body);
    const list = new Reader([...section.chapters()].find((it) => it.id === functionNames)?.body ?? body);
    const entries = Array.from({ length: list.number() }, () => {
      const index = list.number();
      const short = `_${index.toString(36)}`;
      names.set(short, String(list.sized()));
      return Buffer.concat([number(index), sized(Buffer.from(short))]);
    });
    const subsection = chapter(functionNames, number(entries.length), Buffer.concat(entries));
    return chapter(id, sized(Buffer.from('name')), subsection);
  });
  if (names.size === 0) throw new Error('the program was linked without its names');
  return { renamed: Buffer.concat([module.subarray(0, 8), ...rewritten]), names };
}

/**
 * Overwrites a file that is embedded in `module` with zeros, which optimising then leaves out.
 * @param {Buffer} module
 * @param {Buffer} file
 * @returns {Segment | undefined} what would put it back, if it was there
 */
export function takeData(module, file) {
  for (const { body } of sectionsOf(module).filter(({ id }) => id === sections.data)) {
    const data = new Reader(body);
    for (let left = data.number(); left > 0; left -= 1) {
      if (data.number() !== 0 || data.number() !== constant) throw new Error('data has no address');
      const address = data.number();
      data.take(1);
      const bytes = data.sized();
      const at = bytes.indexOf(file);
      if (at < 0) continue;
      bytes.fill(0, at, at + file.length);
      return { address: address + at, bytes: file };
    }
  }
  return undefined;
}

/**
 * @param {Buffer} module which has no data of its own
 * @param {Segment[]} segments
 */
export function withData(module, segments) {
  const entries = segments.map(({ address, bytes }) =>
    Buffer.concat([Buffer.from([0, constant]), number(address), Buffer.from([end]), sized(bytes)]),
  );
  return Buffer.concat([module, chapter(sections.data, number(entries.length), ...entries)]);
}
