import { expect, fixture } from '@open-wc/testing';

describe('the modules', () => {
  it('give classes without registering, and upgrade markup in any order of definition', async () => {
    const root = await fixture(`
      <spring-panel paused style="width: 600px">
        <spring-anchor id="a" x="100" y="10"></spring-anchor>
        <clothes-line><spring-item id="b">B</spring-item></clothes-line>
        <spring-link from="a" to="b" kind="rope"></spring-link>
      </spring-panel>`);
    const { SpringItem, SpringLink, SpringPanel } = await import('/dist/elements/index.js');
    expect(customElements.get('spring-panel')).to.equal(undefined);
    customElements.define('spring-link', SpringLink);
    customElements.define('spring-item', SpringItem);
    customElements.define('spring-panel', SpringPanel);
    await root.updateComplete;
    await import('/dist/index.js');
    await root.updateComplete;
    expect(root.links).to.have.length(3);
    expect(root.items[0].position.x).to.equal(300);
  });
});
