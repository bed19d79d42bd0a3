// What the sheets are laid out with.

import { element } from '../dom.js';

/** @param {(Node | string)[]} children */
export const stack = (...children) => element('div', { className: 'stack' }, ...children);

/** @param {Node[]} buttons */
export const row = (...buttons) => element('div', { className: 'row' }, ...buttons);

/** @param {string} text */
export const line = (text) => element('p', {}, text);

/** @param {string} text */
export const note = (text) => element('p', { className: 'note' }, text);

/** Says what came of a button. */
export const statusLine = () => element('p', { className: 'status', role: 'status' });

/**
 * @param {string} what could not be made
 * @param {unknown} error
 */
export const failure = (what, error) =>
  element('p', { role: 'alert' }, `${what} could not be made. ${Object(error).message}`);
