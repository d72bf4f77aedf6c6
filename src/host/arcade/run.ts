import type { Arcade, ArcadeTypes } from '../../engine/arcade.js';
import type { Part } from '../../features/part.js';
import { watchGamepads } from '../../platform/gamepads.js';
import { watchFocusLoss } from '../../platform/focus-loss.js';
import { arcadeReadouts, arcadeResult, arcadeSummary } from '../../ui/arcade-hud.js';
import type { Command } from '../../ui/controls.js';
import { CUES, SLOW } from '../../ui/icons.js';
import type { Stage } from '../definition.js';
import type { Host } from '../host.js';
import type { Runner } from '../runner.js';
import { reportPicture } from '../stage.js';
import type { ArcadeDefinition, ArcadeStage } from './definition.js';
import { Fit } from './fit.js';
import { Loop } from './loop.js';
import { OpeningPicks } from './opening-picks.js';
import { scorekeeper } from './scorekeeper.js';

/** Runs one element's arcade game: its loop, gamepads and the player's aids. */
export function runArcade(
  host: Host<Arcade>,
  stage: Stage<ArcadeTypes, Arcade>,
  definition: ArcadeDefinition,
): Runner<Arcade> {
  const { element, session, text, t } = host;
  const loop = new Loop(host, definition);
  const aid = (id: string, icon: string, setting: 'isSlow' | 'hasCues'): Command => ({
    id,
    isAid: true,
    icon,
    label: t(id),
    pressed: loop[setting],
    run(): void {
      loop[setting] = !loop[setting];
      session.reviewActivity();
      host.snapshots.invalidate();
    },
  });
  const hud: Part<ArcadeTypes, Arcade> = {
    presentAlways: () => ({
      help: [t('arcadeKeys')],
      commands: [aid('slow', SLOW, 'isSlow'), aid('cues', CUES, 'hasCues')],
    }),
    present: (game, { result }) => ({
      readouts: arcadeReadouts(game, text),
      result: result && arcadeResult(game, text),
    }),
  };
  const forArcade: Omit<ArcadeStage, keyof typeof stage> = {
    heldKeys: host.input.keys.held,
    reportPicture: (failure, prefix) => reportPicture(element, failure, prefix),
  };
  const view = definition.view(Object.assign(stage, forArcade), loop);
  const fit = new Fit(host, view);
  const opening = new OpeningPicks(host);
  watchFocusLoss(element, () => {
    if (session.playing && !loop.needsNoPlayer) session.pause();
  });
  watchGamepads(
    element,
    () => {
      host.sound.unlock();
      return host.play.acceptsInput ? view.input : {};
    },
    (button) => {
      host.sound.unlock();
      loop.device.value = 'gamepad';
      const primary = host.frame.screen?.primary;
      if (primary) primary.run();
      else if (session.phase !== 'playing') session.byHand(() => element.start());
      else if (button === 'start') element.pause();
    },
  );
  return {
    view,
    parts: [loop, scorekeeper(host), hud, fit, opening],
    fit: () => fit.choose(),
    openingPicks: () => opening.picks(),
    get resumesItself(): boolean {
      return loop.needsNoPlayer;
    },
    advance: (now) => loop.advance(now, view.input),
    summary: (game) => arcadeSummary(game, text),
  };
}
