import { expect } from '@open-wc/testing';
import { mouse } from '../support/input.js';
import { expectAt, frames } from '../support/scenes.js';
import {
  attributesIn,
  keys,
  mountDesigner,
  onLaptop,
  PENDULUM,
  sceneOf,
  shortcuts,
} from './support.js';

async function paste($, text) {
  const clipboardData = new DataTransfer();
  clipboardData.setData('text/plain', text);
  $('.viewport').focus();
  document.dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
  await frames();
}

const card = (id, more = '') =>
  `<spring-item id="${id}" ${more} style="width: 60px; height: 40px">${id}</spring-item>`;

describe("the designer's clipboard", () => {
  onLaptop();

  it('pastes a copied card beside it, and each further copy beside the last', async () => {
    const { designer, at, live } = await mountDesigner(PENDULUM);
    await mouse.click(at(400, 200));
    await shortcuts('cvv');
    expect(designer.panel.items.map(({ id }) => id)).to.deep.equal(['bob', 'bob2', 'bob3']);
    expectAt(live('bob2').position, 420, 220);
    expectAt(live('bob3').position, 440, 240);
    await keys('Control+z', 'Control+z');
    expect(designer.markup).to.equal(PENDULUM);
  });

  it('takes things with their links into another scene', async () => {
    const { designer, $, live } = await mountDesigner(PENDULUM);
    $('.viewport').focus();
    await keys('Control+a');
    await shortcuts('x');
    expect(designer.markup).to.equal(sceneOf());
    designer.markup = sceneOf(card('bob', 'x="50" y="50"'));
    await shortcuts('v');
    expect(attributesIn(designer.markup, '#rod')).to.include({ from: 'pin', to: 'bob2' });
    expectAt(live('bob2').position, 400, 200);
  });

  it('hangs the copy of a hung card beside it', async () => {
    const { $, select, live } = await mountDesigner(
      sceneOf(`<clothes-line id="line" y="80">${card('a')}${card('b')}</clothes-line>`),
    );
    await select('a');
    $('.viewport').focus();
    await shortcuts('cv');
    expect(live('line').items.map(({ id }) => id)).to.deep.equal(['a', 'a2', 'b']);
  });

  it('adds items with what comes beside them, and opens a panel as another scene', async () => {
    const { designer, $, live } = await mountDesigner(PENDULUM);
    await paste($, `${card('a', 'label="<spring-panel>"')}<style>#a { opacity: 0.5 }</style>`);
    expect([!!live('bob'), getComputedStyle(live('a')).opacity]).to.deep.equal([true, '0.5']);
    await paste($, sceneOf());
    expect(designer.markup).to.equal(sceneOf());
    expect($('.alert').textContent).to.contain('The last one is under Scenes');
    expect($('[title=Scenes]')).not.to.equal(null);
  });

  it('loads nothing new that a pasted thing names, until that is allowed', async () => {
    const { $, stageRoot } = await mountDesigner(PENDULUM);
    await paste($, '<spring-feed src="/demo/postcards.xml"></spring-feed>');
    expect(stageRoot().querySelector('spring-feed').hasAttribute('src')).to.equal(false);
    expect($('.consent').textContent).to.contain('a feed');
  });
});
