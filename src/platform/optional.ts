/** A module that many pages never need. The files of `auto.js` fetch it on first use, and all others hold it. */
export interface Optional<Module> {
  /** Undefined until it is there. Where it is fetched, its `prepare()`, if it has one, must resolve too. */
  value?: Module;
  /** A promise only where there is something to wait for. It may be called again after a failure. */
  fetch(): Promise<void> | undefined;
}

/** `load` is an `import()`. In a build that holds the module, that gives it at once. */
export function optional<Module>(load: () => Promise<Module> | Module): Optional<Module> {
  let fetching: Promise<void> | undefined;
  const take = async (module: Module): Promise<void> => {
    await (module as { prepare?(): Promise<void> }).prepare?.();
    code.value = module;
  };
  const code: Optional<Module> = {
    fetch() {
      if (code.value || fetching) return fetching;
      const module = load();
      if (!(module instanceof Promise)) return void (code.value = module);
      return (fetching = module.then(take).finally(() => (fetching = undefined)));
    },
  };
  return code;
}
