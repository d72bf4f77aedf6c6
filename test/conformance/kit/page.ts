/** A second page, for tests of how the script loads. */
import { afterTest, frames, nextEvent, until } from '../../support/index.js';
import type { Game } from './drivers.js';

/** The suite runs once on the classic file, and once on `auto.js`. */
export const IS_AUTO = (globalThis as any).PLAYTAGS_BUILD === 'auto';

/** The tags that the variable `GAMES` limits the suite to. */
export const GAMES: string[] | undefined = (globalThis as any).PLAYTAGS_GAMES;

const FIVE_GAMES = IS_AUTO ? 'type="module" src="/dist/auto.js"' : 'src="/dist/playtags.js"';

export const SCRIPT = `<script ${FIVE_GAMES}></script><script src="/dist/lights-on.js"></script>`;

export interface GuestPage {
  frame: HTMLIFrameElement;
  view: Window & typeof globalThis;
  /** Uncaught exceptions and policy violations. */
  problems: string[];
}

/** Covers the viewport with an iframe, so that its coordinates are the test's own. */
export async function openFrame(
  body: string,
  { head = '', sandbox = '' } = {},
): Promise<GuestPage> {
  const frame = document.createElement('iframe');
  const problems: string[] = [];
  const note = ({ source, data }: MessageEvent) =>
    source === frame.contentWindow && data.problem && problems.push(data.problem);
  addEventListener('message', note);
  frame.style.cssText = 'position: fixed; inset: 0; width: 640px; height: 100%; border: 0';
  if (sandbox) frame.setAttribute('sandbox', sandbox);
  frame.srcdoc = `<!doctype html><html lang="en">${head}
    <script src="/test/conformance/kit/report-problems.js"></script><body>${body}`;
  const loaded = nextEvent(frame, 'load');
  document.body.append(frame);
  afterTest(() => {
    frame.remove();
    removeEventListener('message', note);
  });
  await loaded;
  return { frame, view: frame.contentWindow as GuestPage['view'], problems };
}

/** The page's game, once it has loaded. */
export async function gameIn({ view }: GuestPage, selector: string): Promise<Game> {
  const find = () => view.document.querySelector<Game>(selector);
  await until(() => (find()?.state?.phase ?? 'loading') !== 'loading', `${selector} to load`);
  await frames();
  return find()!;
}

export async function reload({ frame }: GuestPage): Promise<void> {
  const loaded = nextEvent(frame, 'load');
  frame.setAttribute('srcdoc', frame.srcdoc);
  await loaded;
}
