import { expect } from '@open-wc/testing';
import { centre, item, stage } from '../support/scenes.js';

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
