/** Lets `target` show just these members of `source`, read-only and always current. */
export function expose<Source, Name extends keyof Source, Target extends object>(
  source: Source,
  names: readonly Name[],
  target: Target,
): Target & Readonly<Pick<Source, Name>> {
  for (const name of names) Object.defineProperty(target, name, { get: () => source[name] });
  return target as Target & Pick<Source, Name>;
}
