/** What tells a picture from others. */
export interface PictureIdentity {
  /** Where the browser may have got it, the present address first. Null stands for no picture. */
  readonly addresses: (string | null)[];
  /** What a save or a file keeps of it. */
  readonly mark: object;
  /** Whether a `mark` is this picture's. Undefined where that cannot be known. */
  isSame(mark: unknown): boolean | undefined;
}

/** The picture that a deal waits for. */
export interface PictureState {
  status: 'loading' | 'ready' | 'error';
  /** Rises with each new source. */
  serial: number;
  /** Its address, or a hash of its content. The built-in picture has none. */
  id?: string;
  identity?: PictureIdentity;
  /** Whether it is the player's own, and so earns nothing. */
  isPlayers?: boolean;
}

/** What decides the game on the board, besides the rule options. */
export interface Settings {
  seed: string | null;
  autostart?: boolean;
  /** The key of the game's saves. Null while it has none. */
  storageKey?: string | null;
  picture?: PictureState;
  /** Whether the deal comes from a friend's link, and so earns nothing. */
  isChallenge?: boolean;
  /** Why the author's questions were refused. The game is then not theirs, and earns nothing. */
  refusal?: string;
  /** Set while the element sleeps, or needs code that has not come. */
  lacks?: 'sight' | 'parts';
}
