import { arcadeEngine, type ArcadeTypes } from '../../engine/arcade.js';
import { objectField, switchField } from '../../engine/fields.js';
import { ARCADE_WORDS } from '../../ui/arcade-hud.js';
import { arcadeStrings } from '../../ui/strings.js';
import { arcadeStyles } from '../../ui/styles/arcade.js';
import { optional } from '../../platform/optional.js';
import { GameElement, type ElementClass } from '../game-element.js';
import type { ArcadeDefinition, ArcadeMembers } from './definition.js';
import { runArcade } from './run.js';

/** The element class that runs an arcade game. */
export function arcadeElement<T extends ArcadeTypes, A>(
  typed: ArcadeDefinition<T, A>,
): ElementClass<GameElement<T> & ArcadeMembers<T> & A> {
  // The host runs every game of a kind alike, whatever its own types.
  const definition = typed as unknown as ArcadeDefinition;
  return GameElement.running({
    definition,
    engine: arcadeEngine(definition.rules),
    attributes: { autopilot: switchField('autopilot') },
    properties: { pilot: objectField('a function', (input) => typeof input === 'function') },
    methods: [],
    hudWords: ARCADE_WORDS,
    strings: arcadeStrings,
    styles: [arcadeStyles],
    storedFeatures: optional(() => import('../stored-features.js')),
    run: (host, stage) => runArcade(host, stage, definition),
  }) as ElementClass<GameElement<T> & ArcadeMembers<T> & A>;
}
