// Adds what is new to the record of the public surface. It never takes a line away.
import { writeFileSync } from 'node:fs';
import { RECORD, recorded, surface } from './public-surface.mjs';

const old = new Set(recorded());
const all = new Set([...old, ...(await surface())]);
writeFileSync(RECORD, [...all].sort().join('\n') + '\n');
console.log(`${all.size - old.size} added to ${RECORD}`);
