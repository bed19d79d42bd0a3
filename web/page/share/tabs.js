// A strip of tabs over one panel.

import { button, element } from '../dom.js';

/**
 * Each panel is made when it is first shown, since some are slow.
 * @param {[string, () => HTMLElement][]} panels
 */
export function tabs(panels) {
  const shown = element('div', { role: 'tabpanel' });
  /** @type {HTMLElement[]} */
  const made = [];
  const buttons = panels.map(([label], at) => button(label, () => show(at)));
  /** @param {number} chosen */
  function show(chosen) {
    buttons.forEach((tab, at) => {
      const on = at === chosen;
      Object.assign(tab, { role: 'tab', ariaSelected: String(on), tabIndex: on ? 0 : -1 });
    });
    shown.ariaLabel = panels[chosen][0];
    shown.replaceChildren((made[chosen] ??= panels[chosen][1]()));
  }
  const strip = element('div', { role: 'tablist', ariaLabel: 'What to share' }, ...buttons);
  strip.addEventListener('keydown', (event) => {
    const at = buttons.findIndex((tab) => tab === event.target);
    const wanted = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
    if (wanted === undefined) return;
    event.preventDefault();
    const next = (wanted + buttons.length) % buttons.length;
    show(next);
    buttons[next].focus();
  });
  show(0);
  return [strip, shown];
}
