// Another project takes the core from a git URL, with the system's libraries and no tools/setup.

import assert from 'node:assert/strict';
import { cpSync, existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';

import { checkConsumer, publish, root, run, scratchFolder } from './workshop.mjs';

const folder = scratchFolder();

test('another project links the core through FetchContent, and gets nothing else', () => {
  // A copy of the files as they stand, so that a change is tested before it is committed.
  const repository = path.join(folder, 'acies');
  const names = run(['git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard'], root);
  for (const name of names.split('\0')) {
    const file = path.join(root, name);
    if (name && existsSync(file)) cpSync(file, path.join(repository, name));
  }

  const build = checkConsumer(folder, [
    `-DACIES_URL=${publish(repository, 'tested')}`,
    '-DACIES_TAG=tested',
  ]);

  const rules = readFileSync(path.join(build, 'build.ninja'), 'utf8');
  assert.doesNotMatch(rules, /-Werror|acies-tests|acies-gui|tools\/acies\//);
});
