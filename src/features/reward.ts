import { RewardStamp } from '../platform/reward-stamp.js';
import type { FeatureContext } from './feature.js';
import type { Part } from './part.js';

/** Stamps the author's `<template slot="reward">` into the page for as long as the game is won. */
export function reward({ element, play }: FeatureContext): Part {
  const stamp = new RewardStamp(element);
  return {
    get isPrize(): boolean {
      return !!stamp.template;
    },

    checkpoint: () => stamp.show(play.isEarned),
  };
}
