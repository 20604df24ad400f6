// The sub-steps of a net that touches no wall and feels only its springs, gravity and drag. They
// work on a copy of its bodies in one array, and come out as `stepIsland` would, to the last bit.
import { dragOf } from '../integrate.js';
import type { Island } from '../islands.js';
import type { State } from '../state.js';
import { MAX_SPEED } from '../tuning.js';
import { hasOtherForces } from './forces.js';
import { Spring } from './net.js';

/** More bodies than a panel may hold. The copy takes 1 MB, which all worlds share. */
const CAPACITY = 16_384;

const enum Node {
  X,
  Y,
  Vx,
  Vy,
  ForceX,
  ForceY,
  InverseMass,
  /** How far it must keep from a wall when it is still. */
  Clearance,
  Size,
}

/** With `*` in place of `Math.imul`, a step takes a tenth longer. */
const nodeAt = (body: number): number => Math.imul(body, Node.Size);

type Move = (state: State, island: Island) => boolean;
let move: Move | undefined;

/** Moves the net through a step and gives true, or changes nothing if it is not free throughout. */
export function moveFreeNet(state: State, island: Island): boolean {
  if (state.bodies.size > CAPACITY || hasOtherForces(state)) return false;
  return (move ??= createMove())(state, island);
}

// All of the gain comes from V8 compiling in the array's address and length. It does that only for
// a constant of a closure that is made once, so the array cannot grow or be passed as an argument.
function createMove(): Move {
  const nodes = new Float64Array(CAPACITY * Node.Size);
  /** Where the walls are. An open side's is infinitely far. */
  const room = { top: 0.5, right: 0.5, bottom: 0.5, left: 0.5 };

  /** Gives up at a body by a wall, so that a net that lies there does not start each step twice. */
  function copyIn(state: State, bodies: number[], mustBeClear: boolean): boolean {
    const { x, y, vx, vy, inverseMass, width, height } = state.bodies.columns;
    const { top, right, bottom, left } = room;
    for (let i = 0; i < bodies.length; i++) {
      const body = bodies[i];
      const at = nodeAt(body);
      const atX = (nodes[at + Node.X] = x[body]);
      const atY = (nodes[at + Node.Y] = y[body]);
      nodes[at + Node.Vx] = vx[body];
      nodes[at + Node.Vy] = vy[body];
      nodes[at + Node.ForceX] = nodes[at + Node.ForceY] = 0;
      nodes[at + Node.InverseMass] = inverseMass[body];
      if (!mustBeClear) continue;
      const clearance = (nodes[at + Node.Clearance] = 2 + (width[body] + height[body]) / 2);
      if (Math.min(atY - top, right - atX, bottom - atY, atX - left) <= clearance) return false;
    }
    return true;
  }

  function applySprings(island: Island): void {
    const { springs } = island.net!;
    const h = +island.h;
    for (let at = 0; at < springs.length; at += Spring.Size) {
      const a = nodeAt(springs[at + Spring.From] | 0);
      const b = nodeAt(springs[at + Spring.To] | 0);
      const dx = nodes[b + Node.X] - nodes[a + Node.X];
      const dy = nodes[b + Node.Y] - nodes[a + Node.Y] + 1e-100;
      const squared = dx * dx + dy * dy;
      const growth =
        dx * (nodes[b + Node.Vx] - nodes[a + Node.Vx]) +
        dy * (nodes[b + Node.Vy] - nodes[a + Node.Vy]);
      const preload = squared < growth * h ? 0 : springs[at + Spring.Preload];
      const pull =
        springs[at + Spring.K] +
        (springs[at + Spring.C] * growth - preload * Math.sqrt(squared)) * (1 / squared);
      nodes[a + Node.ForceX] += pull * dx;
      nodes[a + Node.ForceY] += pull * dy;
      nodes[b + Node.ForceX] -= pull * dx;
      nodes[b + Node.ForceY] -= pull * dy;
    }
  }

  /** Gives up at a body that is too fast, or may reach a wall. */
  function kickAndDrift(state: State, island: Island): boolean {
    const { gravityX, gravityY, walls } = state.settings;
    const { top, right, bottom, left } = room;
    const { bodies } = island;
    const h = +island.h;
    const z = dragOf(state, island) * h;
    const decay = 1 / (1 + z + (z * z) / 2);
    const rate = (1 + z / 2) * decay;
    const fallX = rate * h * gravityX;
    const fallY = rate * h * gravityY;
    const isWalled = walls > 0;
    const limit = MAX_SPEED * MAX_SPEED;
    for (let i = 0; i < bodies.length; i++) {
      const at = nodeAt(bodies[i]);
      const push = rate * nodes[at + Node.InverseMass] * h;
      const vx = nodes[at + Node.Vx] * decay + (push * nodes[at + Node.ForceX] + fallX);
      const vy = nodes[at + Node.Vy] * decay + (push * nodes[at + Node.ForceY] + fallY);
      const x = nodes[at + Node.X];
      const y = nodes[at + Node.Y];
      if (!(vx * vx + vy * vy <= limit)) return false;
      if (isWalled) {
        const reach = nodes[at + Node.Clearance] + h * (Math.abs(vx) + Math.abs(vy));
        if (y - top <= reach || right - x <= reach) return false;
        if (bottom - y <= reach || x - left <= reach) return false;
      }
      nodes[at + Node.X] = x + h * vx;
      nodes[at + Node.Y] = y + h * vy;
      nodes[at + Node.Vx] = vx;
      nodes[at + Node.Vy] = vy;
      nodes[at + Node.ForceX] = nodes[at + Node.ForceY] = 0;
    }
    return true;
  }

  function copyOut(state: State, bodies: number[]): void {
    const { x, y, vx, vy } = state.bodies.columns;
    for (let i = 0; i < bodies.length; i++) {
      const body = bodies[i];
      const at = nodeAt(body);
      x[body] = nodes[at + Node.X];
      y[body] = nodes[at + Node.Y];
      vx[body] = nodes[at + Node.Vx];
      vy[body] = nodes[at + Node.Vy];
    }
  }

  return (state, island) => {
    const { walls, width, height } = state.settings;
    room.top = walls & 1 ? 0 : -Infinity;
    room.right = walls & 2 ? width : Infinity;
    room.bottom = walls & 4 ? height : Infinity;
    room.left = walls & 8 ? 0 : -Infinity;
    if (!copyIn(state, island.bodies, walls > 0)) return false;
    copyIn(state, island.net!.anchors, false);
    for (let remaining = island.subSteps; remaining > 0; remaining--) {
      applySprings(island);
      if (!kickAndDrift(state, island)) return false;
    }
    copyOut(state, island.bodies);
    return true;
  };
}
