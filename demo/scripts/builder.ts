import { Builder } from './builder/builder.js';
import { loadGames } from './builder/manifest.js';

const root = document.querySelector<HTMLElement>('#builder')!;

loadGames().then(
  (games) => new Builder(root, games),
  () => (root.textContent = 'The builder could not be loaded. Check the connection and reload.'),
);
