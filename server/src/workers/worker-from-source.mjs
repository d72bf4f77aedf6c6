// In a checkout the worker is TypeScript, and a thread does not inherit the loader.
import { register } from 'tsx/esm/api';

register();
export default (await import('./worker.ts')).default;
