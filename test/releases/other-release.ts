/** Today's scripts, and the same as another release would have them. */
import { strFromU8 } from 'fflate';
import { readFolder } from '../../scripts/site/downloads.js';
import { RELEASE } from '../../src/locales/registry.js';

export type Scripts = Record<string, string>;

/** By their path from `dist/`. */
export const TODAY: Scripts = Object.fromEntries(
  Object.entries(readFolder('dist'))
    .filter(([path]) => path.endsWith('.js') && !path.startsWith('modules/'))
    .map(([path, body]) => [path, strFromU8(body)]),
);

const [, build] = /\?v=(\w+)/.exec(TODAY['auto.js'])!;
const hashedNames = Object.keys(TODAY).flatMap((path) => /^auto\/.+\/(.+)/.exec(path)?.[1] ?? []);

function renamed(text: string): string {
  return hashedNames
    .reduce((soFar, name) => soFar.replaceAll(name, `other-${name}`), text)
    .replaceAll(build, 'otherbuild')
    .replace(new RegExp(`(?<=["\` ])${RELEASE}(?=["\`,])`, 'g'), '99.0.0');
}

/** Another version, and another name for each file of `auto/`. */
export const OTHER: Scripts = Object.fromEntries(
  Object.entries(TODAY).map(([path, code]) => [renamed(path), renamed(code)]),
);

export function under(folder: string, scripts: Scripts): Scripts {
  return Object.fromEntries(Object.entries(scripts).map(([path, code]) => [folder + path, code]));
}

/** Notes each `error` event as `<tag> <code>`. */
export const LISTEN = `<script>
  errors = [];
  addEventListener('error', ({ target, detail }) => detail && errors.push(target.localName + ' ' + detail.code), true);
</script>`;
