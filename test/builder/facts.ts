/** Import this before any of the builder's source, for what the site's build fills in. */
import { buildFacts } from '../../scripts/site/facts.js';

Object.assign(globalThis, { BUILD: buildFacts() });
