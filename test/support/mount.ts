import { afterTest, frames, until } from './wait.js';

interface MaybeGame extends Element {
  state?: { phase: string };
  updateComplete?: Promise<unknown>;
}

/** Games remember by the page's address, so at a new one they have never been played. */
export function goToNewPage(): void {
  const address = new URL(location.href);
  address.searchParams.set('page', `${Math.random()}`);
  history.replaceState(null, '', address);
}

beforeEach(goToNewPage);

/** Waits until every game in `root` has left `loading`, and has been laid out and drawn. */
export async function settled(root: Element): Promise<void> {
  const elements: MaybeGame[] = [root, ...root.querySelectorAll('*')];
  await Promise.all(elements.map((element) => element.updateComplete));
  await until(() => elements.every(({ state }) => state?.phase !== 'loading'), 'games to load');
  await frames();
}

/** Puts markup in the page until the test ends, and returns its first element at once. */
export function mountNow<T extends Element = HTMLElement>(html: string, width?: number): T {
  const container = document.createElement('div');
  if (width) container.style.width = `${width}px`;
  container.innerHTML = html;
  document.body.append(container);
  afterTest(() => {
    container.remove();
    scrollTo(0, 0);
  });
  return container.firstElementChild as T;
}

/** As `mountNow`, but waits until the games in the markup are ready. */
export async function mount<T extends Element = HTMLElement>(
  html: string,
  width?: number,
): Promise<T> {
  const element = mountNow<T>(html, width);
  await settled(element.parentElement!);
  return element;
}

/** A list that takes the console's warnings until the test ends. */
export function captureWarnings(): string[] {
  const warnings: string[] = [];
  const { warn } = console;
  console.warn = (...parts) => warnings.push(parts.join(' '));
  afterTest(() => (console.warn = warn));
  return warnings;
}
