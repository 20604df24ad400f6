import { expect } from '@open-wc/testing';
import { downloads } from '../support/emulation.js';
import { mouse } from '../support/input.js';
import { frames, until } from '../support/scenes.js';
import { fillStorage } from './storage.js';
import { keys, mountDesigner, onLaptop, PENDULUM, sceneOf } from './support.js';

const [EMPTY, ORBIT] = ['Empty stage', 'Orbit'];

/** A designer that saves, with the ways to go from scene to scene. */
async function saving(markup, attributes = '') {
  const tools = await mountDesigner(markup, attributes);
  const { designer, $, click } = tools;
  const all = (selector) => [...designer.shadowRoot.querySelectorAll(selector)];
  async function choose(dialog, selector, name) {
    await click(dialog);
    await mouse.click(all(selector).find(({ textContent }) => textContent === name));
    await until(() => !$('dialog'));
  }
  return {
    ...tools,
    start: (name) => choose('New', 'dialog .starters b', name),
    reopen: (name) => choose('Scenes', 'dialog li b', name),
    async addCard() {
      $('.viewport').focus();
      await keys('c', 'Enter');
    },
    async rename(name) {
      $('.name').value = name;
      $('.name').dispatchEvent(new Event('input'));
      await designer.updateComplete;
    },
    async names() {
      await click('Scenes');
      const names = all('dialog li b').map(({ textContent }) => textContent);
      await click('Close');
      return names;
    },
  };
}

const stored = () => Object.values(localStorage).filter((text) => text[0] === '{');
const storedMarkup = () => stored().map((text) => JSON.parse(text).markup);
const heavy = (id, length) => sceneOf(`<!--${id} ${'x'.repeat(length)}-->`);

describe("the designer's scenes", () => {
  onLaptop();
  afterEach(() => [localStorage, sessionStorage].forEach((storage) => storage.clear()));

  for (const attributes of ['', 'draft="none"'])
    it(`each have their own history: <spring-designer ${attributes}>`, async () => {
      const { designer, start, reopen, addCard, click, $ } = await saving('', attributes);
      const blank = designer.markup;
      await addCard();
      const first = designer.markup;
      await start(ORBIT);
      expect($('[title=Undo]').ariaDisabled).to.equal('true');
      const orbit = designer.markup;
      await addCard();
      const second = designer.markup;

      await reopen('Scene');
      expect(designer.markup).to.equal(first);
      for (let count = 0; count < 3; count++) await click('Undo');
      expect([$('.name').value, designer.markup]).to.deep.equal(['Scene', blank]);
      await reopen(ORBIT);
      expect(designer.markup).to.equal(second);
      await click('Undo');
      expect(designer.markup).to.equal(orbit);
      await reopen('Scene');
      await click('Redo');
      expect(designer.markup).to.equal(first);
      expect(storedMarkup()).to.have.members(attributes ? [] : [first, orbit]);
    });

  it('are not changed by an Undo of setting `markup`, which brings back the earlier HTML', async () => {
    const { designer, addCard } = await saving(PENDULUM);
    await addCard();
    const [edited, [record]] = [designer.markup, stored()];
    designer.markup = sceneOf();
    designer.undo();
    expect(designer.markup).to.equal(edited);
    designer.undo();
    expect(designer.markup).to.equal(PENDULUM);
    expect(stored()).to.include(record);
  });

  it('are not changed by a drag that began in another', async () => {
    const { designer, at } = await saving(PENDULUM);
    await mouse.down(at(400, 200));
    await mouse.moveTo(at(450, 200));
    designer.markup = sceneOf();
    await mouse.moveTo(at(500, 200));
    await mouse.up();
    expect(designer.markup).to.equal(sceneOf());
  });

  it('stay one scene while the page hands each change back', async () => {
    const { designer, addCard, live } = await saving(PENDULUM);
    const bob = live('bob');
    designer.addEventListener('change', () => (designer.markup = `${designer.markup}`));
    await addCard();
    await addCard();
    designer.undo();
    designer.undo();
    expect([storedMarkup(), live('bob') === bob]).to.deep.equal([[PENDULUM], true]);
  });

  it('hold back what a file would load, also when Undo brings that into a trusted scene', async () => {
    const { designer, $ } = await saving();
    await designer.open(
      new Blob([sceneOf('<spring-feed src="/demo/postcards.xml"></spring-feed>')]),
    );
    designer.markup = PENDULUM;
    designer.undo();
    await designer.updateComplete;
    expect($('.consent').textContent).to.contain('a feed');
  });

  it('begin anew from a starter, whatever became of the last one', async () => {
    const { designer, start, rename, names, addCard, $ } = await saving();
    await start(ORBIT);
    const orbit = designer.markup;
    await rename('Orbit of Mars');
    await start(ORBIT);
    expect($('.name').value).to.equal(ORBIT);
    for (let count = 0; count < 3; count++) await start(ORBIT);
    expect(storedMarkup()).to.deep.equal([orbit, orbit]);
    await addCard();
    expect(storedMarkup()).to.have.members([orbit, orbit, designer.markup]);
    expect(await names()).to.include.members(['Orbit of Mars', ORBIT, 'Orbit (2)']);
  });

  it('are downloaded under the name that they were last given', async () => {
    const { designer, rename, click } = await saving();
    await designer.open(new File([PENDULUM], 'Menu.htm'));
    await rename('Lunch');
    await click('Export');
    await downloads(0);
    await click('Download');
    expect(await downloads(1)).to.have.keys('Lunch.htm');
  });

  it('are not saved while they are as the page gave them', async () => {
    const { designer, addCard, names } = await saving();
    for (let id = 0; id < 53; id++) designer.markup = heavy(id, 100_000);
    await designer.open(new Blob([PENDULUM]));
    expect([localStorage.length, (await names()).length]).to.deep.equal([0, 6]);
    expect(Object.values(sessionStorage).join().length).to.be.below(1000);
    await addCard();
    expect(storedMarkup()).to.deep.equal([designer.markup]);
  });

  it('leave the page a fifth of its storage, whatever their lists are called', async () => {
    for (const draft of ['a', 'b']) {
      const { designer, $, errors, rename } = await saving('', `draft="${draft}"`);
      for (let id = 0; id < 3; id++) {
        designer.markup = heavy(id, 850_000);
        await rename(`Mine ${id}`);
      }
      expect([!!$('.bar strong'), errors.length]).to.deep.equal(
        draft === 'a' ? [false, 0] : [true, 1],
      );
      designer.remove();
    }
    expect(stored()).to.have.length(4);
    localStorage.setItem('host', 'x'.repeat(1_000_000));
  });

  it('are said not to be saved while storage is full, and can be downloaded first', async () => {
    const { designer, $, errors, addCard, click, start, names } = await saving(sceneOf('é'));
    const fillers = fillStorage();
    expect($('.bar strong')).to.equal(null);
    await addCard();
    const drawn = designer.markup;
    expect(errors).to.have.length(1);
    expect($('.bar strong').textContent).to.contain('Not saved');

    await click('New');
    expect($('dialog').textContent).to.contain('is not saved').and.not.contain('stays');
    await downloads(0);
    await click('Download it first');
    const files = await downloads(1);
    expect(new TextDecoder().decode(new Uint8Array(files['scene.html']))).to.equal(drawn);
    await click('Close');
    await start(EMPTY);
    expect($('.bar strong').textContent).to.contain('Another scene is not saved');
    expect(await names()).to.deep.equal(['Scene']);

    for (const key of fillers) localStorage.removeItem(key);
    await addCard();
    expect($('.bar strong')).to.equal(null);
    expect(storedMarkup()).to.have.members([drawn, designer.markup]);
  });

  it('are kept in the tab, and said not to be saved, where storage is forbidden', async () => {
    const names = ['localStorage', 'sessionStorage'];
    const own = names.map((name) => Object.getOwnPropertyDescriptor(window, name));
    const get = () => {
      throw new DOMException('Access is denied.', 'SecurityError');
    };
    for (const name of names) Object.defineProperty(window, name, { get });
    try {
      const { designer, $, addCard, start, reopen } = await saving();
      await addCard();
      const drawn = designer.markup;
      await start(ORBIT);
      await reopen('Scene');
      await frames();
      expect([designer.markup, $('.bar strong').textContent]).to.deep.equal([
        drawn,
        'Not saved in this browser. Export to keep it.',
      ]);
    } finally {
      names.forEach((name, i) => Object.defineProperty(window, name, own[i]));
    }
  });
});
