/** Runs in a downloaded file that asks for the player's name. It keeps each player's best result, ready to copy. */

interface Result {
  line: string;
  /** Compared from the left: a later try replaces it only if it is better. */
  rank: number[];
}

type Game = HTMLElement & {
  storageKey: string;
  state: Record<'phase', string> &
    Record<'assisted' | 'replaying', boolean> &
    Record<string, number>;
};

const byId = <Found>(id: string): Found => document.getElementById(id) as Found;
const [who, play] = ['who', 'play'].map(byId<HTMLFormElement>);
const [result, pupilBar] = ['result', 'pupil'].map(byId<HTMLElement>);
const player = byId<HTMLInputElement>('player');
const template = byId<HTMLTemplateElement>('game');
const text = result.querySelector('textarea')!;
const { copy: COPY, copied: COPIED } = result.dataset;

/** Where the browser refuses storage, results last until the page is closed. */
const results = new Map<string, Result>();

function readResult(key: string): Result | undefined {
  try {
    return results.get(key) ?? (JSON.parse(localStorage.getItem(key)!) as Result) ?? undefined;
  } catch {
    return undefined;
  }
}

function keepResult(key: string, best: Result): void {
  results.set(key, best);
  try {
    localStorage.setItem(key, JSON.stringify(best));
  } catch {
    // It is still in `results`.
  }
}

function rankOf({ state }: Game): number[] | undefined {
  if ('done' in state) return state.done ? [state.grade, state.done] : undefined;
  if (state.replaying || (state.phase !== 'solved' && state.phase !== 'over')) return;
  return [+!state.assisted * +(state.phase === 'solved'), +(state.phase === 'solved'), state.score];
}

function isWorse(rank: number[], than: number[]): boolean {
  const at = rank.findIndex((value, index) => value !== than[index]);
  return rank[at] < than[at];
}

function showResult(game: Game): void {
  const key = `playtags-result ${template.dataset.id} ${game.storageKey}`;
  const rank = rankOf(game);
  const before = readResult(key);
  const line = `${new FormData(play).get('result')}`;
  // A later try at questions has seen the answers.
  const isSettled = game.hasAttribute('questions') && before?.rank[1];
  if (rank && !isSettled && !(before && (isWorse(rank, before.rank) || before.line === line)))
    keepResult(key, { line, rank });
  const best = readResult(key);
  const next = best ? `${player.value.trim()} – ${document.title}\n${best.line}` : '';
  result.hidden = !best;
  if (next === text.value) return;
  text.value = next;
  for (const button of document.querySelectorAll('.copy')) button.textContent = COPY!;
}

who.addEventListener('submit', (event) => {
  event.preventDefault();
  play.replaceChildren(document.importNode(template.content, true));
  const game = play.firstElementChild as Game;
  // On a shared computer, each player has a save of their own.
  game.storageKey += ` ${player.value.trim().toLowerCase()}`;
  for (const type of ['solved', 'gameover', 'statechange', 'step'])
    game.addEventListener(type, () => game.isConnected && showResult(game));
  pupilBar.firstElementChild!.textContent = player.value.trim();
  who.hidden = true;
  play.hidden = pupilBar.hidden = false;
  game.focus();
  showResult(game);
});

pupilBar.querySelector('button')!.addEventListener('click', () => {
  play.replaceChildren();
  play.hidden = pupilBar.hidden = result.hidden = true;
  who.hidden = false;
  player.value = '';
  player.focus();
});

// There is a button inside the game too, since in full screen nothing else shows.
addEventListener('click', async ({ target }) => {
  const button = (target as Element).closest('.copy');
  if (!button) return;
  try {
    await navigator.clipboard.writeText(text.value);
  } catch {
    if (document.fullscreenElement) await document.exitFullscreen();
    text.select();
    if (!document.execCommand('copy')) return;
  }
  button.textContent = COPIED!;
});

export {};
