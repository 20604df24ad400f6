import { expect } from '@open-wc/testing';
import { markupOf, SCENES } from '../support/gallery.js';
import { executeServerCommand } from '@web/test-runner-commands';
import { mouse } from '../support/input.js';
import { expectAt, frames, mount, record, until } from '../support/scenes.js';
import {
  attributesIn,
  BALL,
  keys,
  mountDesigner,
  onLaptop,
  PENDULUM,
  runPage,
  sceneOf,
  type,
} from './support.js';

const PAGE = `<!DOCTYPE html>
<html>
<head>
  <title>Mine</title>
  <script type="module" src="/dist/cdn/spring-panel.js"></script>
  <style>:root { --wide: 70px } body .note { width: var(--wide) }</style>
</head>
<body>
${sceneOf('<spring-item id="a" class="note" x="50" y="50" mass="1">é</spring-item>')}</body>
</html>
`;

describe("the designer's markup", () => {
  onLaptop();

  describe('of each scene in the gallery', () => {
    it('is found', () => expect(SCENES.length).to.be.above(20));

    for (const name of SCENES)
      it(`${name}: is shown whole, exported as it came, and edited in one place only`, async () => {
        const text = markupOf(name);
        const { designer, errors, stageRoot, fill } = await mountDesigner(text);
        expect([designer.markup, errors]).to.deep.equal([text, []]);
        expect(designer.exportSnippet()).to.equal(text);
        expect(designer.exportPage()).to.contain(text.trimEnd());

        const parsed = new DOMParser().parseFromString(text, 'text/html');
        for (const element of parsed.body.querySelectorAll(':not(script, style)')) {
          // What the stage leaves out is in docs/designer.md.
          const isSheet = element.localName === 'spring-sheet';
          const shown = [...element.attributes].filter(({ name }) =>
            isSheet ? name === 'id' : !/^(on.+|style|name|autoplay|autofocus)$/.test(name),
          );
          const selector =
            (isSheet ? 'div' : element.localName) +
            shown.map(({ name, value }) => `[${name}="${CSS.escape(value)}"]`).join('');
          expect(stageRoot().querySelector(selector), selector).not.to.equal(null);
        }
        const [, tag] = /<spring-(panel|flip|sheet|carousel)/.exec(text);
        const own = { flip: 'period', sheet: 'stop', carousel: 'index' }[tag];
        const attribute = designer.panel ? 'min-throw' : own;
        await fill(attribute, '77');
        expect(designer.markup).not.to.equal(text);
        expect(designer.markup.replace(` ${attribute}="77"`, '')).to.equal(text);
      });
  });

  it('is edited in the way it was typed: CRLF, capitals, bare values, comments and all', async () => {
    const typed = (x, more = '') =>
      `<!-- é😀 -->\r\n<DIV hx-get='/a'>\r\n\t<SPRING-PANEL style='height:300px'>\r\n\t\t<Spring-Item ID=a ${x} y = '50'\r\n\t\t\tonclick="go(&quot;>&quot;)" @tap=b>A&nbsp;</Spring-Item>\r\n${more}\t</SPRING-PANEL>\r\n</DIV>`;
    const { designer, select, fill, live, $ } = await mountDesigner(`\uFEFF${typed('X=50')}`);
    expectAt(live('a').position, 50, 50);
    await select('a');
    await fill('x', '90');
    expect(designer.markup).to.equal(typed('x="90"'));
    $('.viewport').focus();
    await keys('f', 'Enter');
    const force = '\t\t<spring-force id="force" x="50%" y="150" kind="attract"></spring-force>\r\n';
    expect(designer.markup).to.equal(typed('x="90"', force));
    $('.source textarea').focus();
    $('.source textarea').setSelectionRange(0, 0);
    await type('\n');
    expect(designer.markup).to.equal(`\r\n${typed('x="90"', force)}`);
  });

  it('may be a whole page, whose snippet is its styles and content', async () => {
    const { designer, live } = await mountDesigner(PAGE);
    expect([designer.markup, live('a').offsetWidth]).to.deep.equal([PAGE, 70]);
    expect(designer.exportPage()).to.equal(PAGE.replace('<head>', '$&<meta charset="utf-8">'));
    expect(designer.exportSnippet()).to.equal(
      `  <style>:root { --wide: 70px } body .note { width: var(--wide) }</style>\n${sceneOf('<spring-item id="a" class="note" x="50" y="50" mass="1">é</spring-item>')}`,
    );
  });

  it("tells the library's script from one in a folder of a like name", async () => {
    const { designer } = await mountDesigner();
    for (const [src, isLibrary] of [
      ['/spring-panel-demo/app.js', false],
      ['/spring-panel/app.js', false],
      ['my-spring-panel.js', false],
      ['spring-panel.js?v=2', true],
      ['/npm/spring-panel@1.0', true],
    ]) {
      designer.markup = PAGE.replace('/dist/cdn/spring-panel.js', src);
      expect(designer.exportSnippet().includes('<script'), src).to.equal(!isLibrary);
      // Any of them may import it.
      expect(designer.exportPage().split('<script'), src).to.have.length(2);
    }
  });

  it('gains the library, on request or if the page has no script that could load it', async () => {
    const page = PAGE.replace('é', 'e');
    const { designer, $, click } = await mountDesigner(page, 'draft="none" script-src="/a.js"');
    const added = (text) =>
      text.replace('</body>', '<script type="module" src="/a.js"></script>\n$&');
    await click('Export');
    expect($('dialog pre').textContent).to.equal(page);
    await mouse.click($('dialog [type=checkbox]'));
    expect($('dialog pre').textContent).to.equal(added(page));
    designer.markup = page.replace(/<script.*/, '');
    expect(designer.exportPage()).to.equal(added(designer.markup));
  });

  for (const [styles, color, background] of [
    ['body { color: #222 }', 'rgb(34, 34, 34)', 'rgb(255, 255, 255)'],
    ['.note { background: white }', 'rgb(0, 0, 0)', 'rgb(255, 255, 255)'],
    [':root { color-scheme: dark }', 'rgb(255, 255, 255)', 'rgb(18, 18, 18)'],
  ])
    it(`of a long page is shown at its panel, in a dark designer as in a browser: ${styles}`, async () => {
      const { designer, $, live, stageRoot } = await mountDesigner();
      designer.style.colorScheme = 'dark';
      const filler = `<style>${styles}</style><p style="height: 3000px">`;
      await designer.open(new Blob([PAGE.replace('<body>', `$&${filler}</p>`)]));
      await frames(4);
      const [panel, viewport] = [designer.panel, $('.viewport')].map((each) =>
        each.getBoundingClientRect(),
      );
      expect([
        panel.top >= viewport.top,
        panel.bottom <= viewport.bottom,
        panel.height > 360,
      ]).to.deep.equal([true, true, true]);
      expect(getComputedStyle(live('a')).color).to.equal(color);
      expect(getComputedStyle(stageRoot().firstChild).backgroundColor).to.equal(background);
    });

  it('keeps mixed line ends through typing', async () => {
    const text = (middle) =>
      `<!-- a -->\r\n<!-- b -->\n${middle}<!-- c -->\n<!-- d -->\r\n${PENDULUM}`;
    const { designer, $ } = await mountDesigner(text(''));
    $('.source textarea').focus();
    $('.source textarea').setSelectionRange(22, 22);
    await type('x');
    expect(designer.markup).to.equal(text('x'));
    await type('\n');
    expect(designer.markup).to.equal(text('x\n'));
  });

  it('opens a file that has a replacement character of its own', async () => {
    const { designer } = await mountDesigner();
    const text = sceneOf('\uFFFD');
    expect([await designer.open(new Blob([text])), designer.markup]).to.deep.equal([true, text]);
  });

  it('is exported with the defaults that its author wrote', async () => {
    const text = `<spring-panel gravity="980" collide="false"><spring-item mass="1.0">A</spring-item></spring-panel>`;
    const { designer } = await mountDesigner(text);
    expect(designer.exportSnippet()).to.equal(text);
    expect(designer.exportPage()).to.contain(text);
  });

  it('is downloaded as a page that runs', async () => {
    const { $, click } = await mountDesigner(
      PENDULUM,
      'draft="none" script-src="/dist/cdn/spring-panel.js"',
    );
    await executeServerCommand('downloads', { count: 0 });
    await click('Export');
    await mouse.click($('dialog .keywords label:last-child'));
    await click('Download');
    const files = await executeServerCommand('downloads', { count: 1 });
    const panel = await runPage(new TextDecoder().decode(new Uint8Array(files['scene.html'])));
    expectAt(panel.items[0].position, 400, 200);
  });

  const UNUSABLE = {
    'no <spring-panel>': '<p>Hello</p>',
    'Line 2: <spring-item> ends in "/>"': sceneOf('<spring-item x="1" />'),
    'Line 2: <spring-item> has no end tag': sceneOf(
      '<spring-item>A',
      '<spring-item>B</spring-item>',
    ),
    '<div> on line 2 has no end tag': sceneOf('<div>A'),
    '<div> on line 3 has no end tag': sceneOf('<spring-item>', '<div></spring-item>'),
    '<div> on line 4 has no end tag': `<div>\n${sceneOf('<p>A</p>', '<div><b>B</b>')}</div>`,
    '<section> on line 2 has no end tag': sceneOf(
      '<spring-item><section>A</spring-item>',
      '<spring-item><div>B</div></spring-item>',
    ),
    '<style> on line 2 has no end tag': sceneOf('<style>'),
    'too early, by </div> on line 3': `<div>\n${sceneOf('</div>')}</div>`,
    'Line 1: <spring-panel> has no end tag':
      '<spring-panel><p>A<!-- </spring-panel> --><script>"</spring-panel>"</script>',
    'Line 2: <spring-item> lacks a closing quote': sceneOf(
      '<spring-item x="1 y="2"></spring-item>',
    ),
    'same attribute twice': sceneOf('<spring-item x="1" x="2"></spring-item>'),
    'ends inside a tag': '<spring-panel style="height: 1px></spring-panel>',
    'limit of 100 levels': sceneOf('<div>'.repeat(150_000)),
    'limit of 5,000 elements': sceneOf('<i></i>'.repeat(5001)),
    'limit of 1,000,000 characters': sceneOf('a'.repeat(1_000_000)),
  };
  for (const [cause, markup] of Object.entries(UNUSABLE))
    it(`is refused, and the work stays: ${cause}`, async () => {
      const { designer, $, errors, live } = await mountDesigner(PENDULUM);
      const bob = live('bob');
      designer.markup = markup;
      await designer.updateComplete;
      expect($('.alert').textContent).to.contain(cause);
      expect(errors.map(({ detail }) => detail.message.includes(cause))).to.deep.equal([true]);
      expect([designer.markup, live('bob') === bob]).to.deep.equal([PENDULUM, true]);
    });

  it('follows typing in the source pane, and holds the scene while the text is unusable', async () => {
    const { designer, $, live, select } = await mountDesigner(PENDULUM);
    const [area, bob, changes] = [$('.source textarea'), live('bob'), record(designer, 'change')];
    await select('bob');
    area.focus();
    const at = PENDULUM.indexOf('<spring-item');
    area.setSelectionRange(at, at);
    await type('<spring-item id="new" x="50" y="60">');
    expect($('.fault').textContent).to.contain('Line 3: <spring-item> has no end tag');
    expect([designer.markup, changes.length]).to.deep.equal([PENDULUM, 0]);
    await type('N</spring-item>');
    expectAt(live('new').position, 50, 60);
    expect([$('.fault'), live('bob') === bob, changes.length]).to.deep.equal([null, true, 1]);
    await keys('Control+z');
    expect([area.value, live('new')]).to.deep.equal([PENDULUM, null]);
  });

  it('brings back unfinished text after an undo, Revert or an edit on the stage', async () => {
    const { designer, $, click, select, fill } = await mountDesigner(PENDULUM);
    const area = $('.source textarea');
    area.focus();
    area.setSelectionRange(0, 0);
    await type('<spring-item>');
    const unfinished = area.value;
    await keys('Control+z');
    expect(area.value).to.equal(PENDULUM);
    await keys('Control+Shift+z');
    expect(area.value).to.equal(unfinished);
    await click('Revert');
    await click('Undo');
    expect(area.value).to.equal(unfinished);
    await select('bob');
    await fill('mass', '2');
    expect($('.alert').textContent).to.contain('Undo brings it back');
    await click('Undo');
    expect([area.value, designer.markup]).to.deep.equal([unfinished, PENDULUM]);
  });

  it('keeps each of several like items in its own motion when one is edited', async () => {
    const items = (...masses) =>
      sceneOf(...masses.map((mass) => `<spring-item x="50" y="50" mass="${mass}">A</spring-item>`));
    const { designer, $ } = await mountDesigner(items(3, 2, 2));
    const before = designer.panel.items;
    $('.source textarea').select();
    await type(items(2, 2, 2));
    expect(designer.panel.items.map((item) => [before.indexOf(item), item.mass])).to.deep.equal([
      [0, 2],
      [1, 2],
      [2, 2],
    ]);
  });

  it('comes from a file in UTF-8 or UTF-16, or from a paste', async () => {
    const { designer, $, live, errors } = await mountDesigner(PENDULUM);
    const codes = [...PAGE].map((letter) => letter.charCodeAt(0));
    for (const bytes of [`\uFEFF${PAGE}`, new Uint16Array([0xfeff, ...codes])]) {
      expect([await designer.open(new Blob([bytes])), designer.markup]).to.deep.equal([true, PAGE]);
      designer.markup = PENDULUM;
    }
    expect(await designer.open(new Blob([new Uint8Array(codes)]))).to.equal(false);
    expect(await designer.open(new Blob([]))).to.equal(false);
    expect(errors.map(({ detail }) => /not UTF-8|empty/.exec(detail.message)[0])).to.deep.equal([
      'not UTF-8',
      'empty',
    ]);
    expect(designer.markup).to.equal(PENDULUM);

    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', PAGE);
    $('.viewport').focus();
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    expect(live('a').textContent).to.equal('é');
  });

  describe('as a draft', () => {
    const KEY = 'spring-designer:1:draft';
    afterEach(() => [localStorage, sessionStorage].forEach((storage) => storage.clear()));

    it('survives a reload of the demo page', async () => {
      const { frame } = await mount(
        '<iframe id="frame" src="/demo/designer.html" width="1200" height="700"></iframe>',
      );
      const shown = () => frame.contentDocument.querySelector('spring-designer:defined');
      await until(() => shown()?.panel);
      const first = shown();
      first.markup = PENDULUM;
      frame.contentWindow.location.reload();
      await until(() => shown() !== first && shown()?.hasUpdated);
      expect(shown().markup).to.equal(PENDULUM);
    });

    it('opens from the first format: plain HTML under its key', async () => {
      localStorage.setItem(
        KEY,
        sceneOf(`<spring-item id="kept" x="70" y="80" ${BALL}></spring-item>`),
      );
      const { live, $ } = await mountDesigner('', '');
      expectAt(live('kept').position, 70, 80);
      expect($('[title=Undo]').ariaDisabled).to.equal('true');
    });

    it('is one Undo away when the page gave other markup before the element was defined', async () => {
      localStorage.setItem(KEY, PENDULUM);
      const designer = new DOMParser().parseFromString('<spring-designer>', 'text/html').body
        .firstChild;
      designer.markup = PAGE;
      (await mount('')).root.append(designer);
      await until(() => designer.panel);
      expect([designer.markup, localStorage.getItem(KEY)]).to.deep.equal([PAGE, PENDULUM]);
      designer.undo();
      expect(designer.markup).to.equal(PENDULUM);
    });

    it('is kept in the source pane if it cannot be used', async () => {
      localStorage.setItem(KEY, '<spring-panel>');
      for (const visit of ['first', 'second']) {
        const { $ } = await mountDesigner('', '');
        expect($('.source textarea').value, visit).to.equal('<spring-panel>');
        sessionStorage.clear();
      }
    });

    it('is listed beside a damaged entry', async () => {
      localStorage.setItem('spring-designer:2:draft:damaged', '{"scene');
      const { $, fill } = await mountDesigner(PENDULUM, '');
      await fill('gravity', '5');
      $('[title=Scenes]').click();
      await frames();
      expect([$('dialog ul').children.length, localStorage.length]).to.deep.equal([1, 2]);
    });
  });

  it('after any run of edits shows what a fresh start would, and undoes to the letter', async () => {
    const start = markupOf('doll');
    const { designer, $ } = await mountDesigner(start);
    const { designer: fresh } = await mountDesigner();
    const KEYS = [
      ']',
      ']',
      '[',
      'ArrowLeft',
      'ArrowDown',
      'Delete',
      '^d',
      '^z',
      'l',
      'c',
      'b',
      's',
      'j',
      'Enter',
      'Enter',
      'Enter',
      'Escape',
    ];
    const stateOf = ({ panel }) => [
      [...panel.querySelectorAll('*')].map(
        ({ localName, id, parentElement }) => `${parentElement.id} ${localName} ${id}`,
      ),
      panel.items.map(({ position: { x, y } }) => [x, y].map(Math.round)),
    ];
    const seen = new Set();
    for (let step = 1, seed = 7; step <= 240; step++) {
      seed = (seed * 48271) % 2147483647;
      const [, control, key] = /^(\^?)(.+)/.exec(KEYS[seed % KEYS.length]);
      $('.viewport').dispatchEvent(
        new KeyboardEvent('keydown', { key, ctrlKey: !!control, bubbles: true }),
      );
      await designer.updateComplete;
      seen.add(designer.markup);
      if (step % 20) continue;
      fresh.markup = designer.markup;
      await fresh.updateComplete;
      expect(stateOf(designer), `step ${step}`).to.deep.equal(stateOf(fresh));
    }
    expect([seen.size > 30, $('.alert')]).to.deep.equal([true, null]);
    expect(attributesIn(designer.markup, 'button')).to.have.property('onclick');
    while (designer.markup !== start && seen.has(designer.markup)) designer.undo();
    expect(designer.markup).to.equal(start);
  });
});
