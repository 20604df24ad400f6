import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import {
  distinctFileNames,
  nameAfter,
  nameIn,
  safeFileName,
  servedName,
} from '/dist/feeds/names.js';

describe('file names', () => {
  const cases = [
    ['https://a.test/pdf/2301.01234v2', null, 'Setup.exe.mp3'],
    ['https://a.test/a.7z', 'attachment; filename=""', 'a.7z'],
    ['https://a.test/1', 'attachment; filename="rÃ©sumÃ© \\"b\\".pdf"', 'résumé _b_.pdf'],
    ['https://a.test/1', "inline; filename*=UTF-8'en'na%C3%AFve.pdf", 'naïve.pdf'],
    ['https://a.test/x/My%20song.mp3?key=1', null, 'My song.mp3'],
    ['https://a.test/100%.pdf', null, '100%.pdf'],
    ['https://a.test/..%2F..%2Fetc%2Fcron.d', null, '_.._etc_cron.d'],
    ['https://a.test/CON.txt', null, '_CON.txt'],
    ['https://a.test/photo%E2%80%AEgpj.exe', null, 'photogpj.exe'],
    ['https://a.test/get.php?id=1', null, 'Setup.exe.mp3'],
    ['https://a.test/1', 'attachment; filename="a;b.pdf"', 'a;b.pdf'],
    [
      'https://a.test/1',
      "attachment; filename=x.pdf; filename*=UTF-8''%C3%A9t%C3%A9.pdf",
      'été.pdf',
    ],
  ];
  for (const [url, disposition, name] of cases) {
    it(`${disposition ?? url} is saved as ${name}`, () => {
      expect(
        safeFileName(
          servedName(disposition ?? '') ?? nameIn(url) ?? nameAfter('Setup.exe', 'audio/mpeg'),
        ),
      ).to.equal(name);
    });
  }

  it('are numbered when they repeat in any letter case', () => {
    expect(
      ['a.tar.gz', 'A.tar.gz', 'a (2).tar.gz', 'b', 'b'].map(distinctFileNames()),
    ).to.deep.equal(['a.tar.gz', 'A (2).tar.gz', 'a (2) (2).tar.gz', 'b', 'b (2)']);
  });

  it('are one short, visible file, whatever they were', () => {
    const nasty = fc.string({
      unit: fc.constantFrom(...'./\\: a\0\n😀'),
      maxLength: 300,
      size: 'max',
    });
    fc.assert(
      fc.property(fc.oneof(nasty, fc.string({ unit: 'binary' })), (text) => {
        const name = safeFileName(text);
        expect(name)
          .to.match(/^[^.\s]/)
          .and.not.match(/[/\\:\p{Cc}]|[. ]$/u);
        expect(new TextEncoder().encode(name).length).to.be.at.most(245);
      }),
      { seed: 3, numRuns: 500 },
    );
  });
});
