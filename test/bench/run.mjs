// `npm run bench`, or `npm run bench -- shuffle pile` for some of it. It asserts no target.
// For the parts of `interfaces.mjs`, `ROUNDS=1` is quicker, and `ONLY='1000 cards: add.*each'` picks
// entries by title and name. `BUILD` names another checkout, whose `dist` the pages then load.
import { cpus } from 'node:os';
import { measureAllocation } from './allocation.mjs';
import { compareExamples } from './examples.mjs';
import { compareFrames, compareMounts, inBrowser } from './frames.mjs';
import { compareSizes } from './growth.mjs';
import { compareOutlines } from './outlines.mjs';
import * as interfaces from './interfaces.mjs';
import { compareNets, comparePiles } from './peers.mjs';
import { measureRest } from './rest.mjs';

const PARTS = {
  react: () => inBrowser(interfaces.compareReact),
  exits: () => inBrowser(interfaces.compareExits),
  carousel: () => inBrowser(interfaces.compareCarousels),
  shuffle: () => inBrowser(interfaces.compareShuffles),
  blocked: () => inBrowser(interfaces.compareBlocked),
  sort: () => inBrowser(interfaces.compareSorting),
  board: () => inBrowser(interfaces.compareBoards),
  tags: () => inBrowser(interfaces.compareFalls),
  examples: () => inBrowser(compareExamples),
  rows: () => inBrowser(interfaces.compareLengths),
  panels: () => inBrowser(interfaces.comparePanels),
  text: () => inBrowser(interfaces.compareTexts),
  limit: () => inBrowser(interfaces.compareLimit),
  net: compareNets,
  pile: comparePiles,
  outlines: compareOutlines,
  rest: measureRest,
  growth: compareSizes,
  allocation: () => inBrowser(measureAllocation),
  frame: () => inBrowser(compareFrames),
  mount: () => inBrowser(compareMounts),
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !(name in PARTS));
if (unknown) throw new Error(`There is no "${unknown}". Try: ${Object.keys(PARTS).join(', ')}.`);
console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}`);
for (const name of asked.length ? asked : Object.keys(PARTS)) await PARTS[name]();
// Box2D's threads would keep the process alive.
process.exit();
