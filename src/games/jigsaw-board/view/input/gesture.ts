/** What one press does from then on. */
export interface Gesture {
  move?(): void;
  /** Called for a press that stayed put. */
  tap?(): void;
  /** Called for one that did not. */
  drop?(): void;
  /** Called last, however it ends. */
  end?(): void;
}
