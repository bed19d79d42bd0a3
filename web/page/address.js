// Keeps the page's address, the tab's history and the game in hand in step.

import { Keeper } from './keeper.js';
import { showNotice } from './notice.js';
import { readPlace, writePlace } from './place.js';
import { listSavedGames } from './saved_list.js';
import { listSaves, parseSave, readSave, recoverSaves } from './saves.js';

/** @typedef {import('./application.js').Application} Application */

const recovered = recoverSaves();
/** Milliseconds that the first screen waits for that. */
const patience = 1500;

const notHere =
  'It names a game that is not saved in this browser. To send a game elsewhere, use "Share".';

/** @param {string} fragment */
const parameters = (fragment) => new URLSearchParams(fragment.slice(1));

/**
 * A short name for the game that a link asks for, whatever else the link has gained.
 * @param {string} fragment
 */
function sourceOf(fragment) {
  const given = parameters(fragment);
  if (!given.has('scenario') && !given.has('record')) return '';
  // A packed record ends in its checksum.
  return ['scenario', 'record', 'system', 'board', 'seed', 'side', 'opponent']
    .filter((name) => given.has(name))
    .map((name) => `${name}=${given.get(name)?.slice(-32)}`)
    .join('&');
}

class Guide {
  #app;
  #keeper;
  #showList;
  #address = '';
  /** The application's count of the games and galleries that it has opened. */
  #arrivals = 0;
  /** @type {HTMLElement | undefined} */
  #offer;

  /** @param {Application} app */
  constructor(app) {
    this.#app = app;
    this.#keeper = new Keeper(app, () => this.#mark());
    this.#showList = listSavedGames(app, () => !this.#keeper.id);
  }

  start() {
    this.#follow(true);
    const moved = () => location.hash !== this.#address;
    addEventListener('popstate', () => {
      if (moved() || readPlace(false)?.game !== this.#keeper.id) this.#follow(false);
    });
    addEventListener('hashchange', () => moved() && this.#follow(false));
    // The caller may be ahead of the event that tells of a new address.
    this.#app.on('program', () => moved() && this.#follow(false));
    this.#app.on('change', () => this.#notice());
    this.#app.on('still', () => this.#notice());
    this.#app.on('resume-game', (id) => this.#continue(id, true));
    recovered.then(this.#showList);
  }

  #state() {
    const [count, loaded, scenario, progress] = this.#app.call('progress').split('\n');
    return { arrived: Number(count) !== this.#arrivals, count, loaded, scenario, progress };
  }

  /**
   * Runs a command that may open something.
   * @param {string} name
   * @param {string} argument
   * @returns {string | undefined} the progress of what it opened, if it did
   */
  #open(name, argument) {
    this.#app.call(name, argument);
    const { arrived, count, progress } = this.#state();
    if (!arrived) return undefined;
    this.#arrivals = Number(count);
    this.#offer?.remove();
    return progress;
  }

  /**
   * @param {string} [fragment]
   * @param {boolean} [added]
   */
  #mark(fragment, added) {
    // Until a new address has been followed, its entry is not this game's.
    if (fragment === undefined && location.hash !== this.#address) return;
    const { place } = this.#keeper;
    const wanted = fragment ?? this.#address;
    const own = wanted.replace(/^#game=[^&]*/, `#game=${place.game}`);
    writePlace(place, place.game ? own : wanted, added);
    this.#address = location.hash;
  }

  /** The address of a game that no link opens. Only this browser can follow it. */
  #ownAddress() {
    const embed = parameters(location.hash).get('embed');
    return embed === null ? '#game=' : `#game=&embed=${encodeURIComponent(embed)}`;
  }

  /**
   * @param {string} id
   * @param {string | null | undefined} text
   */
  #resume(id, text) {
    const save = parseSave(text);
    if (!save || !text) return false;
    try {
      const progress = this.#open('resume', `${location.hash}\n${save.link}\n${save.notes}`);
      this.#keeper.resume(progress ?? '', id, text);
      return true;
    } catch (error) {
      const cause = /** @type {Error} */ (error).message;
      this.#app.call('complain', `That game did not open\n${cause} Its save is left as it was.`);
      return false;
    }
  }

  /**
   * @param {string} id
   * @param {boolean} fromGallery
   */
  #continue(id, fromGallery) {
    if (this.#resume(id, readSave(id))) {
      this.#mark(fromGallery ? this.#ownAddress() : location.hash, fromGallery);
    }
    this.#app.changed();
  }

  /** @param {boolean} arriving the page has just loaded */
  #follow(arriving) {
    for (const dialog of document.querySelectorAll('dialog')) dialog.close();
    const place = readPlace(arriving);
    const named = parameters(location.hash).get('game');
    const id = place?.game || named || '';
    const stored = id ? readSave(id) : null;
    const later = (parseSave(place?.copy)?.time ?? 0) > (parseSave(stored)?.time ?? 0);
    const text = place?.overtaken || later ? place?.copy : stored;
    if (parseSave(text)) {
      this.#resume(id, text);
    } else if (named) {
      this.#app.call('complain', `That link did not open\n${notHere}`);
    } else {
      this.#openLink(arriving && !place);
    }
    this.#settle();
  }

  /**
   * Opens what the address asks for, and looks for a game that was begun there before.
   * @param {boolean} mayResume
   */
  #openLink(mayResume) {
    const source = sourceOf(location.hash);
    const earlier = listSaves().find(({ save }) => source && save.source === source);
    const left = earlier?.save.finished ? undefined : earlier;
    const exact = /(record|seed)=/.test(source);
    if (left && mayResume && !exact && this.#resume(left.id, readSave(left.id))) {
      this.#offer = showNotice('Your game is back.', 'It is as you left it.', 'Start afresh', () => {
        this.#startAfresh();
        this.#settle();
      });
    } else if (this.#startAfresh() && left) {
      const { turn, seats } = left.save;
      this.#offer = showNotice('You left a game here.', `${turn} · ${seats}`, 'Continue', () =>
        this.#continue(left.id, false),
      );
    }
  }

  #startAfresh() {
    const progress = this.#open('open', location.hash);
    if (progress !== undefined) this.#keeper.begin(progress, sourceOf(location.hash));
    return progress !== undefined;
  }

  #settle() {
    this.#mark(location.hash);
    this.#showList();
    this.#app.changed();
  }

  /** Saves whatever a tap, a key, the computer or a program has done. */
  #notice() {
    if (!this.#app.running) return;
    const keeper = this.#keeper;
    const { arrived, count, loaded, scenario, progress } = this.#state();
    if (!arrived) {
      if (!keeper.save(progress)) return;
      if (keeper.listed) this.#offer?.remove();
      const place = readPlace(false);
      if (place?.game !== keeper.id || place.copy || keeper.place.copy) this.#mark();
      return;
    }
    this.#arrivals = Number(count);
    this.#offer?.remove();
    const wasGallery = !keeper.id;
    let [fragment, source] = [this.#address, keeper.source];
    if (!progress || loaded || wasGallery) {
      fragment = !progress ? '' : loaded ? this.#ownAddress() : `#scenario=${scenario}`;
      source = sourceOf(fragment);
    }
    keeper.begin(progress, source);
    this.#mark(fragment, wasGallery !== !progress);
    this.#showList();
  }
}

/** @param {Application} app */
export async function followAddress(app) {
  await Promise.race([recovered, new Promise((resolve) => setTimeout(resolve, patience))]);
  new Guide(app).start();
}
