// Random pages under random use. See docs/testing.md for long runs, and for running one case again.
import assert from 'node:assert/strict';
import { after, describe, it } from 'node:test';
import { FOUND } from './found.mjs';
import { planFrom, planOf, shrink, textOf } from './plan.mjs';
import { Runner } from './run.mjs';

const { SEEDS = '1-40', CASE, SHRINK = 'yes', JOBS = '2' } = process.env;
const seeds = SEEDS.split(',').flatMap((range) => {
  const [first, last = first] = range.split('-').map(Number);
  return Array.from({ length: last - first + 1 }, (_, i) => first + i);
});

const idle = Array.from({ length: Number(JOBS) }, () => new Runner());
after(() => Promise.all(idle.map((runner) => runner.close())));

/** The words of a fault without its names and numbers, so that shrinking stays with one fault. */
const kindOf = (fault = '') => fault.split(/[:\n]/)[0].replace(/\S*\d\S*/g, '');

async function check(plan, name) {
  const runner = idle.pop();
  try {
    let faults = await runner.run(plan);
    if (!faults.length) return;
    const kind = kindOf(faults[0]);
    const fails = async (simpler) => {
      const found = await runner.run(simpler);
      if (kindOf(found[0]) === kind) faults = found;
      return found === faults;
    };
    const smallest = SHRINK === 'no' ? plan : await shrink(plan, fails);
    assert.fail(`${faults.join('\n')}\n${name}, as CASE='${textOf(smallest)}'`);
  } finally {
    idle.push(runner);
  }
}

describe('features in combination', { concurrency: idle.length }, () => {
  if (CASE) it('hold in the given case', () => check(planFrom(CASE), 'This case'));
  else {
    for (const seed of seeds)
      it(`hold for seed ${seed}`, () => check(planOf(seed), `Seed ${seed}`));
    for (const [name, text] of Object.entries(FOUND))
      it(`hold for ${name}`, () => check(planFrom(text), 'This case'));
  }
});
