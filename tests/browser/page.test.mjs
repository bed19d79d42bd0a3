// The page itself: the gallery, its address, `window.acies`, and what it says when it cannot run.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { acies, useSite } from './site.mjs';

const visit = useSite();
const device = { viewport: { width: 800, height: 600 } };

test('the gallery shows every scenario, and one tap starts the first battle', async (t) => {
  const visitor = await visit(t, device, '');
  const unseen = new Set(JSON.parse(acies('list', '--json')).map(({ title }) => title));
  const pages = unseen.size;
  // With every part at hand, each tile makes its picture as it comes into sight.
  await visitor.page.waitForFunction('navigator.serviceWorker.controller');
  for (let page = 0; page < pages && unseen.size > 0; page += 1) {
    await visitor.settle();
    for (const { label } of (await visitor.call('screen')).controls) unseen.delete(label);
    await visitor.type('PageDown');
  }
  assert.deepEqual([...unseen], []);
  await visitor.type(...Array(pages).fill('PageUp'));
  assert.equal(await visitor.call('show'), null);
  await visitor.press('Start here');
  assert.equal((await visitor.call('show')).scenario, 'first-battle');
  assert.match(await visitor.words(), /You lead the Romans.*How you win/);
});

test('the address chooses the scenario, the seed, the side and the opponent', async (t) => {
  const visitor = await visit(t, device, '#scenario=britannia&seed=7&opponent=human');
  const opening = JSON.parse(acies('show', '#scenario=britannia&seed=7', '--json'));
  assert.deepEqual(await visitor.call('show'), opening);

  await visitor.open('#scenario=britannia&seed=7&side=britons&opponent=random');
  assert.equal((await visitor.call('show')).hash, opening.hash);
  assert.match(await visitor.words(), /You lead the Britons/);

  await visitor.open('#scenario=britannia&seed=7&opponent=greedy');
  const replied = await visitor.call('show');
  assert.deepEqual([replied.to_act, replied.moves > 0], ['Romans', true]);

  await visitor.press('Lead the Britons');
  assert.equal((await visitor.call('show')).hash, opening.hash);
});

test('an embedded game does not offer the gallery', async (t) => {
  const visitor = await visit(t, device, '#scenario=first-battle');
  for (const [fragment, offered] of [['', true], ['&embed=1', false]]) {
    await visitor.open(`#scenario=first-battle${fragment}`);
    await visitor.press('To battle');
    await visitor.press('Menu');
    assert.ok(await visitor.control('Manual'));
    assert.equal(Boolean(await visitor.control('All battles')), offered);
  }
});

test("the command's records and links open at the same position", async (t) => {
  const game = ['apply', 'first-battle', 'play:three-centre', '--seed', '5'];
  const link = acies(...game, '--link').trim();
  const { hash } = JSON.parse(acies('show', link, '--json'));
  const visitor = await visit(t, device, link.slice(link.indexOf('#')));
  assert.equal((await visitor.call('show')).hash, hash);

  // The second record waits for the Britons, and the computer must not move for them.
  for (const record of [acies(...game), acies('apply', 'britannia')]) {
    await visitor.call('load', record);
    assert.equal(await visitor.call('record'), record);
  }
});

test('a bad address gets its reason, over the gallery', async (t) => {
  const link = acies('apply', 'britannia', '--link').trim();
  const visitor = await visit(t, device, '');
  for (const [fragment, reason] of [
    ['#scenario=britania', /britania.*britannia/],
    ['#scenario=britannia&side=Goths', /Goths/],
    ['#scenario=britannia&opponent=wizard', /wizard/],
    ['#scenario=britannia&seed=many', /many/],
    [link.slice(link.indexOf('#'), -20), /cut/],
  ]) {
    await visitor.open(fragment);
    assert.match((await visitor.words()).split('That link did not open')[1], reason);
    await visitor.press('Choose a battle');
    assert.ok(await visitor.control('Start here'));
  }
});

test('an illegal action or a bad file gets its reason and changes nothing', async (t) => {
  const visitor = await visit(t, device, '#scenario=first-battle');
  const before = await visitor.call('record');
  await assert.rejects(visitor.call('apply', 'play:rally'), /CH-\d+/);
  await assert.rejects(visitor.call('apply', 'dance'), /dance/);
  await assert.rejects(visitor.call('where', 'move:A1'), /CH-\d+/);
  await assert.rejects(visitor.call('load', 'format = 1\ntitle = '), /Line 2/);
  assert.equal(await visitor.call('record'), before);
  assert.equal((await visitor.call('apply', 'play:three-centre')).moves, 1);
});

const hindrances = [
  ['WebGL 2 is missing', /needs WebGL 2/, (page) =>
    page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null))],
  ['WebAssembly is missing', /needs WebAssembly/, (page) =>
    page.addInitScript(() => delete window.WebAssembly)],
  ['the program is damaged', /could not be loaded/, (page) =>
    page.route('**/acies.*.wasm', (route) => route.fulfill({ body: 'damaged' }))],
  ...['acies.*.wasm', 'cards.*.wasm', 'page.*.js'].map((file) => [
    `${file} does not arrive`,
    /could not be loaded/,
    (page) => page.route(`**/${file}`, (route) => route.abort()),
  ]),
];
for (const [cause, words, hinder] of hindrances) {
  test(`the page says so when ${cause}`, async (t) => {
    const { page, site } = await visit(t, device);
    await hinder(page);
    await page.goto(site);
    await page.getByText(words).waitFor();
    assert.equal(await page.locator('progress').isVisible(), false);
  });
}

test('the page says so when scripts are turned off', async (t) => {
  const { page, site } = await visit(t, { ...device, javaScriptEnabled: false });
  await page.goto(site);
  assert.match(await page.locator('main').innerText(), /needs JavaScript/);
});
