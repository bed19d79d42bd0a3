// A newcomer's first turn.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { handset, laptop, useSite } from './site.mjs';

const visit = useSite();

async function pointer(visitor) {
  await visitor.settle();
  return (await visitor.call('screen')).pointer;
}

test('tapping where the coach points plays a whole turn, with a fight in it', async (t) => {
  const visitor = await visit(t, handset, '#scenario=first-battle&seed=3');
  await visitor.press('To battle');
  const tips = [];
  for (let at = await pointer(visitor); at; at = await pointer(visitor)) {
    tips.push(await visitor.words());
    assert.ok(tips.length < 40, tips.at(-1));
    await visitor.tap(at);
  }
  for (const tip of ['Tap “Play this card”', 'Tap this unit', 'Tap here to move', 'Tap “Attack”']) {
    assert.match(tips.join(), new RegExp(tip));
  }
});

test('skipped tips stay away, until the menu asks for them', async (t) => {
  const visitor = await visit(t, laptop, '#scenario=britannia&seed=1');
  assert.match(await visitor.words(), /New to Acies\?/);
  await visitor.call('load', 'first-battle');
  await visitor.press('To battle');
  assert.ok(await pointer(visitor));
  await visitor.press('Skip tips');
  assert.equal(await pointer(visitor), null);

  await visitor.page.reload();
  await visitor.page.evaluate('acies.ready');
  assert.ok(await visitor.control('Hint'));
  assert.equal(await pointer(visitor), null);

  await visitor.press('Menu');
  await visitor.type('PageDown');
  for (const label of ['Learn to play', 'To battle']) await visitor.press(label);
  assert.ok(await pointer(visitor));
});
