/** Reads the tags of a page that holds no project, such as one that the builder of 1.1.0 made. */
import type { Project } from '../project/project.js';
import { GAME_ID, SERIES, pick, readExtras, type GameSetup } from '../setup/setup.js';
import { TAGS, attributesOf, fileSlotsOf } from '../setup/tags.js';
import { projectOf, type AssetAt } from './from-setup.js';

function textOf(element: Element | null): string | undefined {
  if (!element) return;
  const root = element instanceof HTMLTemplateElement ? element.content : element;
  return root.textContent.trim() || undefined;
}

function gameOf(element: Element): GameSetup {
  const game = element.localName;
  const all = new URLSearchParams([...element.attributes].map(({ name, value }) => [name, value]));
  const picture = element.querySelector(':scope > img:not([slot])[src]')?.getAttribute('src');
  const slotted = [...element.querySelectorAll(':scope > [slot][src]')]
    .filter(({ slot }) => fileSlotsOf(game).includes(slot))
    .map((child) => ({
      slot: child.slot,
      src: child.getAttribute('src')!,
      alt: child.getAttribute('alt') || undefined,
    }));
  return {
    game,
    id: GAME_ID.exec(element.id)?.[0],
    attributes: { ...(picture && { src: picture }), ...pick(all, attributesOf(game)) },
    fact: textOf(element.querySelector(':scope > [slot=solved]:not(button)')),
    slotted,
  };
}

/** Undefined if the page has no game. */
export function readTags(page: Document, assetAt: AssetAt): Project | undefined {
  // A file that asked for the player's name kept its game in a template, under a form's name.
  const template = page.querySelector<HTMLTemplateElement>('template#game');
  const asksName = !!page.querySelector('form#who');
  const root = (template?.content ?? page).querySelector(`${SERIES},${TAGS}`);
  if (!root) return;
  if (asksName) root.removeAttribute('name');
  const series = root.localName === SERIES ? root : undefined;
  const [first, ...more] = (series ? [...series.querySelectorAll(`${TAGS}`)] : [root]).map(gameOf);
  if (!first) return;
  const isCourse = series?.getAttribute('report') === 'scorm';
  const extras = {
    title: series ? series.getAttribute('headline') : textOf(page.querySelector('h1')),
    // A course knows a package by a hash of its title.
    'project-key': isCourse
      ? page.title
      : (series ?? (asksName ? root : null))?.getAttribute('storage-key'),
    reward: textOf(root.querySelector(':scope > [slot=reward]')),
    lang: root.getAttribute('lang'),
    accent: /--playtags-accent:\s*(#\w+)/.exec(root.getAttribute('style') ?? '')?.[1],
    'ask-name': asksName ? '' : series?.getAttribute('hand-in'),
    order: series?.getAttribute('order'),
    pass: series?.getAttribute('pass'),
    grading: series?.getAttribute('grading'),
    'last-code': series?.getAttribute('code'),
    'last-prompt': series?.getAttribute('code-prompt'),
    'room-server': root.closest('playtags-room')?.getAttribute('server'),
  };
  const given = Object.entries(extras).filter(
    (extra): extra is [string, string] => typeof extra[1] === 'string',
  );
  const setup = { ...first, more, extras: readExtras(new URLSearchParams(given)) };
  const project = projectOf(setup, assetAt, !!series || asksName);
  return isCourse ? { ...project, job: 'quiz' } : project;
}
