// Divides the compiled application into the parts of parts.mjs, and optimises each.
// Usage: node tools/site/divide.mjs WASM --out=FOLDER --baked=FOLDER --binaryen=FOLDER --nm=PROGRAM OBJECT...
// With ACIES_WHOLE=1 it does neither, which is quicker.

import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';

import { allot } from './allot.mjs';
import { first, parts } from './parts.mjs';
import { shortenNames, takeData, withData } from './wasm.mjs';

const text = /** @type {const} */ ({ type: 'string', default: '' });
const { values, positionals } = parseArgs({
  options: { out: text, baked: text, binaryen: text, nm: text },
  allowPositionals: true,
});
const [linked, ...objects] = positionals;
const work = `${values.out}-work`;
const whole = path.join(work, `${first}.wasm`);

/** Those that Emscripten's linker uses. */
const features = ['bulk-memory', 'bulk-memory-opt', 'mutable-globals', 'nontrapping-float-to-int',
  'sign-ext', 'multivalue', 'reference-types'].map((name) => `--enable-${name}`);

/** @type {(program: string, ...words: string[]) => string} */
const run = (program, ...words) =>
  execFileSync(program, words, { encoding: 'utf8', maxBuffer: Infinity });

/** @type {(tool: string, ...words: string[]) => string} */
const binaryen = (tool, ...words) =>
  run(path.join(values.binaryen, tool), '--quiet', '--no-validation', ...features, ...words);

function readCallGraph() {
  const graph = binaryen('wasm-opt', whole, '--print-call-graph');
  /** @param {RegExp} pattern */
  const marked = (pattern) => [...graph.matchAll(pattern)].map(([, name]) => name);
  /** @type {Map<string, string[]>} */
  const calls = new Map(marked(/"(_\w+)" \[.*"white"/g).map((name) => [name, []]));
  for (const [, caller, callee] of graph.matchAll(/"(_\w+)" -> "(_\w+)"/g)) {
    calls.get(caller)?.push(callee);
  }
  return { calls, entries: marked(/"(_\w+)" \[.*(gray|rounded)/g) };
}

/**
 * @param {Buffer} program
 * @param {RegExp} [pattern]
 */
function takeFiles(program, pattern) {
  const folders = [values.baked, fileURLToPath(new URL('../../assets', import.meta.url))];
  return folders.flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((name) => pattern?.test(name))
      .map((name) => {
        const segment = takeData(program, readFileSync(path.join(folder, name)));
        if (!segment) throw new Error(`${name} is not in the program`);
        return segment;
      }),
  );
}

/** @param {string} part */
function optimise(part) {
  const file = path.join(work, `${part}.wasm`);
  binaryen('wasm-opt', file, '-o', file, '-Os', '--low-memory-unused', '--strip-debug',
    '--strip-producers', '--strip-target-features');
  return readFileSync(file);
}

function divide() {
  const { renamed, names } = shortenNames(readFileSync(linked));
  const late = Object.entries(parts).map(([part, { files }]) => ({
    part,
    data: takeFiles(renamed, files),
  }));
  writeFileSync(whole, renamed);

  const symbols = run(values.nm, '--defined-only', '--print-file-name', ...objects);
  const allotted = [...allot({ ...readCallGraph(), names }, symbols)];
  for (const { part, data } of late) {
    const list = path.join(work, `${part}.txt`);
    writeFileSync(list, allotted.flatMap(([name, to]) => (to === part ? [name] : [])).join('\n'));
    binaryen('wasm-split', whole, `--split-funcs=@${list}`, `--placeholder-namespace=${part}`, '-g',
      '-o1', whole, '-o2', path.join(work, `${part}.wasm`));
    writeFileSync(path.join(values.out, `${part}.wasm`), withData(optimise(part), data));
  }
  writeFileSync(path.join(values.out, `${first}.wasm`), optimise(first));
}

if (!values.out || !linked) throw new Error('name the linked program, and a folder in --out');
for (const folder of [values.out, work]) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
}
if (process.env.ACIES_WHOLE === '1') copyFileSync(linked, path.join(values.out, `${first}.wasm`));
else divide();
