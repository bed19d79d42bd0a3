// The compiled application, as the rest of the page sees it.

import { byId } from './dom.js';

export const canvas = /** @type {HTMLCanvasElement} */ (byId('canvas'));

/**
 * Besides the application's own requests (`tell_page` in web/platform/browser/host.cpp), it tells of:
 * - `change`: a tap, a key, a thought or a program may have changed the game or the screen;
 * - `still`: the picture has stopped changing;
 * - `program`: an outside program is about to call.
 */
export class Application {
  #events = new EventTarget();
  #framePending = false;
  #lastFrame = 0;
  #collectTimer = 0;
  /** @type {(() => void)[]} Those who wait for the thinking to end. */
  #waiting = [];

  /** @param {AciesModule} module */
  constructor(module) {
    this.module = module;
    this.running = true;
    this.measure();
  }

  /**
   * @param {string} name
   * @param {(text: string) => unknown} listener
   */
  on(name, listener) {
    this.#events.addEventListener(name, (event) =>
      listener(/** @type {CustomEvent<string>} */ (event).detail),
    );
  }

  /**
   * @param {string} name
   * @param {string} [detail]
   */
  tell(name, detail = '') {
    this.#events.dispatchEvent(new CustomEvent(name, { detail }));
  }

  /**
   * Runs one of the commands of web/platform/browser/commands.cpp.
   * @param {string} name
   * @param {string} [argument]
   * @returns {string}
   * @throws with the application's reason, if it refuses
   */
  call(name, argument = '') {
    const { module } = this;
    const pointers = [module.stringToNewUTF8(name), module.stringToNewUTF8(String(argument))];
    const reply = module.UTF8ToString(module._acies_call(pointers[0], pointers[1]));
    pointers.forEach((pointer) => module._free(pointer));
    if (reply.startsWith('-')) throw new Error(reply.slice(1));
    return reply.slice(1);
  }

  /**
   * The same, for a command that changes something.
   * @param {string} name
   * @param {string} [argument]
   */
  order(name, argument) {
    const reply = this.call(name, argument);
    this.changed();
    return reply;
  }

  changed() {
    this.wake();
    this.tell('change');
  }

  /** Asks for a frame. Frames follow one another only while the picture is changing. */
  wake() {
    if (this.#framePending) return;
    this.#framePending = true;
    this.#lastFrame = performance.now();
    requestAnimationFrame(() => this.#frame());
  }

  get canDraw() {
    return this.running && !canvas.getContext('webgl2')?.isContextLost();
  }

  drawNow() {
    if (!this.canDraw) return;
    this.#fitCanvas();
    this.module._acies_frame(0, true);
    this.wake();
  }

  measure() {
    this.module._acies_resize(canvas.clientWidth, canvas.clientHeight, devicePixelRatio);
  }

  /** Lets the application act on its thinking, now and until that is over. */
  collect() {
    clearTimeout(this.#collectTimer);
    if (!this.running) return;
    this.order('collect');
    while (this.#waiting.length > 0 && !this.call('thinking')) this.#waiting.shift()?.();
    if (this.call('thinking')) this.#collectTimer = setTimeout(() => this.collect(), 100);
  }

  /**
   * Does something once nothing is being thought about: at once if it can, and otherwise with a
   * promise.
   * @template Result
   * @param {() => Result} deed
   * @returns {Result | Promise<Result>}
   */
  afterThought(deed) {
    if (!this.call('thinking')) return deed();
    return new Promise((resolve, reject) =>
      this.#waiting.push(() => {
        try {
          resolve(deed());
        } catch (error) {
          reject(error);
        }
      }),
    );
  }

  #frame() {
    this.#framePending = false;
    if (!this.canDraw) return;
    const now = performance.now();
    const cleared = this.#fitCanvas();
    this.#framePending = this.module._acies_frame((now - this.#lastFrame) / 1000, cleared) !== 0;
    this.#lastFrame = now;
    if (this.#framePending) requestAnimationFrame(() => this.#frame());
    else this.tell('still');
  }

  /**
   * Resizing clears a canvas, so it is done only just before drawing.
   * @returns {boolean} whether it was
   */
  #fitCanvas() {
    const width = Math.round(canvas.clientWidth * devicePixelRatio);
    const height = Math.round(canvas.clientHeight * devicePixelRatio);
    this.measure();
    if (canvas.width === width && canvas.height === height) return false;
    Object.assign(canvas, { width, height });
    return true;
  }
}
