/** How every benchmark prints its figures. */

/** Whether to run the whole sample, however long it takes. */
export const full = process.argv.includes('--full');

export interface Target {
  unit?: string;
  atMost?: number;
  atLeast?: number;
  /** Printed last: a peer's figure, or the size of the sample. */
  note?: string;
}

const format = new Intl.NumberFormat('en', { maximumFractionDigits: 2 }).format;

export function heading(title: string): void {
  console.log(`\n${title}`);
}

/** Prints a figure beside its target, and whether it is met. A miss does not fail the run. */
export function row(label: string, value: number | string, target: Target = {}): void {
  const { unit = '', atMost, atLeast, note = '' } = target;
  const show = (figure: number | string): string =>
    `${typeof figure === 'number' ? format(figure) : figure} ${unit}`.trim();
  const goals = [
    ...(atLeast === undefined ? [] : [`≥ ${show(atLeast)}`]),
    ...(atMost === undefined ? [] : [`≤ ${show(atMost)}`]),
  ];
  const met = Number(value) >= (atLeast ?? -Infinity) && Number(value) <= (atMost ?? Infinity);
  const verdict = goals.length ? `${met ? 'met   ' : 'MISSED'} ${goals.join(', ')}` : '';
  console.log(
    `  ${label.padEnd(52)} ${show(value).padStart(14)}  ${verdict.padEnd(22)} ${note}`.trimEnd(),
  );
}

/** The value that this share of the sample does not exceed: 0.5 is the median. */
export function percentile(sample: readonly number[], share: number): number {
  const sorted = [...sample].sort((a, b) => a - b);
  return sorted[Math.max(0, Math.ceil(share * sorted.length) - 1)];
}

/** The milliseconds of this process's CPU time that `work` takes. */
export function cpuTime(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}
