// Cuts the charts that assets/art/charts.json describes out of Natural Earth's coasts.
//
// A chart's file is whole numbers, each zigzagged and written seven bits to a byte: steps to a
// degree, the bounds, and then lines. A line is its kind, its width, its length and the step to
// each point. web/chart/outlines.cpp reads it.

import { readFile } from 'node:fs/promises';

import { feature } from 'topojson-client';

/** @typedef {number[][]} Line pairs of degrees east and north. */
/** @typedef {Record<string, number[]>} Strokes */
/**
 * @typedef {{source: string, bounds: number[], core: number[], tolerance: number,
 *   rivers: Strokes, hills: Strokes, deserts: Strokes, greens: Strokes}} Chart
 */

/** @param {string | URL} url */
const readJson = async (url) => JSON.parse(await readFile(new URL(url), 'utf8'));

/**
 * Asia's ring jumps a whole turn where it crosses the date line.
 * @param {Line} ring
 */
function unwrapped(ring) {
  let last = ring[0][0];
  const line = ring.map(([east, north]) => {
    last = east + 360 * Math.round((last - east) / 360);
    return [last, north];
  });
  const turns = Math.round(line.reduce((sum, [east]) => sum + east, 0) / line.length / 360);
  return line.map(([east, north]) => [east - 360 * turns, north]);
}

/**
 * @param {Line} ring
 * @param {number[]} bounds
 */
function clipped(ring, bounds) {
  return bounds.reduce((points, limit, side) => {
    /** @param {number[]} point */
    const depth = (point) => (point[side % 2] - limit) * (side < 2 ? 1 : -1);
    return points.flatMap((from, at) => {
      const to = points[(at + 1) % points.length];
      const kept = depth(from) >= 0 ? [from] : [];
      if (depth(from) * depth(to) >= 0) return kept;
      const share = depth(from) / (depth(from) - depth(to));
      return [...kept, from.map((value, axis) => value + (to[axis] - value) * share)];
    });
  }, ring);
}

/**
 * Douglas and Peucker's method.
 * @param {Line} line
 * @param {(point: number[]) => number} tolerance
 * @returns {Line} all that is kept but the last point.
 */
function simplified(line, tolerance) {
  const [x, y] = line[0];
  const [dx, dy] = [line[line.length - 1][0] - x, line[line.length - 1][1] - y];
  let [worst, furthest] = [1, 0];
  line.forEach(([east, north], at) => {
    const along = ((east - x) * dx + (north - y) * dy) / (dx * dx + dy * dy || 1);
    const share = Math.min(Math.max(along, 0), 1);
    const error = Math.hypot(east - x - dx * share, north - y - dy * share) / tolerance(line[at]);
    if (error > worst) [worst, furthest] = [error, at];
  });
  if (furthest === 0) return [line[0]];
  return [line.slice(0, furthest + 1), line.slice(furthest)].flatMap((half) =>
    simplified(half, tolerance),
  );
}

/**
 * @param {Chart} chart
 * @returns {Promise<Line[]>}
 */
async function coasts({ source, bounds, core, tolerance }) {
  const world = await readJson(import.meta.resolve(`world-atlas/${source}.json`));
  /** @type {import('topojson-specification').GeometryCollection} */
  const land = world.objects.land;
  /** @param {number[]} point */
  const allowed = ([east, north]) =>
    tolerance * (east > core[0] && north > core[1] && east < core[2] && north < core[3] ? 1 : 4);
  return feature(world, land)
    .features.flatMap(({ geometry }) => (geometry.type === 'MultiPolygon' ? geometry.coordinates : []))
    .flat()
    .map((ring) => clipped(unwrapped(ring), bounds))
    .filter((ring) => ring.length > 2)
    .map((ring) => simplified([...ring, ring[0]], allowed))
    .filter((ring) => ring.length > 3);
}

/** @param {Chart} chart */
async function bake(chart) {
  const steps = Math.round(1.5 / chart.tolerance);
  /** @type {number[]} */
  const bytes = [];
  /** @param {number} number */
  const write = (number) => {
    let rest = number < 0 ? -2 * number - 1 : 2 * number;
    for (; rest > 127; rest >>= 7) bytes.push((rest & 127) | 128);
    bytes.push(rest);
  };
  /** @type {(kind: number, width: number, line: Line) => void} */
  const writeLine = (kind, width, line) => {
    [kind, Math.round(width * steps), line.length].forEach(write);
    const whole = line.flat().map((degrees) => Math.round(degrees * steps));
    whole.forEach((value, at) => write(value - (whole[at - 2] ?? 0)));
  };

  [steps, ...chart.bounds.map((degrees) => Math.round(degrees * steps))].forEach(write);
  for (const ring of await coasts(chart)) writeLine(0, 0, ring);
  [chart.rivers, chart.hills, chart.deserts, chart.greens].forEach((strokes, kind) => {
    for (const [width, ...numbers] of Object.values(strokes)) {
      const line = numbers.flatMap((east, at) => (at % 2 === 0 ? [[east, numbers[at + 1]]] : []));
      writeLine(kind + 1, width, line);
    }
  });
  return Uint8Array.from(bytes);
}

/** @returns {Promise<[string, Uint8Array][]>} each file's name and contents. */
export async function bakeCharts() {
  /** @type {Record<string, Chart>} */
  const charts = await readJson(new URL('../../assets/art/charts.json', import.meta.url));
  return Promise.all(
    Object.entries(charts).map(async ([name, chart]) => [`charts/${name}.bin`, await bake(chart)]),
  );
}
