/** Pages that are built with other people's libraries, as they come from the registry. */
import { SCRIPT, gameIn, openFrame, type GuestPage } from '../conformance/kit/page.js';
import type { Game } from '../conformance/kit/index.js';

export interface LibraryPage extends GuestPage {
  view: GuestPage['view'] & Record<string, any>;
  game: Game;
}

/** `files` are scripts and style sheets under `node_modules/`. They load after the games. */
export async function pageWith(files: string[], body: string, tag: string): Promise<LibraryPage> {
  const tags = files.map((file) =>
    file.endsWith('.css')
      ? `<link rel="stylesheet" href="/node_modules/${file}">`
      : `<script src="/node_modules/${file}"></script>`,
  );
  const page = await openFrame(`${SCRIPT}${body}${tags.join('')}`);
  return { ...page, game: await gameIn(page, tag) };
}
