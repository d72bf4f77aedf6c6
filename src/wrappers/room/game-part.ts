import type { Part } from '../../features/feature.js';
import type { Translate } from '../../platform/text.js';
import { PEOPLE } from './icons.js';
import type { Jigsaw, JigsawPort, JigsawTypes } from './jigsaw.js';
import { Shares } from './shares.js';
import type { Visit } from './visit.js';

export interface PartOwner {
  readonly t: Translate;
  readonly visit?: Visit;
  /** Whether the game is on its way to the server. */
  readonly isSending: boolean;
  openPanel(): void;
  shareNext(): void;
  changed(): void;
}

/** What a room hears of its jigsaw, and changes in its bar and screens. */
export function gamePart(port: JigsawPort, owner: PartOwner): Part<JigsawTypes, Jigsaw> {
  const { session } = port;
  const { t } = owner;
  const shares = new Shares(port.element);
  let ticker: ReturnType<typeof setInterval> | undefined;
  const seated = (): Visit | undefined => (owner.visit?.seat.isPlaying ? owner.visit : undefined);

  return {
    get blocksInput(): boolean {
      return owner.isSending;
    },

    shown(): void {
      const { visit } = owner;
      visit?.cursors.keepOnly(() => false);
      // `restore()` must not put another game in the room's place.
      if (visit && session.referee === visit.seat)
        queueMicrotask(() => session.referee?.deal?.(false));
    },

    phaseChanged: () => owner.changed(),

    reached(milestone): void {
      if (milestone === 'start' && owner.visit?.isChoosing) owner.shareNext();
    },

    /** The game wakes for its clock only while it is played, and the room's runs on. */
    activityChanged(): void {
      clearInterval(ticker);
      if (seated()?.seat.game!.phase !== 'playing' || session.isRunning) return;
      ticker = setInterval(() => {
        if (!seated()) return clearInterval(ticker);
        session.syncClock();
        port.stateChanged();
      }, 1000);
    },

    /** A replay shows who made each move. */
    changed({ action }, game): void {
      const visit = seated();
      if (!visit || !session.replay || game.seed !== session.live!.seed) return;
      const player = visit.connection.shared!.by[game.inputs.length - 1];
      if (player && action?.type === 'drop') visit.cursors.point(player, [action.x!, action.y!]);
    },

    present(content): void {
      const visit = seated();
      if (!visit) return;
      const { seat, connection, isHost } = visit;
      const isWithheld = (word: string): boolean =>
        /^(redo|open)$/.test(word) || (!seat.mayGetHelp && /^(hint|solve)$/.test(word));
      const players = { label: t('room.players'), run: () => owner.openPanel() };
      content.isDealtElsewhere = true;
      content.pickers = [];
      content.offers = [];
      content.controls = content.controls.filter(({ word }) => !isWithheld(word));
      // In full screen the room's own bar is out of sight.
      content.controls.push({ ...players, word: 'room', icon: PEOPLE });
      if (connection.status === 'offline') content.notes.push(t('room.offline'));
      const undo = content.controls.find(({ word }) => word === 'undo');
      if (undo) undo.disabled = !session.playing || !seat.canUndo;
      if (!content.result) return;
      const next = { label: t('room.next'), run: () => visit.chooseNext() };
      content.result.onward = isHost ? next : players;
      content.footer = shares.render(visit.players, connection.you, t);
    },
  };
}
