/** fast-check with a fixed seed, so that every run tries the same cases. For browser and Node. */
import fc from 'fast-check';

fc.configureGlobal({ seed: 1, numRuns: 100 });

export { fc };
