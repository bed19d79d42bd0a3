// The page of the "Share" sheet that makes a battle report and hands it over.

import { element } from '../dom.js';
import { copyButton, textField } from './copying.js';
import { failure, row, stack, statusLine } from './parts.js';
import { reportArticle, reportPage } from './report-html.js';
import { markdownArchive, markdownText } from './report-markdown.js';
import { gatherReport } from './report.js';
import { saveButton } from './saving.js';

/** @typedef {import('../subject.js').Subject} Subject */

/**
 * A copy in which each map, with its heading, fits the height of the preview.
 * @param {HTMLElement} article
 */
function fitted(article) {
  const copy = /** @type {HTMLElement} */ (article.cloneNode(true));
  for (const map of copy.querySelectorAll('img')) map.style.maxHeight = 'calc(100cqh - 2.75rem)';
  return copy;
}

/**
 * @param {import('./report.js').Block[]} blocks
 * @param {Subject} subject
 */
function offerReport(blocks, { title, name }) {
  const article = reportArticle(blocks);
  const preview = element(
    'div',
    { className: 'preview', role: 'document', ariaLabel: 'The report', tabIndex: 0 },
    fitted(article),
  );
  preview.style.containerType = 'size';
  /** @param {HTMLElement} shown */
  const show = (shown) => {
    preview.replaceChildren(shown);
    return shown;
  };
  const status = statusLine();
  const otherwise = 'copy the report instead';
  const buttons = row(
    copyButton(
      'Copy for a post',
      () => ({ 'text/html': article.outerHTML, 'text/plain': article.outerHTML }),
      () => show(article),
      status,
      'main',
    ),
    saveButton(
      'Save HTML',
      () => [`${name}.html`, new Blob([reportPage(title, article)], { type: 'text/html' })],
      status,
      otherwise,
    ),
    copyButton(
      'Copy Markdown',
      () => ({ 'text/plain': markdownText(blocks) }),
      () => show(Object.assign(textField('Markdown', markdownText(blocks), 6), { wrap: 'off' })),
      status,
    ),
    saveButton('Save Markdown', () => [`${name}.zip`, markdownArchive(blocks, name)], status, otherwise),
  );
  buttons.classList.add('pairs');
  status.textContent = 'Copies carry their maps inside. Saved Markdown has them as files, to upload.';
  return [preview, buttons, status];
}

/**
 * @param {import('../application.js').Application} app
 * @param {Subject} subject
 * @param {() => boolean} wanted the work stops once this is false
 */
export function reportPanel(app, subject, wanted) {
  const bar = element('progress', { ariaLabel: 'Maps drawn' });
  const caption = element('p');
  const panel = stack(caption, bar);
  /** @type {(done: number, all: number) => void} */
  const progress = (done, all) => {
    Object.assign(bar, { max: all, value: done });
    caption.textContent = `Drawing map ${done + 1} of ${all}…`;
  };
  gatherReport(app, subject, progress, wanted).then(
    (blocks) => panel.replaceChildren(...offerReport(blocks, subject)),
    (error) => panel.replaceChildren(failure('The report', error)),
  );
  return panel;
}
