// What a visitor does in each scene of the gallery, after its opening has played.

const nth = (index) => `spring-item:nth-of-type(${index})`;
const values = (player, selector) => player.$$(selector).map(({ value }) => [...value]);
const texts = (elements) => [...elements].map((element) => element.textContent.trim());

/** A mesh's centre, the side of a square of its area, its tears, and two of its nodes. */
function shapeOf({ position, area, tears, nodes }) {
  const some = [nodes[nodes.length >> 1], nodes.at(-1)];
  return [position.x, position.y, Math.sqrt(area), tears, ...some.flatMap(({ x, y }) => [x, y])];
}

/** The centre of the particles that a panel has drawn. */
function centreOfInk(panel) {
  const canvas = panel.shadowRoot.querySelector('[part~=particles]');
  const { data, width } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  let [x, y, total] = [0, 0, 0];
  for (let pixel = 0; pixel < data.length / 4; pixel++) {
    const alpha = data[4 * pixel + 3];
    x += alpha * (pixel % width);
    y += alpha * Math.floor(pixel / width);
    total += alpha;
  }
  // In tens of px, since machines differ in how they smooth the edge of a dot.
  return [x / total / 10, y / total / 10];
}

export const SCRIPTS = {
  async photos(player) {
    await player.run(120);
    player.step('pull one and let go');
    await player.throw(nth(2), 20, 40);
    await player.run(60);
    player.step('hang another');
    await player.click('#add-photo');
    await player.run(120);
    player.step('move the first along the line');
    await player.drag(nth(1), 320, 10);
    await player.run(120);
    player.step('move one by keys');
    await player.focus(nth(1));
    await player.press(' ', 'ArrowRight', ' ');
    await player.run(60);
    player.step('take one down');
    await player.click('#remove-photo');
    await player.run(240);
    player.note(texts(player.$('clothes-line').items));
  },

  // A heap amplifies rounding, so only the first landings are held.
  async tags(player) {
    player.watch('spring-item:nth-of-type(-n + 6)');
    await player.run(66);
    player.step('lift one out');
    await player.throw(nth(1), 40, -120);
    await player.run(4);
  },

  async feed(player) {
    player.watch('spring-item:nth-of-type(-n + 5)');
    await player.run(120);
    player.step('pick a card and drop it on the other line');
    await player.drag(nth(2), 30, 270);
    await player.run(120);
    player.note(values(player, 'clothes-line'));
    player.step('pick a card, and cancel');
    await player.hold(nth(1), 30, 200);
    await player.press('Escape');
    await player.up();
    await player.run(120);
    player.step('pick by keys');
    await player.focus(nth(3));
    await player.press(' ', 'ArrowDown', ' ');
    await player.run(120);
    player.step('pull the track');
    await player.throw({ x: 500, y: 16 }, -80, 0);
    await player.run(120);
    player.note(values(player, 'clothes-line'));
  },

  async basket(player) {
    await player.run(120);
    player.step('pick a postcard');
    await player.drag(nth(2), 20, 180);
    await player.run(120);
    player.note(values(player, 'clothes-line'), player.$('spring-basket').count);
  },

  async form(player) {
    await player.run(120);
    player.step('throw it by its heading');
    await player.throw('h3', 90, 50);
    await player.run(60);
    player.step('submit');
    await player.click('button');
    await player.run(240);
    player.step('a drag in the field moves nothing');
    await player.throw('input', 40, 0);
    await player.run(4);
  },

  async badge(player) {
    await player.run(120);
    player.step('lift it until the ropes are slack');
    await player.drag('.badge', 120, -130);
    await player.run(120);
    player.step('scroll the page');
    for (const top of [10, 30, 60]) await player.scrollTo(top);
    await player.run(60);
  },

  async cord(player) {
    const scheme = () => player.note(player.$('html').style.colorScheme);
    await player.run(120);
    player.step('pull');
    await player.drag('#knob', 10, 70);
    await player.run(120);
    scheme();
    player.step('pull, and cancel');
    await player.hold('#knob', -30, 70);
    await player.press('Escape');
    await player.up();
    await player.run(120);
    scheme();
    player.step('click');
    await player.click('#knob');
    await player.run(60);
    scheme();
  },

  async throw(player) {
    await player.run(4);
    player.step('throw one at another');
    await player.throw(player.at(nth(1), 10, 8), 80, -16);
    await player.run(30);
    player.step('catch one in flight');
    await player.down(nth(2));
    await player.run(12);
    await player.up();
    await player.run(240);
    player.step('carry one by keys, and cancel');
    await player.focus(nth(1));
    await player.press(' ', 'ArrowLeft', 'ArrowDown');
    await player.run(30);
    await player.press('Escape');
    await player.run(60);
  },

  async deck(player) {
    player.watch('spring-item:nth-of-type(n + 3)');
    await player.run(4);
    player.step('a short pull');
    await player.drag(nth(4), 60, 10);
    await player.run(60);
    player.step('flick');
    await player.throw(nth(4), 80, -20);
    await player.run(60);
    player.step('undo');
    await player.click('[value=undo]');
    await player.run(120);
  },

  async toasts(player) {
    await player.run(4);
    player.step('flick the middle one');
    await player.throw(nth(2), 60, 0);
    await player.run(120);
    player.step('show another');
    await player.click('#notify');
    await player.run(120);
  },

  async sheet(player) {
    player.step('open');
    await player.click('#open-stations');
    await player.run(60);
    player.step('throw it up');
    await player.throw('header', 0, -80);
    await player.run(60);
    player.step('throw it down');
    await player.throw('header', 0, 200);
    await player.run(60);
    player.note(player.$('dialog').open);
  },

  async pip(player) {
    await player.run(4);
    player.step('throw it across');
    await player.throw(nth(1), -90, -50);
    await player.run(60);
    player.step('click through the panel');
    await player.click('input');
    player.note(player.$('input').checked);
  },

  async pager(player) {
    player.watch('section');
    await player.run(4);
    player.step('a hard flick');
    await player.throw({ x: 600, y: 150 }, -240, 0);
    await player.run(60);
    player.step('the last dot');
    await player.click('[aria-label="Slide 4"]');
    await player.run(60);
  },

  async carousel(player) {
    const middle = { x: 400, y: 150 };
    await player.run(4);
    player.step('pull past the start');
    await player.drag(middle, 200, 0);
    await player.run(120);
    player.step('flick');
    await player.throw(middle, -120, 0);
    await player.run(120);
    player.step('swipe back with a finger');
    await player.touch(middle);
    await player.move(120, 0);
    await player.up();
    await player.run(120);
    player.step('keys');
    await player.focus('.slides');
    await player.press('ArrowRight');
    await player.run(30);
    await player.press('End');
    await player.run(120);
    player.step('flick past the end');
    await player.throw(middle, -160, 0);
    await player.run(120);
  },

  async desk(player) {
    await player.run(4);
    player.step('toss a paper at a tray');
    await player.throw(player.at(nth(2), 12, 10), 16, -44);
    await player.run(120);
    player.step('send one by keys');
    await player.focus(nth(1));
    await player.press(' ', 'ArrowUp', ' ');
    await player.run(120);
    player.step('toss an icon at the edge');
    await player.throw(nth(6), 120, 0);
    await player.run(60);
    player.note(player.$('dialog').open);
  },

  async shop(player) {
    await player.run(120);
    player.step('carry one to the cart');
    await player.down(nth(2));
    await player.moveTo('#cart');
    await player.run(12);
    await player.up();
    await player.run(120);
    player.note(player.$('#cart').value);
  },

  async mail(player) {
    player.watch('li');
    await player.run(4);
    player.step('carry the selected ones to a folder');
    await player.down('li:nth-child(3)');
    await player.moveTo('nav p');
    await player.run(30);
    await player.up();
    await player.run(120);
    player.note(texts(player.$$('li')));
  },

  async builder(player) {
    player.watch('li');
    await player.run(4);
    player.step('copy one into the form');
    await player.drag('li:nth-child(2)', 240, 0);
    await player.run(120);
    player.note(texts(player.$$('li')));
  },

  async outline(player) {
    player.watch('p');
    await player.run(4);
    player.step('indent the last into the closed branch');
    await player.drag('#outline > ul > li:last-child', 30, 0);
    await player.run(120);
    player.note(texts(player.$$('p')));
  },

  async board(player) {
    const card = (list, index) => `section:nth-child(${list}) li:nth-child(${index})`;
    const order = () =>
      player.note(
        player
          .$$('ul')
          .map((list) => list.children.length)
          .join(' '),
      );
    player.watch(':is(li:nth-child(-n + 3), section)');
    await player.run(4);
    player.step('to another column by mouse');
    await player.drag(card(1, 2), 250, 0);
    await player.run(120);
    order();
    player.step('to the empty column by keys');
    await player.focus(card(2, 1));
    await player.press(' ', 'ArrowRight');
    await player.run(12);
    await player.press(' ');
    await player.run(120);
    order();
    player.step('a column by its heading');
    await player.drag('h3', 260, 0);
    await player.run(120);
    order();
  },

  async table(player) {
    player.watch('tbody tr');
    await player.run(4);
    player.step('sort by mouse');
    await player.drag('[data-spring-handle]', 30, 100);
    await player.run(120);
    player.note(texts(player.$$('tbody th')));
  },

  async accordion(player) {
    player.watch('details, #questions > p');
    await player.run(4);
    for (const index of [1, 3]) {
      player.step(`open question ${index}`);
      await player.click(`details:nth-of-type(${index}) summary`);
      await player.run(60);
    }
  },

  async todo(player) {
    player.watch('li, #restore');
    await player.run(4);
    player.step('finish one');
    await player.click('li:nth-child(2) button');
    await player.run(60);
    player.step('bring it back');
    await player.click('#restore');
    await player.run(60);
  },

  async tabs(player) {
    player.watch(':checked + i');
    await player.run(4);
    for (const index of [4, 2]) {
      player.step(`choose tab ${index}`);
      await player.click(`label:nth-of-type(${index})`);
      await player.run(50);
    }
  },

  async cards(player) {
    player.watch('button.place, dialog[open]');
    await player.run(4);
    player.step('open one');
    await player.click('button.place:nth-of-type(2)');
    await player.run(70);
    player.step('close it');
    await player.click('form button');
    await player.run(70);
  },

  async 'bottom-sheet'(player) {
    const part = (name) => `#menu >> [part=${name}]`;
    player.watch(part('sheet'));
    player.step('open it');
    await player.click('#open-menu');
    await player.run(60);
    player.step('pull it up');
    await player.drag(part('handle'), 0, -200);
    await player.run(60);
    player.step('close it');
    await player.press('Escape');
    await player.run(60);
    player.note(player.$('#menu').open);
  },

  async rooms(player) {
    player.$('#rooms').autoplay = 0;
    player.watch('section');
    await player.run(4);
    player.step('flick back over the seam');
    await player.throw('section', 120, 0);
    await player.run(60);
    player.step('go on');
    await player.click('#rooms >> [part=next]');
    await player.run(60);
  },

  async reveal(player) {
    player.watch('li p');
    await player.run(4);
    player.step('swipe a row');
    await player.throw('li:nth-child(2) p', -60, 0);
    await player.run(60);
    player.step('delete it');
    await player.click('li:nth-child(2) button');
    await player.run(60);
  },

  async grid(player) {
    const order = () => player.note(texts(player.$('#paints').children));
    await player.run(4);
    player.step('sort by mouse');
    await player.drag(nth(1), 350, 110);
    await player.run(60);
    order();
    player.step('sort by mouse, and cancel');
    await player.hold(nth(4), -340, 0);
    await player.press('Escape');
    await player.up();
    await player.run(60);
    player.step('sort by keys');
    await player.focus(nth(2));
    await player.press(' ', 'ArrowRight', 'ArrowDown');
    await player.run(12);
    await player.press(' ');
    await player.run(60);
    order();
    player.step('filter');
    await player.click('[value=cool]');
    await player.run(120);
    await player.click('[value=""]');
    await player.run(60);
  },

  async contacts(player) {
    await player.run(4);
    player.step('open one');
    await player.click(`${nth(2)} summary`);
    await player.run(60);
    player.step('put the favourites in front');
    await player.click('[value=star]');
    await player.run(120);
    player.step('shake');
    await player.click('#views button');
    await player.run(60);
  },

  async prints(player) {
    await player.run(30);
    player.step('fan');
    await player.click('[value=fan]');
    await player.run(60);
    player.step('throw one');
    await player.throw(nth(6), -60, 60);
    await player.run(60);
    player.step('grid');
    await player.click('[value=grid]');
    await player.run(120);
  },

  // Outlines are traced from the machine's own fonts, so the heap is left to the tests of outlines.
  async landing(player) {
    player.watch('.chips > li, .logos > *');
    await player.run(4);
    player.step('throw a logo');
    await player.throw('.logos > svg', -40, 30);
    await player.run(120);
  },

  // The words are called back before their heap has had time to amplify rounding.
  async words(player) {
    player.watch('spring-text >> [part=piece]:nth-child(4n)');
    await player.run(4);
    player.step('throw a word');
    await player.throw('spring-text >> [part=piece]:nth-child(4)', 30, 90);
    await player.run(120);
    player.step('let go');
    await player.click('#collapse');
    await player.run(42);
    player.step('call back');
    await player.click('#collapse');
    await player.run(120);
  },

  async doll(player) {
    player.watch('#head, #chest, #hand-l, #hand-r, #shin-l, #shin-r');
    await player.run(120);
    player.step('pull it off its elastic');
    await player.hold('#chest', 250, 90);
    await player.up();
    await player.run(30);
    player.step('start again');
    await player.click('button');
    await player.run(30);
  },

  async curtain(player) {
    player.watch('spring-item', () => player.$$('spring-mesh').map(shapeOf));
    await player.run(60);
    player.step('pull the cloth');
    await player.drag('#drape-r', 80, -20);
    await player.run(30);
    player.step('hang a tassel on its hook');
    await player.drag('#tassel-l', -190, -110);
    await player.run(60);
  },

  async soft(player) {
    player.watch('spring-item', () => player.$$('spring-mesh').map(shapeOf));
    // The sweet is balanced on the jelly, and tips by rounding, which the order of loading changes.
    player.$('spring-panel').reset();
    await player.run(60);
    player.step('pull the jelly');
    await player.drag(player.at('#jelly', 0, 20), -60, -40);
    await player.run(12);
    player.step('start again, and tear the poster');
    await player.click('button');
    await player.hold('#poster', 0, 260);
    await player.up();
    await player.run(4);
  },

  async flip(player) {
    player.watch('spring-flip');
    await player.run(4);
    player.step('flick the flap');
    await player.throw('.pocket spring-flip', 0, -60);
    await player.run(120);
    player.step('hold it half open, and cancel');
    await player.hold(player.at('.degrees', 30), -90, 0);
    await player.press('Escape');
    await player.up();
    await player.run(60);
    player.step('flick it over');
    await player.throw(player.at('.degrees', 30), -140, 0);
    await player.run(120);
    player.step('turn it back by its button');
    await player.click('.week button');
    await player.run(120);
  },

  async menu(player) {
    const entries = '#cafe >> [part~=entry]';
    const entry = (text) => player.$$(entries).find((each) => each.textContent.trim() === text);
    player.watch(entries);
    player.step('open');
    await player.click('#cafe >> [part~=button]');
    await player.run(60);
    player.step('choose by mouse');
    await player.click(entry('Tea'));
    await player.run(60);
    await player.click(entry('Mint'));
    await player.run(120);
    player.step('open by keys, and leave');
    await player.focus('#cafe');
    await player.press('Enter', 'ArrowDown', 'ArrowDown', 'Enter');
    await player.run(30);
    await player.press('Escape', 'Escape');
    await player.run(120);
    player.note(player.$('#order').value);
  },

  async emitter(player) {
    const night = player.$('#night');
    player.watch('spring-item', () => [[player.$('#fountain').alive, ...centreOfInk(night)]]);
    await player.run(60);
    player.step('widen the spread');
    await player.focus('[name=spread]');
    await player.press('End');
    await player.run(60);
    player.step('pause');
    await player.click('#hold');
    await player.run(12);
  },

  async confetti(player) {
    const emitter = player.$('spring-emitter');
    player.watch('spring-item', () => [
      [emitter.alive],
      ...player
        .$$('.confetto')
        .filter((piece) => piece.checkVisibility({ visibilityProperty: true }))
        .slice(0, 6)
        .map((piece) => Object.values(player.at(piece))),
    ]);
    player.step('celebrate');
    await player.click('button');
    await player.run(240);
  },

  async force(player) {
    player.watch('.hub, spring-item:nth-of-type(10n)');
    await player.run(120);
    player.step('drag a hub');
    await player.drag('#css', 90, 70);
    await player.run(60);
  },

  async timeline(player) {
    const timeline = player.$('spring-timeline');
    player.watch('spring-item', () => [[timeline.time * 60, timeline.end * 60]]);
    await player.run(60);
    player.step('throw');
    await player.throw('#ball', -80, 30);
    await player.run(60);
    player.step('go back to the start, and watch the throw again');
    await player.focus('spring-timeline >> [part~=slider]');
    await player.press('Home');
    await player.run(4);
    timeline.play();
    await player.run(120);
    const rows = player.$('spring-plot').toCSV().trim().split(/\r?\n/);
    player.note(rows.length, rows[90].split(',').slice(0, 3).map(Number));
  },
};
