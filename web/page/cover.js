// What hides the canvas while the application loads, or after it has failed.

import { byId } from './dom.js';

/** @param {number} share of the download that has arrived */
export function showProgress(share) {
  byId('progress').setAttribute('value', String(share));
}

export function lift() {
  byId('cover').hidden = true;
}

/** @param {string} text */
export function fail(text) {
  byId('status').textContent = text;
  byId('status').setAttribute('role', 'alert');
  byId('progress').hidden = true;
  byId('cover').hidden = false;
}
