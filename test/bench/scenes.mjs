// The scenes as plain data, in px and seconds, and the independent answers that accuracy is judged by.

export const STEP = 1 / 60;

/** A square net that hangs from its top row. At 71 a side it has 9,870 springs. */
export function net(side = 71) {
  const spacing = 10;
  const nodes = Array.from({ length: side * side }, (_, i) => ({
    x: spacing * (i % side),
    y: spacing * Math.floor(i / side),
    pinned: i < side,
  }));
  const springs = nodes.flatMap(({ pinned }, i) =>
    pinned ? [] : [[i - side, i], ...(i % side ? [[i - 1, i]] : [])],
  );
  return { side, spacing, nodes, springs, stiffness: 4000, damping: 4, gravity: 100 };
}

/** Each column of the net is a chain. Gives its lowest node's height after each step, by RK4. */
export function netReference({ side, spacing, stiffness, damping, gravity }, steps) {
  const parts = 40;
  const h = STEP / parts;
  const rates = (s) => {
    const pull = (i) =>
      i < side ? stiffness * (s[i] - s[i - 1]) + damping * (s[side + i] - s[side + i - 1]) : 0;
    return s.map((_, i) =>
      i < side ? s[side + i] : i > side ? gravity + pull(i - side + 1) - pull(i - side) : 0,
    );
  };
  const along = (s, rate, time) => s.map((value, i) => value + time * rate[i]);
  let sags = new Float64Array(2 * side);
  return Array.from({ length: steps }, () => {
    for (let part = 0; part < parts; part++) {
      const a = rates(sags);
      const b = rates(along(sags, a, h / 2));
      const c = rates(along(sags, b, h / 2));
      const d = rates(along(sags, c, h));
      sags = sags.map((value, i) => value + (h / 6) * (a[i] + 2 * b[i] + 2 * c[i] + d[i]));
    }
    return spacing * (side - 1) + sags[side - 1];
  });
}

/** Boxes of 20 to 32 px that tumble into a bin, from 20 rows whatever their number. */
export function pile(count = 500, seed = 1) {
  const random = () => (seed = (seed * 16807) % 2147483647) / 2147483647;
  const [columns, pitch, height] = [Math.ceil(count / 20), 48, 1000];
  const boxes = Array.from({ length: count }, (_, i) => ({
    x: pitch * (0.5 + (i % columns)) + 4 * (random() - 0.5),
    y: height - pitch * (0.5 + Math.floor(i / columns)),
    width: 20 + 12 * random(),
    height: 20 + 12 * random(),
    angle: Math.PI * random(),
  }));
  return { boxes, width: columns * pitch, height, gravity: 980, friction: 0.4, restitution: 0.25 };
}

/** The bin, for engines whose walls are boxes. */
export const wallsOf = ({ width, height }) => [
  { x: width / 2, y: height + 100, width: width + 400, height: 200 },
  { x: -100, y: 0, width: 200, height: 2 * height + 400 },
  { x: width + 100, y: 0, width: 200, height: 2 * height + 400 },
];

/** The deepest overlap of any two boxes, or a box and a wall, by separating axes. */
export function worstOverlap(scene, poses) {
  const boxes = scene.boxes.map((box, i) => ({ ...box, ...poses[i] }));
  const all = [...boxes, ...wallsOf(scene).map((wall) => ({ ...wall, angle: 0 }))];
  const reach = ({ width, height, angle }, t) =>
    (Math.abs(Math.cos(t - angle)) * width + Math.abs(Math.sin(t - angle)) * height) / 2;
  let worst = 0;
  all.forEach((a, i) => {
    for (const b of boxes.slice(0, i)) {
      const [dx, dy] = [a.x - b.x, a.y - b.y];
      if (i < boxes.length && dx * dx + dy * dy > 2100) continue;
      const axes = [a, b].flatMap(({ angle }) => [angle, angle + Math.PI / 2]);
      const depths = axes.map(
        (t) => reach(a, t) + reach(b, t) - Math.abs(dx * Math.cos(t) + dy * Math.sin(t)),
      );
      worst = Math.max(worst, Math.min(...depths));
    }
  });
  return worst;
}

/** px in a metre, for the engines that are tuned for bodies of about that size. */
export const METRE = 30;

/** Box2D and planck take a spring as a frequency and a damping ratio of the reduced mass. */
export function asFrequency({ nodes, stiffness, damping }, [a, b]) {
  const mass = nodes[a].pinned || nodes[b].pinned ? 1 : 0.5;
  const omega = Math.sqrt(stiffness / mass);
  return { hertz: omega / (2 * Math.PI), dampingRatio: damping / (2 * mass * omega) };
}
