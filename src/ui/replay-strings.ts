import type { Strings } from '../locales/registry.js';

export const strings = {
  replayPosition: 'Position',
  replaySpeed: 'Speed',
  times: '{speed}×',
} satisfies Strings;
