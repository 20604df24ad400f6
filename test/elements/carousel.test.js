import { expect } from '@open-wc/testing';
import { needs } from '../support/abilities.js';
import { Finger, mouse, preferReducedMotion, press, resetInput } from '../support/input.js';
import { frames, mount, record, sleep, until } from '../support/scenes.js';

const slide = (i, inside = '') =>
  `<section id="s${i}" style="height: 100px">${i}${inside}</section>`;
const slides = (count) => Array.from({ length: count }, (_, i) => slide(i)).join('');
const THIRDS = '--spring-slide-size: calc(100% / 3)';

/** 300 px wide. Its time stands still, unless it `runs`. */
async function carousel(attributes = '', { content = slides(4), style = '', runs } = {}) {
  const scene = await mount(
    `<spring-carousel id="it" label="Rooms" ${attributes} style="width: 300px; ${style}">${content}</spring-carousel><button id="after">After</button>`,
  );
  const { it } = scene;
  await customElements.whenDefined('spring-carousel');
  await it.updateComplete;
  const [panel, strip] = it.shadowRoot.querySelectorAll('spring-panel, spring-item');
  panel.paused = !runs;
  await frames(3);
  /** The slides in view, from the left, each with its left edge. */
  const seen = () =>
    [...it.children]
      .map((each) => [each.textContent, each.getBoundingClientRect()])
      .filter(([, { left, right }]) => right > 0.5 && left < 299.5)
      .sort(([, a], [, b]) => a.left - b.left)
      .map(([name, { left }]) => `${name}@${Math.round(left) + 0}`)
      .join(' ');
  const landed = async () => {
    await it.updateComplete;
    panel.advance(4);
    await it.updateComplete;
    return seen();
  };
  const part = (name) => it.shadowRoot.querySelectorAll(`[part~=${name}]`);
  return { ...scene, panel, strip, seen, landed, part, changes: record(it, 'change') };
}

async function flick(panel, dx, pointer = mouse) {
  await pointer.down({ x: 150, y: 50 });
  for (let i = 1; i <= 3; i++) {
    await pointer.moveTo({ x: 150 + (dx * i) / 3, y: 50 });
    panel.advance(1 / 60);
  }
  await pointer.up();
  await frames();
}

describe('a carousel', () => {
  afterEach(resetInput);
  afterEach(() => preferReducedMotion(false));

  it('follows a flick, and tells of its new index once', async () => {
    const { it, panel, landed, changes, root } = await carousel();
    const inner = record(root, 'spring-grab', 'spring-release', 'spring-snap', 'spring-rest');
    expect([await landed(), it.count]).to.eql(['0@0', 4]);
    await flick(panel, -45);
    expect([it.index, await landed(), changes.length, inner]).to.eql([1, '1@0', 1, []]);
  });

  it('tells where the hand has left it, if its index was set meanwhile', async () => {
    const { it, landed, changes } = await carousel();
    await mouse.down({ x: 150, y: 50 });
    it.index = 2;
    await frames(3);
    await mouse.by(4, 0);
    await mouse.up(200);
    expect([await landed(), it.index, changes.length]).to.eql(['0@0', 0, 1]);
  });

  it('follows a finger', async () => {
    needs('touch');
    const { it, panel, landed } = await carousel();
    await flick(panel, -140, new Finger());
    await new Finger().drag({ x: 250, y: 50 }, -20, 0);
    expect(await landed()).to.equal(`${it.index}@0`);
    const { index } = it;
    const finger = new Finger();
    await finger.down({ x: 280, y: 50 });
    await finger.by(-200, 10);
    panel.advance(1);
    await finger.up(200);
    expect(await landed()).to.equal(`${index + 1}@0`);
  });

  it('starts on its index, goes to a new one with no event, and waits for slides that come later', async () => {
    const { it, seen, landed, changes } = await carousel('index="2"');
    expect(seen()).to.equal('2@0');
    it.index = 1;
    expect(await landed()).to.equal('1@0');
    it.index = 5;
    expect(await landed()).to.equal('3@0');
    it.insertAdjacentHTML('beforeend', slide(4) + slide(5));
    await frames();
    expect([await landed(), it.index, changes]).to.eql(['5@0', 5, []]);
  });

  it('may start with no slides', async () => {
    const { it, landed } = await carousel('index="1" loop controls', { content: '' });
    const errors = record(it, 'spring-error');
    it.next();
    await frames();
    expect([it.count, it.offsetHeight]).to.eql([0, 48]);
    it.innerHTML = slides(3);
    await frames();
    expect([await landed(), it.count, errors]).to.eql(['1@0', 3, []]);
  });

  for (const [align, first, second] of [
    ['start', '0@0 1@100 2@200', '1@0 2@100 3@200'],
    ['center', '0@0 1@100 2@200', '1@0 2@100 3@200'],
    ['end', '0@0 1@100 2@200', '1@0 2@100 3@200'],
  ])
    it(`counts by distinct stops at the ${align}, so that each Next moves`, async () => {
      const { it, landed, part } = await carousel(`controls align="${align}"`, {
        content: slides(6),
        style: THIRDS,
      });
      const views = [await landed()];
      for (let i = 0; i < 4; i++) {
        await mouse.click(part('next')[0]);
        views.push(await landed());
      }
      expect(views.slice(0, 2)).to.eql([first, second]);
      expect([new Set(views).size, it.count, part('dot').length, it.index]).to.eql([4, 4, 4, 3]);
      expect([part('next')[0].ariaDisabled, part('current')[0]]).to.eql(['true', part('dot')[3]]);
    });

  it('runs from right to left', async () => {
    const { it, panel, landed } = await carousel('dir="rtl" loop');
    await flick(panel, 45);
    expect(await landed()).to.equal('1@0');
    it.previous();
    it.previous();
    expect([await landed(), it.index]).to.eql(['3@0', 3]);
  });

  describe('that loops', () => {
    for (const [count, style, perView] of [
      [2, '', 1],
      [3, '--spring-slide-gap: 10px', 1],
      [4, THIRDS, 3],
    ])
      for (const way of [-1, 1])
        it(`loses no flick ${way < 0 ? 'on' : 'back'} and shows no gap, with ${count} slides and ${perView} to a view`, async () => {
          const { it, panel, landed } = await carousel('loop', { content: slides(count), style });
          const covered = () =>
            [...it.children]
              .map((each) => each.getBoundingClientRect())
              .reduce(
                (sum, { left, right }) =>
                  sum + Math.max(0, Math.min(right, 300) - Math.max(left, 0)),
                0,
              );
          for (let flicks = 1; flicks <= count + 1; flicks++) {
            await flick(panel, 30 * way);
            expect(it.index).to.equal((((-way * flicks) % count) + count) % count);
            // The next flick catches it on its way.
            for (let step = 0; step < 5; step++) {
              panel.advance(1 / 60);
              expect(covered()).to.be.above(289);
            }
          }
          expect((await landed()).split(' ')[0]).to.equal(`${it.index}@0`);
          expect(it.children).to.have.length(count);
          expect(it.querySelector('[style*=translate], [role], [aria-label]')).to.equal(null);
        });

    it('goes round and round while the browser plays it', async () => {
      const { it, panel, seen } = await carousel('loop', { content: slides(3), runs: true });
      panel.timeScale = 4;
      for (let i = 1; i <= 11; i++) {
        it.next();
        if (i % 3) await frames(2);
        else await until(() => panel.atRest);
        expect(seen()).not.to.equal('');
      }
      await until(() => panel.atRest);
      expect([seen(), it.index]).to.eql(['2@0', 2]);
    });

    it('has ends if its slides are too few, and then only its buttons go round', async () => {
      const { it, landed } = await carousel('loop', {
        content: slides(2),
        style: '--spring-slide-size: 80%',
      });
      it.next();
      expect(await landed()).to.equal('0@-180 1@60');
      it.next();
      expect(await landed()).to.equal('0@0 1@240');
    });
  });

  for (const loop of ['', 'loop'])
    describe(`stays where it was left ${loop && 'in a loop '}when`, () => {
      const EDITS = {
        'a slide comes before': [(it) => it.insertAdjacentHTML('afterbegin', slide(9)), 3],
        'a slide comes after': [(it) => it.insertAdjacentHTML('beforeend', slide(9)), 2],
        'a slide before it goes': [(it) => it.firstChild.remove(), 1],
        'a slide before it is hidden': [(it) => (it.firstChild.hidden = true), 1],
        'all are rendered anew': [(it) => (it.innerHTML = slide(9) + slides(4)), 3],
        'it is moved in the page': [(it) => it.parentNode.prepend(it), 2],
      };
      for (const [name, [edit, index]] of Object.entries(EDITS))
        it(`${name}: at rest, in flight and in the hand`, async () => {
          for (const moment of ['rest', 'flight', 'hand']) {
            if (moment === 'hand' && /moved/.test(name)) continue;
            const { root, it, panel, seen, landed } = await carousel(
              `${loop} index="${moment === 'rest' ? 2 : 1}"`,
            );
            if (moment === 'flight') it.next();
            if (moment === 'hand') {
              await mouse.down({ x: 280, y: 50 });
              await mouse.by(-220, 0);
            }
            panel.advance(moment === 'hand' ? 1 : 0.15);
            const before = seen();
            edit(it);
            await frames();
            panel.advance(moment === 'hand' ? 1 : 0);
            expect(seen(), moment).to.equal(before);
            if (moment === 'hand') await mouse.up(200);
            expect([await landed(), it.index], moment).to.eql(['2@0', index]);
            root.remove();
          }
        });
    });

  it('is worked by keys, and Space does not take hold of it', async () => {
    const { it, after, landed, part } = await carousel('controls loop');
    after.focus();
    await press('Shift+Tab', 'ArrowRight', ' ', 'ArrowRight');
    expect([await landed(), it.index]).to.eql(['2@0', 2]);
    await press('End');
    expect(await landed()).to.equal('3@0');
    await press('Shift+Tab', 'Shift+Tab', 'ArrowRight');
    expect([await landed(), it.shadowRoot.activeElement]).to.eql(['0@0', part('dot')[0]]);
  });

  it('shows the slide that takes focus, or is scrolled to', async () => {
    const { s1, s3, landed } = await carousel('loop', {
      content: slide(0) + slide(1) + slide(2) + slide(3, '<input style="width: 50px">'),
    });
    s3.lastChild.focus();
    expect(await landed()).to.equal('3@0');
    await frames(3);
    s1.scrollIntoView({ block: 'nearest' });
    await until(async () => (await landed()) === '1@0');
  });

  it('has the roles and names of the WAI-ARIA pattern, in the author’s words', async () => {
    const { it, s1, part } = await carousel(`controls messages='{"next": "Weiter"}'`);
    const box = s1.assignedSlot.parentElement;
    expect([box.role, box.ariaRoleDescription, box.ariaLabel]).to.eql(['group', 'slide', '2 of 4']);
    expect([part('previous')[0].ariaLabel, part('next')[0].ariaLabel]).to.eql([
      'Previous',
      'Weiter',
    ]);
    it.next();
    expect(it.shadowRoot.querySelector('[aria-live=polite]').textContent).to.equal('2 of 4');
  });

  it('leaves the items in its slides to the panel around it', async () => {
    const { panel, it } = await mount(
      `<spring-panel><spring-carousel id="it"><div><spring-item homing>A</spring-item></div></spring-carousel></spring-panel>`,
    );
    await customElements.whenDefined('spring-carousel');
    it.firstChild.insertAdjacentHTML('beforeend', '<spring-item homing>B</spring-item>');
    await until(() => panel.items.length === 2);
  });

  describe('with autoplay', () => {
    async function expectToWait(it) {
      await frames(3);
      const changes = record(it, 'change');
      await sleep(350);
      expect(changes).to.eql([]);
    }
    const goesOn = (it) => new Promise((resolve) => it.addEventListener('change', resolve));
    const AWAY = { x: 600, y: 400 };
    beforeEach(() => mouse.moveTo(AWAY));

    it('goes on, starts again at its end, and says nothing aloud', async () => {
      const { it } = await carousel('autoplay="150ms"', { content: slides(3) });
      const indices = [];
      it.addEventListener('change', () => indices.push(it.index));
      await until(() => indices.length > 3);
      expect(`${indices}`).to.match(/2,0/);
      expect(it.shadowRoot.querySelector('[aria-live=polite]').textContent).to.equal('');
    });

    it('waits for hover, focus, being out of sight and its button', async () => {
      const { it, root, strip, after, part } = await carousel('autoplay="0.1" loop');
      const reasons = [
        [() => mouse.moveTo({ x: 50, y: 50 }), () => mouse.moveTo(AWAY)],
        [() => strip.focus(), () => after.focus()],
        [() => (root.style.marginTop = '2000px'), () => (root.style.marginTop = '')],
        [() => mouse.click(part('pause')[0]), () => mouse.click(part('pause')[0])],
      ];
      for (const [begin, end] of reasons) {
        await begin();
        await sleep(100);
        await expectToWait(it);
        await end();
        await goesOn(it);
      }
      it.remove();
      await expectToWait(it);
    });

    it('goes on after a click on Next, once the pointer has left', async () => {
      const { it, part } = await carousel('autoplay="0.1" controls loop');
      await mouse.click(part('next')[0]);
      await mouse.moveTo({ x: 600, y: 400 });
      await goesOn(it);
    });

    it('waits under reduced motion until it is asked to play', async () => {
      await preferReducedMotion(true);
      const { it, part } = await carousel('autoplay="0.1"');
      await expectToWait(it);
      expect(part('pause')[0].ariaLabel).to.equal('Play');
      await mouse.click(part('pause')[0]);
      await goesOn(it);
    });
  });

  for (const attributes of ['', 'loop']) {
    it(`keeps its slide as the page changes direction ${attributes}`, async () => {
      const { it, root, landed } = await carousel(`index="1" ${attributes}`, {
        style: 'margin-right: auto',
      });
      for (const dir of ['rtl', 'ltr']) {
        const { index } = it;
        root.dir = dir;
        await frames(3);
        expect([await landed(), it.index]).to.eql([`${index}@0`, index]);
        it.next();
        expect(await landed()).to.equal(`${index + 1}@0`);
      }
    });

    it(`steps while it is hidden, and shows that slide later ${attributes}`, async () => {
      const { it, root, landed, changes } = await carousel(attributes);
      root.hidden = true;
      await frames(3);
      it.previous();
      it.next();
      it.next();
      const index = attributes ? 1 : 2;
      expect([it.index, changes.length]).to.eql([index, attributes ? 3 : 2]);
      await frames(3);
      root.hidden = false;
      await frames(3);
      expect([await landed(), it.index]).to.eql([`${index}@0`, index]);
    });
  }

  it('takes the arrows on its buttons too', async () => {
    const { part, landed } = await carousel('controls');
    part('next')[0].focus();
    await press('ArrowRight');
    expect(await landed()).to.equal('1@0');
  });

  it('reports a bad value once, and uses the default', async () => {
    const { it } = await carousel();
    const errors = record(it, 'spring-error');
    Object.assign(it, { index: -1, align: 'left', autoplay: 'fast' });
    await until(() => errors.length === 3);
    expect([it.index, it.align, it.autoplay]).to.eql([0, 'start', 0]);
    it.setAttribute('autoplay', '');
    expect(it.autoplay).to.equal(5);
  });
});
