// The "Share" sheet, and the smaller one that sends a turn.

import { button, element, openSheet } from './dom.js';
import { linkRow } from './share/link.js';
import { embedPanel, filePanel, linkPanel, picturePanel } from './share/panels.js';
import { reportPanel } from './share/report-panel.js';
import { subjectOf } from './share/subject.js';

/** @typedef {import('./application.js').Application} Application */

/**
 * A strip of tabs. Each panel is made when it is first shown, since some are slow.
 * @param {[string, () => HTMLElement][]} panels
 */
function tabs(panels) {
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
  strip.addEventListener('keydown', ({ key, target }) => {
    const step = { ArrowLeft: buttons.length - 1, ArrowRight: 1 }[key];
    if (!step) return;
    const next = (buttons.findIndex((tab) => tab === target) + step) % buttons.length;
    show(next);
    buttons[next].focus();
  });
  show(0);
  return [strip, shown];
}

/** @param {HTMLDialogElement} sheet */
function present(sheet) {
  sheet.classList.add('share');
  sheet.querySelector('button.main')?.closest('button')?.focus({ preventScroll: true });
}

/**
 * @param {Application} app
 * @param {string} fragment
 */
function openShare(app, fragment) {
  const subject = subjectOf(app, fragment);
  const { link } = subject;
  const closing = new AbortController();
  /** @type {[string, () => HTMLElement][]} */
  const panels = [
    ['Picture', () => picturePanel(app, subject)],
    ['Report', () => reportPanel(app, subject, closing.signal)],
  ];
  if (link) {
    panels.unshift(
      ['Link', () => linkPanel(subject, link)],
      ['Embed', () => embedPanel(subject, link)],
    );
  }
  panels.splice(link ? panels.length : 0, 0, ['File', () => filePanel(subject)]);
  const sheet = openSheet(`Share this ${subject.noun}`, ...tabs(panels));
  sheet.classList.add('tabbed');
  sheet.addEventListener('close', () => closing.abort());
  present(sheet);
}

/**
 * @param {Application} app
 * @param {string} fragment
 */
function openSend(app, fragment) {
  const subject = subjectOf(app, fragment);
  const ask = 'Send this link to your opponent. They will see your turn, and play theirs.';
  const means = subject.link
    ? [element('p', {}, ask), linkRow(subject.link, `Your turn: ${subject.title}`)]
    : [filePanel(subject)];
  const terms =
    'The computer answers for whoever is absent, within their standing answers. ' +
    'It runs on trust: a link holds the whole game, and nothing stops a peek or a second try.';
  present(openSheet('Send your turn', ...means, element('p', { className: 'note' }, terms)));
}

/** @param {Application} app */
export function offerSharing(app) {
  app.on('share', (fragment) => openShare(app, fragment));
  app.on('send', (fragment) => openSend(app, fragment));
}
