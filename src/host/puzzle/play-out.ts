/** `solve()` takes about this long, whatever the size. */
const TOTAL_MS = 6000;
const FRAME_MS = 16;
const WORK_BUDGET_MS = 12;

export interface Solvable<Action> {
  /** False once the game has ended or has left the board. */
  isOn(): boolean;
  /** While the game is paused, a promise of the next change of phase. */
  paused(): Promise<void> | undefined;
  /** Aborts at the next move. */
  position(): AbortSignal;
  plan(signal: AbortSignal): Promise<Action[]> | Action[];
  move(action: Action): boolean;
  /** The longest that one move may take. */
  slowestMs: number;
}

/** Makes a solver's moves at a pace that can be watched, and plans again after anyone else's. */
export async function playOut<Action>(puzzle: Solvable<Action>): Promise<void> {
  let plan: Action[] = [];
  let next = 0;
  let plannedFor: AbortSignal | undefined;
  while (puzzle.isOn()) {
    const pause = puzzle.paused();
    if (pause) {
      await pause;
    } else if (plannedFor !== puzzle.position() || next >= plan.length) {
      plannedFor = puzzle.position();
      plan = await puzzle.plan(plannedFor);
      next = 0;
      if (!plan.length && !plannedFor.aborted) return;
    } else {
      const stepMs = Math.min(TOTAL_MS / plan.length, puzzle.slowestMs);
      const last = Math.min(plan.length, next + Math.ceil(FRAME_MS / stepMs));
      const deadline = performance.now() + WORK_BUDGET_MS;
      let isLegal: boolean;
      do isLegal = puzzle.isOn() && puzzle.move(plan[next++]);
      while (isLegal && next < last && performance.now() < deadline);
      // A plan that fails at its first step would fail again.
      if (!isLegal && next === 1) return;
      plannedFor = isLegal ? puzzle.position() : undefined;
      if (puzzle.isOn()) await new Promise((resolve) => setTimeout(resolve, Math.max(stepMs, 8)));
    }
  }
}
