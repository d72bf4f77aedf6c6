// Verifies the record on standard input, and prints the verdict with what it cost.
import { readFileSync } from 'node:fs';
import { verify } from '../../src/engine.js';
import { cpuTime } from './report.js';

const json = readFileSync(0, 'utf8');
const record = process.argv.includes('--parsed') ? JSON.parse(json) : json;
let verdict;
const ms = cpuTime(() => (verdict = verify(record)));
console.log(JSON.stringify({ verdict, ms }));
