// Emscripten's script, which tools/site/gather.mjs wraps in a function that uses no outer name.

export function glue(): (
  options: Partial<AciesOptions> & {
    instantiateWasm(
      imports: WebAssembly.Imports,
      receive: (instance: WebAssembly.Instance, program: WebAssembly.Module) => void,
    ): void;
  },
) => Promise<AciesModule>;
