// What the session uses of a browser or of Node. Both have these, but only their own types declare them.
declare const performance: { now(): number };

interface AbortSignal {
  readonly aborted: boolean;
}

declare class AbortController {
  readonly signal: AbortSignal;
  abort(reason?: unknown): void;
}
