// The same scenes through this engine and its peers.
import * as box2d from './engines/box2d.mjs';
import * as matter from './engines/matter.mjs';
import * as planck from './engines/planck.mjs';
import * as rapier from './engines/rapier.mjs';
import * as ours from './engines/spring-panel.mjs';
import { interleave, median, ratio, rounded, verdict } from './measure.mjs';
import { net, netReference, pile, worstOverlap } from './scenes.mjs';

const ENGINES = {
  'spring-panel': ours,
  'Box2D v3': box2d,
  Rapier: rapier,
  'matter-js': matter,
  planck,
};
const NAMES = Object.keys(ENGINES);
const STEPS_IN_TURN = 6;

const start = (kind, scene) => Object.values(ENGINES).map((engine) => engine[kind](scene));

function print(times, more) {
  const rows = NAMES.map((name, i) => [
    name,
    {
      'ms a step': rounded(median(times[i])),
      'over ours': rounded(ratio(times[i], times[0])),
      ...more(i),
    },
  ]);
  console.table(Object.fromEntries(rows));
}

export function compareNets() {
  const scene = net();
  const turns = 40;
  const reference = netReference(scene, turns * STEPS_IN_TURN);
  const errors = NAMES.map(() => 0);
  interleave(start('net', net(20)), 20, STEPS_IN_TURN);
  const times = interleave(start('net', scene), turns, STEPS_IN_TURN, (run, i, steps) => {
    const { y } = run.poses().at(-Math.ceil(scene.side / 2));
    errors[i] = Math.max(errors[i], Math.abs(y - reference[steps - 1]));
  });
  console.log(
    `\nA net of ${scene.springs.length} springs, for 4 s. matter-js cannot be given a stiffness.`,
  );
  print(times, (i) => ({ 'worst error, px': rounded(errors[i]) }));
  const lead = Math.min(...times.slice(1).map((peer) => ratio(peer, times[0])));
  verdict('net, the fastest peer over ours', lead, 'at least 3', lead >= 3);
}

export function comparePiles() {
  const scene = pile();
  const turns = 60;
  interleave(start('pile', pile(400, 2)), 30, STEPS_IN_TURN);
  const runs = start('pile', scene);
  const overlaps = NAMES.map(() => []);
  const times = interleave(runs, turns, STEPS_IN_TURN, (run, i) =>
    overlaps[i].push(worstOverlap(scene, run.poses())),
  );
  const total = (i) => times[i].reduce((sum, time) => sum + time);
  console.log(`\nA pile of ${scene.boxes.length} boxes, as they fall and lie for 6 s.`);
  print(times, (i) => ({
    'whole run over ours': rounded(total(i) / total(0)),
    'overlap at the end, px': rounded(overlaps[i].at(-1)),
    'at its worst': rounded(Math.max(...overlaps[i])),
  }));
  const over = (name) => ratio(times[0], times[NAMES.indexOf(name)]);
  verdict('pile, ours over matter-js', over('matter-js'), 'below 1', over('matter-js') < 1);
  verdict('pile, ours over Box2D v3', over('Box2D v3'), 'at most 1.5', over('Box2D v3') <= 1.5);
  verdict('pile, overlap in px at the end', overlaps[0].at(-1), 'below 1', overlaps[0].at(-1) < 1);
}
