// Opens the sheets of share/ when the application asks.

import { openSend, openShare } from './share/sheets.js';
import { subjectOf } from './subject.js';

/** @param {import('./application.js').Application} app */
export function offerSharing(app) {
  app.on('share', (fragment) => openShare(app, subjectOf(app, fragment)));
  app.on('send', (fragment) => openSend(subjectOf(app, fragment)));
}
