export * from '../../../scripts/browser.js';
export * from '../../../scripts/root.js';
export * from '../../../scripts/static-server.js';
export * from './bundle.js';
export * from './confetti.js';
export * from './see.js';
export * from './storage.js';
