import { expect } from '@open-wc/testing';
import { hook, item, mount, panelOf, record, until } from '../support/scenes.js';
import { loadAddOns } from '../support/timelines.js';

async function refusing(content) {
  const { root } = await mount('');
  const errors = record(root, 'spring-error');
  root.innerHTML = panelOf(content);
  const panel = root.firstChild;
  await panel.updateComplete;
  await until(() => errors.length, 60_000);
  return { panel, messages: errors.map(({ detail }) => detail.message) };
}

describe('a panel', function () {
  this.timeout(120_000);

  it('takes 10,000 members, says so once, and lets the next in when there is room', async () => {
    const { panel, messages } = await refusing(
      item('hidden', '').repeat(10_000) + item('', 'A').repeat(3),
    );
    expect(messages).to.eql(['<spring-panel>: takes at most 10000 members.']);
    expect(panel.items).to.eql([]);
    expect(panel.lastChild.checkVisibility({ opacityProperty: true })).to.equal(true);
    panel.firstChild.remove();
    await until(() => panel.items.length === 1);
  });

  it('takes 20,000 springs, and says so once', async () => {
    const ids = Array.from({ length: 150 }, (_, i) => `a${i}`);
    const { panel, messages } = await refusing(
      ids.map((id, i) => hook(4 * i, 0, id)).join('') +
        item(`x="300" y="200" look="none" to="${ids}"`, '').repeat(140),
    );
    expect(messages).to.eql(['<spring-panel>: takes at most 20000 springs.']);
    expect(panel.links).to.have.length(20_000);
  });

  it('leaves out a mesh that would bring it past 30,000 bodies', async () => {
    await loadAddOns('spring-mesh');
    const { panel, messages } = await refusing(
      '<spring-mesh x="300" columns="80" rows="80"></spring-mesh>'.repeat(5) +
        '<spring-mesh kind="blob" x="300" columns="80" rows="80"></spring-mesh>',
    );
    expect(messages).to.have.length(1);
    expect(messages[0]).to.include('at most 30000');
    expect([...panel.children].map(({ nodes }) => nodes.length)).to.eql([
      6400, 6400, 6400, 6400, 0, 28,
    ]);
  });
});
