/** The row of the trays' names, which scrolls by touch, wheel and button when they do not fit. */
import { box, controlButton, type Markup } from '../../../../kit/view.js';
import { wheelPixels } from '../input/wheel.js';
import type { Interaction } from '../interaction.js';

/** How much of the row a button scrolls, so that the name at its edge stays in sight. */
const PAGE_SHARE = 0.7;

/** The tray that was open when each row was last fitted. */
const lastOpen = new WeakMap<Element, string | undefined>();

function rowOf({ stage }: Interaction): HTMLElement | null {
  return stage.surface.element.parentElement!.querySelector('.names');
}

/** The sign that `scrollLeft` takes toward the later names. */
function wayOf(row: Element): number {
  return getComputedStyle(row).direction === 'rtl' ? -1 : 1;
}

function stepsOf(row: Element): HTMLElement[] {
  return [...row.parentElement!.querySelectorAll<HTMLElement>('.step button')];
}

function markEnds(row: Element): void {
  const before = Math.abs(row.scrollLeft);
  const hidden = [before, row.scrollWidth - row.clientWidth - before];
  stepsOf(row).forEach((step, index) => {
    if (hidden[index] < 1) step.setAttribute('aria-disabled', 'true');
    else step.removeAttribute('aria-disabled');
  });
}

/** A browser scrolls a row only by a sideways wheel, which few mice have. */
function turnWheel(row: Element, event: WheelEvent): void {
  const [across, down] = wheelPixels(event);
  if (event.ctrlKey || Math.abs(across) > Math.abs(down)) return;
  const before = row.scrollLeft;
  row.scrollLeft += wayOf(row) * down;
  // As over the table, a game without the focus does not stop the page.
  if (row.scrollLeft !== before || (row.getRootNode() as ShadowRoot).activeElement)
    event.preventDefault();
}

export function renderNames(interaction: Interaction, ...contents: Markup[]): Markup {
  const { stage } = interaction;
  const step = (key: string, icon: string, pages: number): Markup => {
    const run = (): void => {
      const row = rowOf(interaction)!;
      const left = pages * wayOf(row) * row.clientWidth * PAGE_SHARE;
      row.scrollBy({ left, behavior: stage.look.reducedMotion ? 'auto' : 'smooth' });
    };
    return box({ class: 'step' }, controlButton({ label: stage.t(key), icon, run }));
  };
  return [
    step('jigsaw.earlierTrays', 'M15 5l-7 7 7 7', -1),
    box({ class: 'names' }, ...contents),
    step('jigsaw.laterTrays', 'M9 5l7 7-7 7', 1),
  ];
}

/** Not `scrollIntoView`, which would move the author's page too. */
export function revealName(interaction: Interaction, name?: string): void {
  const row = rowOf(interaction);
  const chip = [...(row?.children ?? [])].find((chip) => chip.getAttribute('data-tray') === name);
  if (!row || !chip) return;
  // The field after the last name comes along, for the next one.
  for (const item of [chip.nextElementSibling?.closest('input') ?? chip, chip]) {
    const [inner, outer] = [item.getBoundingClientRect(), row.getBoundingClientRect()];
    row.scrollLeft += Math.min(inner.left - outer.left, Math.max(0, inner.right - outer.right));
  }
}

/** Call after each render. It shows the buttons if the names do not fit without them. */
export function fitNames(interaction: Interaction): void {
  const row = rowOf(interaction);
  if (!row) return;
  const { open } = interaction.trays;
  const room = stepsOf(row).reduce((sum, step) => sum + step.offsetWidth, row.clientWidth);
  // Widths are rounded, and WebKit gives even an empty row one pixel to scroll.
  row.parentElement!.toggleAttribute('data-crowded', row.scrollWidth > room + 1);
  row.onscroll = (): void => markEnds(row);
  row.onwheel = (event): void => turnWheel(row, event);
  if (open !== lastOpen.get(row)) revealName(interaction, open);
  lastOpen.set(row, open);
  markEnds(row);
}
