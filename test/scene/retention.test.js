import { suiteNeeds } from '../support/abilities.js';
import { press } from '../support/input.js';
import { expectCollected } from '../support/retention.js';
import { block, frames, hook, item, mount, panelOf } from '../support/scenes.js';
import { loadAddOns } from '../support/timelines.js';

const stay = (attributes) => item(`id="stay" ${attributes}`);
const gone = (attributes) => item(`id="gone" ${attributes}`);
const GONE_HOOK = hook(300, 20, 'gone');
const slide = (id) => `<div id="${id}" class="slide" style="flex: 0 0 600px">${block()}</div>`;

/** In each, the element with the id `gone` is removed, and all else stays. */
const SCENES = {
  'the last strap that was drawn': `${hook()}${stay('x="300" y="200"')}
    <spring-link id="gone" from="hook" to="stay" look="strap"></spring-link>`,
  'the end of a link': `${GONE_HOOK}${stay('x="300" y="200"')}<spring-link from="gone" to="stay"></spring-link>`,
  'the end of a joint': `${GONE_HOOK}${stay('x="300" y="200"')}<spring-joint from="gone" to="stay"></spring-joint>`,
  'what an item hangs from': GONE_HOOK + stay('to="gone"'),
  'what a line is tied to': `${GONE_HOOK}<clothes-line from="gone">${stay('')}</clothes-line>`,
  'an item of a line': `<clothes-line>${stay('')}${gone('')}</clothes-line>`,
  'a line that catches items': `<clothes-line drop-to="gone">${stay('')}</clothes-line><clothes-line id="gone" y="200"></clothes-line>`,
  'what an anchor follows': `<p id="gone">Text</p><spring-anchor for="gone"></spring-anchor>`,
  'an item with a fault': gone('to="nothing"'),
  'a row with an exit': `<div id="gone">${item('homing exit="fade"')}</div>${stay('homing')}`,
  'the target that an item lies on': GONE_HOOK + stay('snap="#gone" snap-index="0"'),
  'an item that snaps': gone('snap="40"') + stay(''),
  'the slide in view': stay('bounds="cover" snap=".slide" style="display: flex"').replace(
    block(),
    slide('gone') + slide('b') + slide('c'),
  ),
};

/** Gives no element, so that the test holds none. */
async function mountScene(content) {
  await mount(
    panelOf(content, 'id="panel" paused') + '<spring-timeline for="panel"></spring-timeline>',
  );
  await frames();
  byId('panel').advance(0.2);
}

const byId = (id) => document.getElementById(id);

function remove(id) {
  const element = byId(id);
  element.remove();
  return [new WeakRef(element)];
}

describe('a panel that stays frees', () => {
  suiteNeeds('garbage collection');
  before(() => loadAddOns('spring-timeline', 'spring-joint'));

  for (const [what, content] of Object.entries(SCENES))
    for (const hidden of [false, true])
      it(`${what}${hidden ? ', also while it is hidden' : ''}`, async () => {
        await mountScene(content);
        byId('panel').hidden = hidden;
        await frames();
        const references = remove('gone');
        // An exit keeps its item until it is over.
        byId('panel').settle();
        await expectCollected(references);
      });

  it('the target of an item that is hidden', async () => {
    await mountScene(SCENES['the target that an item lies on']);
    byId('stay').hidden = true;
    await frames();
    await expectCollected(remove('gone'));
  });

  it('a list whose last item has moved to another', async () => {
    await mountScene(`<div id="gone">${stay('homing')}</div><div id="other"></div>`);
    byId('other').append(byId('stay'));
    await expectCollected(remove('gone'));
  });

  it('an item that had focus until its panel was hidden', async () => {
    await mountScene(gone('homing') + stay('homing'));
    byId('gone').focus();
    byId('panel').hidden = true;
    await expectCollected(remove('gone'));
  });

  it('an item that was held until it was removed from a hidden panel', async () => {
    await mountScene(gone('x="100" y="100"'));
    document.querySelector('spring-timeline').remove();
    byId('gone').focus();
    await press(' ');
    byId('panel').hidden = true;
    await expectCollected(remove('gone'));
  });

  it('a list in which a row was leaving when the panel was hidden', async () => {
    await mountScene(
      `<div id="gone" style="display: grid">${item('id="row" homing') + item('homing')}</div>`,
    );
    byId('row').leaving = true;
    await byId('row').updateComplete;
    byId('panel').hidden = true;
    await expectCollected(remove('gone'));
  });
});
