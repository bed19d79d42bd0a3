// Bakes the icon atlas, the fonts and the charts into a folder: node tools/bake/bake.mjs OUT_DIR

import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';

import { bakeAtlas } from './atlas.mjs';
import { bakeCharts } from './charts.mjs';
import { bakeFonts } from './fonts.mjs';

const [folder, ...extra] = process.argv.slice(2);
if (!folder || extra.length > 0) {
  console.error('usage: node tools/bake/bake.mjs OUT_DIR');
  process.exit(2);
}

const files = [...(await bakeAtlas()), ...(await bakeFonts()), ...(await bakeCharts())];
for (const [name, bytes] of files) {
  const path = join(folder, name);
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, bytes);
}
