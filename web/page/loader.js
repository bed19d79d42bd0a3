// Fetches as much of the program as the address needs, starts it, and then fetches the rest.

import { Application, canvas } from './application.js';
import { fail, showProgress } from './cover.js';
import { drafts } from './drafts.js';
import { offerRecord } from './failure.js';
import { openGraphics, outliveLosses } from './graphics.js';
import {
  allAtHand, allParts, compiled, fetchParts, partNow, partsFor, selfContained, shareArrived,
} from './parts.js';
import { startAcies } from './program.js';
import { createThinker } from './thinker.js';

const words = {
  noWebGl:
    'Acies needs WebGL 2 to draw its maps, and this browser does not offer it. ' +
    'Turn on graphics acceleration in its settings, or try another browser.',
  noWasm: 'Acies needs WebAssembly, and this browser does not offer it. Try another browser.',
  noLoad: 'Acies could not be loaded. Check your connection, then reload the page.',
  noPart: 'The rest of Acies could not be loaded. Check your connection, then reload the page.',
  stopped: 'Acies has stopped because of a fault of its own. Reload the page to carry on.',
};

/** The system of the battle to start on, which the gallery shows first. */
const firstSystem = 'cards';
/** Milliseconds for which the first screen has the network to itself. */
const headStart = { overPictures: 300, overTheRest: 3000 };

/** Opens the address in a spare copy of the parts that have come, to see which system it calls into. */
async function addressedSystem() {
  if (!location.hash) return firstSystem;
  let system = firstSystem;
  const spare = await startAcies((part) => {
    if (compiled[part]) return compiled[part];
    system = part;
    throw new Error(`${part} is not wanted yet`);
  });
  try {
    spare._acies_rehearse(spare.stringToNewUTF8(location.hash));
  } catch {
    // The part has been noted.
  }
  return system;
}

async function fetchWhatIsNeeded() {
  // A saved game's address does not name its system, a refight has two, and a presenter may use any.
  const all = /[#&](game|present)=/i.test(location.hash) || (await allAtHand());
  const refought = /[#&]system=/i.test(location.hash) ? ['cards', 'odds'].flatMap(partsFor) : [];
  const first = ['acies', ...(/[#&]lesson(_file)?=/i.test(location.hash) ? partsFor('lesson') : [])];
  // The Worker sends for the computer's weights when it needs them.
  let expected = all
    ? allParts.filter((name) => !['foresight', 'learnt'].includes(name))
    : [...first, ...partsFor(firstSystem)];
  const show = () => showProgress(shareArrived(expected));
  if (!all) {
    await fetchParts(first, show);
    expected = [...new Set([...first, ...partsFor(await addressedSystem()), ...refought])];
  }
  await fetchParts(expected, show);
}

/**
 * Gives the page's own sheets the application's typefaces.
 * @param {string} file
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
function addFont(file, bytes) {
  const family = file.includes('title') ? 'Cinzel' : 'Source Sans';
  document.fonts.add(new FontFace(family, bytes, { weight: file.includes('text') ? '400' : '700' }));
}

export async function load() {
  if (typeof WebAssembly !== 'object') throw new Error(words.noWasm);
  const whenDrawable = openGraphics(canvas);
  if (!whenDrawable) throw new Error(words.noWebGl);

  /** @type {Application | undefined} */
  let started = undefined;
  /** @param {string} text */
  const stop = (text) => {
    fail(text);
    if (started) started.running = false;
  };
  const abort = () => {
    stop(words.stopped);
    offerRecord(started);
  };
  // A trap, such as a read out of bounds, does not pass through `onAbort`.
  addEventListener('error', ({ error }) => {
    if (started?.running && error instanceof WebAssembly.RuntimeError) abort();
  });
  /** @param {string} part */
  const find = (part) => {
    try {
      return partNow(part);
    } catch (cause) {
      stop(words.noPart);
      throw new Error(words.noPart, { cause });
    }
  };
  const sentFor = new Set();
  /** @param {string} system */
  const holds = (system) => {
    const missing = partsFor(system).filter((name) => !compiled[name]);
    if (missing.length === 0) return true;
    if (sentFor.has(system)) return false;
    sentFor.add(system);
    const send = () => fetchParts(missing).then(() => started?.drawNow(), () => sentFor.delete(system));
    setTimeout(send, headStart.overPictures);
    return false;
  };

  /** @type {AciesModule} */
  let module;
  try {
    await fetchWhatIsNeeded();
    module = await startAcies(find, {
      thinker: createThinker(() => started?.collect()),
      // The application is in the middle of a tap, and must not be called until that is over.
      tell: (name, text) => queueMicrotask(() => started?.tell(name, text)),
      holds,
      drafts,
      font: addFont,
      reducedMotion: matchMedia('(prefers-reduced-motion: reduce)'),
      onAbort: abort,
    });
  } catch (cause) {
    throw new Error(words.noLoad, { cause });
  }
  await whenDrawable();
  const fault = module.UTF8ToString(module._acies_start());
  if (fault) throw new Error(`Acies could not start its graphics: ${fault}`);
  module._acies_lend_fonts();
  started = new Application(module);
  outliveLosses(started, canvas);
  return started;
}

/** Fetches every other part, and has the service worker keep them all. */
export function loadTheRest() {
  if (selfContained) return;
  async function attempt() {
    try {
      await fetchParts(allParts);
    } catch {
      addEventListener('online', attempt, { once: true });
      return;
    }
    try {
      await navigator.serviceWorker.register('offline.js');
    } catch {
      // Plain HTTP, a private window or a frame may have none, and the site then needs the network.
    }
  }
  setTimeout(attempt, headStart.overTheRest);
}
