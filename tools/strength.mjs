// Measures the computer players against their targets, in batches that are kept as they finish.
// Stop it at any time: it carries on where it left off. Delete the folder after changing a player.
//
// Usage: node tools/strength.mjs [--only TEXT] [--report] [--folder DIR] [--jobs N] [--acies FILE]
//   --only    plays only the matches whose names hold the text
//   --report  plays nothing, and prints what has been measured so far

import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs, promisify } from 'node:util';

/** @typedef {{scenario: string, player: string, against?: string, games: number}} Match */
/** @typedef {{file: string, call: string[], seat: number}} Batch */
/** @typedef {{games: number, wins: number, draws: number}} Tally */

const build = fileURLToPath(new URL('../build', import.meta.url));
const { values: options } = parseArgs({
  options: {
    only: { type: 'string', default: '' },
    report: { type: 'boolean', default: false },
    folder: { type: 'string', default: path.join(build, 'strength') },
    jobs: { type: 'string', default: String(availableParallelism()) },
    acies: { type: 'string', default: path.join(build, 'native', 'acies') },
  },
});

// Tuning keeps to seeds below a million.
const firstSeed = 2_000_000;
const battles = ['britannia', 'trebbia', 'callinicum', 'callinicum-table'];
const campaigns = ['agricola', 'empire', 'empire-west', 'justinian', 'byzantium'];

/** @type {(player: string, against: string, games: number) => Match[]} */
const inBattles = (player, against, games) =>
  battles.map((scenario) => ({ scenario, player, against, games }));

/** @type {Match[]} */
const matches = [
  ...inBattles('normal', 'greedy', 100),
  ...inBattles('hard', 'greedy', 50),
  ...inBattles('hard', 'normal', 50),
  ...inBattles('easy', 'greedy', 100),
  ...inBattles('easy', 'random', 100),
  ...campaigns.flatMap((scenario) => [
    // Byzantium's gain lies nearest to the aim.
    { scenario, player: 'normal', games: scenario === 'byzantium' ? 1000 : 200 },
    { scenario, player: 'greedy', games: 1000 },
  ]),
];

/** @param {Match} match */
const nameOf = ({ scenario, player, against }) =>
  `${player}${against ? `-${against}` : ''}-in-${scenario}`;

/**
 * Both seats play the same seeds.
 * @param {Match} match
 * @returns {Batch[]}
 */
function batchesOf(match) {
  const { scenario, player, against, games } = match;
  const seatings = against ? [`${player},${against}`, `${against},${player}`] : [player];
  const seeds = games / seatings.length;
  const size = Math.max(1, Math.floor(seeds / 10));
  /** @type {Batch[]} */
  const batches = [];
  for (let from = 0; from < seeds; from += size) {
    const count = Math.min(size, seeds - from);
    const seed = firstSeed + from;
    seatings.forEach((players, seat) => {
      const file = path.join(options.folder, `${nameOf(match)}.${seat}.${seed}+${count}.json`);
      const call = ['simulate', scenario, '--players', players, '--jobs', '1', '--json'];
      batches.push({ file, seat, call: [...call, '--seed', `${seed}`, '--games', `${count}`] });
    });
  }
  return batches;
}

async function play() {
  mkdirSync(options.folder, { recursive: true });
  const waiting = matches
    .filter((match) => nameOf(match).includes(options.only))
    .flatMap(batchesOf)
    .filter(({ file }) => !existsSync(file));
  const work = async () => {
    for (let batch = waiting.shift(); batch; batch = waiting.shift()) {
      const { stdout } = await promisify(execFile)(options.acies, batch.call);
      writeFileSync(`${batch.file}.part`, stdout);
      renameSync(`${batch.file}.part`, batch.file);
      console.error(`${path.basename(batch.file)}; ${waiting.length} batches wait`);
    }
  };
  await Promise.all(Array.from({ length: Number(options.jobs) }, work));
}

/**
 * @param {Match[]} pooled
 * @returns {Tally}
 */
function tallyOf(pooled) {
  const tally = { games: 0, wins: 0, draws: 0 };
  for (const { file, seat } of pooled.flatMap(batchesOf)) {
    if (!existsSync(file)) continue;
    const totals = JSON.parse(readFileSync(file, 'utf8'));
    tally.games += totals.games;
    tally.wins += Number(Object.values(totals.wins)[seat]);
    tally.draws += totals.draws;
  }
  return tally;
}

/**
 * The share won, and Wilson's 95% interval for it.
 * @param {Tally} tally
 */
function shareWon({ games, wins }) {
  const z = 1.96;
  const centre = (wins + (z * z) / 2) / (games + z * z);
  const half = (z * Math.sqrt((wins * (games - wins)) / games + (z * z) / 4)) / (games + z * z);
  return { share: wins / games, low: centre - half, high: centre + half };
}

/** @param {{share: number, low: number, high: number}} figure */
const inPoints = ({ share, low, high }) =>
  `${(100 * share).toFixed(1)} (${Math.round(100 * low)} to ${Math.round(100 * high)})`;

/**
 * Newcombe's 95% interval for a difference.
 * @param {Tally} better
 * @param {Tally} worse
 */
function gain(better, worse) {
  const [one, other] = [shareWon(better), shareWon(worse)];
  const share = one.share - other.share;
  return {
    share,
    low: share - Math.hypot(one.share - one.low, other.high - other.share),
    high: share + Math.hypot(one.high - one.share, other.share - other.low),
  };
}

function report() {
  console.log('| Match | Scenario | Games | Drawn | Won, % |\n|---|---|---|---|---|');
  const pairings = new Set(matches.map(({ player, against }) => against && `${player} ${against}`));
  for (const pairing of pairings) {
    if (!pairing) continue;
    const pooled = matches.filter(({ player, against }) => `${player} ${against}` === pairing);
    const title = `\`${pairing.replace(' ', '` against `')}\``;
    for (const some of [...pooled.map((match) => [match]), pooled]) {
      const tally = tallyOf(some);
      if (tally.games === 0) continue;
      const where = some === pooled ? 'pooled' : `\`${some[0]?.scenario}\``;
      const cells = [title, where, tally.games, tally.draws, inPoints(shareWon(tally))];
      console.log(`| ${cells.join(' | ')} |`);
    }
  }
  console.log('\n| Campaign | Games | `normal` won, % | `greedy` won, % | Gain, points |');
  console.log('|---|---|---|---|---|');
  for (const scenario of campaigns) {
    /** @param {string} player */
    const of = (player) =>
      tallyOf(matches.filter((match) => match.scenario === scenario && match.player === player));
    const [normal, greedy] = [of('normal'), of('greedy')];
    if (normal.games === 0 || greedy.games === 0) continue;
    const figures = [shareWon(normal), shareWon(greedy), gain(normal, greedy)].map(inPoints);
    console.log(`| \`${scenario}\` | ${normal.games} and ${greedy.games} | ${figures.join(' | ')} |`);
  }
}

if (!options.report) await play();
report();
