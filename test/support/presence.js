// Following what comes, goes and travels, step by step in paused panels.
import { expect } from '@open-wc/testing';
import { frames } from './scenes.js';

export const STEP = 1 / 60;

const panels = () => [...document.querySelectorAll('spring-panel')];

/** Lets all panels take an edit in, and pass it on to each other. */
export async function updated() {
  for (let turn = 0; turn < 3; turn++)
    await Promise.all(panels().map((each) => each.updateComplete));
}

export function advance(seconds) {
  for (const panel of panels()) panel.advance(seconds);
}

export async function finish() {
  for (let turn = 0; turn < 2; turn++) {
    await updated();
    advance(4);
  }
  await frames();
}

/** The boxes of the likenesses that a panel shows. */
export const likenessesIn = (panel) => [...panel.shadowRoot.querySelectorAll('.stand-in > * > *')];

export function edgesOf(element) {
  const { left, top, right, bottom } = element.getBoundingClientRect();
  return [left, top, right, bottom];
}

export function expectEdges(actual, expected, tolerance = 0.6) {
  const off = Math.max(...actual.map((edge, i) => Math.abs(edge - expected[i])));
  expect(off, `[${actual}] should be [${expected}]`).to.be.at.most(tolerance);
}

/** Takes so many steps, and gives the element's edges after each. */
export async function strip(element, count) {
  const edges = [];
  while (count--) {
    advance(STEP);
    await updated();
    edges.push(edgesOf(element));
  }
  return edges;
}

/** The most px by which an edge's move in one step differs from that in the step before. */
export const greatestJolt = (edges) =>
  Math.max(
    ...edges
      .slice(2)
      .flatMap((now, i) =>
        now.map((edge, j) => Math.abs(edge - 2 * edges[i + 1][j] + edges[i][j])),
      ),
  );
