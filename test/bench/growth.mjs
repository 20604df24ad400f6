// How this engine's time and memory grow with a scene, and what a steady step allocates.
import { Session } from 'node:inspector/promises';
import { World } from '../../dist/engine/index.js';
import { Emitter } from '../../dist/engine/particles/emitter.js';
import * as ours from './engines/spring-panel.mjs';
import { interleave, median, ratio, rounded, verdict } from './measure.mjs';
import { net, pile, STEP } from './scenes.mjs';

const between = (min, max = min) => ({ min, max });

function fountain(count) {
  const world = new World();
  const options = { count, limit: count, direction: -90, spread: 60, seed: 1, spin: between(0) };
  const ranges = { speed: between(200, 600), lifetime: between(1, 2), size: between(4) };
  world.state.plugins.push(new Emitter(world.state, { ...options, ...ranges }));
  return { step: () => world.advance(STEP) };
}

function chain(count) {
  const world = new World({ airDrag: 0 });
  let last = world.addBody({ mass: Infinity });
  for (let i = 1; i <= count; i++) {
    const body = world.addBody({ x: 5 * i, y: 20 * i, width: 10, height: 10 });
    world.addLink(last, body, { kind: 'rod' });
    last = body;
  }
  return { step: () => world.advance(STEP) };
}

function gas(count) {
  const walls = ['top', 'right', 'bottom', 'left'];
  const world = new World({ gravity: { x: 0, y: 0 }, airDrag: 0, width: 900, height: 600, walls });
  for (let i = 0; i < count; i++) {
    const options = { x: 450, y: 300, width: 20, height: 14, restitution: 1, friction: 0 };
    world.addBody(options).applyImpulse(300 * Math.cos(i), 300 * Math.sin(i));
  }
  return { step: () => world.advance(STEP) };
}

const GROWING = {
  'springs (1,012 and 10,153)': [() => ours.net(net(23)), () => ours.net(net(72))],
  'boxes (400 and 4,000)': [() => ours.pile(pile(400)), () => ours.pile(pile(4000))],
  'particles (1,000 and 10,000)': [() => fountain(1000), () => fountain(10_000)],
};

export const STEADY = {
  'the net': (small) => ours.net(net(small ? 18 : 71)),
  'the pile': (small) => ours.pile(pile(small ? 40 : 500)),
  'a chain of 30 rods': () => chain(30),
  '100 bodies between walls': () => gas(100),
  '1,000 particles': () => fountain(1000),
};

export function run(scene, steps) {
  for (let step = 0; step < steps; step++) {
    scene.wake?.();
    scene.step();
  }
  return scene;
}

function memory() {
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

function weigh(make) {
  const before = memory();
  const scene = run(make(), 240);
  return { scene, bytes: memory() - before };
}

export function compareSizes() {
  console.log('\nTen times as many.');
  for (const [name, [makeSmall, makeLarge]] of Object.entries(GROWING)) {
    run(makeSmall(), 240);
    // Ten small ones are weighed, or the heap's noise would swamp one.
    const tenSmall = Array.from({ length: 10 }, () => weigh(makeSmall));
    const large = weigh(makeLarge);
    const [smallTimes, largeTimes] = interleave([tenSmall[0].scene, large.scene], 30, 6);
    const time = ratio(largeTimes, smallTimes);
    const bytes = large.bytes / median(tenSmall.map(({ bytes }) => bytes));
    verdict(`${name}, time`, time, 'at most 12', time <= 12);
    verdict(
      `${name}, memory, to ${rounded(large.bytes / 1e6)} MB`,
      bytes,
      'at most 12',
      bytes <= 12,
    );
  }
}

/** What V8's heap profiler lays at the door of the engine's own functions. */
function engineBytes({ callFrame, selfSize, children }, inEngine = false) {
  const counts = inEngine || callFrame.url.includes('/dist/engine/');
  return children.reduce((sum, child) => sum + engineBytes(child, counts), counts ? selfSize : 0);
}

export async function measureAllocation() {
  console.log('\nBytes allocated in a step, once the code is compiled.');
  const steps = 500;
  const session = new Session();
  session.connect();
  for (const [name, make] of Object.entries(STEADY)) {
    // V8 boxes numbers until it optimises a function, and some run only once a step.
    for (let round = 0; round < 10; round++) run(make(true), 3000);
    const scene = run(make(), 3000);
    await session.post('HeapProfiler.startSampling', {
      samplingInterval: 64,
      includeObjectsCollectedByMajorGC: true,
      includeObjectsCollectedByMinorGC: true,
    });
    run(scene, steps);
    const { profile } = await session.post('HeapProfiler.stopSampling');
    const bytes = engineBytes(profile.head) / steps;
    verdict(name, bytes, 'none', bytes < 1);
  }
  session.disconnect();
}
