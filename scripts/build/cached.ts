type Transform<Result> = (code: string, id: string) => Result;

/** Most modules go into several bundles. This transforms each once, and again when its code changes. */
export function cached<Result>(transform: Transform<Result>): Transform<Result> {
  const latest = new Map<string, { code: string; result: Result }>();
  return (code, id) => {
    if (latest.get(id)?.code !== code) latest.set(id, { code, result: transform(code, id) });
    return latest.get(id)!.result;
  };
}
