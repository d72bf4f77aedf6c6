import type { GameTypes } from '../engine/rules.js';
import { RewardStamp } from '../platform/reward-stamp.js';
import type { FeatureContext, Part } from './feature.js';

/** Stamps the author's `<template slot="reward">` into the page for as long as the game is won. */
export function reward<T extends GameTypes>({ element, session }: FeatureContext<T>): Part<T> {
  const stamp = new RewardStamp(element);
  return {
    get isPrize(): boolean {
      return !!stamp.template;
    },

    checkpoint: () => stamp.show(session.isEarned),
  };
}
