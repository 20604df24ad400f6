import { expect } from '@open-wc/testing';
import {
  block,
  centre,
  expectAt,
  frames,
  hook,
  item,
  mount,
  panelOf,
  stage,
} from '../support/scenes.js';

const cards = (count, content = block(60, 80)) => item('', content).repeat(count);
const lineOf = (content, attributes = '') =>
  `<clothes-line id="line" ${attributes}>${content}</clothes-line>`;
const pegOf = (card) => ({ x: card.position.x, y: card.position.y - card.offsetHeight / 2 });

describe('a clothes line', () => {
  it('hangs its items in order, where the forces on them balance', async () => {
    const { panel, line } = await stage(
      hook(50, 40, 'l') +
        hook(550, 40, 'r') +
        lineOf(cards(3), 'from="l" to="r" tautness="0.2" stiffness="100"'),
    );
    panel.advance(15);
    expect(line.items).to.deep.equal([...line.children]);
    expect(line.items[0].line).to.equal(line);
    const points = [{ x: 50, y: 40 }, ...line.items.map(pegOf), { x: 550, y: 40 }];
    for (let i = 1; i <= 3; i++) {
      const force = { x: 0, y: 980 };
      for (const { x, y } of [points[i - 1], points[i + 1]]) {
        const length = Math.hypot(x - points[i].x, y - points[i].y);
        force.x += (100 * (length - 100) * (x - points[i].x)) / length;
        force.y += (100 * (length - 100) * (y - points[i].y)) / length;
      }
      expectAt(force, 0, 0, 10);
    }
  });

  it('re-spaces as items come, go and hide, and as its span or tautness changes', async () => {
    const { panel, line } = await stage(lineOf(cards(2), 'tautness="0.25"'));
    const expectSpacing = async (span, count, tautness = 0.25) => {
      await frames();
      expect(line.restLength).to.be.closeTo(((1 - tautness) * span) / (count + 1), 1e-9);
      expect(panel.links).to.have.length(count + 1);
      panel.advance(10);
      const xs = line.items.map((card) => centre(card, panel).x);
      xs.forEach((x, i) => expect(x + xs[count - 1 - i]).to.be.closeTo(span, 1));
      expect(xs).to.deep.equal(xs.toSorted((a, b) => a - b));
    };
    await expectSpacing(600, 2);
    line.insertAdjacentHTML('afterbegin', cards(3));
    await expectSpacing(600, 5);
    line.children[1].remove();
    line.children[2].hidden = true;
    await expectSpacing(600, 3);
    panel.style.width = '300px';
    await expectSpacing(300, 3);
    line.tautness = -0.2;
    await expectSpacing(300, 3, -0.2);
    line.replaceChildren();
    await expectSpacing(300, 0, -0.2);
  });

  it('follows a reordering of the DOM, without a jump', async () => {
    const { panel, line } = await stage(lineOf(cards(3)));
    panel.advance(10);
    const [first, second, third] = line.children;
    const { x, y } = first.position;
    line.append(first);
    expect(line.items).to.deep.equal([second, third, first]);
    expectAt(centre(first, panel), x, y);
    panel.advance(10);
    expectAt(second.position, x, y);
  });

  it('re-spaces when an end is moved', async () => {
    const { panel, line, r } = await stage(
      hook(0, 40, 'l') + hook(400, 40, 'r') + lineOf(cards(1), 'from="l" to="r" tautness="0"'),
    );
    panel.advance(1);
    r.x = 300;
    expect(line.restLength).to.equal(150);
  });

  for (const count of [1, 5, 50]) {
    it(`with no tuning, ${count} sag by about a twentieth of the span and are still within 5 s`, async () => {
      const { panel, line } = await stage(
        lineOf(cards(count, block(count > 5 ? 10 : 90, 110)), 'y="50"'),
      );
      panel.advance(5);
      expect(panel.atRest).to.equal(true);
      expect(Math.max(...line.items.map((card) => pegOf(card).y)) - 50).to.be.within(22, 34);
    });
  }

  it('sways a card that is knocked, to and fro, and is soon still', async () => {
    const { panel, line } = await stage(lineOf(cards(3, block(100, 130))));
    const card = line.items[1];
    panel.settle();
    card.applyImpulse(400, 0);
    const angles = [];
    while (!panel.atRest) {
      panel.advance(1 / 60);
      if (Math.abs(card.rotation) > 0.5) angles.push(card.rotation);
    }
    expect(Math.max(...angles.map(Math.abs))).to.be.within(10, 60);
    expect(angles.filter((angle, i) => angle * angles[i - 1] < 0).length).to.be.within(2, 8);
    expect(panel.time).to.be.below(5);
  });

  it('takes its peg off a card that goes to a line of another panel', async () => {
    const { to, other, card } = await mount(
      panelOf(lineOf(item('id="card"'))) +
        panelOf('<clothes-line id="other"></clothes-line>', 'id="to"'),
    );
    const pegs = () => card.shadowRoot.querySelectorAll('[part=peg]').length;
    other.append(card);
    // So the new line has the card before the old one has missed it.
    to.advance(0.1);
    await frames();
    expect(pegs()).to.equal(1);
    to.append(card);
    await frames();
    expect(pegs()).to.equal(0);
  });
});
