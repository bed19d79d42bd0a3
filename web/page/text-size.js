// Keeps the canvas at the browser's default size of text, and the page at the menu's.

import { element } from './dom.js';

/** @typedef {import('./application.js').Application} Application */

const usualPixels = 16;

/** @param {Application} app */
export function followTextSize(app) {
  const probe = element('div', { className: 'default-size', ariaHidden: 'true' });
  let preferred = '100';
  let chosen = '';
  const follow = () => {
    const now = app.call('mirror-size', preferred);
    if (now !== chosen) document.documentElement.style.setProperty('--text-size', `${now}%`);
    chosen = now;
  };
  const measure = () => {
    preferred = String(Math.round((100 * probe.offsetWidth) / usualPixels));
    follow();
    app.wake();
  };
  document.body.append(probe);
  measure();
  new ResizeObserver(measure).observe(probe);
  app.on('change', follow);
}
