/**
 * Positions of point masses on damped springs at the given times, by RK4 at 10 kHz: an answer that
 * shares nothing with the engine. A mass of Infinity stays put.
 */
export function integrate({ points, springs, gravity, drag }, times) {
  const rate = (state) => {
    const change = state.map((_, i) =>
      i % 4 < 2 ? state[i + 2] : -drag * state[i] + (i % 4 === 3 ? gravity : 0),
    );
    for (const { from, to, rest, k, c } of springs) {
      const [dx, dy, dvx, dvy] = [0, 1, 2, 3].map((i) => state[4 * to + i] - state[4 * from + i]);
      const length = Math.hypot(dx, dy);
      const pull = (k * (length - rest) + (c * (dx * dvx + dy * dvy)) / length) / length;
      for (const [end, sign] of [
        [from, 1],
        [to, -1],
      ]) {
        change[4 * end + 2] += (sign * pull * dx) / points[end].mass;
        change[4 * end + 3] += (sign * pull * dy) / points[end].mass;
      }
    }
    return change.map((value, i) => (points[i >> 2].mass === Infinity ? 0 : value));
  };
  const h = 1e-4;
  const along = (state, slope, t) => state.map((value, i) => value + t * slope[i]);
  let state = points.flatMap(({ x, y }) => [x, y, 0, 0]);
  let steps = 0;
  return times.map((time) => {
    for (; steps < Math.round(time / h); steps++) {
      const k1 = rate(state);
      const k2 = rate(along(state, k1, h / 2));
      const k3 = rate(along(state, k2, h / 2));
      const k4 = rate(along(state, k3, h));
      state = state.map((value, i) => value + (h / 6) * (k1[i] + 2 * k2[i] + 2 * k3[i] + k4[i]));
    }
    return points.map((_, i) => ({ x: state[4 * i], y: state[4 * i + 1] }));
  });
}

/** The exact period of a rigid pendulum, by the arithmetic-geometric mean. */
export function pendulumPeriod(length, gravity, amplitudeDegrees) {
  let [a, b] = [1, Math.cos((amplitudeDegrees * Math.PI) / 360)];
  for (let round = 0; round < 8; round++) [a, b] = [(a + b) / 2, Math.sqrt(a * b)];
  return (2 * Math.PI * Math.sqrt(length / gravity)) / a;
}
