// A forecast steps one of the bodies on like springs, and works the others out from it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { springRates, TargetSprings } from '../../dist/engine/forces/target-springs.js';
import { World } from '../../dist/engine/index.js';
import { STEP } from '../../dist/engine/tuning.js';

const number = (most) => fc.integer({ min: -most, max: most });
const vector = (most) => fc.record({ x: number(most), y: number(most) });
const flights = fc.array(
  fc.record({
    from: vector(3000),
    to: vector(3000),
    velocity: vector(4000),
    mass: fc.constantFrom(1, 7),
    rates: fc.constantFrom(springRates(0.6, 0.25), springRates(0.3, 0)),
    // These two are not linear, or not alike, and have to be stepped.
    rotation: fc.constantFrom(0, 0, 0, 20),
    gravity: fc.constantFrom(0, 0, 0, 500),
  }),
  { minLength: 30, maxLength: 40 },
);

test('a forecast agrees with stepping, from a standstill and in mid-flight', () => {
  const agrees = (all, stepsBefore) => {
    const world = new World();
    const springs = new TargetSprings(world);
    const bodies = all.map(({ from, to, velocity, mass, rates, rotation, gravity }) => {
      const options = { mass, rotation, width: 40, height: 40, airDrag: rates.damping };
      const body = world.addBody({ ...from, ...options, gravity: { x: 0, y: gravity } });
      body.velocity = velocity;
      springs.set(body, { ...to, ...rates, angle: 0 });
      return body;
    });
    world.advance(stepsBefore * STEP);
    const forecast = springs.forecast();
    for (let index = 2; index <= forecast.steps; index++) {
      world.advance(STEP);
      for (const body of bodies) {
        const { x, y } = forecast.pathOf(body);
        const at = Math.min(index, x.length - 1);
        const off = Math.hypot(x[at] - body.position.x, y[at] - body.position.y);
        assert.ok(off < (body.awake && at === index ? 0.001 : 0.25), `${off} px off at ${index}`);
      }
    }
    world.advance(0.25);
    assert.ok(world.atRest);
  };
  fc.assert(fc.property(flights, fc.nat(6), agrees), { seed: 27, numRuns: 25 });
});
