// Agricola's campaign, played on its map by clicks, taps and keys.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { desktop } from '../../tools/visitor.mjs';
import { acies, handset, hash, laptop, natively, takeHintByKeys, useSite } from './site.mjs';

const visit = useSite();
const muster = ['send:xx', 'send:xx', 'send:xx', 'send:ix', 'attach:xx'];
const twentieth = 42;

/** A visitor at the first action of the first year. */
async function inTheField(t, device) {
  const visitor = await visit(t, device, '');
  await visitor.call('load', acies('apply', 'agricola', '--seed', '1', ...muster));
  await visitor.press('Begin');
  return visitor;
}

const cups = async (visitor) =>
  (await visitor.call('screen')).controls
    .map(({ label }) => /^(?:Friendly|Unfriendly|Hostile): (\d+)$/.exec(label)?.[1])
    .filter(Boolean)
    .map(Number);

for (const [name, device] of [
  ['clicks', desktop],
  ['taps', handset],
]) {
  test(`a year with a battle in it is played by ${name}, and replays natively`, async (t) => {
    const visitor = await visit(t, device, '#scenario=agricola&seed=1');
    const play = async (action) => {
      const { moves } = await visitor.call('show');
      await visitor.play(action);
      assert.ok((await visitor.call('show')).moves > moves, action);
      assert.ok((await visitor.call('record')).includes(action), action);
    };
    for (const action of [...muster, 'battle:xx/ordovices', 'go']) await play(action);
    while ((await visitor.call('show')).position.turn === 1) await play(await visitor.call('hint'));

    const record = await visitor.call('record');
    assert.equal(natively('show', record).hash, await hash(visitor));
    const rules = natively('replay', record).flatMap((event) => event.rules);
    for (const rule of ['GV-20', 'LN-33', 'GV-42']) assert.ok(rules.includes(rule), rule);
    if (await visitor.control('Skip')) await visitor.press('Skip');
    assert.match(await visitor.words(), /Year 2 of 8/);
  });
}

test('an action shows its cost, odds and cups first, and a warning asks', async (t) => {
  const visitor = await inTheField(t, handset);
  const start = await hash(visitor);
  assert.deepEqual(await cups(visitor), [4, 14, 15]);

  const [silures] = await visitor.call('where', 'suppress:xx/silures');
  await visitor.tap(await visitor.piece(twentieth));
  assert.match(await visitor.words(), /tap a lit place.*The Twentieth/);
  await visitor.tap(silures);
  const words = await visitor.words();
  const { outcomes } = natively('odds', await visitor.call('record'), 'suppress:xx/silures');
  assert.ok(words.includes(`${Math.round(outcomes[0].probability * 100)}% their unit removed`));
  assert.match(words, /Costs 1 action.*-1 Unfriendly \+1 Hostile/);
  await visitor.press('Back');

  await visitor.press('End the year');
  assert.match(await visitor.words(), /You still have 3 actions/);
  assert.equal(await hash(visitor), start);
  await visitor.press('End the year anyway');
  assert.notEqual(await hash(visitor), start);
});

test('on a phone the coins explain themselves, and a hint can be asked again', async (t) => {
  const visitor = await inTheField(t, handset);
  await visitor.press('4 coins');
  assert.match(await visitor.words(), /Pick a legion.*Coins buy actions/);
  assert.ok(await visitor.control('Read the rule'));

  await visitor.press('Hint');
  await visitor.settle();
  const first = await visitor.words();
  assert.match(first, /Hint: .*Costs \d action/);
  await visitor.press('Another');
  assert.notEqual(await visitor.words(), first);
});

test('on a phone, each tap where Hint was gives another idea', async (t) => {
  const visitor = await inTheField(t, handset);
  const start = await hash(visitor);
  const spot = await visitor.control('Hint');
  const ideas = new Set();
  for (let taps = 1; taps <= 4; ++taps) {
    await visitor.tap(spot);
    await visitor.settle();
    const { controls, text } = await visitor.call('screen');
    const site = text[text.lastIndexOf('with') + 1];
    assert.match(site, /^[A-Z][a-z]+$/);
    ideas.add(`${site}: ${controls.at(-1).label}`);
    assert.equal(ideas.size, taps, [...ideas].join('; '));
  }
  assert.equal(await hash(visitor), start);
});

test('in large print too, a second tap on Hint makes no move', async (t) => {
  for (const [width, size] of [[390, '125%'], [390, '200%'], [320, '200%']]) {
    const visitor = await inTheField(t, { ...handset, viewport: { width, height: 760 } });
    await visitor.press('Menu');
    if (!(await visitor.control(size))) await visitor.type('PageDown');
    await visitor.press(size);
    await visitor.type('Escape');
    const start = await hash(visitor);
    const spot = await visitor.control('Hint');
    for (let taps = 0; taps < 2; ++taps) {
      await visitor.tap(spot);
      await visitor.settle();
      assert.ok(await visitor.control('Another'), `${width} at ${size}`);
    }
    assert.equal(await hash(visitor), start);
  }
});

test('the keyboard picks a legion and a place, takes a hint, and undoes', async (t) => {
  const visitor = await inTheField(t, laptop);
  const start = await hash(visitor);
  await visitor.type('Tab');
  assert.match((await visitor.call('screen')).focus, /^(II|IX|XX)$/);
  await visitor.type('Enter', 'Enter');
  assert.match(await visitor.words(), /Costs 1 action/);
  await visitor.type('Escape', 'Escape');
  assert.match(await visitor.words(), /Pick a legion/);

  await takeHintByKeys(visitor);
  if (await visitor.control('Skip')) await visitor.type('d');
  await visitor.type('z');
  if (await visitor.control('Take back')) await visitor.press('Take back');
  assert.equal(await hash(visitor), start);
});

test('the ending charts the years, with the events that turned them', async (t) => {
  const visitor = await inTheField(t, handset);
  await visitor.call('apply', 'battle:xx/ordovices');
  await visitor.call('apply', 'go');
  // After that battle, the governor does as little as he may.
  await visitor.page.evaluate(() => {
    const { acies: page } = globalThis;
    for (let now = page.show(); !now.finished; ) {
      now = page.apply(now.legal.find((word) => ['pass', 'done'].includes(word)) ?? page.hint());
    }
  });
  if (await visitor.control('Skip')) await visitor.press('Skip');
  await visitor.settle();
  const words = await visitor.words();
  assert.ok(words.includes((await visitor.call('show')).result), words);
  assert.match(words, /Your points Rome expects 0 25 50 75 1 2 3 4 5 6 7 8/);
  assert.match(words, /AD 77-78\.\s+You give battle to the Ordovices/);
});

test('every row of a long list can be reached on a phone on its side', async (t) => {
  const visitor = await inTheField(t, { ...handset, viewport: { width: 640, height: 320 } });
  const { legal } = await visitor.call('apply', 'reorganise');
  await visitor.play(legal.at(-2));
  assert.ok((await visitor.call('record')).includes(legal.at(-2)));
});
