// A game as a file, or as that file's text.

import { copyFieldButton, textField } from './copying.js';
import { line, row, stack, statusLine } from './parts.js';
import { saveButton } from './saving.js';

/**
 * @param {string} name without its ending
 * @param {string} text
 */
export function fileRow(name, text) {
  const field = textField('The game as text', text, 4);
  const status = statusLine();
  /** @returns {[string, Blob]} */
  const file = () => [`${name}.acies`, new Blob([text], { type: 'application/octet-stream' })];
  const buttons = row(
    saveButton('Save the file', file, status, 'copy the text instead', 'main'),
    copyFieldButton('Copy the text', field, status),
  );
  return stack(field, buttons, status);
}

/** @param {import('../subject.js').Subject} subject */
export function filePanel({ name, record, link }) {
  const why = link ? '' : 'This copy of Acies has no address on the web, so it makes no links. ';
  return stack(
    line(`${why}The file holds every move. Drop it on Acies to play on.`),
    fileRow(name, record),
  );
}
