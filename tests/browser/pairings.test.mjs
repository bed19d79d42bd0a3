// Each system on each board: the choice of rules, `where`, and games that were made natively.

import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';

import { acies, handset, hash, laptop, natively, scratch, useSite } from './site.mjs';

const visit = useSite();

test('"Rules" says what does not carry over, and starts the battle again', async (t) => {
  const visitor = await visit(t, handset, '#scenario=first-battle&side=Gauls');
  await visitor.press('Rules: Cards, on hexes');
  const button = await visitor.control('Odds, on a table');
  await visitor.press('Odds, on a table');
  assert.deepEqual(await visitor.control('Odds, on a table'), button);
  assert.match(await visitor.words(), /What does not carry over/);
  await visitor.press('Use these rules');
  assert.match(await visitor.words(), /You lead the Gauls/);
  assert.match(await visitor.call('record'), /system = "odds".*board = "table"/s);

  // A table cannot be turned into hexes, so this has to come from the original.
  await visitor.press('To battle');
  await visitor.press('Menu');
  await visitor.press('Rules: Odds, on a table');
  await visitor.press('Cards, on hexes');
  await visitor.press('Start again');
  assert.equal((await visitor.call('show')).scenario, 'first-battle');
  assert.ok(await visitor.control('Rules: Cards, on hexes'));
});

test('rules that would make nonsense are refused, in the sheet and in a link', async (t) => {
  const visitor = await visit(t, laptop, '#scenario=britannia');
  await visitor.press('Rules: Cards, on hexes');
  await visitor.press('Cards, on a table');
  assert.match(await visitor.words(), /\bsea\b.*Back/);
  assert.equal(await visitor.control('Use these rules'), undefined);

  await visitor.open('#scenario=britannia&board=table');
  assert.match(await visitor.words(), /That link did not open.*\bsea\b/);
  const link = '#scenario=callinicum&system=cards&seed=3';
  await visitor.open(`${link}&opponent=human`);
  assert.match(await visitor.words(), /What does not carry over/);
  assert.equal(await hash(visitor), JSON.parse(acies('show', link, '--json')).hash);
});

test('table games that were made natively load to the same hash', async (t) => {
  const visitor = await visit(t, laptop, '#opponent=human');
  for (const [at, game] of ['trebbia', 'callinicum-table'].entries()) {
    const folder = path.join(scratch, `records-${at}`);
    acies('simulate', game, '--games', '2', '--players', 'greedy,random', '--records', folder);
    const files = readdirSync(folder);
    assert.equal(files.length, 2);
    for (const file of files) {
      const record = readFileSync(path.join(folder, file), 'utf8');
      const [here, there] = [await visitor.call('load', record), natively('show', record)];
      assert.deepEqual([here.finished, here.hash], [true, there.hash]);
    }
  }
});

/** Runs in the page. Makes `count` actions, the hinted one and any listed one by turns. */
function tapThrough(count) {
  const canvas = document.querySelector('canvas');
  const verbs = new Set();
  let state = window.acies.show();
  while (state.moves < count && !state.finished) {
    const { moves, legal } = state;
    const action = moves % 4 === 3 ? legal[(moves * 7) % legal.length] : window.acies.hint();
    const times = () => window.acies.record().split(/\s+/).filter((word) => word === action).length;
    const before = times();
    for (const { x, y } of window.acies.where(action)) {
      const event = { clientX: x, clientY: y, pointerId: 1, pointerType: 'touch' };
      canvas.dispatchEvent(new PointerEvent('pointerdown', event));
      canvas.dispatchEvent(new PointerEvent('pointerup', event));
    }
    state = window.acies.show();
    if (state.moves !== moves + 1 || times() !== before + 1) {
      throw new Error(`move ${moves} was not ${action}: ${window.acies.record().slice(-200)}`);
    }
    verbs.add(action.split(':')[0]);
  }
  return [...verbs];
}

for (const scenario of ['callinicum', 'callinicum-table', 'trebbia']) {
  for (const [name, device] of Object.entries({ laptop, handset })) {
    test(`the taps from where() make each action of ${scenario} on a ${name}`, async (t) => {
      const seed = device.viewport.width;
      const visitor = await visit(t, device, `#scenario=${scenario}&seed=${seed}&opponent=human`);
      const verbs = await visitor.page.evaluate(tapThrough, 220);
      for (const verb of ['select', 'move', 'fire', 'attack']) assert.ok(verbs.includes(verb), verb);
      assert.equal(natively('show', await visitor.call('record')).hash, await hash(visitor));
    });
  }
}
