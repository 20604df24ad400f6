import { expect } from '@open-wc/testing';
import { JOINED_SCRIPTS } from '../../dist/dom/text-runs.js';
import { needs } from '../support/abilities.js';
import { devtools, emulate } from '../support/emulation.js';
import { Finger, mouse, press, resetInput } from '../support/input.js';
import {
  centre,
  expectAt,
  frames,
  mount,
  panelOf,
  record,
  sleep,
  stage,
  until,
} from '../support/scenes.js';

const MARKUP =
  'Wavy, well-known <a href="#there">links</a> and un<b>believ</b>able <mark>AVATARS</mark> wrap as they did.';
const paragraph = (content, style = '') =>
  `<p style="width: 260px; margin: 20px; font: 24px/1.5 serif; ${style}">${content}</p>`;
const tag = (content, attributes = '') =>
  `<spring-text id="text" ${attributes}>${content}</spring-text>`;
const hasInk = (element) => !/^rgba.*, 0\)$/.test(getComputedStyle(element).color);
const piecesOf = (text) => [...text.shadowRoot.querySelectorAll('[part~=piece]')];
const labelsOf = (text) => text.items.map(({ label }) => label);
const opacityOf = (element) => +getComputedStyle(element).opacity;
/** Whether the text itself is seen, and whether its pieces are. */
const seen = (text) =>
  [text.shadowRoot.querySelector('slot'), piecesOf(text)[0].parentNode].map(opacityOf);

/** The client rectangle of each character that is not a space. */
function charactersOf(element) {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const found = [];
  while (walker.nextNode()) {
    for (const { index } of walker.currentNode.data.matchAll(/\S/g)) {
      const range = new Range();
      range.setStart(walker.currentNode, index);
      range.setEnd(walker.currentNode, index + 1);
      found.push([...range.getClientRects()].findLast(({ width }) => width));
    }
  }
  return found;
}

async function letGo(panel, loose = true) {
  panel.loose = loose;
  await panel.updateComplete;
  panel.advance(8);
  await panel.updateComplete;
}

describe('<spring-text>', () => {
  afterEach(resetInput);

  for (const style of [
    '',
    'text-align: justify; letter-spacing: 2px; text-indent: 30px',
    'text-align: center; text-transform: uppercase',
  ]) {
    it(`has each letter where the plain text has it (${style || 'plain'})`, async () => {
      const plain = await mount(
        `<div style="display: flow-root">${paragraph(MARKUP, style)}</div>`,
      );
      const expected = charactersOf(plain.root);
      plain.root.remove();
      const { text } = await stage(paragraph(tag(MARKUP, 'by="letters"'), style));
      expect(text.innerHTML).to.equal(MARKUP);
      const own = charactersOf(text);
      const copies = piecesOf(text).map((piece) => piece.firstChild.getBoundingClientRect());
      expect(copies).to.have.length(expected.length);
      expected.forEach(({ x, y }, i) => {
        expectAt(own[i], x, y, 0.1);
        expectAt(copies[i], own[i].x, own[i].y, 0.1);
      });
    });
  }

  for (const [content, attributes, expected] of [
    ['“Well-known,” <i>un</i>done — 3.5!', '', ['“Well-', 'known,”', 'undone', '—', '3.5!']],
    ['one<br>two<span hidden>three</span>', '', ['one', 'two']],
    ['今天天气', 'lang="zh_CN"', ['今天', '天气']],
    ['e\u0301👩‍👩‍👧 a', 'by="Letters"', ['e\u0301', '👩‍👩‍👧', 'a']],
    ['ab مرحبا', 'by="letters"', ['a', 'b', 'مرحبا']],
    ['ಕನ್ನಡ ශ්‍රී ஸ்ரீ ไทย', 'by="letters"', ['ಕನ್ನಡ', 'ශ්‍රී', 'ஸ்ரீ', 'ไ', 'ท', 'ย']],
    ['one<input type="checkbox">two<select><option>no</select>', '', ['one', 'two']],
  ]) {
    it(`cuts ${content} into ${expected.length}`, async () => {
      const { text } = await stage(tag(content, attributes));
      expect(labelsOf(text)).to.eql(expected);
    });
  }

  it('cuts no script that has a virama into letters, but Thai and Lao', () => {
    // Normalisation sorts marks by their combining class. A virama's is 9, between these two.
    const [eight, ten] = ['\u3099', '\u05b0'];
    const swaps = (a, b) => a !== b && (a + b).normalize('NFD') === b + a;
    const viramas = Array.from({ length: 0x20000 }, (_, code) => String.fromCodePoint(code)).filter(
      (mark) => /\p{M}/u.test(mark) && swaps(mark, eight) && swaps(ten, mark),
    );
    expect(viramas.length).to.be.above(60);
    const cut = viramas.filter((virama) => !JOINED_SCRIPTS.test(virama));
    // Tifinagh's joiner has that class too, and is no virama.
    expect(cut).to.eql(['\u0e3a', '\u0eba', '\u2d7f']);
  });

  it('makes a piece on each line of a word that is broken, and follows a new width', async () => {
    const { panel, text } = await stage(
      paragraph(tag('abcdefgh'), 'font-family: monospace; width: 5.5ch; word-break: break-all'),
    );
    expect(labelsOf(text)).to.eql(['abcde', 'fgh']);
    text.parentNode.style.width = '20ch';
    await until(() => panel.items.length === 1);
    expect(labelsOf(text)).to.eql(['abcdefgh']);
  });

  it('has the same homes in a panel that is turned and scaled', async () => {
    const homes = [];
    for (const style of ['', 'rotate: 20deg; scale: 0.7']) {
      const { root, text } = await stage(paragraph(tag(MARKUP)), 'paused', style);
      homes.push(text.items.map(({ position }) => position));
      root.remove();
    }
    homes[0].forEach(({ x, y }, i) => expectAt(homes[1][i], x, y, 1));
  });

  it('falls with its looks, and is the plain text again at home', async () => {
    const { panel, text } = await stage(paragraph(tag(MARKUP, 'turn="free"')));
    expect(seen(text)).to.eql([1, 0]);
    await letGo(panel);
    expect(seen(text)).to.eql([0, 1]);
    for (const piece of piecesOf(text)) expect(centre(piece).y).to.be.within(250, 400);
    for (const [selector, ...names] of [
      ['a', 'color', 'textDecorationLine'],
      ['b', 'fontWeight', 'fontSize'],
      ['mark', 'backgroundColor'],
    ]) {
      const original = text.querySelector(selector);
      const copy = text.shadowRoot.querySelector(`[data-text="${original.textContent}"]`);
      for (const name of names)
        expect(getComputedStyle(copy)[name]).to.equal(getComputedStyle(original)[name]);
    }
    await letGo(panel, false);
    // WebKit measures the home of a turned box a tenth of a pixel off, which the next pass mends.
    await letGo(panel, false);
    expect(seen(text)).to.eql([1, 0]);
  });

  for (const fixture of [
    '<input type="checkbox">',
    '<button style="color: inherit">Go</button>',
    '<select><option>One</select>',
    '<canvas width="20" height="20"></canvas>',
    '<iframe width="20" height="20"></iframe>',
    '<span role="switch">On</span>',
    '<i style="display: inline-block; width: 20px; height: 20px; background: currentColor"></i>',
  ]) {
    it(`leaves ${fixture} as it is while the words are away`, async () => {
      const { panel, text } = await stage(
        paragraph(tag(`Tick <em>this ${fixture}</em> <mark>now</mark>`), 'color: green'),
      );
      const [holder, mark] = text.children;
      const kept = holder.lastChild;
      const markup = text.innerHTML;
      const colors = [kept, holder].map((each) => getComputedStyle(each).color);
      await letGo(panel);
      expect(labelsOf(text)).to.eql(['Tick', 'this', 'now']);
      const { x, y } = centre(kept);
      expect(document.elementFromPoint(x, y) === kept).to.equal(true);
      expect([kept, holder, holder.assignedSlot, mark].map(opacityOf)).to.eql([1, 1, 1, 0]);
      const copy = text.shadowRoot.querySelector('[data-text=this]');
      expect([kept, copy].map((each) => getComputedStyle(each).color)).to.eql(colors);
      expect([holder, holder.assignedSlot].map(hasInk)).to.eql([false, false]);
      panel.after(text);
      expect([text.getAnimations({ subtree: true }), text.innerHTML]).to.eql([[], markup]);
    });
  }

  it('has a checkbox that works in a heap, also by its label, and shows no word twice', async () => {
    const { panel, text } = await stage(
      paragraph(tag('<label><input type="checkbox"> Agree</label> to <a href="#x">terms</a>')),
    );
    const [label, box, link] = text.querySelectorAll('*');
    const { color } = getComputedStyle(label);
    await letGo(panel);
    await mouse.click(centre(box));
    box.focus();
    expect([box.checked, hasInk(label)]).to.eql([true, false]);
    await mouse.click(centre(piecesOf(text)[0]));
    expect(box.checked).to.equal(false);
    link.focus();
    expect([link, link.assignedSlot].map(opacityOf)).to.eql([1, 1]);
    link.blur();
    expect(hasInk(label)).to.equal(false);
    await letGo(panel, false);
    await letGo(panel, false);
    expect(getComputedStyle(label).color).to.equal(color);
  });

  it('keeps the colours of words around a control, also where colours have a transition', async () => {
    const style = '<style>#text * { transition: color 0.1s }</style>';
    const content = '<b>Tick <i>it</i></b> <label><u>here</u> too <input type="checkbox"></label>';
    const { panel, text } = await stage(style + paragraph(tag(content), 'color: green'));
    await letGo(panel);
    for (let i = 0; i < 3; i++) {
      await sleep(150);
      panel.measure();
      const colors = piecesOf(text).map((piece) => getComputedStyle(piece.firstChild).color);
      expect(colors).to.eql(Array(4).fill('rgb(0, 128, 0)'));
    }
  });

  it('is the plain text in print, also in a heap', async () => {
    const { panel, text } = await stage(paragraph(tag(MARKUP)));
    await letGo(panel);
    await emulate({ media: 'print' });
    const inPrint = seen(text);
    await emulate();
    expect(inPrint).to.eql([1, 0]);
  });

  it("takes a heading's gradient with it, and leaves none of it behind", async () => {
    const gradient =
      'background: linear-gradient(red, blue); background-clip: text; color: transparent';
    const { panel, text } = await stage(paragraph(tag('Shiny'), gradient));
    const own = getComputedStyle(text.parentNode);
    const { backgroundSize } = own;
    await letGo(panel);
    const copy = getComputedStyle(piecesOf(text)[0].firstChild);
    expect([copy.backgroundImage, copy.backgroundSize]).to.eql([own.backgroundImage, '260px 36px']);
    expect(own.backgroundSize).to.match(/^0px( 0px)?$/);
    dispatchEvent(new Event('beforeprint'));
    expect(own.backgroundSize).to.equal(backgroundSize);
    dispatchEvent(new Event('afterprint'));
    text.remove();
    await until(() => own.backgroundSize === backgroundSize);
  });

  it('is copied and found once, also in a heap', async () => {
    const { panel, text } = await stage(paragraph(tag('Seek a <b>zebra</b> here')));
    await letGo(panel);
    getSelection().selectAllChildren(text.parentNode);
    expect(String(getSelection()).trim()).to.equal('Seek a zebra here');
    getSelection().removeAllRanges();
    expect(window.find('a zebra')).to.equal(true);
    getSelection().removeAllRanges();
    expect([window.find('zebra'), window.find('zebra')]).to.eql([true, false]);
    getSelection().removeAllRanges();
  });

  it('is one heading for a screen reader, also in a heap', async () => {
    const { panel } = await stage(`<h1>${tag('Fall <em>down</em>', 'by="letters"')}</h1>`);
    await letGo(panel);
    const { nodes } = await devtools('Accessibility.getFullAXTree');
    const named = (role) =>
      nodes
        .filter((node) => node.role?.value === role && !node.ignored)
        .map(({ name }) => name.value);
    expect(named('heading')).to.eql(['Fall down']);
    expect(named('StaticText').join('')).to.equal('Fall down');
  });

  it('keeps the pieces around an edit, which spring to their new places', async () => {
    const { panel, text } = await stage(paragraph(tag('one three')));
    const [one, three] = text.items;
    const { x } = three.position;
    panel.advance(1);
    text.firstChild.data = 'one two three';
    expect(labelsOf(text)).to.eql(['one', 'two', 'three']);
    expect(text.items[0] === one && text.items[2] === three).to.equal(true);
    expect(three.position.x).to.be.closeTo(x, 0.1);
    panel.advance(4);
    await panel.updateComplete;
    expect(three.position.x).to.be.above(x + 20);
    expect(seen(text)).to.eql([1, 0]);
    text.textContent = '';
    expect(text.items).to.eql([]);
    expect(panel.items).to.eql([]);
  });

  it('has words that the mouse and the keys take, and links that work where they lie', async () => {
    const { panel, text } = await stage(paragraph(tag('Drag <a href="#x">link</a>')));
    const [word, link] = piecesOf(text);
    const clicks = [];
    panel.addEventListener('click', (event) => {
      event.preventDefault();
      clicks.push(event.target.localName);
    });
    await mouse.click(centre(link));
    await letGo(panel);
    await mouse.click(centre(link));
    expect(clicks).to.eql(['a', 'a']);
    const grabs = record(text, 'spring-grab');
    await mouse.down(centre(word));
    await mouse.moveTo({ x: 400, y: 150 });
    panel.advance(1);
    expectAt(centre(word), 400, 150, 3);
    await mouse.up();
    text.items[0].focus();
    await press(' ');
    expect(grabs).to.have.length(2);
    expect(word.getAttribute('aria-label')).to.equal('Drag');
    await press('Escape');
    text.items[1].focus();
    expect([word, link].map(({ role }) => role)).to.eql([null, 'application']);
  });

  it('rests letters with shape="outline" on their ink', async () => {
    const { panel, text } = await stage(
      paragraph(
        tag('L', 'by="letters" shape="outline" turn="none"'),
        'font: bold 100px sans-serif',
      ),
    );
    text.parentNode.insertAdjacentHTML('beforeend', '<span style="display: inline-block"></span>');
    const baseline = text.nextSibling.getBoundingClientRect().bottom;
    const { y } = text.items[0].position;
    await letGo(panel);
    expect(text.items[0].position.y - y).to.be.closeTo(400 - baseline, 1);
  });

  it('falls at once with homing="false"', async () => {
    const { panel, text } = await stage(paragraph(tag('Down', 'homing="false"')));
    panel.advance(4);
    expect(text.items[0].position.y).to.be.closeTo(400 - 12, 0.5);
  });

  it('stays plain past its limit, and says so', async () => {
    const { root } = await mount('');
    const errors = record(root, 'spring-error');
    root.innerHTML = panelOf(tag('word '.repeat(2001)));
    await until(() => errors.length);
    expect(errors[0].detail.message).to.include('more than 2000 words');
    expect(root.firstChild.items).to.eql([]);
  });

  it('is the plain text once it has left its panel', async () => {
    const { root, panel, text } = await stage(paragraph(tag('Going home')));
    await letGo(panel);
    root.append(text);
    expect(piecesOf(text)).to.eql([]);
    await until(() => !panel.items.length);
  });
});

describe('a long <spring-text>', () => {
  afterEach(resetInput);

  const LONG = `First ${'and so it goes on '.repeat(20)}`;
  async function article() {
    const texts = ['a', 'b', 'c'].map(
      (id) => `<p><spring-text id="${id}">${LONG}</spring-text></p>`,
    );
    const scene = await mount(`<input id="before"><spring-panel>${texts.join('')}</spring-panel>`);
    // Until it has been seen, nothing in it is animated.
    await frames(3);
    return { ...scene, cut: () => [...'abc'].filter((id) => piecesOf(scene[id]).length).join('') };
  }

  for (const [name, pointer] of Object.entries({ mouse, finger: new Finger() })) {
    it(`stays plain until a ${name} presses it, and that press drags the word`, async () => {
      if (pointer !== mouse) needs('touch');
      const { b, cut } = await article();
      expect(cut()).to.equal('');
      const { x, y, height } = charactersOf(b)[2];
      await pointer.down({ x, y: y + height / 2 });
      await pointer.by(80, 0, 4);
      await until(() => piecesOf(b)[0].getBoundingClientRect().x > 70);
      expect([cut(), `${getSelection()}`]).to.eql(['b', '']);
    });
  }

  it('is reached by Tab, and arrow keys go on into the next', async () => {
    const { a, b, before, cut } = await article();
    before.focus();
    await press('Tab');
    expect(a.shadowRoot.activeElement === piecesOf(a)[0]).to.equal(true);
    expect(cut()).to.equal('a');
    piecesOf(a).at(-1).focus();
    await press('ArrowRight');
    expect(b.shadowRoot.activeElement === piecesOf(b)[0]).to.equal(true);
  });

  it('glides when an edit moves it in sight', async () => {
    const { panel, a } = await article();
    const { top } = charactersOf(a)[0];
    panel.timeScale = 0.001;
    panel.insertAdjacentHTML('afterbegin', '<div style="height: 100px"></div>');
    await panel.updateComplete;
    await until(() => piecesOf(a).length);
    expect(charactersOf(a)[0].top).to.be.closeTo(top + 100, 0.5);
    expect(piecesOf(a)[0].getBoundingClientRect().top).to.be.closeTo(top, 3);
  });

  it('is cut when it is read, edited or let loose', async () => {
    const { panel, a, b, cut } = await article();
    expect(a.items).to.have.length(101);
    b.append(' more');
    await until(() => cut() === 'ab');
    panel.loose = true;
    await panel.updateComplete;
    expect(cut()).to.equal('abc');
  });
});
