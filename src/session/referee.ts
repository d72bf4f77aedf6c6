/** Someone outside the element who decides what happens in its game, such as a room's server. */
export interface Referee {
  /** Set where the game may be on other terms than the author's, so that a win earns nothing. */
  readonly isFriendly?: boolean;
  /** Whether tiles that look the same must each reach their own place. */
  readonly tellsApart?: boolean;
  /** Asked in place of each deal, and of each restart. Returns whether it has taken that over. */
  deal?(isRestart: boolean, start?: boolean): boolean;
  /** Takes a move in place of the game. Returns whether it looks legal. */
  act?(action: unknown, assisted: boolean): boolean;
  /** As `act`, for the inputs that all games share. */
  send?(code: string): boolean;
  /** What a puzzle's clock reads. It runs on through a pause. */
  clockMs?(): number;
  /** Where a solver must wait for its moves to be decided, a promise that they are. */
  settled?(): Promise<void> | undefined;
}
