// A link, with the ways to pass it on.

import { button, element } from '../dom.js';
import { copyFieldButton, statusLine, textField } from './copying.js';

/**
 * @param {string} url
 * @param {string} title for the system's share sheet
 * @param {string} [className] of the button that copies it
 */
export function linkRow(url, title, className = 'main') {
  const field = textField('Link', url, 1);
  const status = statusLine();
  const row = element('div', { className: 'row' }, copyFieldButton('Copy link', field, status, className));
  async function send() {
    try {
      await navigator.share({ title, url });
    } catch (error) {
      if (error instanceof DOMException && error.name === 'AbortError') return;
      status.textContent = 'Other apps cannot be reached from here. Copy the link instead.';
    }
  }
  if ('share' in navigator && navigator.canShare?.({ url }) !== false) {
    row.append(button('Send with…', send));
  }
  return element('div', { className: 'stack' }, field, row, status);
}
