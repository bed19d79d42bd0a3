// The computer's thinking, for its own moves and for hints.

import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';

import { duel } from './duel.mjs';
import { acies, handset, hash, natively, scratch, useSite } from './site.mjs';

const visit = useSite();

/** Runs in the page. Plays as `greedy` does until the end, or until `moves` have been made. */
async function playGreedily(moves = Infinity) {
  let state = window.acies.show();
  while (!state.finished && state.moves < moves)
    state = await window.acies.apply(await window.acies.hint());
  return state;
}

/** Runs in the page. Keeps the Worker's answers back, as if it were slow, until `release()`. */
function holdAnswers() {
  const { set } = Object.getOwnPropertyDescriptor(Worker.prototype, 'onmessage');
  const held = [];
  window.held = held;
  window.release = () => {
    window.held = undefined;
    held.forEach((deliver) => deliver());
  };
  Object.defineProperty(Worker.prototype, 'onmessage', {
    set(receive) {
      set.call(this, (event) => (window.held ? held.push(() => receive(event)) : receive(event)));
    },
  });
}

const thinking = async (visitor) => (await visitor.call('screen')).thinking;
const answerHeld = (visitor) => visitor.page.waitForFunction('held.length > 0');

/** The Romans end their turn in the duel, and `hard` has yet to answer. */
async function awaitingHard(t) {
  const visitor = await visit(t, handset, '#opponent=hard');
  await visitor.page.evaluate(holdAnswers);
  await visitor.call('load', duel(['two-left', 'two-centre']));
  for (const action of ['play:two-centre', 'done', 'done']) await visitor.play(action);
  assert.equal((await visitor.call('show')).to_act, 'Gauls');
  return visitor;
}

/** How the first battle from seed 3 ends in the command, with `greedy` against a level. */
function endedNatively(level) {
  const folder = path.join(scratch, level);
  const game = ['first-battle', '--seed', '3', '--games', '1', '--players', `greedy,${level}`];
  acies('simulate', ...game, '--records', folder);
  const { moves, hash: ending } = natively('show', readFileSync(path.join(folder, readdirSync(folder)[0])));
  return [true, moves, ending];
}

test('the page plays the same game at normal as the command', async (t) => {
  const visitor = await visit(t, handset, '#scenario=first-battle&seed=3&opponent=normal');
  const here = await visitor.page.evaluate(playGreedily);
  assert.deepEqual([here.finished, here.moves, here.hash], endedNatively('normal'));
  assert.equal(visitor.page.workers().length, 1);
});

test('and at hard, whose part may come after the Worker has called for it', async (t) => {
  const visitor = await visit(t, handset);
  const dismissed = new Promise((resolve) => visitor.page.once('worker', (one) => one.once('close', resolve)));
  const requests = [];
  await visitor.page.route('**/foresight.*.wasm', async (route, request) => {
    requests.push(request.resourceType());
    await dismissed;
    await route.continue();
  });
  await visitor.open('#scenario=first-battle&seed=3&opponent=hard');
  const here = await visitor.page.evaluate(playGreedily);
  assert.deepEqual([here.finished, here.moves, here.hash], endedNatively('hard'));
  // The page would have held still for an "xhr", and have thought for itself without a Worker.
  assert.deepEqual(requests, ['fetch']);
  assert.equal(visitor.page.workers().length, 1);
});

test('a hint whose part has not come waits for the network, and the page goes on', async (t) => {
  const visitor = await visit(t, handset);
  const { page } = visitor;
  await page.route('**/learnt.*.wasm', (route) => route.abort());
  await visitor.open('#scenario=byzantium&seed=3');
  await visitor.type('Escape');
  await page.context().setOffline(true);
  const refused = page.waitForEvent('requestfailed', (request) => request.url().includes('learnt.'));
  await visitor.type('h');
  await refused;
  await visitor.press('Menu');
  await visitor.type('Escape');
  assert.ok(await thinking(visitor));

  await page.unroute('**/learnt.*.wasm');
  await page.context().setOffline(false);
  await page.waitForFunction('/Hint: /.test(acies.screen().text)');
  visitor.errors = visitor.errors.filter((error) => !error.includes('Failed to load resource'));
});

test("Byzantium's hints are the moves that the command makes at normal", async (t) => {
  const folder = path.join(scratch, 'byzantium');
  acies('simulate', 'byzantium', '--seed', '3', '--games', '1', '--players', 'normal', '--records', folder);
  const firstTurn = (record) => record.match(/^turn 10:[^]*?\bend\b/m)?.[0].split(/\s+/);
  const visitor = await visit(t, handset, '#scenario=byzantium&seed=3');
  await visitor.type('Escape');
  for (let moves = 0; (await visitor.call('show')).position.turn === 10; moves += 1) {
    assert.ok(moves < 20, 'the hints never end the turn');
    for (const key of ['h', 'd']) {
      await visitor.type(key);
      await visitor.settle();
    }
  }
  const there = firstTurn(readFileSync(path.join(folder, readdirSync(folder)[0]), 'utf8'));
  assert.ok(there.length > 5);
  assert.deepEqual(firstTurn(await visitor.call('record')), there);
});

test('the game is the same if the Worker cannot start, or dies', async (t) => {
  const hashes = new Set();
  for (const hinder of [
    () => {},
    () => delete window.Worker,
    () => {
      Worker.prototype.postMessage = function () {
        this.dispatchEvent(new ErrorEvent('error'));
      };
    },
  ]) {
    const visitor = await visit(t, handset, '#scenario=first-battle&seed=3&opponent=normal');
    await visitor.page.evaluate(hinder);
    hashes.add((await visitor.page.evaluate(playGreedily, 20)).hash);
  }
  assert.equal(hashes.size, 1);
});

test('frames and taps are served while hard thinks, and its answer closes no menu', async (t) => {
  const visitor = await awaitingHard(t);
  await visitor.page.waitForFunction('/The Gauls are thinking/.test(acies.screen().text)');
  await visitor.page.evaluate(() => {
    const context = document.querySelector('canvas').getContext('webgl2');
    const clear = context.clear.bind(context);
    context.clear = (mask) => clear(mask, (window.drawn = true));
  });
  await visitor.press('Menu');
  await visitor.page.waitForFunction('window.drawn');
  assert.ok(await thinking(visitor));

  await visitor.page.evaluate('release()');
  await visitor.call('hint');
  assert.equal((await visitor.call('show')).to_act, 'Romans');
  assert.ok(await visitor.control('Restart'));
});

test('undo cancels the thinking, and a late answer is not played', async (t) => {
  const visitor = await awaitingHard(t);
  await answerHeld(visitor);
  await visitor.press('Undo');
  await visitor.press('Take back');
  const before = await visitor.call('show');
  assert.deepEqual([before.to_act, await thinking(visitor)], ['Romans', false]);
  await visitor.page.evaluate('release()');
  assert.equal(await hash(visitor), before.hash);
  assert.ok((await visitor.call('apply', 'done')).moves > before.moves + 1);
});

test('leaving cancels it, and ends the Worker', async (t) => {
  const visitor = await awaitingHard(t);
  await answerHeld(visitor);
  const ended = new Promise((resolve) => visitor.page.workers()[0].once('close', resolve));
  await visitor.press('Menu');
  await visitor.press('All battles');
  await ended;
  await visitor.page.evaluate('release()');
  assert.deepEqual([await visitor.call('show'), await thinking(visitor)], [null, false]);
});

test('the opening card sets the level, and a win offers the next', async (t) => {
  const visitor = await visit(t, handset, '#scenario=first-battle&seed=1');
  const level = async () => {
    await visitor.press('Menu');
    await visitor.press('Share');
    const link = await visitor.page.getByRole('textbox', { name: 'Link' }).inputValue();
    await visitor.page.getByRole('button', { name: 'Close' }).last().click();
    return link.match(/opponent=(\w+)/)[1];
  };
  await visitor.press('Hard');
  await visitor.press('To battle');
  assert.equal(await level(), 'hard');

  for (let seed = 2; (await visitor.call('show')).winner !== 'Romans'; seed += 1) {
    assert.ok(seed <= 20, 'greedy never beat easy');
    await visitor.open(`#scenario=first-battle&seed=${seed}`);
    await visitor.page.evaluate(playGreedily);
  }
  if (await visitor.control('Skip')) await visitor.press('Skip');
  await visitor.settle();
  await visitor.press('Try Normal');
  await visitor.press('To battle');
  assert.equal(await level(), 'normal');

  await visitor.page.evaluate(async () => {
    let state = window.acies.show();
    while (!state.finished) state = await window.acies.apply(state.legal.includes('done') ? 'done' : state.legal[0]);
  });
  if (await visitor.control('Skip')) await visitor.press('Skip');
  await visitor.settle();
  await visitor.press('Try Easy');
  await visitor.press('To battle');
  assert.equal(await level(), 'easy');
});

test('a hint that is followed leads to the next without another thought', async (t) => {
  const visitor = await visit(t, handset, '#scenario=callinicum&seed=1');
  await visitor.type('Escape', 'h');
  await visitor.settle();
  await visitor.page.evaluate(() => (Worker.prototype.postMessage = () => {}));
  await visitor.type('d', 'h');
  assert.deepEqual([(await visitor.call('show')).moves, await thinking(visitor)], [1, false]);
  assert.match(await visitor.words(), /Hint: /);
});

const everySystem = ['first-battle', 'trebbia', 'callinicum', 'brigantes', 'agricola', 'justinian', 'byzantium'];
for (const scenario of everySystem) {
  test(`a hint in ${scenario} gives a reason, and another press the next best`, async (t) => {
    const visitor = await visit(t, handset, `#scenario=${scenario}&seed=1&opponent=greedy`);
    await visitor.type('Escape');
    const before = await hash(visitor);
    await visitor.press('Hint');
    await visitor.settle();
    const words = await visitor.words();
    assert.match(words, /Hint: (tap where the arrow points |press ".+?" )?[A-Z]\S* .+?\./);
    await visitor.type('h');
    assert.equal(await thinking(visitor), false);
    assert.notEqual(await visitor.words(), words);
    assert.equal(await hash(visitor), before);
  });
}
