// Drives the built site in Chromium as a visitor would: by clicks or by taps.
// ACIES_SITE names the site's folder, and CHROMIUM the browser.

import { existsSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

import { chromium } from 'playwright-core';

import { serve } from './serve.mjs';

/** @typedef {{x: number, y: number}} Point */
/** @typedef {Point & {label: string, width: number, height: number}} Control */
/** @typedef {import('playwright-core').BrowserContextOptions} Device */

export const root = fileURLToPath(new URL('..', import.meta.url));
export const siteFolder = process.env.ACIES_SITE ?? path.join(root, 'build/site');

/** @type {Device} */
export const desktop = { viewport: { width: 1440, height: 900 } };
/** @type {Device} */
export const phone = {
  viewport: { width: 390, height: 760 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};

function findChromium() {
  const folders = (process.env.PATH ?? '').split(path.delimiter);
  const found = ['chromium', 'chromium-browser', 'google-chrome']
    .flatMap((name) => folders.map((folder) => path.join(folder, name)))
    .find((file) => existsSync(file));
  if (!found) throw new Error('Chromium is not on the PATH: install it, or name it in CHROMIUM');
  return found;
}

export class Visitor {
  /**
   * @param {import('playwright-core').Page} page
   * @param {string} site
   * @param {boolean} touch
   */
  constructor(page, site, touch) {
    this.page = page;
    this.site = site;
    this.touch = touch;
    /** @type {string[]} What the page has thrown or logged as an error. */
    this.errors = [];
    page.on('pageerror', (error) => this.errors.push(error.message));
    page.on('console', (line) => line.type() === 'error' && this.errors.push(line.text()));
  }

  /** @param {string} [fragment] */
  async open(fragment = '') {
    await this.page.goto(this.site + fragment);
    await this.page.evaluate('acies.ready');
  }

  /**
   * Calls a function of `window.acies`.
   * @param {string} name
   * @param {string} [argument]
   * @returns {Promise<any>}
   */
  call(name, argument) {
    return this.page.evaluate(`acies.${name}(${JSON.stringify(argument) ?? ''})`);
  }

  /** @param {Point} point */
  tap({ x, y }) {
    return this.touch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y);
  }

  /**
   * Presses at the first point and moves through the rest. The function that it returns lets go.
   * @param {Point} start
   * @param {Point[]} way
   * @returns {Promise<() => Promise<unknown>>}
   */
  async carry(start, ...way) {
    if (!this.touch) {
      await this.page.mouse.move(start.x, start.y);
      await this.page.mouse.down();
      for (const { x, y } of way) await this.page.mouse.move(x, y);
      return () => this.page.mouse.up();
    }
    const screen = await this.page.context().newCDPSession(this.page);
    /** @type {(type: 'touchStart' | 'touchMove' | 'touchEnd', ...at: Point[]) => Promise<unknown>} */
    const send = (type, ...touchPoints) =>
      screen.send('Input.dispatchTouchEvent', { type, touchPoints });
    await send('touchStart', start);
    for (const point of way) await send('touchMove', point);
    // The browser holds a finger's moves back until its next frame.
    await this.page.evaluate('new Promise(requestAnimationFrame)');
    return () => send('touchEnd');
  }

  /**
   * @param {Point} from
   * @param {Point} to
   */
  async drag(from, to) {
    const letGo = await this.carry(from, { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 }, to);
    await letGo();
  }

  /** @param {string[]} keys */
  async type(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /**
   * Where a piece is on the screen.
   * @param {number} id as `show` gives it
   * @returns {Promise<Point>}
   */
  async piece(id) {
    return (await this.call('screen')).pieces[id];
  }

  /** @param {string} action */
  async play(action) {
    for (const point of await this.call('where', action)) await this.tap(point);
  }

  /**
   * The last control with that label, if one is on the screen.
   * @param {string} label
   * @returns {Promise<Control | undefined>}
   */
  async control(label) {
    /** @type {{controls: Control[]}} */
    const { controls } = await this.call('screen');
    return controls.findLast((control) => control.label === label);
  }

  /** @param {string} label */
  async press(label) {
    const control = await this.control(label);
    if (!control) throw new Error(`nothing says "${label}" in: ${await this.words()}`);
    await this.tap(control);
  }

  /** @returns {Promise<string>} everything that is written on the screen */
  async words() {
    return (await this.call('screen')).text.join(' ');
  }

  /** Waits until the picture has stopped changing. */
  async settle() {
    const patience = { polling: 100, timeout: 120_000 };
    await this.page.waitForFunction('!acies.screen().moving', null, patience);
  }
}

/** Serves the site and starts a browser. */
export async function openSite() {
  if (!existsSync(path.join(siteFolder, 'index.html'))) {
    throw new Error(`there is no site in ${siteFolder}: run tools/play --build`);
  }
  const options = {
    executablePath: process.env.CHROMIUM ?? findChromium(),
    args: [
      '--use-angle=swiftshader',
      '--enable-unsafe-swiftshader',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
    ],
  };
  const browser = await chromium.launch(options);
  const server = await serve(siteFolder);
  return {
    /**
     * A visitor with a blank page of their own.
     * @param {Device} device
     */
    async visit(device) {
      return new Visitor(await browser.newPage(device), server.url, Boolean(device.hasTouch));
    },
    /**
     * A visitor with a browser of their own, which keeps its storage in the folder `profile`.
     * @param {string} profile
     * @param {Device} device
     */
    async visitWithProfile(profile, device) {
      const context = await chromium.launchPersistentContext(profile, { ...options, ...device });
      return new Visitor(await context.newPage(), server.url, Boolean(device.hasTouch));
    },
    async close() {
      await browser.close();
      await server.close();
    },
  };
}
