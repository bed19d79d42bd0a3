// Checks that includes point one way.
// Usage, from the root of the checkout: node tools/check-includes.mjs FILE...

import { readFileSync } from 'node:fs';

/**
 * What each folder may include besides itself. The first row that fits a file decides.
 * Each system under core/rules/ counts as a folder of its own.
 * @type {[string, string[]][]}
 */
const uses = [
  ['core/game/', []],
  ['core/board/', ['core/game/']],
  ['core/manual/', ['core/game/']],
  ['core/rules/governor/', ['core/game/', 'core/board/', 'core/rules/line/']],
  ['core/rules/*/', ['core/game/', 'core/board/']],
  ['core/scenario/', ['core/game/', 'core/board/', 'core/rules/']],
  ['core/record/', ['core/game/', 'core/scenario/']],
  ['core/players/foresight/', ['core/game/', 'core/board/', 'core/players/']],
  ['core/players/', ['core/game/']],
  ['core/analysis/', ['core/game/']],
  ['core/review/', ['core/game/', 'core/record/']],
  ['core/simulation/', ['core/game/', 'core/players/', 'core/record/']],
  ['core/draft/', ['core/game/', 'core/board/', 'core/rules/', 'core/scenario/']],
  ['core/overlay/', ['core/game/', 'core/rules/']],
  ['core/lab/', ['core/game/', 'core/board/', 'core/players/', 'core/scenario/', 'core/simulation/',
    'core/draft/']],
  ['core/lesson/', ['core/game/', 'core/board/', 'core/scenario/', 'core/record/', 'core/analysis/',
    'core/lab/']],
  ['core/report/', ['core/game/', 'core/board/', 'core/record/', 'core/analysis/', 'core/lab/']],
  ['web/platform/native/debug/', ['core/', 'web/', 'tools/bench/']],
  ['web/', ['core/']],
  ['tools/', ['core/']],
  ['tests/', ['core/', 'tools/', 'web/']],
];

/** @type {{file: RegExp, header: RegExp, reason: string}[]} */
const bans = [
  {
    file: /^core\//,
    header: /^(chrono|cstdio|ctime|filesystem|fstream|future|iostream|mutex|random|thread)$/,
    reason: 'the core has no I/O, clock, threads or generator but its own',
  },
  {
    file: /^core\/.*\.hpp$/,
    header: /^(fmt\/|toml\+\+\/|nlohmann\/|zlib\.h)/,
    reason: "the core's headers must compile without its libraries",
  },
  {
    file: /^(core|tools)\//,
    header: /^(imgui|GLFW\/|GLES|stb_)/,
    reason: 'only web/ draws',
  },
  {
    file: /^(?!web\/platform\/)/,
    header: /^emscripten/,
    reason: 'only web/platform/ knows where the application runs',
  },
];

/**
 * Why `file` may not include the project's `header`, if it may not.
 * @param {string} file
 * @param {string} header
 * @returns {string | undefined}
 */
function wrongWay(file, header) {
  if (!/^(core|web|tools|tests)\//.test(header) || header.includes('..')) {
    return 'write the path from the root of the checkout';
  }
  for (const [pattern, others] of uses) {
    const folder = file.match(`^${pattern.replace('*', '[^/]+')}`)?.[0];
    if (!folder) continue;
    if ([folder, ...others].some((allowed) => header.startsWith(allowed))) return undefined;
    return `${folder} may include only ${['itself', ...others].join(', ')}`;
  }
  return 'this folder has no row in tools/check-includes.mjs';
}

/**
 * @param {string} file
 * @returns {string[]}
 */
function faults(file) {
  return readFileSync(file, 'utf8')
    .split('\n')
    .flatMap((line, index) => {
      const [, opener, header] = line.match(/^\s*#\s*include\s*([<"])([^>"]+)/) ?? [];
      if (!header) return [];
      const ours = opener === '"' || /^(core|web|tools)\//.test(header);
      const reason = ours
        ? wrongWay(file, header)
        : bans.find((ban) => ban.file.test(file) && ban.header.test(header))?.reason;
      return reason ? [`${file}:${index + 1}: includes ${header}: ${reason}`] : [];
    });
}

for (const fault of process.argv.slice(2).flatMap(faults)) {
  console.error(fault);
  process.exitCode = 1;
}
