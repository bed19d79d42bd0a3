// Decides which part of the program each function goes in.

import { first, parts } from './parts.mjs';

/** @param {string} name of a function or an object file */
const claimant = (name) => Object.keys(parts).find((part) => parts[part].code.test(name));

/**
 * The functions that only one part's object files define, each with that part.
 * @param {string} symbols what `nm --defined-only --print-file-name` prints
 */
export function readOwners(symbols) {
  /** @type {Map<string, string>} */
  const owners = new Map();
  for (const [, object, name] of symbols.matchAll(/([^/\n]+): \w+ [tTwW] (\S+)$/gm)) {
    const part = claimant(name) ?? claimant(object) ?? first;
    owners.set(name, (owners.get(name) ?? part) === part ? part : first);
  }
  return new Map([...owners].filter(([, part]) => part !== first));
}

/**
 * A function without an owner goes with the one part that calls it, directly or through others of
 * its kind. It comes first if several do, or if it is an entry.
 * @param {Map<string, string[]>} calls what each function calls directly
 * @param {string[]} entries the functions that are exported or called through a pointer
 * @param {(name: string) => string | undefined} ownerOf
 * @returns {Map<string, string>} each function's part
 */
export function allot(calls, entries, ownerOf) {
  /** @type {Map<string, string>} */
  const allotted = new Map();
  const pending = entries.map((name) => [name, first]);
  for (const [name, caller] of pending) {
    const before = allotted.get(name);
    const part = ownerOf(name) ?? ((before ?? caller) === caller ? caller : first);
    if (part === before || !calls.has(name)) continue;
    allotted.set(name, part);
    for (const callee of calls.get(name) ?? []) pending.push([callee, part]);
  }
  return allotted;
}
