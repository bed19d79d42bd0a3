// What hides the canvas while the application loads, or after it has failed.

import { byId } from './dom.js';

/** @param {number} share of the download that has arrived */
export function showProgress(share) {
  const bar = byId('progress');
  bar.setAttribute('value', String(Math.max(share, Number(bar.getAttribute('value')))));
}

export function lift() {
  byId('cover').hidden = true;
}

/** @param {string} text */
export function wait(text) {
  byId('status').textContent = text;
  byId('progress').removeAttribute('value');
  byId('cover').hidden = false;
}

/** @param {string} text */
export function fail(text) {
  wait(text);
  byId('status').setAttribute('role', 'alert');
  byId('progress').hidden = true;
}
