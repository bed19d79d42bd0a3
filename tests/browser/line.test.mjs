// Line battles, played through real clicks, taps, drags and keys.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { desktop } from '../../tools/visitor.mjs';
import { handset, hash, laptop, natively, useSite } from './site.mjs';

const visit = useSite();

const spaceOf = async (visitor, id) =>
  (await visitor.call('show')).position.line.units.find((unit) => unit.id === id).at;

async function warbandIn(visitor, space) {
  const { units } = (await visitor.call('show')).position.line;
  return visitor.piece(units.find((unit) => unit.at === space).id);
}

async function skip(visitor) {
  const button = await visitor.control('Skip');
  if (button) await visitor.tap(button);
}

/** Follows the hints to the end, and checks that the native command agrees. */
async function playOut(visitor) {
  let state = await visitor.call('show');
  while (!state.finished) {
    const [action, before] = [await visitor.call('hint'), await visitor.call('record')];
    await visitor.play(action);
    const times = (record) => record.split(/\s+/).filter((word) => word === action).length;
    assert.equal(times(await visitor.call('record')), times(before) + 1, action);
    state = await visitor.call('show');
  }
  const replayed = natively('show', await visitor.call('record'));
  assert.deepEqual([replayed.finished, replayed.hash], [true, state.hash]);
  await skip(visitor);
  await visitor.settle();
  const ending = await visitor.words();
  assert.match(ending, state.winner === 'Romans' ? /Victory/ : /Defeat/);
  assert.match(ending, /Roman losses.*Warbands broken/);
  assert.doesNotMatch(ending, /Swap sides/);
}

test('the Brigantes are fought by mouse, and a target shows whom it would save', async (t) => {
  const visitor = await visit(t, desktop, '#scenario=brigantes&seed=0&opponent=human');
  assert.doesNotMatch(await visitor.words(), /Two players|Play the computer|Rules:/);
  await visitor.press('To battle');
  await visitor.press('Deploy for me');
  await visitor.press('Fight');

  // A 3-5 faces a 4-4 and a 5-6; its neighbour, also a 3-5, faces the 5-6 and a 6-6.
  const before = await hash(visitor);
  await visitor.tap(await warbandIn(visitor, 'E2'));
  const words = await visitor.words();
  assert.match(words, /63% to kill 50% to die/);
  assert.match(words, /from 50% to none, and its neighbour's from 75% to 13%/);
  assert.equal(await hash(visitor), before);
  await playOut(visitor);
});

test('the night attack is deployed by taps and drags on a phone, and fought out', async (t) => {
  const device = { ...handset, reducedMotion: 'no-preference' };
  const visitor = await visit(t, device, '#scenario=night-attack&seed=2');
  await visitor.press('To battle');
  const [, space] = await visitor.call('where', 'place:1/F1');
  await visitor.drag(await visitor.piece(0), space);
  assert.equal(await spaceOf(visitor, 0), 'F1');
  await visitor.play('place:2/F2');
  await visitor.tap(await visitor.piece(1));
  await visitor.tap(space);
  assert.deepEqual([await spaceOf(visitor, 0), await spaceOf(visitor, 1)], ['F2', 'F1']);
  await visitor.tap(space);
  await visitor.press('Hold back');
  assert.equal(await spaceOf(visitor, 1), null);
  await visitor.press('Undo');
  assert.equal(await spaceOf(visitor, 1), 'F1');
  await playOut(visitor);
});

test('while the front has gaps, the main button deploys and does not fight', async (t) => {
  const visitor = await visit(t, handset, '#scenario=mons-graupius&seed=3');
  await visitor.press('To battle');
  await visitor.play('place:1/F2');
  assert.match(await visitor.words(), /still has gaps.*14 units will take no part/);
  assert.ok((await visitor.control('Deploy for me')).y > (await visitor.control('Fight')).y);
  await visitor.press('Deploy for me');
  assert.equal((await visitor.control('Fight')).y, (await visitor.control('Undo')).y);
});

test("a phone's dock keeps below the target cards, whatever the unit's name", async (t) => {
  const visitor = await visit(t, handset, '#scenario=agricola&seed=7');
  await visitor.page.evaluate(() => {
    const { acies } = window;
    while (!acies.show().legal.some((word) => word.startsWith('attack:'))) acies.apply(acies.hint());
  });
  await skip(visitor);
  await visitor.settle();
  assert.match(await visitor.words(), /Pick a target for the unit lit in gold/);
  // This is the last line of the left card, which a taller dock would cover.
  await visitor.tap({ x: 100, y: 560 });
  assert.match(await visitor.words(), /Tap again to attack/);
});

test('a line is deployed and a target chosen by the keyboard', async (t) => {
  const visitor = await visit(t, laptop, '#scenario=brigantes&seed=0');
  const focus = async () => (await visitor.call('screen')).focus;
  await visitor.type('Enter');
  for (let tabs = 0; tabs < 40 && !/Picked men/.test(await focus()); tabs += 1) {
    await visitor.type('Tab');
  }
  await visitor.type('Enter', 'ArrowUp');
  assert.equal(await focus(), 'Deploy here');
  await visitor.type('Enter');
  assert.match(await visitor.call('record'), /place:1\//);
  await visitor.type('z', 'd', 'd');
  await visitor.settle();
  await visitor.type('ArrowRight');
  assert.equal(await focus(), 'Charioteers');
  await visitor.type('Enter', 'Enter');
  assert.match(await visitor.call('record'), /attack:E2/);
});

test('every space and button can be reached on small and low screens', async (t) => {
  const visitor = await visit(t, laptop, '');
  for (const [width, height] of [[320, 560], [760, 360], [600, 450], [768, 1024]]) {
    await visitor.page.setViewportSize({ width, height });
    await visitor.settle();
    const fault = await visitor.page.evaluate((seed) => {
      const canvas = document.querySelector('canvas');
      let state = window.acies.load(`#scenario=mons-graupius&seed=${seed}`);
      while (!state.finished) {
        // Shuffling a deployment at random might never end.
        const dithering = state.position.line.round === 0 && state.moves >= 15;
        const any = state.legal[(state.moves * 41) % state.legal.length];
        const action = dithering ? window.acies.hint() : any;
        for (const { x, y } of window.acies.where(action)) {
          const event = { clientX: x, clientY: y, pointerId: 1, pointerType: 'touch' };
          canvas.dispatchEvent(new PointerEvent('pointerdown', event));
          canvas.dispatchEvent(new PointerEvent('pointerup', event));
        }
        const { moves } = state;
        state = window.acies.show();
        if (state.moves !== moves + 1) return `${action} made ${state.moves - moves} moves`;
      }
      return null;
    }, width);
    assert.equal(fault, null, `${width}x${height}`);
  }
});

test("a campaign's battle opens the lines, and can be handed to the computer", async (t) => {
  const visitor = await visit(t, handset, '#scenario=agricola&seed=1');
  await visitor.page.evaluate(() => {
    while (!window.acies.show().position.line) window.acies.apply(window.acies.hint());
  });
  await skip(visitor);
  assert.match(await visitor.words(), /0 lost.*Deploy your line/);
  await visitor.press('Let the computer fight');
  // The game is back on the map, but the screen has the battle still to show.
  assert.ok(!(await visitor.call('show')).position.line);
  assert.match(await visitor.words(), /\d+ broken/);
  await skip(visitor);
  assert.doesNotMatch(await visitor.words(), /\d+ broken/);
  assert.equal(natively('show', await visitor.call('record')).hash, await hash(visitor));
});
