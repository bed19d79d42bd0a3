// Mirrors the game and the screen in page elements, for a screen reader, a keyboard or a program.
// The words come from web/platform/browser/mirror.cpp.

import { button, element } from './dom.js';
import { Panel } from './panel.js';
import { reconcile } from './reconcile.js';

/** @typedef {import('./application.js').Application} Application */
/**
 * @typedef {{word: string, group: string, label: string, note: string, secret: boolean,
 *   hidden: boolean}} Move
 */
/** @typedef {{title: string, lines: string[]}} Topic */
/**
 * @typedef {{stamp: string, title: string, prompt: string, detail: string, curtained: boolean,
 *   replay: {at: number, last: number, playing: boolean} | null, moves: Move[],
 *   position: Topic[]}} Game
 */
/** @typedef {{text: string, heading: boolean, stop: string, detail: string, chosen: boolean}} Passage */
/**
 * @typedef {{covered: boolean, hinted: string, reason: string, tipped: string, tip: string,
 *   sheet: boolean, moving: boolean, passages: Passage[]}} Screen
 */

/** In milliseconds: how long things must be quiet before the dearer work, and how long it runs. */
const quiet = 400;
const slice = 8;
/** How often a replay that is playing is looked at. */
const replayBeat = 1000;
const longestLog = 200;
/** In characters: how much of a sheet is read out as it opens. */
const longestNews = 500;

/** @param {string} text */
const paragraph = (text) => element('p', {}, text);
const newLog = () => element('div', { role: 'log', ariaLabel: 'The log', ariaLive: 'polite' });

/**
 * Changing a live region to what it says already would have it read again.
 * @param {Node} node
 * @param {string} text
 */
function say(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/**
 * @param {string} title
 * @param {Node[]} children
 */
const part = (title, ...children) => element('div', {}, element('h2', {}, title), ...children);

class Mirror {
  #app;
  #panel;
  /** @type {Game | null} */
  #game = null;
  #mark = '';
  /** The first words of what hides the board, if anything does. */
  #cover = '';
  #beat = 0;
  /** The panel had the focus as the change in hand began. */
  #inUse = false;
  #queued = false;
  #timer = 0;
  /** The screen may yet change by itself, as a story ends. */
  #unsettled = true;
  /** @type {HTMLElement[]} The moves whose odds have yet to be asked for. */
  #unweighed = [];

  #prompt = element('p', { id: 'prompt', role: 'status', tabIndex: -1 });
  #detail = element('p', { className: 'note' });
  #tip = element('p', { id: 'tip', role: 'status' });
  /** One tells where the keyboard is on the canvas, and the other what has just appeared there. */
  #voice = element('p', { className: 'unseen', ariaLive: 'polite' });
  #news = element('p', { id: 'news', className: 'unseen', ariaLive: 'polite' });
  #timeline = element('input', { type: 'range' });
  #replayPart = element('label', { hidden: true }, 'Timeline', this.#timeline);
  /** What is on the canvas: `front` if that is not the board, and `back` if it is. */
  #front = element('div', { className: 'flow' });
  #back = element('div', { className: 'flow' });
  #curtain = button('Show my cards', () => this.#act('mirror-lift'), 'main');
  #moves = element('div', { id: 'moves' });
  #position = element('div', { id: 'position' });
  #log = newLog();
  #movesPart = part('Your moves', this.#curtain, this.#moves);
  #backPart = part('Round the board', this.#back);
  #gamePart = element(
    'div',
    { hidden: true },
    this.#replayPart,
    this.#movesPart,
    this.#backPart,
    part('The position', this.#position),
    part('The log', this.#log, button('The log with its reasons', () => this.#act('mirror-why'))),
  );

  /** @param {Application} app */
  constructor(app) {
    this.#app = app;
    this.#panel = new Panel(app);
    this.#panel.body.append(this.#prompt, this.#detail, this.#tip, this.#front, this.#gamePart);
    this.#panel.body.append(this.#voice, this.#news);
    this.#timeline.oninput = () => this.#act('mirror-seek', this.#timeline.value);
    app.on('change', () => this.#changed());
    app.on('still', () => {
      if (this.#unsettled) this.#keepingFocus(() => this.#update());
      this.#unsettled = false;
    });
    app.on('key', () => say(this.#voice, app.call('mirror-focus')));
    app.on('text-view', () => {
      this.#panel.pin();
      this.#inUse = true;
      this.#update();
      this.#readScreen();
      this.#focusHome();
    });
    this.#changed();
  }

  /** However many changes come together, they are mirrored once. */
  #changed() {
    this.#unsettled = true;
    if (this.#queued) return;
    this.#queued = true;
    queueMicrotask(() => {
      this.#queued = false;
      if (this.#app.running) this.#keepingFocus(() => this.#update());
    });
  }

  #later() {
    clearTimeout(this.#timer);
    const work = () => {
      this.#keepingFocus(() => this.#readScreen());
      this.#weigh();
    };
    const wait = this.#panel.isOpen || this.#panel.hasFocus ? 0 : quiet;
    this.#timer = setTimeout(() => this.#app.running && work(), wait);
  }

  /**
   * @param {string} command
   * @param {string} [argument]
   */
  #act(command, argument) {
    this.#keepingFocus(() => {
      try {
        this.#app.order(command, argument);
      } catch (error) {
        this.#app.order('announce', /** @type {Error} */ (error).message);
      }
      this.#update();
      if (command !== 'mirror-play' || this.#panel.hasFocus || this.#cover) this.#readScreen();
    });
  }

  /** @param {() => unknown} change */
  #keepingFocus(change) {
    const had = this.#panel.hasFocus && /** @type {HTMLElement} */ (document.activeElement);
    const cover = this.#cover;
    const before = had ? [...this.#front.querySelectorAll('button')] : [];
    this.#inUse = Boolean(had);
    change();
    if (!had || had.closest('header')) return;
    if (had === this.#prompt || cover !== this.#cover) return this.#focusHome();
    if (had.isConnected && !had.closest('[hidden]')) return had.focus({ preventScroll: true });
    // A button that has changed its words is the same one, or another has taken its place.
    const buttons = [...this.#front.querySelectorAll('button')];
    const same = (/** @type {HTMLElement} */ each) => each.dataset.stop === had.dataset.stop;
    const heir = this.#game?.replay
      ? [...buttons, ...this.#back.querySelectorAll('button')].find(same)
      : buttons.find(same);
    const next = heir ?? buttons.find((each) => !before.includes(each));
    if (next) next.focus();
    else this.#focusHome();
  }

  #focusHome() {
    const homes = [
      this.#front.querySelector('h2:not(:has(button))'),
      this.#front.firstElementChild,
      this.#curtain.hidden ? null : this.#curtain,
      this.#moves.querySelector('button[aria-current]'),
      this.#moves.querySelector('button:not([hidden])'),
      this.#game?.replay && this.#back.querySelector('.main'),
      this.#prompt,
    ];
    const home = /** @type {HTMLElement} */ (homes.find(Boolean));
    if (home.tabIndex < 0) home.tabIndex = -1;
    home.focus({ preventScroll: !this.#panel.isOpen });
  }

  #update() {
    this.#later();
    const reply = this.#app.call('mirror-game', this.#game?.stamp);
    if (reply) this.#showGame(JSON.parse(reply));
    clearTimeout(this.#beat);
    if (this.#game?.replay?.playing && !this.#cover) {
      this.#beat = setTimeout(() => this.#changed(), replayBeat);
    }
  }

  /** @param {Game | null} game */
  #showGame(game) {
    this.#game = game;
    say(this.#tip, '');
    if (!this.#cover) say(this.#news, '');
    say(this.#panel.title, game?.title ?? 'Acies');
    say(this.#prompt, game?.prompt ?? '');
    say(this.#detail, game?.detail ?? '');
    this.#gamePart.hidden = !game;
    this.#curtain.hidden = !game?.curtained;
    this.#replayPart.hidden = !game?.replay;
    if (game?.replay) Object.assign(this.#timeline, { max: game.replay.last, value: game.replay.at });
    this.#showMoves(game?.moves ?? []);
    this.#showPosition(game?.position ?? []);
    if (game) this.#extendLog();
    else this.#mark = '';
  }

  /** @param {Move[]} moves */
  #showMoves(moves) {
    const titles = [...new Set(moves.map((move) => move.group))];
    const groups = reconcile(this.#moves, titles, String, (title) =>
      element('div', { role: 'group', ariaLabel: title }, element('h3', {}, title), element('div')),
    );
    this.#unweighed = groups.flatMap((group, at) => {
      const own = moves.filter((move) => move.group === titles[at]);
      group.hidden = own.every((move) => move.hidden);
      const buttons = reconcile(group.children[1], own, JSON.stringify, (move) => this.#button(move));
      return buttons.filter((_, place) => !own[place].secret);
    });
    for (const stale of this.#moves.querySelectorAll('.odds')) stale.remove();
    this.#movesPart.hidden = moves.length === 0;
  }

  /** @param {Move} move */
  #button({ word, label, note, hidden }) {
    const made = button(label, () => this.#act('mirror-play', word));
    made.dataset.action = word;
    made.hidden = hidden;
    if (note) made.append(' ', element('span', { className: 'note' }, note));
    return made;
  }

  /** Exact odds take a while, so they are added a few at a time. */
  #weigh() {
    if (!this.#game || this.#unweighed.length === 0) return;
    // A drag may have made a move, and tells of it only when it ends.
    if (this.#app.call('mirror-game', this.#game.stamp)) return this.#changed();
    const until = performance.now() + slice;
    while (this.#unweighed.length > 0 && performance.now() < until) {
      const move = /** @type {HTMLElement} */ (this.#unweighed.shift());
      const odds = this.#app.call('mirror-odds', move.dataset.action);
      if (odds) move.append(element('span', { className: 'odds' }, ` ${odds}`));
    }
    if (this.#unweighed.length > 0) this.#timer = setTimeout(() => this.#weigh());
  }

  /** @param {Topic[]} topics */
  #showPosition(topics) {
    const lists = reconcile(this.#position, topics, ({ title }) => title, ({ title }) =>
      element('div', {}, element('h3', {}, title), element('ul')),
    );
    lists.forEach((list, at) =>
      reconcile(list.children[1], topics[at].lines, String, (line) => element('li', {}, line)),
    );
  }

  /** Only what is added to a live region is read out, so a log that starts again is a new one. */
  #extendLog() {
    /** @type {{mark: string, afresh: boolean, lines: string[]}} */
    const { mark, afresh, lines } = JSON.parse(this.#app.call('mirror-log', this.#mark));
    const log = afresh ? newLog() : this.#log;
    log.append(...lines.slice(-longestLog).map(paragraph));
    while (log.children.length > longestLog) log.children[0].remove();
    if (afresh) this.#log.replaceWith(log);
    this.#log = log;
    this.#mark = mark;
  }

  #readScreen() {
    const screen = /** @type {Screen} */ (JSON.parse(this.#app.call('mirror-screen')));
    const passages = screen.passages.filter((each) => screen.covered || !this.#repeats(each));
    const cover = this.#cover;
    const before = new Set([...this.#front.children, ...this.#back.children]);
    this.#cover = screen.covered ? (passages[0]?.text ?? '') : '';
    this.#backPart.hidden = screen.covered;
    const shown = [
      ...this.#showPassages(this.#front, screen.covered ? passages : []),
      ...this.#showPassages(this.#back, screen.covered ? [] : passages),
    ];
    this.#showAdvice(screen);
    // The tip, the log and the focus tell the rest.
    const told = screen.hinted || screen.moving || (screen.covered && (this.#inUse || !screen.sheet));
    const news = shown.filter((each) => !told && !each.matches('button') && !before.has(each));
    const words = news.map((each) => each.textContent?.replace(/[^.!?…]$/, '$&.')).join(' ');
    if (words || cover !== this.#cover) say(this.#news, words.slice(0, longestNews));
  }

  /** @param {Passage} passage of the board's screen, which may say what the game's part does */
  #repeats({ text, stop }) {
    if (!this.#game) return false;
    const { prompt, detail, curtained, moves } = this.#game;
    if (!stop) return prompt.startsWith(text) || text === detail;
    return stop === 'main' && (curtained || moves.some(({ label }) => label === text));
  }

  /**
   * A hint or the coach's tip names its move, which is marked.
   * @param {Screen} screen
   */
  #showAdvice({ hinted, reason, tipped, tip }) {
    let words = hinted ? `Hint: ${reason}` : tip;
    for (const move of this.#moves.querySelectorAll('button')) {
      const advised = move.dataset.action === (hinted || tipped);
      const label = move.firstChild?.textContent;
      if (advised) words = hinted ? `Hint: ${label}. ${reason}` : `Tip: ${label}. ${tip}`;
      move.ariaCurrent = advised ? 'true' : null;
    }
    say(this.#tip, words);
  }

  /**
   * @param {HTMLElement} parent
   * @param {Passage[]} passages
   */
  #showPassages(parent, passages) {
    /** @param {Passage} passage */
    const make = ({ text, heading, stop, detail }) => {
      if (!stop) return element(heading ? 'h2' : 'p', {}, text);
      const kind = stop === 'main' ? 'main' : stop.startsWith('link:') ? 'link' : '';
      const made = button(text, () => this.#act('mirror-press', `${stop}\n${text}`), kind);
      made.dataset.stop = stop;
      if (detail) made.append(' ', element('span', { className: 'note' }, detail));
      return heading ? element('h2', {}, made) : made;
    };
    const keyOf = (/** @type {Passage} */ each) => JSON.stringify({ ...each, chosen: false });
    const shown = reconcile(parent, passages, keyOf, make);
    shown.forEach((each, at) => (each.ariaCurrent = passages[at].chosen ? 'true' : null));
    return shown;
  }
}

/** @param {Application} app */
export const mirrorGame = (app) => new Mirror(app);
