// Where tools/setup has no sources to give, CMake fetches them. Local repositories stand in.

import assert from 'node:assert/strict';
import { cpSync, existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';

import { publish, root, run, scratchFolder } from './workshop.mjs';

const folder = scratchFolder();

/**
 * Where a configured build folder found a library.
 * @param {string} build
 * @param {string} name
 */
function found(build, name) {
  const settings = readFileSync(path.join(build, 'CMakeCache.txt'), 'utf8');
  return settings.match(new RegExp(`^ACIES_${name}_USED:INTERNAL=(.*)$`, 'm'))[1];
}

/** Each library, with the folder of its repository that CMake is to find. */
const libraries = { IMGUI: '', STB: '', ZLIB: '', FMT: 'include', TOML: 'include', JSON: 'include' };

test("the site's libraries are fetched from git and compile", () => {
  const options = Object.entries(libraries).flatMap(([name, subfolder]) => {
    const repository = path.join(folder, name);
    cpSync(found(path.join(root, 'build/web'), name), path.join(repository, subfolder), {
      recursive: true,
      filter: (file) => path.basename(file) !== '.git',
    });
    return [
      `-DACIES_${name}_DIR=`,
      `-DACIES_${name}_GIT=${publish(repository, 'release')}`,
      `-DACIES_${name}_TAG=release`,
    ];
  });

  const build = path.join(folder, 'build');
  const cmake = [path.join(root, 'tools/env'), 'emcmake', 'cmake', '-G', 'Ninja'];
  run([...cmake, '-S', root, '-B', build, '-DACIES_CACHE=', '-DCMAKE_CXX_FLAGS=-O0', ...options]);
  for (const name of Object.keys(libraries)) {
    assert.ok(found(build, name).startsWith(path.join(build, '_deps')), name);
  }

  run(['cmake', '--build', build, '--target', 'acies_imgui', 'acies_stb', 'acies_zlib']);
  assert.ok(existsSync(path.join(build, 'web/libacies_imgui.a')));
});
