import { expect } from '@open-wc/testing';
import { absolute, atom, feedScene, rss, serve } from '../support/feeds.js';

const entriesOf = async (body, options) =>
  (await feedScene(await serve('feed.xml', body, options))).feed.entries;
const column = async (name, body, options) =>
  (await entriesOf(body, options)).map((entry) => entry[name]);

describe('entries', () => {
  const expected = [
    {
      id: 'one',
      title: 'Fish & chips',
      link: 'https://a.test/1',
      image: 'https://a.test/1.jpg',
      enclosure: 'https://a.test/1.mp3',
      date: '2026-03-01T10:00:00.000Z',
    },
  ];
  const item =
    '<guid isPermaLink="false">one</guid><title>Fish &amp; chips</title><link>https://a.test/1</link><pubDate>Sun, 01 Mar 2026 11:00:00 +0100</pubDate>' +
    '<enclosure url="https://a.test/1.mp3" type="audio/mpeg"/><media:thumbnail url="https://a.test/1.jpg"/>';
  const forms = {
    'RSS 2.0': rss(item),
    'RSS 0.91': rss(item).replace('2.0', '0.91'),
    'RSS with no version': rss(item).replace(' version="2.0"', ''),
    'RSS 1.0': `<rdf:RDF><channel/><item rdf:about="one"><title>Fish &#38; chips</title><link>https://a.test/1</link><dc:date>2026-03-01T10:00:00Z</dc:date><enc:enclosure rdf:resource="https://a.test/1.mp3"/><description>&lt;img src="https://a.test/1.jpg"></description></item></rdf:RDF>`,
    'Atom with links in any order': atom(
      '<id>one</id><title type="html">Fish &amp;amp; &lt;b>chips&lt;/b></title><link rel="replies" href="https://a.test/c"/><link rel="enclosure" href="https://a.test/1.mp3"/><link/>' +
        '<link type="application/pdf" href="https://a.test/p"/><link href="https://a.test/1"/><published>soon</published><updated>2026-03-01T10:00:00Z</updated>' +
        '<content type="xhtml"><div><img src="https://a.test/t.gif" width="1" height="1"/><p><img src="https://a.test/1.jpg"/></p></div></content>',
    ),
    'an unclosed enclosure': rss(item.replace('mpeg"/>', 'mpeg">')),
    'a comment about HTML first': `<!-- see the <html> version -->${rss(item)}`,
    'a bare ampersand': rss(item.replace('&amp;', '&')),
    'CDATA and loose white space': rss(
      item
        .replace('Fish &amp; chips', '\r\n <![CDATA[Fish &\n chips]]> ')
        .replace('<link>', '<link>\n '),
    ),
    'unescaped HTML': rss(`<description>One<br>two</p> <b>three</description>${item}`),
    'a BOM, a warning before it and a comment after': `\ufeff\n<br /><b>Warning</b>: late<?xml version="1.0"?>${rss(item)}<!-- cached -->`,
  };
  for (const [name, body] of Object.entries(forms)) {
    it(`are the same from ${name}`, async () =>
      expect(await entriesOf(body)).to.deep.equal(expected));
  }

  it('follow the declared encoding, or the header, and warn where there is neither', async () => {
    const latin1 = (text) => Uint8Array.from(text, (letter) => letter.charCodeAt(0));
    const body = rss('<title>Grüße</title>');
    expect(
      await column('title', latin1(`<?xml version="1.0" encoding="ISO-8859-1"?>${body}`)),
    ).to.deep.equal(['Grüße']);
    expect(
      await column('title', latin1(body), {
        headers: { 'content-type': 'text/plain; charset=iso-8859-1' },
      }),
    ).to.deep.equal(['Grüße']);
    const { events, feed } = await feedScene(await serve('feed.xml', latin1(body)));
    expect(events[0].detail.message).to.match(/encoding.*Latin-1/);
    expect(feed.entries).to.have.length(1);
  });

  it('have plain titles, or the start of their text', async () => {
    const titles = [
      'Vec&lt;T&gt; and a &lt; b',
      'Caf&eacute;&nbsp;open',
      '&lt;i>It&amp;#39;s&lt;/i>&lt;script>x&lt;/script>',
    ].map((title) => `<title>${title}</title>`);
    expect(
      await column(
        'title',
        rss(...titles, `<description>&lt;p>${'word '.repeat(30)}&lt;/p></description>`, ''),
      ),
    ).to.deep.equal(['Vec<T> and a < b', 'Café open', "It's", `${'word '.repeat(16).trim()}…`, '']);
    expect(
      await column(
        'title',
        atom(
          '<title>a &lt;b>c&lt;/b></title>',
          '<title type="xhtml"><div>a <b>c</b> d</div></title>',
        ),
      ),
    ).to.deep.equal(['a <b>c</b>', 'a c d']);
  });

  it('keep angle brackets that are not HTML, and read Windows quotes', async () => {
    const titles = [
      'The &lt;img&gt; element',
      '<![CDATA[Vec<T> &#8211; a tour]]>',
      'a < b',
      'It&#146;s',
    ];
    expect(
      await column(
        'title',
        rss(...titles.map((title) => `<title>${title}</title><link>/a</link>`)),
      ),
    ).to.deep.equal(['The <img> element', 'Vec<T> – a tour', 'a < b', 'It’s']);
  });

  it('take the file, not the picture, from two enclosures', async () => {
    const [entry] = await entriesOf(
      rss('<enclosure url="/a.jpg"></enclosure><enclosure url="/a.mp3"/>'),
    );
    expect([entry.image, entry.enclosure]).to.deep.equal([absolute('/a.jpg'), absolute('/a.mp3')]);
  });

  it('read named zones, and do not guess at the order of day and month', async () => {
    const dates = [
      'Mon, 02 Jan 2023 10:00:00 CEST',
      'January 2, 2023 08:00 GMT',
      '02.01.2023',
      '02/01/2023',
    ];
    expect(
      await column('date', rss(...dates.map((date) => `<pubDate>${date}</pubDate>`))),
    ).to.deep.equal(['2023-01-02T08:00:00.000Z', '2023-01-02T08:00:00.000Z', null, null]);
  });

  it('lose only their date to a bad one', async () => {
    expect(
      await column(
        'date',
        rss(
          '<pubDate>last 1</pubDate>',
          '<pubDate>2026-13-45</pubDate>',
          '<pubDate>2026-01-02</pubDate>',
        ),
      ),
    ).to.deep.equal([null, null, '2026-01-02T00:00:00.000Z']);
  });

  it('have distinct ids, whatever the feed has', async () => {
    expect(
      await column(
        'id',
        rss(
          '<guid>a</guid>',
          '<guid>a</guid>',
          '<guid>a#2</guid>',
          '',
          '',
          '<link>https://a.test/?x=1&y=2</link>',
        ),
      ),
    ).to.deep.equal(['a', 'a#2', 'a#2#2', 'entry', 'entry#2', 'https://a.test/?x=1&y=2']);
  });

  it('have absolute addresses, by xml:base or where the feed really came from, and only http(s) ones', async () => {
    const body = atom(
      '<link href="a"/>',
      '<link xml:base="https://b.test/x/" href="../b"/>',
      '<link href="javascript:alert(1)"/>',
      '<link href="data:text/html,x"/>',
      '<link href=""/>',
    );
    const location = await serve('moved/feed.xml', body);
    expect(await column('link', '', { status: 302, headers: { location } })).to.deep.equal([
      absolute('/mock/moved/a'),
      'https://b.test/b',
      null,
      null,
      null,
    ]);
  });
});
