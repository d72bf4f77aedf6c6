import type { Game } from '../engine/game.js';
import { REWARD } from '../platform/reward-stamp.js';
import type { Stage } from './definition.js';
import { expose } from './expose.js';
import type { Host } from './host.js';
import type { Board, Port } from './port.js';
import { importRecord } from './records.js';
import { contentOf } from './render.js';

function boardOf(host: Host, stage: Stage): Board {
  const { frame, rules, runner } = host;
  const { view } = runner;
  return expose(stage, ['surface', 'look', 'redraw'], {
    get table() {
      return view.table;
    },
    get isFullscreen() {
      return frame.fullscreen.isOn;
    },
    content: () => contentOf(host),
    nextDeal: () => ({
      options: rules.options,
      setup: view.setup?.(rules.options),
      picture: runner.canvas,
    }),
    focusSoon: () => frame.focusSoon(),
  });
}

/** The object that a wrapper gets. */
export function openPort(host: Host, stage: Stage): Port {
  const { element, play, parts, properties, session, dealer, laziness, frame } = host;
  const { say, notify, refresh } = stage;
  return {
    element,
    play,
    board: boardOf(host, stage),
    say,
    notify,
    refresh,

    get questions() {
      return session.engine.rules.asking?.listOf!(host.rules.options ?? {});
    },

    override(values): void {
      properties.override(values);
      properties.settle();
    },

    add(part, styles): () => void {
      if (styles) host.addStyles(styles);
      parts.add(part);
      // The wrapper may be what the game has waited for.
      properties.invalidate();
      if (element.isConnected) properties.settle();
      return () => {
        parts.remove(part);
        host.snapshots.invalidate();
      };
    },

    handTo(source, values, game): void {
      session.catchUp();
      dealer.handTo(source);
      if (game) dealer.restore(game);
      properties.override(values);
      // An element that is given back may be taken again at once, and must not deal in between.
      if (source) properties.settle();
    },

    restore(record): Game | undefined {
      const game = importRecord(host, record, true);
      if (game) dealer.restore(game);
      return game;
    },

    rebuild: (record) => importRecord(host, record, true),
    forget: () => dealer.forget(),

    sleep(): void {
      const { live, isEarned } = session;
      const { isKept } = play;
      session.pause();
      // A game that was still loading will neither start by itself nor open paused.
      if (!live) session.resume();
      if (frame.fullscreen.isOn) frame.fullscreen.toggle();
      host.dialogs.closeWithoutResume();
      laziness.sleep();
      properties.settle();
      // Without storage, a game that is under way waits in memory.
      const hasReward = isEarned && !!element.querySelector(REWARD);
      if (live?.inputs.length && !isKept && (live.phase === 'playing' || hasReward))
        dealer.restore(live);
    },

    wake(): Promise<void> | undefined {
      properties.settle();
      laziness.wake();
      return session.loaded();
    },
  };
}
