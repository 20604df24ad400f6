// Its own runner, with sleeping on, and a loop that writes the transforms of the bodies that are awake.
import { loadScript, looksOf, range, show, starOf } from '../markup.js';

await loadScript('matter-js/build/matter.min.js');
const { Bodies, Body, Composite, Engine, Events, Runner, Vertices } = window.Matter;

const WALLS = [
  [600, 900, 1600, 200],
  [-100, -400, 200, 2400],
  [1300, -400, 200, 2400],
];
/** Simulated milliseconds after which a heap that still trembles counts as at rest. */
const LONGEST_FALL = 10_000;

export const bin = () => show('<div class="bin"></div>');

const AIR = { frictionAir: 1.2 / 60 };

/** A kite for each tip, as ours gets from its tracer. */
function starAt({ tips, x, y, angle }) {
  const corners = starOf(tips);
  const parts = range(tips).map((i) => {
    const vertices = [{ x: 0, y: 0 }, corners.at(2 * i - 1), corners[2 * i], corners[2 * i + 1]];
    return Body.create({ vertices, position: Vertices.centre(vertices) });
  });
  const body = Body.create({ parts, ...AIR });
  Body.setPosition(body, { x, y });
  Body.setAngle(body, (angle * Math.PI) / 180);
  return body;
}

const tagAt = ({ x, y, angle }, { width, height }) =>
  Bodies.rectangle(x, y, width, height, {
    angle: (angle * Math.PI) / 180,
    chamfer: { radius: height / 2 - 1 },
    ...AIR,
  });

export function drop(pieces, onMount) {
  const markup = pieces.map((piece) => `<div ${looksOf(piece)}>${piece.text}</div>`);
  const elements = [...show(`<div class="bin">${markup.join('')}</div>`).children];
  for (const { style } of elements) style.position = 'absolute';
  const sizes = elements.map((element) => element.getBoundingClientRect());
  // Our gravity and air drag, in its units. Friction and restitution are its own defaults.
  const engine = Engine.create({ enableSleeping: true, gravity: { y: 0.98 } });
  const bodies = pieces.map((piece, i) => (piece.tips ? starAt(piece) : tagAt(piece, sizes[i])));
  onMount();
  const walls = WALLS.map((box) => Bodies.rectangle(...box, { isStatic: true }));
  Composite.add(engine.world, [...bodies, ...walls]);

  const runner = Runner.run(Runner.create(), engine);
  return new Promise((done) =>
    Events.on(runner, 'afterTick', () => {
      bodies.forEach(({ position: { x, y }, angle, isSleeping }, i) => {
        if (isSleeping) return;
        const corner = `${x - sizes[i].width / 2}px, ${y - sizes[i].height / 2}px`;
        elements[i].style.transform = `translate(${corner}) rotate(${angle}rad)`;
      });
      const isAwake = bodies.some(({ isSleeping }) => !isSleeping);
      if (isAwake && engine.timing.timestamp < LONGEST_FALL) return;
      Runner.stop(runner);
      done();
    }),
  );
}
