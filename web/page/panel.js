// The panel that holds the mirror. It waits just off the screen, where a screen reader can read it
// and no tap can land on it, and slides in when it is asked for or has the keyboard.

import { canvas } from './application.js';
import { button, element } from './dom.js';

/** @typedef {import('./application.js').Application} Application */

export class Panel {
  title = element('h1', {}, 'Acies');
  body = element('div', { className: 'body' });
  #app;
  #wings = element('div', { id: 'mirror' });
  /** It was asked for, and so stays when the focus leaves. */
  #pinned = false;

  /** @param {Application} app */
  constructor(app) {
    this.#app = app;
    const back = button('Back to the board', () => this.#backToBoard());
    const header = element('header', {}, this.title, back);
    const sheet = element('section', { ariaLabel: 'Play as text' }, header, this.body);
    const wings = this.#wings;
    const main = element('main');
    wings.append(sheet);
    canvas.replaceWith(main);
    main.append(canvas, wings);
    canvas.ariaLabel = 'The board. Press T to play as text.';

    sheet.addEventListener('focusin', () => sheet.querySelector(':focus-visible') && this.#open());
    sheet.addEventListener('focusout', () => setTimeout(() => this.#closeIfLeft()));
    sheet.addEventListener('keydown', (event) => {
      if (event.key === 'Escape') this.#backToBoard();
      else this.#open();
      // A key that is held down must not play the moves that come to lie under it.
      if (event.repeat && event.key === 'Enter') event.preventDefault();
    });
    addEventListener('pointerdown', () => (this.#pinned = this.isOpen), { capture: true });

    // A screen reader, a search or a program may scroll to something in it without the keyboard.
    let peeping = false;
    wings.addEventListener('scroll', () => {
      peeping = wings.scrollLeft > 0;
      if (peeping) wings.scrollTo(wings.scrollWidth, 0);
    });
    // A click may come before the news of the scrolling that led to it.
    sheet.addEventListener('click', () => (peeping = true));
    const withdraw = () => peeping && wings.scrollTo(0, 0);
    canvas.addEventListener('pointerdown', withdraw);
    app.on('program', withdraw);
  }

  get isOpen() {
    return document.documentElement.classList.contains('as-text');
  }

  get hasFocus() {
    return this.#wings.contains(document.activeElement);
  }

  pin() {
    this.#pinned = true;
    this.#open();
  }

  #open() {
    if (this.isOpen) return;
    document.documentElement.classList.add('as-text');
    this.#app.order('mirror-keys', 'leave');
  }

  #close() {
    this.#pinned = false;
    document.documentElement.classList.remove('as-text');
    this.#wings.scrollTo(0, 0);
  }

  #closeIfLeft() {
    const kept = this.#pinned || document.querySelector('dialog[open]');
    if (this.isOpen && !kept && !(this.hasFocus && document.hasFocus())) this.#close();
  }

  #backToBoard() {
    const byKeys = this.#wings.querySelector(':focus-visible');
    this.#close();
    canvas.focus({ preventScroll: true });
    if (byKeys) this.#app.order('mirror-keys', 'forwards');
  }
}
