// The include check refuses what points the wrong way, and nothing else.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { after, test } from 'node:test';
import { fileURLToPath } from 'node:url';

const script = fileURLToPath(new URL('../../tools/check-includes.mjs', import.meta.url));
const folder = mkdtempSync(path.join(tmpdir(), 'acies test '));
after(() => rmSync(folder, { recursive: true }));

/**
 * @param {string} file
 * @param {string} header with its quotes or brackets
 */
function check(file, header) {
  mkdirSync(path.join(folder, path.dirname(file)), { recursive: true });
  writeFileSync(path.join(folder, file), `// A file.\n#include ${header}\n`);
  return spawnSync(process.execPath, [script, file], { cwd: folder, encoding: 'utf8' });
}

for (const [file, header] of [
  ['core/rules/cards/a.cpp', '"core/rules/cards/b.hpp"'],
  ['core/rules/cards/a.cpp', '"core/board/b.hpp"'],
  ['core/rules/governor/a.cpp', '"core/rules/line/b.hpp"'],
  ['core/game/a.cpp', '<fmt/format.h>'],
  ['web/platform/browser/a.cpp', '<emscripten.h>'],
]) {
  test(`${file} may include ${header}`, () => assert.equal(check(file, header).status, 0));
}

for (const [file, header] of [
  ['core/game/a.cpp', '"core/board/b.hpp"'],
  ['core/game/a.cpp', '<core/board/b.hpp>'],
  ['core/game/a.cpp', '"../board/b.hpp"'],
  ['core/game/a.cpp', '<chrono>'],
  ['core/game/a.hpp', '<fmt/format.h>'],
  ['core/new/a.cpp', '"core/game/b.hpp"'],
  ['core/players/a.cpp', '"core/rules/cards/b.hpp"'],
  ['core/rules/line/a.cpp', '"core/rules/governor/b.hpp"'],
  ['tools/acies/a.cpp', '"web/b.hpp"'],
  ['tools/acies/a.cpp', '<imgui.h>'],
  ['web/screens/a.cpp', '<emscripten.h>'],
]) {
  test(`${file} may not include ${header}`, () => {
    const { status, stderr } = check(file, header);
    assert.equal(status, 1);
    assert.ok(stderr.startsWith(`${file}:2: `), stderr);
  });
}
