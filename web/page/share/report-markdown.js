// A battle report in Markdown, with its maps inside it or beside it.

import { strToU8, Zip, ZipPassThrough } from 'fflate';

import { bytesOf } from './pictures.js';

/** @typedef {import('./report.js').Block} Block */

/**
 * Text that no common dialect reads as anything else. Not all of them let a backslash escape the
 * signs that are written as numbers here, of which braces are a site generator's own.
 * @param {string} text
 */
const escaped = (text) =>
  text
    .trim()
    .replaceAll(/\s+/g, ' ')
    .replaceAll(/[\\`*_[\]#]|[&<>|~${}^@]|:(?=\S)|(?<=www)\.|!$/gi, (sign) =>
      /[\\`*_[\]#]/.test(sign) ? `\\${sign}` : `&#${sign.charCodeAt(0)};`,
    )
    .replace(/^(\d*)([-+.)])/, '$1\\$2');

/** @param {import('./report.js').Run} run */
function runText({ text, strong, href }) {
  const target = href?.replaceAll('(', '%28').replaceAll(')', '%29');
  if (target) return `[${escaped(text)}](${target})`;
  return strong ? `**${escaped(text)}**` : escaped(text);
}

/**
 * @param {Block[]} blocks
 * @param {(src: string, number: string) => string} target where a map is, in Markdown's brackets
 */
function markdown(blocks, target) {
  let maps = 0;
  const paragraphs = blocks.map((block) => {
    if (block.kind === 'map') {
      return `![${escaped(block.alt)}]${target(block.src, String(maps++).padStart(2, '0'))}`;
    }
    const text = block.runs.map(runText).join(' ');
    return { title: `# ${text}`, heading: `## ${text}`, aside: `*${text}*`, text }[block.kind];
  });
  return `${paragraphs.join('\n\n')}\n`;
}

/**
 * One text. The maps are data at its foot, out of the way of someone who edits the words.
 * @param {Block[]} blocks
 */
export function markdownText(blocks) {
  let foot = '';
  const body = markdown(blocks, (src, number) => {
    foot += `\n[map-${number}]: ${src}`;
    return `[map-${number}]`;
  });
  return `${body}${foot}\n`;
}

/**
 * The text and a file for each map, for the sites that strip pictures given as data.
 * @param {Block[]} blocks
 * @param {string} name
 */
export function markdownArchive(blocks, name) {
  /** @type {[string, Uint8Array<ArrayBuffer>][]} */
  const maps = [];
  const text = markdown(blocks, (src, number) => {
    maps.push([`${name}-${number}.jpg`, bytesOf(src)]);
    return `(${name}-${number}.jpg)`;
  });
  /** @type {BlobPart[]} */
  const parts = [];
  const archive = new Zip((_, part) => parts.push(part.slice()));
  // JPEGs gain nothing by being compressed again.
  for (const [title, bytes] of [/** @type {const} */ ([`${name}.md`, strToU8(text)]), ...maps]) {
    const file = new ZipPassThrough(title);
    archive.add(file);
    file.push(bytes, true);
  }
  archive.end();
  return new Blob(parts, { type: 'application/zip' });
}
