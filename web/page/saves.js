// The saved games in the browser's storage. Nothing here throws, or removes one unasked.

import { readJournal, writeJournal } from './journal.js';

/**
 * @typedef {object} Save
 * @property {1} format
 * @property {string} link opens the game with its seats
 * @property {string} notes the rest, as web/keep/notes.hpp writes it
 * @property {string} title
 * @property {string} seats
 * @property {string} turn
 * @property {string} colour
 * @property {boolean} finished
 * @property {string} [milestone] in play by link, the position that a later link will have passed
 * @property {string} source names the link that it was started from, if any
 * @property {number} time of its last action
 */

const prefix = 'acies.game.';
const texts = ['link', 'notes', 'title', 'seats', 'turn', 'colour', 'source'];

/** @type {Map<string, string>} What the storage refused, for as long as the page lasts. */
const refused = new Map();

/** @param {string} id */
export const wasRefused = (id) => refused.has(id);

/**
 * @param {string | null | undefined} text
 * @returns {Save | undefined} nothing if it is damaged, or of another format
 */
export function parseSave(text) {
  try {
    const save = JSON.parse(text ?? '');
    const sound = texts.every((name) => typeof save[name] === 'string');
    const dated = typeof save.time === 'number' && !Number.isNaN(new Date(save.time).getTime());
    return save.format === 1 && sound && dated ? save : undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {string} id
 * @returns {string | null}
 */
export function readSave(id) {
  try {
    return refused.get(id) ?? localStorage.getItem(prefix + id);
  } catch {
    return null;
  }
}

/**
 * @param {string} id
 * @param {string} text
 * @returns {'full' | 'denied' | undefined} why it may not outlast the page
 */
export function writeSave(id, text) {
  writeJournal(id, text);
  try {
    localStorage.setItem(prefix + id, text);
    refused.delete(id);
  } catch (error) {
    refused.set(id, text);
    return /** @type {Error} */ (error).name === 'QuotaExceededError' ? 'full' : 'denied';
  }
}

/** @param {string} id */
export function removeSave(id) {
  writeJournal(id, null);
  refused.delete(id);
  try {
    localStorage.removeItem(prefix + id);
  } catch {
    // Then it holds nothing to remove.
  }
}

function storedIds() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
    return keys.map((key) => key.slice(prefix.length));
  } catch {
    return [];
  }
}

/** @returns {{id: string, save: Save}[]} the latest first */
export function listSaves() {
  return [...new Set([...storedIds(), ...refused.keys()])]
    .flatMap((id) => {
      const save = parseSave(readSave(id));
      return save ? [{ id, save }] : [];
    })
    .sort((a, b) => b.save.time - a.save.time);
}

/** @param {(id: string) => void} listener told of what another tab writes or removes */
export function watchSaves(listener) {
  addEventListener('storage', ({ key }) => {
    if (key?.startsWith(prefix)) listener(key.slice(prefix.length));
  });
}

/** Puts back what a crash kept from reaching `localStorage`. */
export async function recoverSaves() {
  for (const [id, text] of await readJournal()) {
    const [copy, stored] = [parseSave(text), readSave(id)];
    const behind = copy && (stored === null || (parseSave(stored)?.time ?? Infinity) < copy.time);
    if (behind) writeSave(id, text);
  }
}
