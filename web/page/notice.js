// A line with one button. It lies over the title, where it is in the way of no move.

import { button, element } from './dom.js';

/**
 * @param {string} brief
 * @param {string} more follows it where there is room
 * @param {string} label
 * @param {() => unknown} deed
 * @returns {HTMLElement} to remove when it no longer holds
 */
export function showNotice(brief, more, label, deed) {
  const close = button('×', () => notice.remove(), 'close');
  close.ariaLabel = 'Dismiss';
  const notice = element(
    'aside',
    { className: 'notice', ariaLabel: brief },
    element('p', { role: 'alert' }, brief, element('span', {}, ` ${more}`)),
    button(label, deed, 'main'),
    close,
  );
  // These keys are for the buttons, and not for the game.
  notice.addEventListener('keydown', (event) => {
    if (['Enter', ' ', 'Tab'].includes(event.key)) event.stopPropagation();
  });
  document.body.prepend(notice);
  return notice;
}
