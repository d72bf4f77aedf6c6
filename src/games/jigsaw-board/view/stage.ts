import type { PuzzleStage } from '../../../kit/view.js';
import type { JigsawTypes } from '../rules/index.js';
import type { StripMode } from './arrangement.js';

export type JigsawStage = PuzzleStage<
  JigsawTypes,
  { ghost: boolean; mystery: boolean; strip: StripMode }
>;
