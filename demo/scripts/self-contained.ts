/** A page of the site, as it must be to work anywhere else. */
import { toDataUrl } from '../../src/platform/data-url.js';
import { fetchFile, inlineScript } from '../../builder/files.js';

const RELATIVE = /(?<=["'(])\.\.\/[^"')\s]+/g;
const SCRIPT = /<script src="([^"]+)"><\/script>/g;

export function withFullAddresses(source: string, base: URL): string {
  return source.replace(RELATIVE, (path) => new URL(path, base).href);
}

/** With its scripts, pictures and sounds inside. Only its links still lead to the site. */
export async function selfContained(source: string, base: URL): Promise<string> {
  const paths = [...new Set(source.match(RELATIVE))].filter((path) => !/\.html/.test(path));
  const contents = new Map<string, string>();
  await Promise.all(
    paths.map(async (path) => {
      const file = await fetchFile(new URL(path, base).href);
      contents.set(path, await (path.endsWith('.js') ? file.text() : toDataUrl(file)));
    }),
  );
  return source
    .replace(RELATIVE, (path) =>
      path.endsWith('.js') ? path : (contents.get(path) ?? new URL(path, base).href),
    )
    .replace(SCRIPT, (tag, path: string) =>
      contents.has(path) ? inlineScript(contents.get(path)!) : tag,
    );
}
