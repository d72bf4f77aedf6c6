/** Code that many pages never need. The files of `auto.js` fetch it on first use, and all others hold it. */
export interface Optional<Value> {
  /** Undefined until it has been fetched, and until its `prepare()` has resolved, if it has one. */
  value?: Value;
  /** A promise only where there is something to wait for. It may be called again after a failure. */
  fetch(): Promise<void> | undefined;
}

/** The export `name` of the module that `load` imports. A build that holds the module gives it at once. */
export function optional<Module, Name extends keyof Module>(
  load: () => Promise<Module> | Module,
  name: Name,
): Optional<Module[Name]> {
  let fetching: Promise<void> | undefined;
  const part: Optional<Module[Name]> = {
    fetch() {
      if (part.value || fetching) return fetching;
      const module = load();
      if (!(module instanceof Promise)) return void (part.value = module[name]);
      const take = async ({ [name]: value }: Module): Promise<void> => {
        await (value as { prepare?(): Promise<void> }).prepare?.();
        part.value = value;
      };
      return (fetching = module.then(take).finally(() => (fetching = undefined)));
    },
  };
  return part;
}
