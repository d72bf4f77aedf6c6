/** The site's own files. The builder as one file carries them inside. */
import { fetchFile } from './files.js';
import { localeOf, type Setup } from './setup/setup.js';

const carried = JSON.parse(document.querySelector('#site-files')?.textContent ?? 'null') as Record<
  string,
  string
> | null;

/** Whether there is no site to link to, or to frame. */
export const IS_ONE_FILE = !!carried;

export async function readSiteFile(path: string): Promise<string> {
  return carried?.[path] ?? (await fetchFile(path)).text();
}

export function loadLocale(setup: Setup): void {
  const language = localeOf(setup);
  const src = `dist/locales/${language}.js`;
  if (!language || document.getElementById(src)) return;
  const source = carried ? { text: carried[src] } : { src };
  document.head.append(Object.assign(document.createElement('script'), { id: src }, source));
}
