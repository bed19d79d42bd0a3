// What `cmake --install` gives works outside the checkout.

import assert from 'node:assert/strict';
import { readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { before, test } from 'node:test';

import { checkConsumer, root, run, scratchFolder } from './workshop.mjs';

const folder = scratchFolder();
const prefix = path.join(folder, 'moved');

before(() => {
  const first = path.join(folder, 'installed');
  run(['cmake', '--install', path.join(root, 'build/native'), '--prefix', first]);
  renameSync(first, prefix);
});

test('the command lists the shipped scenarios', () => {
  const scenarios = JSON.parse(run([path.join(prefix, 'bin/acies'), 'list', '--json']));
  assert.ok(scenarios.some(({ id }) => id === 'britannia'));
});

test('the command needs no graphics library', () => {
  assert.doesNotMatch(run(['ldd', path.join(prefix, 'bin/acies')]), /libE?GL|glfw|libX11/);
});

test('the benchmark plays the same games natively and as WebAssembly, and allocates nothing', () => {
  const figures = JSON.parse(run([path.join(prefix, 'bin/acies'), 'bench', '--brief', '--json']));
  assert.equal(new Set(figures.map(({ figure }) => figure)).size, 6);
  for (const { figure, value, method, fingerprint, webassembly } of figures) {
    assert.match(fingerprint, /^[0-9a-f]{16}$/);
    assert.equal(webassembly.fingerprint, fingerprint);
    assert.ok(method.length > 0);
    if (figure === 'allocations') assert.deepEqual([value, webassembly.value], [0, 0]);
  }
});

test('the window draws a battle under Xvfb', () => {
  const file = path.join(folder, 'window.png');
  const xvfb = ['xvfb-run', '--auto-servernum', '--server-args=-screen 0 1600x1000x24'];
  run([...xvfb, path.join(prefix, 'bin/acies-gui'), 'britannia', '--screenshot', file]);

  const png = readFileSync(file);
  assert.equal(png.toString('latin1', 1, 4), 'PNG');
  // A blank window packs into a twentieth of a byte a pixel; a painted map takes far more.
  const pixels = png.readUInt32BE(16) * png.readUInt32BE(20);
  assert.ok(png.length > pixels / 4, `${pixels} pixels in only ${png.length} bytes`);
});

test('the site is the one that the browser tests play', () => {
  const installed = path.join(prefix, 'share/acies/site');
  const built = path.join(root, 'build/site');
  const names = readdirSync(installed);
  assert.deepEqual(names, readdirSync(built));
  for (const name of [...names, '../acies.html']) {
    assert.ok(readFileSync(path.join(installed, name)).equals(readFileSync(path.join(built, name))));
  }
});

test('the notices of the libraries, typefaces and icons go with the site and the install', () => {
  for (const file of ['licences.txt', 'site/licences.txt']) {
    const notices = readFileSync(path.join(prefix, 'share/acies', file), 'utf8');
    for (const words of [/Omar Cornut/, /Victor Zverovich/, /SIL OPEN FONT LICENSE/i, /Delapouite/]) {
      assert.match(notices, words, file);
    }
  }
});

test('another project links the core through find_package', () => {
  checkConsumer(folder, [`-DCMAKE_PREFIX_PATH=${prefix}`]);
});

test('all the installed headers can be included together', () => {
  const include = path.join(prefix, 'include/acies');
  const headers = readdirSync(include, { recursive: true }).filter((name) => name.endsWith('.hpp'));
  assert.ok(headers.includes('core/game/game.hpp'));
  const file = path.join(folder, 'all.cpp');
  writeFileSync(file, headers.map((name) => `#include "${name}"\n`).join(''));
  run([process.env.CXX ?? 'c++', '-std=c++23', '-fsyntax-only', `-I${include}`, file]);
});
