// The chart of a finished game, and going back to one of its turning points.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';

import { acies, handset, natively, scratch, useSite } from './site.mjs';

const visit = useSite();

test('the ending opens the turning points, and a retry goes back to the own turn', async (t) => {
  acies('simulate', 'first-battle', '--games', '1', '--seed', '2', '--records', scratch);
  const record = readFileSync(path.join(scratch, 'first-battle-2.acies'), 'utf8');
  const visitor = await visit(t, handset, '#side=Gauls&opponent=greedy');
  const ended = await visitor.call('load', record);
  await visitor.settle();

  await visitor.press('Turning points');
  assert.match(await visitor.words(), /(The dice|The cards|Luck) .* Dice .* Cards .* Choices .* Gauls ahead Romans ahead .* Your chances (rose|fell)/);
  await visitor.type('Escape');
  await visitor.press('Turning points');

  await visitor.press('Retry from here');
  await visitor.settle();
  const state = await visitor.call('show');
  assert.deepEqual([state.finished, state.to_act], [false, 'Gauls']);
  assert.ok(state.moves < ended.moves);
  assert.match(await visitor.words(), /Turn \d+ again/);

  await visitor.play(await visitor.call('hint'));
  const retried = await visitor.call('record');
  assert.match(retried, /^taken back$/m);
  assert.doesNotMatch(retried, /^seed 2$/m);
  assert.equal(natively('show', retried).hash, (await visitor.call('show')).hash);
});
