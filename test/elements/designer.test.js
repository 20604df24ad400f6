// Where browsers differ under the designer. Its other tests, in test/designer, need Chromium.
import { expect } from '@open-wc/testing';
import { mountDesigner, sceneOf, shortcuts } from '../designer/support.js';
import { mouse, resetInput } from '../support/input.js';
import { centre, until } from '../support/scenes.js';

/** Noise, which only a lossy format makes small, with a corner of the given opacity. */
async function photo(cornerAlpha) {
  const canvas = Object.assign(document.createElement('canvas'), { width: 640, height: 640 });
  let seed = 1;
  const bytes = new Uint8ClampedArray(640 * 640 * 4).map((_, index) =>
    index % 4 < 3 ? 100 + ((seed = (seed * 48271) % 2147483647) % 40) : 255,
  );
  const context = canvas.getContext('2d');
  context.putImageData(new ImageData(bytes, 640), 0, 0);
  if (!cornerAlpha) context.clearRect(0, 0, 99, 99);
  return new Promise((resolve) => canvas.toBlob(resolve));
}

describe('<spring-designer>', () => {
  const { toDataURL } = HTMLCanvasElement.prototype;
  afterEach(() => (HTMLCanvasElement.prototype.toDataURL = toDataURL));
  afterEach(resetInput);

  for (const alpha of [255, 0])
    it(`takes a large picture where WebP comes out as PNG, and keeps an alpha of ${alpha}`, async () => {
      HTMLCanvasElement.prototype.toDataURL = function (type, quality) {
        return toDataURL.call(this, type.replace('webp', 'png'), quality);
      };
      const { designer, $, live, select, errors } = await mountDesigner(
        sceneOf('<spring-item id="a" x="300" y="200">Hi</spring-item>'),
      );
      await select('a');
      const transfer = new DataTransfer();
      transfer.items.add(new File([await photo(alpha)], 'photo.png', { type: 'image/png' }));
      const input = Object.assign($('[data-name=picture] [type=file]'), { files: transfer.files });
      input.dispatchEvent(new Event('change'));
      await until(() => errors.length || live('a').querySelector('img')?.naturalWidth);
      expect([errors, designer.markup.length < 310_000]).to.deep.equal([[], true]);
      const image = live('a').querySelector('img');
      const context = document.createElement('canvas').getContext('2d');
      context.drawImage(image, 0, 0);
      expect(context.getImageData(5, 5, 1, 1).data[3]).to.equal(alpha);
      expect(image.naturalWidth).to.be.at.least(alpha ? 640 : 240);
    });

  it('copies a card by keys, though text was selected before the press on it', async () => {
    const { designer, $, at } = await mountDesigner(
      sceneOf('<spring-item id="a" x="300" y="100">Card</spring-item>'),
    );
    $('.source textarea').focus({ preventScroll: true });
    $('.source textarea').select();
    await mouse.click(at(300, 100));
    await shortcuts('cv');
    await until(() => designer.panel.items.length === 2);
    expect(designer.panel.items.map(({ id }) => id)).to.deep.equal(['a', 'a2']);
  });

  it('selects no text for a drag across its playing stage or its list', async () => {
    const { designer, $, at } = await mountDesigner(
      sceneOf('<p style="font-size: 60px; margin: 0">Some words that stay</p>'),
    );
    designer.panel.paused = false;
    await until(() => !$('.sheet').inert);
    await mouse.drag(at(5, 35), 200, 0);
    expect(getSelection().toString()).to.equal('');
    const name = $('[role=option] span');
    name.scrollIntoView({ block: 'center' });
    await mouse.drag({ x: name.getBoundingClientRect().left + 1, y: centre(name).y }, 60, 0);
    expect(getSelection().toString()).to.equal('');
  });
});
