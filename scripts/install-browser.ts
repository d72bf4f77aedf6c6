/** `tsx scripts/install-browser.ts firefox webkit` installs those that are missing, where it can. */
import { installPackages } from './apt.js';
import {
  BROWSERS,
  type BrowserName,
  chosenBrowser,
  findBrowser,
  findCommand,
  requireBrowser,
} from './browser.js';

const named = process.argv.slice(2) as BrowserName[];
const wanted = named.length ? named : [chosenBrowser()];
try {
  const packages = wanted.flatMap((name) => (findBrowser(name) ? [] : BROWSERS[name].packages));
  if (packages.length && findCommand('apt-get')) installPackages(packages);
  wanted.forEach(requireBrowser);
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
