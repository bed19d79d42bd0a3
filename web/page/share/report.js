// Gathers a battle report, as blocks that HTML and Markdown both set.

import { turnPicture } from './pictures.js';

/**
 * @typedef {{text: string, strong?: boolean, href?: string}} Run
 * @typedef {{kind: 'title' | 'heading' | 'text' | 'aside', runs: Run[]}} Words
 * @typedef {{kind: 'map', alt: string, src: string}} Plate
 * @typedef {Words | Plate} Block
 * @typedef {{text: string, weighty: boolean, times: number}} Sentence
 * @typedef {{title: string, summary: Sentence[], standing: string}} Turn
 */

/** All of a report's pictures together, in characters of their data URLs. */
const pictureAllowance = 5e6;

/** @type {(kind: Words['kind'], text: string) => Words[]} */
const words = (kind, text) => (text ? [{ kind, runs: [{ text }] }] : []);

/**
 * @param {Sentence} sentence
 * @returns {Run}
 */
function told({ text, weighty, times }) {
  const count = times === 2 ? 'twice' : `${times} times`;
  return { text: times > 1 ? text.replace(/[.!]?$/, ` (${count})$&`) : text, strong: weighty };
}

/**
 * A link to a game holds its hands, so one with cards still hidden gets none.
 * @param {import('../subject.js').Subject} subject
 * @returns {Block[]}
 */
function ending({ result, history, noun, link, start, secret }) {
  /** @type {Run[]} */
  const ways = [];
  if (link && !secret) ways.push({ text: `Open this ${noun} in Acies`, href: link }, { text: '·' });
  if (start) ways.push({ text: `Play it yourself${secret ? ' in Acies' : ''}`, href: start });
  return [
    ...(result ? [...words('heading', 'The result'), ...words('text', result)] : []),
    ...(result && history ? [...words('heading', 'What really happened'), ...words('text', history)] : []),
    { kind: 'text', runs: start ? ways : [{ text: 'Played in Acies.' }] },
    ...words('aside', 'Icons by Lorc and Delapouite, from game-icons.net (CC BY 3.0).'),
  ];
}

/** Gives the page its turn. A message, unlike a timer, is not slowed in a hidden tab. */
function breathe() {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/**
 * @param {import('../application.js').Application} app
 * @param {import('../subject.js').Subject} subject
 * @param {(done: number, all: number) => void} progress
 * @param {() => boolean} wanted
 * @returns {Promise<Block[]>}
 */
export async function gatherReport(app, subject, progress, wanted) {
  /** @type {Turn[]} */
  const turns = JSON.parse(app.call('share-turns'));
  /** @type {Block[]} */
  const blocks = [
    ...words('title', subject.title),
    ...words('aside', [subject.date, subject.hook].filter(Boolean).join(' · ')),
  ];
  for (const [at, { title, summary, standing }] of turns.entries()) {
    progress(at, turns.length);
    await breathe();
    if (!wanted()) break;
    const src = turnPicture(app, at, pictureAllowance / turns.length);
    const alt = at === 0 ? 'The map at the start' : `The map after ${title}`;
    blocks.push(...words('heading', title), { kind: 'map', src, alt });
    if (summary.length > 0) blocks.push({ kind: 'text', runs: summary.map(told) });
    if (at > 0 && standing !== turns[at - 1].standing) blocks.push(...words('aside', standing));
  }
  app.call('share-done');
  return [...blocks, ...ending(subject)];
}
