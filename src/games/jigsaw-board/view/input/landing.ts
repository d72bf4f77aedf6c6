import { clamp } from '../../../../kit/rules.js';
import { cellUnder } from '../../rules/blocks.js';
import { SNAP, eachSeam } from '../../rules/joins.js';
import type { Box, Point } from '../../rules/table.js';
import { centreOf, homeOf, type Group } from '../../rules/world.js';
import { distance } from '../geometry.js';
import type { Interaction } from '../interaction.js';
import { HIDDEN } from '../layout.js';
import { inSight } from '../sight.js';

/** A finger may miss a fit by this much, up to a share of a cell. */
const FINGER_SNAP_PX = 14;
const MAX_SNAP = 0.65;

/** Where a piece would fit: against what the player sees lying there, and against what is not. */
function fitsOf({ world, view }: Interaction, piece: number): { seen: Point[]; unseen: Point[] } {
  const group = world.groups[piece];
  const neighbours = new Set<Group>();
  const fits = { seen: group.turn ? [] : [homeOf(world, piece)], unseen: [] as Point[] };
  eachSeam(world, group, (_, other) => neighbours.add(world.groups[other]));
  for (const other of neighbours) {
    if (other.turn !== group.turn || other.tray !== null) continue;
    const isUnseen = view.layout.flags[other.id] & HIDDEN || view.isHeld(other.id);
    fits[isUnseen ? 'unseen' : 'seen'].push(centreOf(world, piece, other));
  }
  return fits;
}

/**
 * Where, in cells, to put down what is let go at a table point: at a fit that a finger has just
 * missed, or else in sight, and never against a piece that is in the strip or in another hand.
 */
export function landingOf(
  interaction: Interaction,
  carried: number[],
  at: Point,
  isFinger: boolean,
): Point {
  const { world, view } = interaction;
  const { camera } = view;
  const within = (covers: Box[], margin: number): Point =>
    interaction.toCells(
      camera.toTable(...inSight(camera.toScreen(...at), camera.window, covers, margin)),
    );
  const aimed = within([], 0);
  const visible = within(interaction.covers, clamp(camera.scale * 0.6, 14, 40));
  if (carried.length > 1) return visible;
  if (world.options.cut === 'blocks') return cellUnder(world, ...aimed) < 0 ? visible : aimed;

  const { seen, unseen } = fitsOf(interaction, carried[0]);
  const [fit] = seen.sort((a, b) => distance(a, aimed) - distance(b, aimed));
  const miss = fit ? distance(fit, aimed) : Infinity;
  if (miss < SNAP - 0.01) return aimed;
  if (miss <= clamp(isFinger ? FINGER_SNAP_PX / camera.scale : 0, SNAP, MAX_SNAP)) return fit;
  const steps = [0, 1, -1].flatMap((dx) => [0, 1, -1].map((dy) => [dx, dy]));
  const nearby = steps.map(([dx, dy]): Point => [visible[0] + dx * 0.35, visible[1] + dy * 0.35]);
  return nearby.find((to) => unseen.every((fit) => distance(fit, to) > SNAP + 0.02)) ?? visible;
}
