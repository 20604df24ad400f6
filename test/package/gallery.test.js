import { expect } from '@open-wc/testing';
import { mount, record, until } from '../support/scenes.js';

describe('the gallery', () => {
  for (const width of [360, 1200]) {
    it(`shows each scene beside its markup at ${width} px, and all come to rest in sight`, async () => {
      const { frame } = await mount(
        `<iframe id="frame" src="/demo/index.html" width="${width}" height="500"></iframe>`,
      );
      await until(() => frame.contentDocument.querySelector('[data-scene]'));
      const page = frame.contentDocument;
      const faults = record(frame.contentWindow, 'spring-error', 'error');
      const sections = [...page.querySelectorAll('[data-scene]')];
      await until(() => sections.every((section) => section.querySelector('pre')));
      await until(() => page.querySelector('spring-feed spring-item'));

      for (const section of sections) {
        expect(section.querySelector('pre').textContent).to.contain('<spring-');
        await until(() => !section.querySelector(':not(:defined)'));
        const panel = section.querySelector('spring-panel');
        if (!panel) continue;
        await panel.updateComplete;
        // A stream never rests, but its scene must once it is turned off.
        for (const emitter of panel.querySelectorAll('spring-emitter')) {
          if (!emitter.count) continue;
          panel.advance(1);
          expect(emitter.alive, section.dataset.scene).to.be.above(0);
          emitter.count = 0;
        }
        panel.advance(8);
        expect(panel.atRest, section.dataset.scene).to.equal(true);
        for (const { position } of panel.items)
          expect(position.y).to.be.within(0, panel.clientHeight);
      }
      expect([faults, page.documentElement.scrollWidth <= width]).to.deep.equal([[], true]);
    });
  }
});
