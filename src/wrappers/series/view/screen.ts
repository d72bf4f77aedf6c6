/** Chooses what a series shows beside, or in place of, its game. */
import { html, nothing } from 'lit';
import { renderDialog } from '../../dialog.js';
import { isInGamesBar } from '../actions.js';
import type { Scene } from '../scene.js';
import { renderBar } from './bar.js';
import { renderClues } from './clues.js';
import { renderHandIn } from './hand-in.js';
import { renderLock } from './lock.js';
import { renderName } from './name.js';
import { renderOverview } from './overview.js';
import { renderStartOver } from './start-over.js';

const PANELS = {
  clues: ['seriesClues', renderClues],
  handIn: ['seriesHandIn', renderHandIn],
  startOver: ['seriesStartOver', renderStartOver],
} as const;

function dialog(scene: Scene): unknown {
  const [title, render] = scene.panel ? PANELS[scene.panel] : [];
  return renderDialog(scene.t, {
    title: title ? scene.t(title) : '',
    body: render?.(scene),
    close: () => scene.open(),
    // A second tap on the button that opened it would land beside it.
    closesOnClickOutside: false,
  });
}

/** The content, and the frame's class. */
function main(scene: Scene): [unknown, string] {
  const { current, isLoaded, steps, lock, lacksPlayer } = scene.journey;
  if (lacksPlayer) return [renderName(scene), ''];
  if (current && !lock)
    return isInGamesBar(scene, current) ? [nothing, 'playing bare'] : [renderBar(scene), 'playing'];
  // Whether a lock is open is stored under its game's identity, which comes with the game's script.
  if (!isLoaded || !steps.length || current?.id === '') {
    const label = scene.t('loading');
    return [html`<div class="spinner" role="img" aria-label=${label}></div>`, 'waiting'];
  }
  return [
    lock ? [current ? renderBar(scene) : nothing, renderLock(scene, lock)] : renderOverview(scene),
    '',
  ];
}

export function renderScreen(scene: Scene): { content: unknown; classes: string } {
  const { journey, t } = scene;
  const { memory, unsentGrade } = journey;
  const troubles = [
    ...[...(memory?.troubles ?? [])].map((key) => t(key)),
    ...(unsentGrade ? [t('seriesUnsent', { percent: unsentGrade })] : []),
  ].map((text) => html`<p class="trouble" role="alert" .textContent=${text}></p>`);
  const [content, classes] = main(scene);
  return {
    content: html`${troubles}${content}${dialog(scene)}`,
    classes: troubles.length ? classes.replace('bare', '') : classes,
  };
}
