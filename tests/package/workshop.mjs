// Temporary folders, commands and git repositories for the tests of packaging.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { after } from 'node:test';
import { fileURLToPath, pathToFileURL } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/** An empty folder outside the checkout, with a space in its name, gone when the tests end. */
export function scratchFolder() {
  const folder = mkdtempSync(path.join(tmpdir(), 'acies test '));
  after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/**
 * Runs a command that must succeed, and gives what it printed.
 * @param {string[]} command
 * @param {string} [cwd]
 */
export function run([program, ...args], cwd = tmpdir()) {
  const { status, error, stdout, stderr } = spawnSync(program, args, {
    cwd,
    encoding: 'utf8',
    maxBuffer: Infinity,
    timeout: 20 * 60 * 1000,
  });
  assert.equal(status, 0, `${program} ${args.join(' ')}\n${error ?? ''}${stdout}${stderr}`);
  return stdout;
}

/**
 * Commits all that is in `folder` to a new repository there, tags it, and gives its URL.
 * @param {string} folder
 * @param {string} tag
 */
export function publish(folder, tag) {
  const settings = ['user.name=Test', 'user.email=test@example.invalid', 'commit.gpgSign=false'];
  const git = ['git', ...settings.flatMap((setting) => ['-c', setting])];
  run([...git, 'init'], folder);
  run([...git, 'add', '--force', '.'], folder);
  run([...git, 'commit', '--quiet', '--message', tag], folder);
  run([...git, 'tag', '--no-sign', tag], folder);
  return pathToFileURL(folder).href;
}

/**
 * Builds tests/package/consumer in `folder`, and checks that it can play a game.
 * @param {string} folder
 * @param {string[]} options for CMake
 * @returns {string} the build folder
 */
export function checkConsumer(folder, options) {
  const source = path.join(folder, 'consumer');
  const build = path.join(source, 'build');
  cpSync(path.join(root, 'tests/package/consumer'), source, { recursive: true });
  run(['cmake', '-S', source, '-B', build, '-G', 'Ninja', ...options]);
  run(['cmake', '--build', build]);
  assert.match(run([path.join(build, 'consumer')]), /^britannia: [1-9]\d* legal actions\n$/);
  return build;
}
