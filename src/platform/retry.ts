const FIRST_WAIT_MS = 500;
const LONGEST_WAIT_MS = 30_000;

/**
 * The one way to try again: runs `attempt` now, and after ever longer waits for as long as it fails.
 * Resolves to undefined if `signal` aborts first.
 */
export async function retry<Value>(
  attempt: (failures: number) => Promise<Value>,
  signal?: AbortSignal,
  longestWaitMs = LONGEST_WAIT_MS,
): Promise<Value | undefined> {
  for (let failures = 0; !signal?.aborted; failures++) {
    try {
      return await attempt(failures);
    } catch {
      if (signal?.aborted) return;
      await new Promise<void>((resolve) => {
        const wake = (): void => {
          clearTimeout(timer);
          signal?.removeEventListener('abort', wake);
          resolve();
        };
        const timer = setTimeout(wake, Math.min(FIRST_WAIT_MS * 2 ** failures, longestWaitMs));
        signal?.addEventListener('abort', wake);
      });
    }
  }
}
