export * from './file.js';
export * from './host.js';
export * from './input.js';
export * from './mount.js';
export * from './picture.js';
export * from './wait.js';
