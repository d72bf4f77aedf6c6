import type { SharedTable } from '../../../kit/view.js';
import type { Interaction } from './interaction.js';

export function sharedTable(interaction: Interaction): SharedTable {
  const { view, status } = interaction;
  const { camera, dragLayer } = view;
  return {
    get picture(): HTMLCanvasElement {
      return status.canvas;
    },
    get hand(): SharedTable['hand'] {
      const [hand] = dragLayer.own;
      return hand && [...interaction.toCells(hand.at), hand.sprite.pivot, ...hand.carried];
    },
    toCells: ({ x, y }) => interaction.toCells(camera.toTable(x, y)),
    toSurface: (x, y) => camera.toScreen(...interaction.fromCells([x, y])),
    carry(player, x, y, pieces): void {
      const [pivot] = pieces;
      let hand = dragLayer.hands.get(player);
      if (hand?.sprite.pivot !== pivot) {
        view.release(hand);
        hand = pieces.length ? interaction.lift(pivot, player, pieces) : undefined;
      }
      if (hand) hand.at = interaction.fromCells([x, y]);
    },
    drawCarried(context): void {
      for (const sprite of dragLayer.sprites) {
        if (sprite.canvas.parentNode || !sprite.canvas.width) continue;
        context.save();
        context.translate(...camera.toScreen(sprite.x, sprite.y));
        sprite.drawOn(context, sprite.size * camera.scale);
        context.restore();
      }
    },
    letGo: () => view.releaseOwn(),
  };
}
