// A game inside someone else's post, in a browser that lets no site store anything.

import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';

import { root, Visitor } from '../../tools/visitor.mjs';
import { frameOf, servePost } from './blog.mjs';
import { hash, scratch, useSite } from './site.mjs';

const visit = useSite();
const corner = { x: 10, y: 100 };
const middle = { x: 300, y: 300 };
const games = ['cards-hex', 'cards-table', 'odds-hex', 'odds-table', 'line', 'governor', 'empire'];

/** Plays in the frame of a post that is scrolled to its top. */
class Reader extends Visitor {
  get frame() {
    return this.page.frames()[1];
  }

  async read(t, html) {
    const post = await servePost(html);
    t.after(post.close);
    await this.page.goto(post.url);
    await this.frame.waitForFunction('window.acies');
    await this.frame.evaluate('acies.ready');
  }

  call(name, argument) {
    return this.frame.evaluate(`acies.${name}(${JSON.stringify(argument) ?? ''})`);
  }

  tap({ x, y }) {
    return super.tap({ x: x + corner.x, y: y + corner.y });
  }

  /** Fails unless `gesture` scrolls the post. */
  async scrollsBy(gesture) {
    await this.page.evaluate(() => {
      window.ended = new Promise((resolve) => (document.onscrollend = () => scrollY && resolve()));
    });
    await gesture();
    await this.page.waitForFunction('scrollY > 0');
    await this.page.evaluate(async () => {
      // Chromium does not always tell of the end of a scroll by key, so standing still will do.
      const pause = () => new Promise((resolve) => setTimeout(resolve, 2000, 'waited'));
      let before;
      do before = scrollY;
      while ((await Promise.race([window.ended, pause()])) === 'waited' && scrollY !== before);
      scrollTo(0, 0);
    });
    // Input is aimed by what was last painted.
    await this.page.evaluate('new Promise((r) => requestAnimationFrame(() => requestAnimationFrame(r)))');
  }

  /** Fails unless `gesture` moves the map and leaves the post alone. */
  async movesMapBy(gesture) {
    const before = JSON.stringify((await this.call('screen')).pieces);
    await gesture();
    await this.frame.waitForFunction((was) => JSON.stringify(window.acies.screen().pieces) !== was, before);
    assert.equal(await this.page.evaluate('scrollY'), 0);
  }
}

function profileWithoutStorage() {
  const profile = path.join(scratch, 'profile');
  const blocked = { profile: { default_content_setting_values: { cookies: 2 } } };
  mkdirSync(path.join(profile, 'Default'), { recursive: true });
  writeFileSync(path.join(profile, 'Default/Preferences'), JSON.stringify(blocked));
  return profile;
}

test('a game in a post', { timeout: 240_000 }, async (t) => {
  const device = { viewport: { width: 640, height: 600 }, hasTouch: true };
  const { page, site } = await visit(t, { ...device, profile: profileWithoutStorage() });
  const reader = new Reader(page, site, true);
  const named = (name) => reader.frame.locator('dialog').getByRole('button', { name });
  const wheel = async (pixels) => {
    await page.mouse.move(middle.x, middle.y);
    await page.mouse.wheel(0, pixels);
  };
  const swipe = () => reader.drag(middle, { x: middle.x, y: middle.y - 60 });
  await reader.read(t, frameOf(`${site}#scenario=callinicum&seed=1&opponent=human&embed=1`));

  await t.test('leaves the post its keys and its scrolling until it is touched', async () => {
    await reader.type('h', 'z');
    assert.equal(await page.inputValue('#comment'), 'hz');
    await reader.scrollsBy(() => wheel(40));
    await reader.scrollsBy(swipe);
    await reader.scrollsBy(() => reader.type('Tab', 'ArrowDown'));
    assert.equal(await page.evaluate('document.activeElement.tagName'), 'IFRAME');
    assert.ok(await reader.control('To battle'));
  });

  await t.test('takes them once touched, and gives them back', async () => {
    await reader.press('To battle');
    await reader.movesMapBy(() => reader.type('+'));
    await reader.movesMapBy(swipe);
    await reader.movesMapBy(() => wheel(200));
    await page.click('#comment');
    await reader.scrollsBy(() => wheel(40));
  });

  await t.test('fits every system, which is played by taps', async () => {
    for (const game of games) {
      await reader.call('load', readFileSync(path.join(root, `tests/released/${game}.link`), 'utf8'));
      const { moves } = await reader.call('show');
      await reader.play(await reader.call('hint'));
      assert.ok((await reader.call('show')).moves > moves, game);
      await reader.call('where', await reader.call('hint'));
      const { controls } = await reader.call('screen');
      const outside = controls.filter(
        ({ x, y, width, height }) =>
          Math.abs(x - 300) + width / 2 > 300.5 || Math.abs(y - 225) + height / 2 > 225.5,
      );
      assert.deepEqual(outside, [], game);
      assert.ok(await reader.control('Full screen'), game);
    }
    assert.equal(await page.evaluate('scrollY'), 0);
    await reader.frame.getByText('Not saved: storage is blocked').waitFor();
  });

  await t.test('offers its own tab where it may not fill the screen', async () => {
    await reader.press('Full screen');
    const way = await reader.frame.getByRole('link', { name: 'Open in a new tab' }).getAttribute('href');
    const before = await hash(reader);
    assert.ok(way.startsWith(`${site}#record=`) && !way.includes('embed='));

    await reader.frame.evaluate(() => (document.execCommand = () => false));
    await named('Copy link').click();
    await reader.frame.getByText('The clipboard is closed').waitFor();
    const selected = await reader.frame.evaluate(() => {
      const { value, selectionStart, selectionEnd } = document.activeElement;
      return value.slice(selectionStart, selectionEnd);
    });
    assert.equal(selected, way, 'with no clipboard, the link is selected');
    await named('Close').click();
    await reader.call('load', 'first-battle');
    assert.equal((await reader.call('load', way)).hash, before);
  });

  await t.test('is embedded by its own snippet, which lets it fill the screen', async () => {
    await reader.press('Begin');
    await reader.press('Menu');
    await reader.press('Share');
    await reader.frame.getByRole('tab', { name: 'Embed' }).click();
    const snippet = await reader.frame.getByLabel('HTML to embed').inputValue();
    const before = await hash(reader);
    await page.setViewportSize({ width: 640, height: 560 });
    await reader.read(t, snippet);
    assert.equal(await hash(reader), before);
    assert.deepEqual(await reader.frame.evaluate('[innerWidth, innerHeight]'), [600, 450]);
    await reader.press('Begin');
    await reader.press('Full screen');
    await page.waitForFunction('document.fullscreenElement');
    await reader.frame.waitForFunction(() =>
      window.acies.screen().controls.some(({ label }) => label === 'Leave full screen'),
    );
  });

  const refusal = /permissions policy/i;
  assert.deepEqual(reader.errors.filter((error) => !refusal.test(error)), []);
});
