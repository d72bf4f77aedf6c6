/** Makes a project of what has only a set-up: a link, embed code, or a file from before there were projects. */
import { linesOf } from '../../src/engine/questions/list.js';
import { readWords } from '../../src/games/tile-puzzle/rules/words.js';
import type { ChildGame } from '../../src/wrappers/child-games.js';
import { identityOf } from '../../src/wrappers/series/identity.js';
import type { Asset } from '../material/assets.js';
import { fromTiles, type Sentence } from '../material/sentence.js';
import { issue } from '../project/issuing.js';
import { newId, type Entry, type JobName, type Project } from '../project/project.js';
import { gamesOf, hasSeriesTag, type GameSetup, type Setup } from '../setup/setup.js';
import { isArcade, readAttribute } from '../setup/tags.js';
import { createElement } from '../setup/tree.js';

/** The file at an address. Without one, the address stays as it is. */
export type AssetAt = (address: string) => Asset | undefined;

/** For each game, the `id` that stands for what a series has known it by. */
function formerIds(games: GameSetup[]): string[] {
  const identities = games.map(({ game: tag, attributes }) =>
    identityOf(createElement({ tag, attributes }) as ChildGame),
  );
  return identities.map((identity, at) => {
    const earlier = identities.slice(0, at).filter((other) => other === identity).length;
    return `was-${identity}${earlier ? `-${earlier}` : ''}`;
  });
}

/** Rows and keys are more than a sentence holds, so such words stay as they were written. */
function sentenceIn(game: GameSetup): Sentence | undefined {
  const [row, ...more] = readWords((readAttribute(game, 'words') as string | null) ?? '');
  return row && !more.length && row.every(({ key }) => !key)
    ? fromTiles(row.map(({ text }) => text))
    : undefined;
}

function entryOf(game: GameSetup, id: string, assetAt: AssetAt): Entry {
  const { questions, ...attributes } = game.attributes;
  const [photo, hero] = [attributes.src, attributes.sprite].map(
    (address) => address && assetAt(address),
  );
  const sentence = questions ? undefined : sentenceIn(game);
  if (photo) delete attributes.src;
  if (hero) delete attributes.sprite;
  if (sentence) delete attributes.words;
  const slotted = (game.slotted ?? [])
    .filter(({ slot }) => !(hero && slot === 'hero'))
    .map(({ slot, src, alt }) => ({ slot, alt, asset: assetAt(src) ?? { name: src, data: '' } }));
  return {
    id: game.id ?? id,
    game: game.game,
    attributes,
    fact: game.fact,
    photo: photo || undefined,
    slotted: hero ? [...slotted, { slot: 'hero', asset: hero }] : slotted,
    rows: questions?.trim() ? linesOf(questions).filter((row) => row.length) : undefined,
    sentence,
  };
}

function jobOf(setup: Setup, games: Entry[]): JobName {
  const has = (name: string): boolean =>
    games.length > 1 && games.some(({ attributes }) => attributes[name]);
  if (has('opens')) return 'calendar';
  if (has('code')) return 'escape';
  if (hasSeriesTag(setup) || games[0].rows || setup.attributes.words) return 'quiz';
  return isArcade(setup.game) || games[0].slotted.length ? 'brand' : 'photo';
}

/** `isPlayed` says that a series has had its games under their identities, even if it is of one. */
export function projectOf(setup: Setup, assetAt: AssetAt, isPlayed = hasSeriesTag(setup)): Project {
  const { 'project-key': key, ...extras } = setup.extras;
  const ids = isPlayed ? formerIds(gamesOf(setup)) : [newId()];
  const games = gamesOf(setup).map((game, at) => entryOf(game, ids[at], assetAt));
  const formerKey = setup.more?.length ? extras.title?.trim() || 'series' : newId();
  const project = { key: key ?? formerKey, job: jobOf(setup, games), extras, games };
  return isPlayed ? issue(project) : project;
}
