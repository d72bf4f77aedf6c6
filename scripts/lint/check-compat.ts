import { relative } from 'node:path';
import { createProgram, isOurs } from '../program.js';
import { ROOT } from '../root.js';
import { sourceFaults } from './compat.js';

const program = createProgram();
for (const file of program.getSourceFiles().filter(isOurs)) {
  for (const fault of sourceFaults(file, program)) {
    console.error(`${relative(ROOT, file.fileName)}:${fault}`);
    process.exitCode = 1;
  }
}
