// Cuts the web fonts down to the letters that we use, as TrueType that Dear ImGui can read.

import { readFile } from 'node:fs/promises';

import subsetFont from 'subset-font';

/** As `theme::leading` in web/theme.hpp. */
const leading = 1.3;

/**
 * @param {number} first
 * @param {number} last
 */
function range(first, last) {
  return String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, at) => first + at));
}

const latin = `${range(0x20, 0x7e)}${range(0xa0, 0xff)}ıŒœ–—‘’“”•…‹›−`;
const extended = `${range(0x100, 0x17f)}${range(0x218, 0x21b)}†‡`;
const greek = range(0x384, 0x3ce);
const polytonic = range(0x1f00, 0x1ffe);

/** Each output, with its family, Fontsource's subset and weight, and the letters kept. */
const fonts = [
  ['title', 'cinzel', 'latin-700', latin],
  ['title-ext', 'cinzel', 'latin-ext-700', extended],
  ['text', 'source-sans-3', 'latin-400', latin],
  ['bold', 'source-sans-3', 'latin-700', latin],
  ['text-ext', 'source-sans-3', 'latin-ext-400', extended],
  ['bold-ext', 'source-sans-3', 'latin-ext-700', extended],
  ['text-greek', 'source-sans-3', 'greek-400', greek],
  ['bold-greek', 'source-sans-3', 'greek-700', greek],
  ['text-polytonic', 'source-sans-3', 'greek-ext-400', polytonic],
  ['bold-polytonic', 'source-sans-3', 'greek-ext-700', polytonic],
];

/**
 * @param {Buffer} font
 * @param {string} tag
 * @returns {number} where that table starts.
 */
function tableAt(font, tag) {
  for (let entry = 12; entry < 12 + 16 * font.readUInt16BE(4); entry += 16) {
    if (font.toString('latin1', entry, entry + 4) === tag) return font.readUInt32BE(entry + 8);
  }
  throw new Error(`a font has no ${tag} table`);
}

/**
 * ImGui sizes a font by its ascent and descent, not its em. With the same ones in every font, a
 * size means the same in each, they share a baseline, and capitals sit mid-line.
 * @param {Buffer} font
 */
function evenLineHeight(font) {
  const em = font.readUInt16BE(tableAt(font, 'head') + 18);
  const hhea = tableAt(font, 'hhea');
  const ascent = Math.round(em * 0.97);
  font.writeInt16BE(ascent, hhea + 4);
  font.writeInt16BE(ascent - Math.round(em * leading), hhea + 6);
  return font;
}

/** @returns {Promise<[string, Uint8Array][]>} each file's name and contents. */
export async function bakeFonts() {
  /** @type {[string, Uint8Array][]} */
  const files = [];
  for (const [name, family, subset, letters] of fonts) {
    const source = import.meta.resolve(
      `@fontsource/${family}/files/${family}-${subset}-normal.woff2`,
    );
    const font = await subsetFont(await readFile(new URL(source)), letters, {
      targetFormat: 'sfnt',
      noHinting: true,
      noLayoutClosure: true,
      dropTables: ['GSUB', 'GPOS', 'GDEF', 'STAT', 'BASE'], // ImGui reads none of these.
    });
    files.push([`fonts/${name}.ttf`, evenLineHeight(font)]);
  }
  return files;
}
