import { expect } from '@open-wc/testing';
import { setViewport } from '@web/test-runner-commands';
import { emulate } from '../support/emulation.js';
import { devtools, mouse } from '../support/input.js';
import { expectAt, frames, until } from '../support/scenes.js';
import {
  attributesIn,
  BALL,
  keys,
  mountDesigner,
  onLaptop,
  PENDULUM,
  sceneOf,
  type,
} from './support.js';

describe("the designer's inspector", () => {
  onLaptop();

  it('has a control and the description for every attribute in the manifest', async () => {
    const { modules } = await (await fetch('/custom-elements.json')).json();
    const elements = modules
      .flatMap(({ declarations }) => declarations)
      .filter(({ tagName }) => tagName && !/designer|panel/.test(tagName));
    const markup = sceneOf(
      ...elements.map(({ tagName }) => `<${tagName} id="${tagName}"></${tagName}>`),
    );
    const { $, select } = await mountDesigner(
      markup.replace('<spring-panel', '$& id="spring-panel"'),
    );
    let count = 0;
    for (const { tagName, attributes } of modules.flatMap(({ declarations }) => declarations)) {
      if (!tagName || tagName === 'spring-designer') continue;
      await select(tagName);
      for (const { name, description } of attributes) {
        const field = $(`details .field[data-name="${name}"]:has(input, select)`);
        expect(field?.textContent, `${tagName} ${name}`).to.contain(
          description.replaceAll('`', ''),
        );
        count++;
      }
    }
    expect(count).to.be.above(140);
  });

  it('changes a scene while it plays, with the same elements and no jump', async () => {
    const { designer, $, live, select, fill, play } = await mountDesigner(PENDULUM);
    const [bob, { panel }] = [live('bob'), designer];
    await play();
    await until(() => panel.time > 0.2);
    await select('bob');
    await fill('mass', '5');
    expect([live('bob') === bob, bob.mass, panel.paused]).to.deep.equal([true, 5, false]);

    await play();
    const [{ time }, { position, velocity }] = [panel, bob];
    await fill('content', 'a < b & <i>');
    await select('rod');
    await mouse.click($('[data-name=kind] [value=spring]'));
    expect([panel.time, bob.position, bob.velocity]).to.deep.equal([time, position, velocity]);
    expect([bob.textContent, live('rod').kind]).to.deep.equal(['a < b & <i>', 'spring']);
    expect(attributesIn(designer.markup, '#rod')).not.to.have.property('kind');
  });

  it('goes back to the start when a paused scene is rearranged, so that lengths follow', async () => {
    const { designer, live, select, fill } = await mountDesigner(PENDULUM);
    designer.panel.advance(0.4);
    await select('bob');
    await fill('x', 'calc(50% - 20px)');
    expectAt(live('bob').position, 300, 200);
    designer.panel.advance(0.4);
    expect(live('rod').length).to.be.closeTo(150, 0.1);
  });

  it('moves an item at once while the scene plays', async () => {
    const { designer, live, select, fill, play } = await mountDesigner(
      sceneOf(`<spring-item id="a" x="50" y="380" ${BALL}></spring-item>`),
    );
    await play();
    await select('a');
    await fill('x', '25%');
    expectAt(live('a').position, 160, 380);
    expect(designer.panel.paused).to.equal(false);
  });

  it('makes one step to undo of a slider drag, and sets switches and lists', async () => {
    const { designer, $ } = await mountDesigner(PENDULUM);
    await mouse.drag($('[data-name=air-drag] [type=range]'), 60, 0);
    expect(designer.panel.airDrag).to.be.above(6);
    await keys('Control+z');
    expect(designer.markup).to.equal(PENDULUM);
    await mouse.click($('[data-name=collide] input'));
    await mouse.click($('[data-name=walls] [value=top]'));
    expect(designer.markup).to.equal(PENDULUM.replace(' style', ' collide walls="all" style'));
  });

  it('gives typed text to what was selected, when the next click selects something else', async () => {
    const { designer, $, live, at } = await mountDesigner(PENDULUM);
    await mouse.click(live('bob'));
    await mouse.click($('[data-name=mass] [type=text]'));
    await type('7');
    await mouse.click(at(300, 50));
    expect(designer.markup).to.equal(PENDULUM.replace('y="200"', '$& mass="7"'));
    expect($('.inspector h2').textContent).to.equal('Anchor');
  });

  it("shows an element's complaint by its field until the value is mended", async () => {
    const { $, select, fill, errors } = await mountDesigner(PENDULUM);
    await select('bob');
    await fill('mass', 'heavy');
    await until(() => $('[data-name=mass] strong'));
    expect($('[data-name=mass] strong').textContent).to.contain('a number above 0');
    await fill('mass', '2');
    expect([$('[data-name=mass] strong'), errors]).to.deep.equal([null, []]);
  });

  it('renames everywhere that the name is used, and refuses one that is taken', async () => {
    const markup = (id) =>
      sceneOf(
        `<spring-item id="${id}" x="9" y="9" ${BALL}></spring-item>`,
        `<spring-item id="faces" to="${id}"></spring-item>`,
        `<spring-force on="#${id}, #faces" fx="${id}.x - faces.x"></spring-force>`,
      ) + `<style>#${id}:hover, #faces { color: #face }</style>`;
    const { designer, select, fill, errors } = await mountDesigner(markup('face'));
    await select('face');
    await fill('id', 'faces');
    expect([designer.markup, errors.length]).to.deep.equal([markup('face'), 1]);
    await fill('id', 'moon');
    expect(designer.markup).to.equal(markup('moon'));
  });

  it('renames in plots, and tells a hyphen from a minus in formulas', async () => {
    const markup = (sun, red, formula) =>
      sceneOf(
        ...[sun, red].map((id) => `<spring-item id="${id}" x="9" y="9" ${BALL}></spring-item>`),
        `<spring-force fx="${formula}"></spring-force>`,
      ) + `<spring-plot series="${red}.y, ${sun}.x energy"></spring-plot>`;
    const { designer, select, fill } = await mountDesigner(
      markup('sun', 'red-sun', 'red-sun.x + x-sun.x - #sun.y-red-sun.y'),
    );
    await select('sun');
    await fill('id', 'x-ray');
    expect(designer.markup).to.equal(
      markup('x-ray', 'red-sun', 'red-sun.x + x-#x-ray.x - #x-ray.y-red-sun.y'),
    );
    await select('red-sun');
    await fill('id', 'moon');
    expect(designer.markup).to.equal(
      markup('x-ray', 'moon', 'moon.x + x-#x-ray.x - #x-ray.y-moon.y'),
    );
  });

  it('lets a formula typed into a new force act alone, and adds one to a force that was tuned', async () => {
    const { designer, $, live, fill, dragTo } = await mountDesigner(
      sceneOf(`<spring-item id="a" x="100" y="100" ${BALL}></spring-item>`).replace(
        ' style',
        ' gravity="0" air-drag="0"$&',
      ),
    );
    await dragTo($('[title^=Force]'), 500, 300);
    await fill('fx', '200');
    designer.panel.advance(1);
    expectAt(live('a').position, 200, 100, 1);
    await dragTo($('[title^=Force]'), 500, 300);
    await fill('strength', '50');
    await fill('fx', '200');
    expect(live('force2').kind).to.equal('attract');
  });

  it('is one key from the stage, and one key back', async () => {
    const { designer, $, live } = await mountDesigner(PENDULUM);
    await mouse.click(live('bob'));
    await keys('Enter');
    expect(designer.shadowRoot.activeElement).to.equal($('[data-name=id] input'));
    await type('2 typos');
    await keys('Enter');
    expect($('[data-name=id] input').value).to.contain('2 typos');
    await keys('Escape', 'Escape');
    expect([
      designer.shadowRoot.activeElement,
      $('[data-name=id] input').value,
      designer.markup,
    ]).to.deep.equal([$('.viewport'), 'bob', PENDULUM]);
  });

  it("edits a card's text, size and alignment on a double click, and leaves its markup alone", async () => {
    const card = (title, style = '') =>
      sceneOf(
        `<spring-item id="a" x="300" y="100" style="width: 200px${style}">\n <b>${title}</b>\n <p>Two&nbsp;words<br>below</p></spring-item>`,
      );
    const { designer, $, live, at, fill } = await mountDesigner(card('Old'));
    for (const clickCount of [1, 2])
      for (const type of ['mousePressed', 'mouseReleased'])
        await devtools('Input.dispatchMouseEvent', {
          type,
          ...at(300, 100),
          button: 'left',
          clickCount,
        });
    await frames();
    await type('Fish & <chips>');
    expect(live('a').querySelector('b').textContent).to.equal('Fish & <chips>');
    await keys('Shift+Enter');
    await type('today');
    expect($('.card-editor [data-name=content2] textarea').value).to.equal('Two\u00A0words\nbelow');
    await expect(designer).to.be.accessible();
    await fill('font-size', '24');
    await mouse.click($('.card-editor [value=center]'));
    await keys('Escape');
    expect([designer.markup, $('.card-editor')]).to.deep.equal([
      card('Fish &amp; &lt;chips><br>today', '; font-size: 24px; text-align: center'),
      null,
    ]);
    await keys('F2');
    await type('New');
    await keys('Enter');
    expect([
      live('a').querySelector('b').innerHTML,
      designer.shadowRoot.activeElement,
    ]).to.deep.equal(['New', $('.viewport')]);
  });

  it('puts a dropped or chosen picture on a card, and shrinks a large one', async () => {
    const { designer, $, at, live, errors } = await mountDesigner(
      sceneOf('<spring-item id="a" x="300" y="200">Hi</spring-item>'),
    );
    const transferOf = (blob) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([blob], 'picture', { type: blob.type }));
      return transfer;
    };
    const drop = (blob, { x, y }) =>
      $('.viewport').dispatchEvent(
        new DragEvent('drop', {
          dataTransfer: transferOf(blob),
          clientX: x,
          clientY: y,
          bubbles: true,
        }),
      );
    const canvas = new OffscreenCanvas(3000, 2000);
    const context = canvas.getContext('2d');
    for (let i = 0; i < 3000; i++)
      Object.assign(context, { fillStyle: `hsl(${i * i} 80% 50%)` }).fillRect(i, i % 700, 1, 1300);
    const photo = await canvas.convertToBlob({ type: 'image/jpeg' });
    drop(photo, at(20, 20));
    drop(new Blob(['text'], { type: 'image/png' }), at(300, 200));
    await until(() => errors.length === 2);
    drop(photo, at(300, 200));
    await until(() => live('a').querySelector('img')?.naturalWidth);
    const image = live('a').querySelector('img');
    expect([image.naturalWidth, image.width, image.height, live('a').textContent]).to.deep.equal([
      640,
      120,
      80,
      'Hi',
    ]);

    const input = $('[data-name=picture] [type=file]');
    input.files = transferOf(await (await fetch('/demo/photos/city.svg')).blob()).files;
    input.dispatchEvent(new Event('change'));
    await until(() => image.src.startsWith('data:image/svg'));
    expect(attributesIn(designer.exportSnippet(), 'img').src).to.equal(image.src);
    $('[title="Reset Picture"]').click();
    expect(live('a').innerHTML).to.equal('Hi');
  });

  it('plots what is ticked, from the timeline beneath', async () => {
    const { designer, $, select } = await mountDesigner(PENDULUM);
    await select('rod');
    await mouse.click($('[data-name=graph] [value=length]'));
    designer.panel.advance(0.5);
    const rows = $('spring-plot').toCSV().trim().split(/\r?\n/);
    expect(rows[0]).to.contain('rod.length');
    expect(+rows.at(-1).split(',').at(-1)).to.be.closeTo(Math.hypot(100, 150), 0.5);
    expect($('spring-timeline').end).to.be.closeTo(0.5, 0.02);
  });

  it('keeps what it has plotted through a rename, a deletion and their Undo', async () => {
    const { designer, $, select, fill, click } = await mountDesigner(PENDULUM);
    await mouse.click($('[data-name=graph] [value=energy]'));
    await select('bob');
    await mouse.click($('[data-name=graph] [value=x]'));
    designer.panel.advance(1);
    const csv = async () => (await designer.updateComplete) && $('spring-plot').toCSV();
    const recorded = await csv();
    expect(recorded).to.match(/^time \(s\),bob.x \(px\)\r\n0,400\r\n(.+,.+\r\n){60}$/);

    await fill('id', 'weight');
    expect([await csv(), $('spring-timeline').start]).to.deep.equal([
      recorded.replace('bob', 'weight'),
      0,
    ]);
    await click('Undo');
    expect([await csv(), $('spring-plot').hidden]).to.deep.equal([recorded, false]);
    $('.source textarea').select();
    await type(designer.markup.replaceAll('bob', 'typed'));
    expect(await csv()).to.equal(recorded.replace('bob', 'typed'));

    await select('typed');
    await click('Delete');
    expect($('spring-plot').hidden).to.equal(true);
    await click('Undo');
    // The last sample is of the present, in which the item has started anew.
    const past = (text) => text.split('\r\n').slice(1, 61);
    expect(past(await csv())).to.deep.equal(past(recorded));
  });

  for (const [way, ids] of Object.entries({
    'no id': ['bo', 'b', '', 'w', 'weight'],
    "another's id": ['pin', 'weight'],
    'an id with a space': ['my weight', 'weight'],
  }))
    it(`keeps what it has plotted while an id is retyped in the HTML, by way of ${way}`, async () => {
      const { designer, $, select, click } = await mountDesigner(
        PENDULUM.replace(/ *<spring-link.*\n/, ''),
      );
      await mouse.click($('[data-name=graph] [value=energy]'));
      await select('bob');
      await mouse.click($('[data-name=graph] [value=y]'));
      designer.panel.advance(1);
      const csv = async () => (await designer.updateComplete) && $('spring-plot').toCSV();
      const [recorded, { markup }] = [await csv(), designer];
      expect(recorded).to.match(/^time \(s\),bob.y \(px\)\r\n0,200\r\n(.+,.+\r\n){60}$/);

      for (const id of ids) {
        $('.source textarea').select();
        await type(markup.replace('bob', id));
      }
      expect(await csv()).to.equal(recorded.replace('bob', 'weight'));
      for (let left = ids.length; left && designer.markup !== markup; left--) await click('Undo');
      expect([await csv(), $('spring-plot').hidden]).to.deep.equal([recorded, false]);
    });

  after(() => emulate());

  for (const [width, height, colorScheme] of [
    [1366, 768, 'light'],
    [820, 1180, 'dark'],
  ])
    it(`passes axe at ${width} px, ${colorScheme}`, async () => {
      await setViewport({ width, height });
      await emulate({ 'prefers-color-scheme': colorScheme });
      document.documentElement.style.colorScheme = colorScheme;
      const { designer, $, select, click } = await mountDesigner();
      await expect(designer).to.be.accessible();
      designer.markup = PENDULUM;
      await designer.updateComplete;
      await select('bob');
      $('details:last-of-type').open = true;
      designer.markup = '<p>';
      await frames();
      await expect(designer).to.be.accessible();
      await click('Export');
      await expect(designer).to.be.accessible();
      expect(document.documentElement.scrollWidth).to.be.at.most(width);
    });
});
