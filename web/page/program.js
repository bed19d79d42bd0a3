// Starts a copy of the compiled program. The page and the Worker both do.

import { glue } from './glue.js';

/**
 * The Worker is given this function's text, so it may use no outer name but `glue`.
 * @param {(part: string) => WebAssembly.Module} find gives the first part, "acies", and any other
 *   when the program first calls into it
 * @param {AciesOptions} [options]
 * @returns {Promise<AciesModule>}
 */
export function startAcies(find, options) {
  const program = find('acies');
  /** @type {WebAssembly.Exports} */
  let primary;
  /**
   * A function of another part is imported by the part's name and its place in the table, where
   * that part will put the real one.
   * @param {string} part
   * @param {number} place
   */
  const standIn = (part, place) => (/** @type {unknown[]} */ ...values) => {
    new WebAssembly.Instance(find(part), { primary });
    return /** @type {WebAssembly.Table} */ (primary.__indirect_function_table).get(place)(...values);
  };
  return new Promise((resolve, reject) => {
    glue()({
      ...options,
      instantiateWasm(given, receive) {
        const imports = { ...given };
        for (const { module, name } of WebAssembly.Module.imports(program)) {
          if (!given[module]) (imports[module] ??= {})[name] = standIn(module, Number(name));
        }
        WebAssembly.instantiate(program, imports)
          .then((instance) => {
            primary = instance.exports;
            receive(instance, program);
          })
          .catch(reject);
      },
    }).then(resolve, reject);
  });
}
