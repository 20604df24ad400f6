import { expect } from '@open-wc/testing';
import { centre, frames, item, stage, until } from '../support/scenes.js';

const range = (count) => [...Array(count).keys()];
const layered = ({ items }) => items.filter((each) => each.getAnimations().length);

async function crowd(count) {
  const items = range(count).map((i) => item(`x="${100 + i}" y="100"`));
  const { panel } = await stage(items.join(''), 'paused gravity="0" air-drag="2"');
  panel.advance(1);
  return panel;
}

describe('layers', () => {
  it('gives one to an item that moves in a crowd, which changes nothing of its path', async () => {
    const panel = await crowd(70);
    const [first] = panel.items;
    first.applyImpulse(200, 0);
    panel.advance(0.5);
    expect(layered(panel)).to.deep.equal([first]);
    // With drag k, x = v / k · (1 − e^−kt).
    expect(centre(first).x).to.be.closeTo(100 + 100 * (1 - Math.exp(-1)), 2);
    panel.settle();
    expect(layered(panel)).to.deep.equal([]);
  });

  it('shows every angle of one that spins, and runs no animation once it is paused or rests', async () => {
    const panel = await crowd(70);
    const [first] = panel.items;
    // So that it is stepped, since what is played needs no layer.
    panel.addEventListener('spring-frame', () => undefined);
    const running = () => first.getAnimations().filter(({ playState }) => playState === 'running');
    Object.assign(first, { turn: 'free', angle: 30, airDrag: 1, restitution: 1 });
    panel.reset();
    panel.advance(1);
    // It meets the floor with a corner.
    first.applyImpulse(0, 2500);
    panel.paused = false;
    await until(() => running().length);
    const angles = new Set();
    for (let frame = 0; frame < 20; frame++) {
      await frames(1);
      const off = parseFloat(getComputedStyle(first).rotate) - first.rotation;
      expect(Math.abs(Math.sin((off * Math.PI) / 360))).to.be.below(2e-4);
      angles.add(first.rotation);
    }
    expect(angles.size).to.be.above(10);

    panel.paused = true;
    await until(() => !running().length);
    panel.paused = false;
    await until(() => running().length);
    panel.settle();
    expect(layered(panel)).to.deep.equal([]);
  });

  it('gives none when many move, or when there are few in all', async () => {
    for (const [count, moving] of [
      [70, 9],
      [30, 1],
    ]) {
      const panel = await crowd(count);
      for (const each of panel.items.slice(0, moving)) each.applyImpulse(200, 0);
      panel.advance(0.1);
      expect(layered(panel)).to.deep.equal([]);
    }
  });

  it('takes it from an item that leaves, alone or with its panel, and gives it back', async () => {
    const panel = await crowd(70);
    const [first, second] = panel.items;
    for (const each of [first, second]) each.applyImpulse(200, 0);
    panel.advance(0.1);
    const animations = [first, second].map((each) => each.getAnimations()[0]);
    const states = () => animations.map(({ playState }) => playState);
    first.remove();
    await panel.updateComplete;
    expect(states()).to.deep.equal(['idle', 'paused']);

    const { parentNode } = panel;
    panel.remove();
    expect(states()).to.deep.equal(['idle', 'idle']);
    parentNode.append(panel);
    await panel.updateComplete;
    panel.advance(0.1);
    expect(layered(panel)).to.deep.equal([second]);
  });
});
