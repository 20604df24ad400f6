// Random things that can be done to a page of panels. Which attributes there are comes from the manifest.
import { block } from './scenes.js';

const { modules } = await (await fetch('/custom-elements.json')).json();
const byTag = (of) =>
  Object.fromEntries(
    modules.flatMap(({ declarations = [] }) =>
      declarations.map((each) => [each.tagName, of(each)]),
    ),
  );
const ATTRIBUTES = byTag(({ attributes }) => attributes);
/** The properties that are not attributes. */
export const READINGS = byTag(({ members = [] }) =>
  members.filter((each) => each.kind === 'field' && !each.attribute).map(({ name }) => name),
);

const IDS = ['a', 'b', 'c', 'd', 'e', 'f', 'g', 'h'];
const BAD = [
  '',
  'banana',
  '-1',
  'NaN',
  '1e999',
  'Infinity',
  '1e-320',
  '0',
  '1 2 3',
  '#',
  '((',
  '<b>',
];
const LENGTHS = ['0', '30', '120', '250', '50%', '3rem', 'calc(100% - 40px)', '-400', '1e6'];
const NUMBERS = ['0.01', '0.3', '1', '2', '5', '40', '900'];
/** By an attribute's name, or else by its syntax. */
const GOOD = {
  to: [...IDS, 'a b', 'c d e'],
  'drop-to': IDS,
  id: IDS,
  length: LENGTHS,
  size: LENGTHS,
  limit: LENGTHS,
  flag: ['', 'false'],
  pivot: ['top', 'left bottom', '10% 90%'],
  vector: ['0', '300 -200', '0 5000'],
  point: ['100 100', '50% top'],
  freedom: ['free', 'locked', '-30 30'],
  formula: ['-x', '1 / (y - y)', 'a.x - x', '1e9 * vx', 'sin(t) * pointer.x'],
  selector: ['spring-item', '#a'],
  snap: ['50', 'spring-anchor'],
  pins: ['corners', 'none', '3 4'],
  nodeCount: ['2', '5', '9'],
  stops: ['0 90', '-45 0 180'],
  series: ['a.x b.vy', 'energy', 'c.tension'],
  'time-scale': ['0', '0.5', '3'],
  // Anything else would be an address to fetch.
  src: ['/demo/postcards.xml', '/demo/photos/balloon.svg'],
};
const LEFT_ALONE = ['proxy'];
const CALLS = [
  ['spring-item', 'moveTo', 500, -40],
  ['spring-item', 'snapTo', 0],
  ['spring-link, spring-mesh', 'mend'],
  ['spring-emitter', 'burst', 10],
  ['spring-flip', 'flip'],
  ['spring-flip', 'advance', 0.1],
  ['spring-menu', 'hide'],
  ['spring-panel', 'measure'],
  ['spring-plot', 'toCSV'],
  ['spring-timeline', 'play'],
  ['spring-timeline', 'step', -3],
];

const item = (attributes) => `<spring-item ${attributes}>${block(40, 30)}</spring-item>`;
const MEMBERS = [
  (id) => `<spring-anchor x="40%" y="20" id="${id()}"></spring-anchor>`,
  (id) => item(`id="${id()}" x="200" y="100"`),
  (id) => item(`id="${id()}" to="${id()}"`),
  (id) => item(`id="${id()}" homing`),
  (id) => `<spring-link from="${id()}" to="${id()}"></spring-link>`,
  (id) => `<clothes-line id="${id()}" y="60">${item('')}${item('')}</clothes-line>`,
  (id) => `<spring-joint from="${id()}" to="${id()}"></spring-joint>`,
  (id) => `<spring-mesh id="${id()}" x="300" y="120" columns="5" rows="4"></spring-mesh>`,
  () => '<spring-force kind="repel"></spring-force>',
  () => '<spring-emitter count="20"></spring-emitter>',
  () =>
    '<spring-menu x="50%" y="50%"><button>Go</button><ul><li><button>One</button></li><li>Two<ul><li><button>Three</button></li></ul></li></ul></spring-menu>',
  () => `<spring-flip>${block()}<div slot="back">Back</div></spring-flip>`,
  () =>
    '<clothes-line y="90"><spring-feed src="/demo/postcards.xml" limit="2"></spring-feed></clothes-line>',
  (id) => `<spring-basket for="${id()}"></spring-basket>`,
];
const MOST_ELEMENTS = 60;

export const TAGS = Object.keys(ATTRIBUTES).filter((tag) => !/^undefined|designer/.test(tag));

/** Gives a function that does one random thing within `root`, and says what that was. */
export function chaos(root, seed, onCreate) {
  const random = () => (seed = (seed * 16807) % 2147483647) / 2147483647;
  const pick = (list) => list[Math.floor(random() * list.length)];
  const any = (selector) => pick([...root.querySelectorAll(selector)]);
  const panel = () => any('spring-panel');
  const member = () => any(`spring-panel :is(${TAGS})`);
  const parent = () => any(random() < 0.8 ? 'spring-panel' : 'spring-panel, clothes-line');
  let pointer = { clientX: 0, clientY: 0 };
  const point = (target, type, buttons) =>
    target?.dispatchEvent(
      new PointerEvent(type, {
        ...pointer,
        buttons,
        pointerType: 'mouse',
        bubbles: true,
        composed: true,
      }),
    );

  const set = () => {
    const element = any(`${TAGS}`);
    const { name, fieldName, syntax, keywords } = pick(ATTRIBUTES[element.localName]);
    if (LEFT_ALONE.includes(name)) return;
    const good = keywords ?? GOOD[name] ?? GOOD[syntax] ?? NUMBERS;
    const value = pick(random() < 0.25 && name !== 'src' ? BAD : good);
    const way = random();
    if (way < 0.2) element.removeAttribute(name);
    else if (way < 0.4) element[fieldName] = value;
    else element.setAttribute(name, value);
    return `${element.localName} ${name}="${value}"`;
  };
  const add = () => {
    if (root.querySelectorAll(`${TAGS}`).length > MOST_ELEMENTS) return member().remove();
    const to = parent();
    to.insertAdjacentHTML(
      'beforeend',
      pick(MEMBERS)(() => pick(IDS)),
    );
    onCreate(to.lastChild);
    return to.lastChild.localName;
  };
  const advance = () => panel().advance(random() * 0.2);
  const ACTS = {
    set,
    add,
    advance,
    setMore: set,
    setYetMore: set,
    addMore: add,
    advanceMore: advance,
    remove: () => member()?.remove(),
    move() {
      const [element, to] = [member(), parent()];
      if (element && !element.contains(to))
        to.insertBefore(element, pick([...to.children]) ?? null);
    },
    rename: () => member()?.setAttribute('id', pick(IDS)),
    resize: () => ((member() ?? panel()).style.width = pick(['', '0', '33px', '300px'])),
    resizePanel: () =>
      (panel().style[pick(['width', 'height'])] = pick(['0', '90px', '400px', '400px'])),
    hide: () => (any(`${TAGS}`).hidden = random() < 0.4),
    show: () => any('[hidden]')?.removeAttribute('hidden'),
    press() {
      const target = any('spring-item, spring-mesh, spring-flip');
      const { x = 0, y = 0 } = target?.getBoundingClientRect() ?? {};
      point(root, 'pointerup', 0);
      pointer = { clientX: x + 5, clientY: y + 5 };
      point(target, 'pointerdown', 1);
    },
    drag() {
      pointer = { clientX: 900 * random() - 100, clientY: 900 * random() - 100 };
      point(root, 'pointermove', 1);
    },
    release: () => point(root, pick(['pointerup', 'pointercancel']), 0),
    key() {
      const key = pick([' ', 'Enter', 'ArrowLeft', 'ArrowDown', 'Escape']);
      any('spring-item')?.dispatchEvent(
        new KeyboardEvent('keydown', { key, bubbles: true, composed: true }),
      );
    },
    push: () => any('spring-item')?.applyImpulse(9000 * random(), -9000 * random()),
    open: () => any('spring-menu > button')?.click(),
    seek: () => any('spring-timeline').seek(panel().time * random()),
    call() {
      const [selector, method, ...values] = pick(CALLS);
      any(selector)?.[method](...values);
      return method;
    },
    rare() {
      const [one, act] = [panel(), random()];
      if (act < 0.1) one.reset();
      else if (act < 0.15) one.settle();
      else if (act < 0.3) root.prepend(one);
    },
  };
  return (log) => {
    const name = pick(Object.keys(ACTS));
    log.push(name);
    log[log.length - 1] += ` ${ACTS[name]() ?? ''}`;
  };
}
