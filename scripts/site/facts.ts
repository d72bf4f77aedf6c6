/** What the builder and the embed page know of the games. */
import type { Attribute, BuildFacts } from '../../builder/setup/tags.js';
import { readGames, type Attribute as Described } from '../docs/manifest.js';
import { LANGUAGES } from '../project.js';

function attributeOf({ name, type: { text }, words }: Described): Attribute {
  const kind =
    text === 'boolean' ? 'switch' : !words ? 'text' : text.includes('[]') ? 'words' : 'word';
  return { name, kind, words };
}

export function buildFacts(): BuildFacts {
  const games = readGames();
  const described = games.map(({ tagName, attributes, slots }) => [
    tagName,
    { attributes: attributes.map(attributeOf), slots: slots.map(({ name }) => name) },
  ]);
  const events = new Set(games.flatMap(({ events }) => events.map(({ name }) => name)));
  return { games: Object.fromEntries(described), languages: LANGUAGES, events: [...events] };
}
