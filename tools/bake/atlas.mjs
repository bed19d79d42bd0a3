// Rasterises the icons that assets/art/icons.json names into one picture and its index.

import { readdir, readFile } from 'node:fs/promises';

import { icons as gameIcons } from '@iconify-json/game-icons';
import { Resvg } from '@resvg/resvg-js';

import { greyPng } from './png.mjs';

const art = new URL('../../assets/art/', import.meta.url);

// The border keeps neighbours apart down to the smallest mipmap that web/render/icons.cpp uses.
const cell = 192;
const border = 8;
const side = cell - 2 * border;
const columns = 8;

/** @returns {Promise<string>} the contents of all our own drawings, which may use each other. */
async function readDrawings() {
  const names = (await readdir(art)).filter((name) => name.endsWith('.svg')).sort();
  const files = await Promise.all(names.map((name) => readFile(new URL(name, art), 'utf8')));
  return files.map((text) => text.slice(text.indexOf('>') + 1, text.lastIndexOf('<'))).join('');
}

/**
 * @param {string} source "#id" of one of our drawings, or the name of one of game-icons.
 * @param {string} drawings
 * @returns {string} SVG that fills a square of `side` at the origin.
 */
function shape(source, drawings) {
  if (source.startsWith('#') && drawings.includes(`id="${source.slice(1)}"`)) {
    return `<use href="${source}" transform="scale(${side / 100})"/>`;
  }
  if (Object.hasOwn(gameIcons.icons, source)) {
    return `<g transform="scale(${side / 512})">${gameIcons.icons[source].body}</g>`;
  }
  throw new Error(`assets/art/icons.json: no drawing is called "${source}"`);
}

/** @returns {Promise<[string, Uint8Array | string][]>} each file's name and contents. */
export async function bakeAtlas() {
  /** @type {Record<string, string>} */
  const icons = JSON.parse(await readFile(new URL('icons.json', art), 'utf8'));
  const drawings = await readDrawings();
  const sources = [...new Set(Object.values(icons))];
  /** @param {string} source */
  const corner = (source) => {
    const at = sources.indexOf(source);
    return `${(at % columns) * cell + border} ${Math.floor(at / columns) * cell + border}`;
  };

  const width = columns * cell;
  const height = Math.ceil(sources.length / columns) * cell;
  const shapes = sources.map(
    (source) => `<g transform="translate(${corner(source)})">${shape(source, drawings)}</g>`,
  );
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"
    fill="#fff" color="#fff" stroke-linecap="round" stroke-linejoin="round">
    ${drawings}${shapes.join('')}</svg>`;
  const { pixels } = new Resvg(svg, {
    background: '#000',
    font: { loadSystemFonts: false },
  }).render();

  const index = Object.entries(icons).map(
    ([name, source]) => `${corner(source)} ${side} ${side} ${name}\n`,
  );
  return [
    ['art/atlas.png', greyPng(pixels, width, height)],
    ['art/atlas.txt', index.join('')],
  ];
}
