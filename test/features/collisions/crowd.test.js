import { expect } from '@open-wc/testing';
import { seenOf } from '../../support/played.js';
import { centre, expectAt, frames, item, mount, panelOf, stage } from '../../support/scenes.js';
import { spyOn } from '../../support/spy.js';

const DRIFTING = 'gravity="0" air-drag="0" walls="all"';
const movers = (count) => item('class="mover" x="300" y="200" restitution="1"').repeat(count);
const STILL = item('id="still" x="50" y="60"');

async function setGoing(panel) {
  panel.advance(1);
  for (const each of panel.items) if (each.matches('.mover')) each.applyImpulse(80, 60);
  await frames(3);
}

/** As a framework does when it binds `style`. */
async function expectPoseToSurvive(element, x, y) {
  await frames(2);
  element.setAttribute('style', 'color: red');
  await frames(2);
  expectAt(centre(element), x, y);
}

describe('while many items move', () => {
  // Keyframes may be off by half a pixel, which is half a degree at these corners.
  for (const [how, px, degrees] of [
    ['stepped', 0.05, 0.01],
    ['played', 0.5, 0.5],
  ]) {
    it(`each is shown where it is when ${how}, whatever it turns about and however it is laid out`, async () => {
      const spinner = (style, place = 'x="300" y="200"') =>
        item(`class="mover" ${place} angle="30" turn="free" restitution="1" style="${style}"`);
      const odd = [
        spinner(''),
        spinner('transform-origin: 0 0'),
        spinner('transform-origin: 50% 150%'),
        spinner('transition: all 5s'),
        spinner('margin: 150px', ''),
      ];
      const { panel } = await stage(odd.join('') + movers(70) + STILL, DRIFTING);
      if (how === 'stepped') panel.addEventListener('spring-frame', () => undefined);
      await setGoing(panel);
      for (const each of panel.items.slice(0, odd.length)) each.applyImpulse(100, 700);
      const [first] = panel.items;
      for (let turning = 0; turning < 10; turning += Math.abs(first.rotation - 30) > 1) {
        await frames(1);
        for (const each of panel.items) {
          const seen = seenOf(each);
          expectAt(
            { x: seen.x + seen.width / 2, y: seen.y + seen.height / 2 },
            each.position.x,
            each.position.y,
            px,
          );
          expect(seen.degrees).to.be.closeTo(each.rotation, degrees);
        }
      }
    });
  }

  it('one that is put back where it was last pushed is shown there', async () => {
    const { panel } = await stage(movers(70), DRIFTING);
    await setGoing(panel);
    const [first] = panel.items;
    first.applyImpulse(50, 0);
    const { x, y } = first.position;
    await frames(5);
    first.moveTo(x, y);
    expectAt(centre(first), x, y, 0.05);
  });

  it('a rewritten style is noticed: on an old item, on a new one, and after all rest', async () => {
    const { panel, still } = await stage(movers(70) + STILL, DRIFTING);
    await setGoing(panel);
    await expectPoseToSurvive(still, 50, 60);
    panel.insertAdjacentHTML('beforeend', `<div>${item('x="500" y="70"')}</div>`);
    await panel.updateComplete;
    panel.advance(1);
    await expectPoseToSurvive(panel.items.at(-1), 500, 70);
    panel.settle();
    await expectPoseToSurvive(still, 50, 60);
  });

  it('it is noticed with no frame to come, too', async () => {
    const { panel, still } = await stage(movers(70) + STILL, `paused ${DRIFTING}`);
    await setGoing(panel);
    await expectPoseToSurvive(still, 50, 60);
  });

  it('it is noticed on an item that is slotted in from outside', async () => {
    const { host, still } = await mount(`<div id="host">${STILL}</div>`);
    host.attachShadow({ mode: 'open' }).innerHTML = panelOf(`${movers(70)}<slot></slot>`, DRIFTING);
    const panel = host.shadowRoot.firstElementChild;
    await frames(2);
    await panel.updateComplete;
    await setGoing(panel);
    await expectPoseToSurvive(still, 50, 60);
  });

  it('a change inside an item has nothing measured again, and one on the item does', async () => {
    const { panel, still } = await stage(movers(70) + STILL, DRIFTING);
    await setGoing(panel);
    const passesAfter = async (change) => {
      let passes = 0;
      const act = () => (change(), frames(3));
      await spyOn(panel, 'checkVisibility', () => passes++, act);
      return passes;
    };
    expect(await passesAfter(() => (still.firstChild.className = 'lit'))).to.equal(0);
    expect(await passesAfter(() => still.append(new Comment()))).to.equal(0);
    expect(await passesAfter(() => (still.className = 'lit'))).to.equal(1);
  });
});
