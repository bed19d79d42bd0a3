// The simpler pages of the "Share" sheet.

import { element } from '../dom.js';
import { copyFieldButton, statusLine, textField } from './copying.js';
import { linkRow } from './link.js';
import { bytesOf, mapPicture } from './pictures.js';
import { longestScannable, qrCode } from './qr.js';
import { saveButton } from './saving.js';

/** @typedef {import('./subject.js').Subject} Subject */

/** @param {(Node | string)[]} children */
export const stack = (...children) => element('div', { className: 'stack' }, ...children);
/** @param {Node[]} buttons */
export const row = (...buttons) => element('div', { className: 'row' }, ...buttons);
/** @param {string} text */
export const note = (text) => element('p', { className: 'note' }, text);

/**
 * @param {Subject} subject
 * @param {string} link
 */
export function linkPanel({ title, noun, start, secret }, link) {
  const words = stack(
    element('p', {}, `This link opens the ${noun} at this very move${secret ? ', in your seat' : ''}.`),
    linkRow(link, title),
  );
  const tooLong = `At ${link.length.toLocaleString('en-GB')} characters, it is too long for a QR code that a phone could read.`;
  const fits = link.length <= longestScannable;
  const scanned = fits ? link : start;
  if (!scanned || scanned.length > longestScannable) {
    words.append(note(tooLong));
    return words;
  }
  if (!fits) words.append(note(`${tooLong} This code starts the ${noun} afresh instead.`));
  const caption = fits ? 'Scan for this move' : 'Scan to start afresh';
  const figure = element(
    'figure',
    {},
    qrCode(scanned, `QR code: ${caption.toLowerCase()}`),
    element('figcaption', { className: 'note' }, `${caption}, or tap to enlarge`),
  );
  return element('div', { className: 'beside' }, words, figure);
}

/**
 * 600 by 450, but narrower and taller on a phone, where it always leaves some post to scroll by.
 * @param {string} link
 * @param {string} title
 */
function snippet(link, title) {
  /** @param {string} text */
  const quoted = (text) => `"${text.replaceAll(/[&<>"]/g, (sign) => `&${entities[sign]};`)}"`;
  /** @type {Record<string, string>} */
  const entities = { '&': 'amp', '<': 'lt', '>': 'gt', '"': 'quot' };
  return (
    `<iframe title=${quoted(`${title} · Acies`)} width="600" height="450" loading="lazy" ` +
    'allow="fullscreen" style="border:0;max-width:100%;' +
    'height:clamp(450px,1050px - 100vw,80vh);max-height:90vh" ' +
    `src=${quoted(`${link}&embed=1`)}></iframe>`
  );
}

/**
 * @param {Subject} subject
 * @param {string} link
 */
export function embedPanel({ title, start }, link) {
  const field = textField('HTML to embed', snippet(link, title), 4);
  const status = statusLine();
  /** @type {(label: string, target: string) => HTMLElement} */
  const choice = (label, target) => {
    const onchange = () => {
      field.value = snippet(target, title);
      status.textContent = '';
    };
    const radio = element('input', { type: 'radio', name: 'from', checked: target === link, onchange });
    return element('label', {}, radio, label);
  };
  return stack(
    element('p', {}, 'Paste this into your post’s HTML, and readers can play there.'),
    field,
    row(
      element(
        'div',
        { role: 'radiogroup', ariaLabel: 'Where readers begin' },
        choice('From this move', link),
        choice('From the start', start ?? link),
      ),
      copyFieldButton('Copy the code', field, status, 'main'),
    ),
    status,
  );
}

/**
 * @param {import('../application.js').Application} app
 * @param {Subject} subject
 */
export function picturePanel(app, subject) {
  const src = mapPicture(app, subject).toDataURL('image/png');
  const status = statusLine();
  /** @returns {[string, Blob]} */
  const file = () => [`${subject.name}.png`, new Blob([bytesOf(src)], { type: 'image/png' })];
  return stack(
    element('img', { className: 'map', src, alt: `The map of ${subject.title}. ${subject.standing}.` }),
    row(saveButton('Save as PNG', file, status, 'hold or right-click the picture', 'main')),
    status,
  );
}

/** @param {Subject} subject */
export function filePanel({ name, record, link }) {
  const field = textField('The game as text', record, 4);
  const status = statusLine();
  /** @returns {[string, Blob]} */
  const file = () => [`${name}.acies`, new Blob([record], { type: 'application/octet-stream' })];
  const why = link ? '' : 'This copy of Acies has no address on the web, so it makes no links. ';
  return stack(
    element('p', {}, `${why}The file holds every move. Drop it on Acies to play on.`),
    field,
    row(
      saveButton('Save the file', file, status, 'copy the text instead', 'main'),
      copyFieldButton('Copy the text', field, status),
    ),
    status,
  );
}
