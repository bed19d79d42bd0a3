// Opens the sheets of share/, whose code is fetched when the first is asked for.

import { element, openSheet } from './dom.js';
import { subjectOf } from './subject.js';

/** @typedef {import('./application.js').Application} Application */

/** @param {(sheets: typeof import('./share/sheets.js')) => void} open */
export function withSheets(open) {
  const fault = 'This part of Acies could not be loaded. Check your connection, then reload the page.';
  import('./share/sheets.js').then(open, () =>
    openSheet('Not loaded', element('p', { role: 'alert' }, fault)),
  );
}

/** @param {Application} app */
export function offerSharing(app) {
  // The subject is taken at once, since the computer may move before the code has come.
  app.on('share', (fragment) => {
    const subject = subjectOf(app, fragment);
    withSheets(({ openShare }) => openShare(app, subject));
  });
  app.on('send', (fragment) => {
    const subject = subjectOf(app, fragment);
    withSheets(({ openSend }) => openSend(subject));
  });
}
