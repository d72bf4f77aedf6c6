export * from './browser.js';
export * from './bundle.js';
export * from './server.js';
