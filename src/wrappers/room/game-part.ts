import type { Part } from '../../features/part.js';
import type { Translate } from '../../platform/text.js';
import type { Share } from '../../ui/content.js';
import { PEOPLE } from '../icons.js';
import type { Jigsaw, JigsawPort, JigsawTypes } from './jigsaw.js';
import { renderShares } from './shares.js';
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
export function gamePart({ play }: JigsawPort, owner: PartOwner): Part<JigsawTypes, Jigsaw> {
  const { t } = owner;
  const seated = (): Visit | undefined => (owner.visit?.seat.isPlaying ? owner.visit : undefined);

  return {
    get blocksInput(): boolean {
      return owner.isSending;
    },

    shown: () => owner.visit?.cursors.keepOnly(() => false),
    drawn: (now) => owner.visit?.cursors.draw(now),

    phaseChanged(): void {
      owner.visit?.announcer.tellNews();
      owner.changed();
    },

    reached(milestone): void {
      if (milestone === 'start' && owner.visit?.isChoosing) owner.shareNext();
    },

    /** A replay shows who made each move. */
    changed({ action }, game): void {
      const visit = seated();
      if (!visit || !play.isReplay || game.seed !== play.live!.seed) return;
      const player = visit.connection.shared!.by[game.inputs.length - 1];
      if (player && action?.type === 'drop') visit.cursors.point(player, [action.x!, action.y!]);
    },

    present(_, { result }): Share | void {
      const visit = seated();
      if (!visit) return;
      const { seat, connection, isHost } = visit;
      const withheld = [
        'redo',
        'open',
        'today',
        'skip',
        ...(seat.mayGetHelp ? [] : ['hint', 'solve']),
      ];
      const players = { label: t('room.players'), run: () => owner.openPanel() };
      const next = { label: t('room.next'), run: () => visit.chooseNext() };
      return {
        commands: [
          ...withheld.map((id) => ({ id, isAvailable: false })),
          { id: 'undo', disabled: !play.playing || !seat.canUndo },
          // In full screen the room's own bar is out of sight.
          { ...players, id: 'room', icon: PEOPLE },
        ],
        notes: connection.status === 'offline' ? [t('room.offline')] : [],
        result: { onward: isHost ? next : players },
        footer: result && renderShares(visit.players, connection.you, t),
      };
    },
  };
}
