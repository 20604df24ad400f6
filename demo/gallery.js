// Runs each scene's file, and shows that same text beside it.

const TOKENS = /(<\/?[\w-]+|\/?>(?<!=>))|("[^"\n]*"|'[^'\n]*')/g;

function create(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

function highlight(source) {
  // Splitting on two groups gives plain text, a tag and a string in turn.
  return source.split(TOKENS).map((text = '', index) => {
    const className = ['', 'tag', 'string'][index % 3];
    return className && text ? create('span', { className }, text) : text;
  });
}

function listing(source, title) {
  const copy = create('button', { className: 'copy', ariaLive: 'polite' }, 'Copy');
  copy.onclick = async () => {
    await navigator.clipboard.writeText(source);
    copy.textContent = 'Copied';
  };
  copy.onblur = () => (copy.textContent = 'Copy');
  const properties = { tabIndex: 0, role: 'group', ariaLabel: `Markup: ${title}` };
  return create(
    'div',
    { className: 'listing' },
    create('pre', properties, ...highlight(source)),
    copy,
  );
}

async function show(section) {
  const stage = create('div', { className: 'stage' });
  const pair = create('div', { className: 'pair' }, stage);
  section.append(pair);
  const source = await (await fetch(`scenes/${section.dataset.scene}.html`)).text();
  stage.append(document.createRange().createContextualFragment(source));
  pair.append(listing(source, section.querySelector('h2').textContent));
}

function link(section) {
  section.id = `demo-${section.dataset.scene}`;
  const { textContent } = section.querySelector('h2');
  return create('li', {}, create('a', { href: `#${section.id}` }, textContent));
}

const sections = [...document.querySelectorAll('[data-scene]')];
const contents = create('ul', { className: 'contents' }, ...sections.map(link));
document.querySelector('header').append(create('nav', { ariaLabel: 'Demos' }, contents));
await Promise.all(sections.map(show));
// The browser looked for it before the scenes had their ids and their heights.
sections.find(({ id }) => location.hash === `#${id}`)?.scrollIntoView();
