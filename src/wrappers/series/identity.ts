import { sameJson, type Fields } from '../../engine/field.js';
import { hashText } from '../../engine/random.js';
import { childImage, imageVariant } from '../../platform/page-image.js';
import type { ChildGame } from '../child-games.js';

/** These change how a game looks or fits in, and not which game it is. */
const INCIDENTAL =
  /^(name|required|autostart|muted|screens|theme|storage|storageKey|loading|hud|strings|alt|strip|sprite|upload|opens|code|codePrompt)$/;
/** An `id` that stands for the identity that its game had without one. */
const FORMER = /^was-([\w-]+)$/;

/** A picture may be megabytes of `data:`, so it is hashed only when something has changed. */
const known = new WeakMap<Element, { facts: unknown[]; id: string }>();

function factsOf(game: ChildGame): unknown[] {
  if (game.id) return [game.localName, game.id];
  const { fields } = game.constructor as unknown as { fields: Fields };
  const given = Object.keys(fields)
    .sort()
    .flatMap((name) => {
      const value: unknown = Reflect.get(game, name);
      if (INCIDENTAL.test(name) || sameJson(value, fields[name].fallback)) return [];
      const { name: file, size, src } = Object(value) as Partial<File & HTMLImageElement>;
      // A list is the same however it is indented.
      if (name === 'questions' && typeof value === 'string')
        return [name, value.replace(/\s/g, '')];
      return [name, name === 'image' ? [file, size, src] : value];
    });
  const image = childImage(game);
  return [game.localName, image && imageVariant(image), ...given];
}

/**
 * What tells a game from the others, wherever it stands: its `id`, or else its tag, headline,
 * picture and rules. Progress is stored under it, so it must stay the same in every release.
 */
export function identityOf(game: ChildGame): string {
  const [, former] = FORMER.exec(game.id) ?? [];
  if (former) return former;
  const facts = factsOf(game);
  const last = known.get(game);
  if (last?.facts.length === facts.length && facts.every((f, at) => sameJson(f, last.facts[at])))
    return last.id;
  const id = (hashText(JSON.stringify(facts), 1) >>> 0).toString(36);
  known.set(game, { facts, id });
  return id;
}
