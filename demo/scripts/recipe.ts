/** Shows one recipe, live, beside its source. */
import { download } from '../../src/platform/download.js';
import { fillCodeBlock } from '../../builder/view/code.js';
import { selfContained, withFullAddresses } from './self-contained.js';

/** Lets a visitor try a calendar on any of its days, with no script in the recipe itself. */
function offerDays(frame: HTMLIFrameElement): void {
  const series = frame.contentDocument!.querySelector<Element & { pretend(time: number): void }>(
    'playtags-series',
  );
  const games = [...(series?.querySelectorAll('[opens]') ?? [])];
  if (!series || !games.length) return;
  const days = games.map((game) => {
    const noon = new Date(`${game.getAttribute('opens')}T12:00`);
    return new Option(
      noon.toLocaleDateString('en-GB', { day: 'numeric', month: 'long' }),
      `${+noon}`,
    );
  });
  const picker = document.querySelector<HTMLSelectElement>('#days select')!;
  picker.replaceChildren(...days);
  // Early enough that open doors, today's and shut ones all show without scrolling.
  picker.selectedIndex = Math.floor(days.length / 4);
  const pretend = (): void => series.pretend(+picker.value);
  picker.onchange = pretend;
  pretend();
  document.querySelector<HTMLElement>('#days')!.hidden = false;
}

async function show(): Promise<void> {
  const tabs = [...document.querySelectorAll<HTMLAnchorElement>('.tabs a')];
  const nameIn = (query: string): string | null => new URLSearchParams(query).get('name');
  const tab = tabs.find(({ search }) => nameIn(search) === nameIn(location.search)) ?? tabs[0];
  const address = `recipes/${nameIn(tab.search)}.html`;
  tab.setAttribute('aria-current', 'page');
  const frame = document.querySelector('iframe')!;
  frame.onload = (): void => offerDays(frame);
  frame.src = address;
  document.querySelector<HTMLAnchorElement>('#alone')!.href = address;

  const source = await (await fetch(address)).text();
  const page = new DOMParser().parseFromString(source, 'text/html');
  const [title, about] = page
    .querySelector<HTMLMetaElement>('[name=description]')!
    .content.split(': ');
  document.title = `${title}: a Playtags recipe`;
  document.querySelector('h1')!.textContent = title;
  document.querySelector('#about')!.textContent = about[0].toUpperCase() + about.slice(1);
  const block = document.querySelector<HTMLElement>('.code')!;
  const base = new URL(address, location.href);
  const shown = withFullAddresses(source, base);
  // Even with no connection left, what shows works from anywhere that can reach this site.
  const whole = await selfContained(source, base).catch(() => shown);
  fillCodeBlock(block, shown, whole);
  const button = document.querySelector<HTMLButtonElement>('#download')!;
  button.onclick = (): void => download(whole, `${nameIn(tab.search)}.html`);
  button.disabled = false;
}

void show();
