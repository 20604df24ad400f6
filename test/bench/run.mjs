// `npm run bench`, or `npm run bench -- net pile` for some of it. It asserts nothing.
import { readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { gzipSync } from 'node:zlib';
import { measureAllocation } from './allocation.mjs';
import { compareCrowds, compareFrames, compareMounts, inBrowser } from './frames.mjs';
import { compareSizes } from './growth.mjs';
import { verdict } from './measure.mjs';
import { compareNets, comparePiles } from './peers.mjs';
import { measureRest } from './rest.mjs';

function measureDownload() {
  const { length } = gzipSync(readFileSync('dist/cdn/spring-panel.js'));
  console.log(`\nThe opening example is one file of ${length} bytes gzip.`);
  verdict('kB', length / 1000, 'at most 25', length <= 25_000);
}

const PARTS = {
  net: compareNets,
  pile: comparePiles,
  rest: measureRest,
  growth: compareSizes,
  allocation: () => inBrowser(measureAllocation),
  frame: () => inBrowser(compareFrames),
  crowd: () => inBrowser(compareCrowds),
  mount: () => inBrowser(compareMounts),
  download: measureDownload,
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !(name in PARTS));
if (unknown) throw new Error(`There is no "${unknown}". Try: ${Object.keys(PARTS).join(', ')}.`);
console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}`);
for (const name of asked.length ? asked : Object.keys(PARTS)) await PARTS[name]();
// Box2D's threads would keep the process alive.
process.exit();
