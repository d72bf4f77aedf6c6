import type { GameTypes } from '../engine/rules.js';
import { daily } from '../features/daily.js';
import { saves } from '../features/saves/index.js';
import { share } from '../features/share.js';
import type { Context } from './context.js';

/** The features that only `storage-key`, a daily seed or a share button bring into play. */
export const keeping = {
  addFeatures<T extends GameTypes>(context: Context<T>): void {
    context.add(saves(context));
    context.add(daily(context));
    context.add(share(context));
  },
};
