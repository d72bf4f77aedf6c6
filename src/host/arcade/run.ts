import type { Arcade, ArcadeTypes } from '../../engine/arcade.js';
import { watchGamepads } from '../../platform/gamepads.js';
import { watchFocusLoss } from '../../platform/presence.js';
import { arcadeReadouts, arcadeResult, arcadeSummary } from '../../ui/arcade-hud.js';
import type { Control } from '../../ui/controls.js';
import { CUES, SLOW } from '../../ui/icons.js';
import type { Context } from '../context.js';
import type { Runner } from '../runner.js';
import type { ArcadeDefinition } from './definition.js';
import { fitBoards } from './fit.js';
import { Loop } from './loop.js';
import { scorekeeper } from './scorekeeper.js';

/** Runs one element's arcade game: its loop, gamepads and the player's aids. */
export function runArcade<T extends ArcadeTypes>(
  context: Context<T, Arcade<T>>,
  definition: ArcadeDefinition<T, unknown>,
): Runner<T, Arcade<T>> {
  const { element, session, text, t } = context;
  const loop = new Loop(context, definition);
  const aid = (word: string, icon: string, setting: 'isSlow' | 'hasCues'): Control => ({
    word,
    icon,
    label: t(word),
    pressed: loop[setting],
    run(): void {
      loop[setting] = !loop[setting];
      session.reviewActivity();
      context.stateChanged();
    },
  });

  const hasAutopilot = (): unknown => (element as { autopilot?: boolean }).autopilot;
  context.optionals.whenNeeded(definition.pilot, hasAutopilot, () => {});
  context.add(loop);
  context.add(scorekeeper(context));
  context.add({
    presentAlways(content): void {
      content.help.push(t('arcadeKeys'));
      // Whatever `hud` says, the player can reach the aids from the pause screen.
      content.extras = [aid('slow', SLOW, 'isSlow'), aid('cues', CUES, 'hasCues')];
      content.controls = [...content.extras];
    },

    present(content, game): void {
      content.readouts = arcadeReadouts(game, text);
      if (content.result) Object.assign(content.result, arcadeResult(game, text));
    },
  });

  const view = definition.view(context, loop);
  fitBoards(context, definition, view);
  watchFocusLoss(element, () => {
    if (session.playing && !loop.needsNoPlayer) session.pause();
  });
  watchGamepads(
    element,
    () => {
      context.sound.unlock();
      return context.acceptsInput ? view.input : {};
    },
    (button) => {
      context.sound.unlock();
      const primary = context.frame.screen?.primary;
      if (primary) primary.run();
      else if (session.phase !== 'playing') element.start();
      else if (button === 'start') element.pause();
    },
  );
  return {
    view,
    get resumesItself(): boolean {
      return loop.needsNoPlayer;
    },
    advance: (now) => loop.advance(now, view.input),
    summary: (game) => arcadeSummary(game, text),
  };
}
