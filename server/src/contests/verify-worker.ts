import { verify, type Verdict, type VerifyOptions } from '../../../src/engine.js';

export default function run([record, options]: [string, VerifyOptions]): Verdict {
  return verify(record, options);
}
