// Games played through real clicks and taps, at the points that `where` gives.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { desktop, phone } from '../../tools/visitor.mjs';
import { natively, useSite } from './site.mjs';

const visit = useSite();

/** Follows the hints to the end, or for `count` actions, checking that each is the one meant. */
async function playOn(visitor, count) {
  let state = await visitor.call('show');
  for (let made = 0; made < count && !state.finished; made += 1) {
    const action = await visitor.call('hint');
    const before = await visitor.call('record');
    await visitor.play(action);
    const after = await visitor.call('record');
    const times = (record) => record.split(/\s+/).filter((word) => word === action).length;
    assert.ok(times(after) > times(before), `${action} was not played`);
    state = await visitor.call('show');
  }
  return state;
}

test('a whole landing is played by mouse, and replays natively to the same hash', async (t) => {
  const visitor = await visit(t, desktop, '#scenario=britannia&seed=11&opponent=greedy');
  const state = await playOn(visitor, Infinity);
  const replayed = natively('show', await visitor.call('record'));
  assert.deepEqual(
    [replayed.finished, replayed.hash, replayed.winner],
    [true, state.hash, state.winner],
  );

  if (await visitor.control('Skip')) await visitor.press('Skip');
  await visitor.settle();
  const ending = await visitor.words();
  assert.match(ending, state.winner === 'Romans' ? /Victory/ : /Defeat/);
  assert.match(ending, /Roman losses.*British losses.*What really happened/);

  await visitor.press('Swap sides');
  assert.match(await visitor.words(), /You lead the Britons/);
  assert.equal((await visitor.call('show')).moves, 0);
});

test('the Britons are played by taps on a phone, with animation running', async (t) => {
  const device = { ...phone, reducedMotion: 'no-preference', painted: true };
  const visitor = await visit(t, device, '#scenario=britannia&seed=4&side=Britons&opponent=greedy');
  const state = await playOn(visitor, 30);
  assert.equal(natively('show', await visitor.call('record')).hash, state.hash);
});

for (const [width, height] of [[320, 560], [760, 360], [600, 450], [768, 1024], [1200, 700]]) {
  test(`at ${width}x${height} no tap is lost, even with no frame between`, async (t) => {
    const device = { viewport: { width, height } };
    const visitor = await visit(t, device, `#scenario=britannia&seed=${width}&opponent=human`);
    const faults = await visitor.page.evaluate(() => {
      const canvas = document.querySelector('canvas');
      const found = [];
      for (let state = window.acies.show(); state.moves < 250 && !state.finished; ) {
        const action = state.legal[(state.moves * 7) % state.legal.length];
        for (const { x, y } of window.acies.where(action)) {
          const event = { clientX: x, clientY: y, pointerId: 1, pointerType: 'touch' };
          canvas.dispatchEvent(new PointerEvent('pointerdown', event));
          canvas.dispatchEvent(new PointerEvent('pointerup', event));
        }
        const { moves } = state;
        state = window.acies.show();
        if (state.moves !== moves + 1) return [`${action} made ${state.moves - moves} moves`];
        for (const control of window.acies.screen().controls) {
          const small = Math.min(control.width, control.height) < 43.9;
          // A link in the log may be half scrolled away.
          if (small && control.label !== 'Why?') found.push(`${control.label} is too small`);
        }
      }
      return found;
    });
    assert.deepEqual(faults, []);
  });
}
