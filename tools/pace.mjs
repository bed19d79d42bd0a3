// Times the computer's whole turns in Chromium, against the moves that `greedy` would make.
// Usage, after tools/play --build: node tools/pace.mjs SCENARIO [LEVEL] [TURNS] [SEED]

import { openSite } from './visitor.mjs';

const [scenario, level = 'normal', turns = '10', firstSeed = '1'] = process.argv.slice(2);
if (!scenario || !(Number(turns) >= 1) || !(Number(firstSeed) >= 0)) {
  console.error('usage: node tools/pace.mjs SCENARIO [LEVEL] [TURNS] [SEED]');
  process.exit(2);
}

/**
 * Runs in the page. A turn's time is all the waiting from the start of one of the person's turns
 * to the start of the next, so it includes the computer's answers to their attacks.
 * @param {{game: string, wanted: number, seed: number}} options
 * @returns {Promise<number[]>} milliseconds
 */
async function timeTurns({ game, wanted, seed }) {
  const { acies } = /** @type {any} */ (globalThis);
  const times = [];
  for (let next = seed; times.length < wanted; next += 1) {
    let state = await acies.load(`${game}&seed=${next}`);
    if (!(state.position.sides?.length > 1)) throw new Error('this game has no opponent');
    const person = state.to_act;
    let [waited, theirs] = [0, false];
    while (!state.finished && times.length < wanted) {
      const { turn } = state.position;
      const action = await acies.hint();
      const start = performance.now();
      const reply = acies.apply(action);
      state = await reply;
      if (reply instanceof Promise) waited += performance.now() - start;
      const own = state.position.active === person;
      if (own && (theirs || state.position.turn > turn)) {
        times.push(waited);
        waited = 0;
      }
      theirs = !own;
    }
  }
  return times;
}

const site = await openSite();
try {
  const visitor = await site.visit({ viewport: { width: 390, height: 760 } });
  // No frame is drawn, since software rendering would take the cores that a GPU leaves free.
  await visitor.page.addInitScript('requestAnimationFrame = () => 0');
  await visitor.open();
  const game = `#scenario=${scenario}&opponent=${level}`;
  const options = { game, wanted: Number(turns), seed: Number(firstSeed) };
  const times = await visitor.page.evaluate(timeTurns, options);
  const mean = times.reduce((sum, time) => sum + time) / times.length;
  console.log(
    `${scenario}, ${level}: ${times.length} turns, mean ${mean.toFixed(0)} ms, ` +
      `longest ${Math.max(...times).toFixed(0)} ms`,
  );
} catch (error) {
  console.error(`error: ${error.message}`);
  process.exitCode = 1;
} finally {
  await site.close();
}
