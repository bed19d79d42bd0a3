// The map as a PNG.

import { element } from '../dom.js';
import { failure, row, stack, statusLine } from './parts.js';
import { bytesOf, mapPicture } from './pictures.js';
import { saveButton } from './saving.js';

/**
 * @param {import('../application.js').Application} app
 * @param {import('../subject.js').Subject} subject
 */
export function picturePanel(app, subject) {
  let src = '';
  try {
    src = mapPicture(app, subject).toDataURL('image/png');
  } catch (error) {
    return failure('The picture', error);
  }
  const alt = `The map of ${subject.title}. ${subject.standing}.`;
  const status = statusLine();
  /** @returns {[string, Blob]} */
  const file = () => [`${subject.name}.png`, new Blob([bytesOf(src)], { type: 'image/png' })];
  return stack(
    element('img', { className: 'map', src, alt }),
    row(saveButton('Save as PNG', file, status, 'hold or right-click the picture', 'main')),
    status,
  );
}
