// Every board, played by the keyboard alone.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { duel, poseOf, tableDuel } from './duel.mjs';
import { hash, laptop, useSite } from './site.mjs';

const visit = useSite();

/** Tabs to the next stop whose label fits, unless the keyboard is on one. */
async function reach(visitor, label) {
  const seen = [];
  for (let tabs = 0; tabs < 80; tabs += 1) {
    seen.push((await visitor.call('screen')).focus);
    if (label.test(seen.at(-1) ?? '')) return;
    await visitor.type('Tab');
  }
  assert.fail(`${label} is not among ${seen}`);
}

async function choose(visitor, label) {
  await reach(visitor, label);
  await visitor.type('Enter');
}

test('cards on hexes: a card, a move and an attack', async (t) => {
  const visitor = await visit(t, laptop, '#opponent=greedy');
  await visitor.call('load', duel());
  assert.doesNotMatch(await visitor.words(), /Enter: choose/);
  await visitor.type('Enter');
  assert.match(await visitor.words(), /Enter: choose/);
  await choose(visitor, /Two in the centre/);
  await visitor.type('Enter', 'ArrowDown', 'Enter');
  assert.equal((await visitor.call('screen')).focus, 'Move');
  await visitor.type('Enter');
  assert.notEqual((await poseOf(visitor, 1))[0], 'E7');

  await visitor.type('d');
  await reach(visitor, /avelinmen/);
  assert.match(await visitor.words(), /Your risk/);
  await visitor.type('Enter', 'Enter');
  assert.match(await visitor.call('record'), /\sattack:E4\s/);
});

test('cards on a table: a command, a step back, Numidian legs and a leader', async (t) => {
  const visitor = await visit(t, laptop, '#opponent=greedy');
  await visitor.call('load', tableDuel);
  await visitor.type('Enter');
  await choose(visitor, /Three in the centre/);
  await visitor.type('Enter');
  while ((await visitor.call('show')).position.movers.length === 0) await visitor.type('Enter');

  const before = await hash(visitor);
  await visitor.type('f');
  assert.match(await visitor.words(), /Into contact/);
  await visitor.type('Escape');
  assert.doesNotMatch(await visitor.words(), /Into contact/);
  assert.equal(await hash(visitor), before);
  await visitor.type('g', 'ArrowDown', 'Enter');
  assert.deepEqual(await poseOf(visitor, 0), ['12x14.5', 0]);

  await reach(visitor, /foot/i);
  await visitor.type('g', 'g', 'ArrowUp', 'ArrowUp', 'Enter');
  assert.deepEqual([await poseOf(visitor, 1), await poseOf(visitor, 2)], [['20x19', 0], ['28x19', 0]]);

  await reach(visitor, /Scipio/);
  await visitor.type('ArrowRight', 'ArrowRight', 'ArrowUp', 'Enter');
  assert.equal((await poseOf(visitor, 4))[0], '23x9.5');

  await reach(visitor, /Numidian/);
  await visitor.type('ArrowRight', 'ArrowUp', 'ArrowUp', 'l');
  await visitor.type('ArrowLeft', 'ArrowLeft', 'ArrowUp', 'Enter');
  assert.match(await visitor.call('record'), /weave:15\/3\s+move:-30\/1\.5\s/);
});

test('odds on hexes: a line, a turn, an about-face and a leader', async (t) => {
  const visitor = await visit(t, laptop, '#scenario=callinicum&seed=1&opponent=greedy');
  await visitor.type('Enter', 'ArrowUp', 'ArrowUp', 'Enter');
  assert.deepEqual(await poseOf(visitor, 11), ['N5', 4]);
  await visitor.type('ArrowLeft', 'Enter');
  assert.deepEqual(await poseOf(visitor, 11), ['N5', 3]);
  await visitor.type('a', 'Enter');
  assert.deepEqual(await poseOf(visitor, 11), ['N5', 6]);

  await reach(visitor, /Persian cavalry/);
  await visitor.type('g', 'g', 'ArrowUp', 'Enter');
  assert.deepEqual([await poseOf(visitor, 0), await poseOf(visitor, 8)], [['B4', 4], ['J4', 4]]);
  await choose(visitor, /Done moving/);
  await choose(visitor, /Lakhmids/);
  assert.match(await visitor.call('record'), /\slead:[LMN]\d\s/);
});

test('odds on a table: a line marches and wheels, and a unit turns about', async (t) => {
  const visitor = await visit(t, laptop, '#scenario=callinicum-table&seed=1&opponent=greedy');
  await visitor.type('Enter', 'ArrowUp', 'ArrowUp', 'Shift+ArrowUp', 'Enter');
  assert.deepEqual([await poseOf(visitor, 9), await poseOf(visitor, 11)], [['460x122', 180], ['540x122', 180]]);
  await visitor.type('z', 'ArrowRight', 'Enter');
  for (const id of [9, 10, 11]) assert.equal((await poseOf(visitor, id))[1], 195);

  await reach(visitor, /Persian cavalry/);
  await visitor.type('g', 'a', 'Enter');
  assert.deepEqual([await poseOf(visitor, 8), await poseOf(visitor, 7)], [['380x100', 0], ['340x100', 180]]);
});
