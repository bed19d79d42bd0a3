// Bakes the icon atlas and the fonts into a folder: node tools/bake/bake.mjs OUT_DIR

import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';

import { bakeAtlas } from './atlas.mjs';
import { bakeFonts } from './fonts.mjs';

const [folder, ...extra] = process.argv.slice(2);
if (!folder || extra.length > 0) {
  console.error('usage: node tools/bake/bake.mjs OUT_DIR');
  process.exit(2);
}

for (const [name, bytes] of [...(await bakeAtlas()), ...(await bakeFonts())]) {
  const path = join(folder, name);
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, bytes);
}
