// A seed becomes a case: a page, and what a visitor and its author do to it. A case is plain data, so
// that it can be shrunk, printed and run again.
import { NOTED_KINDS, SORTED_KINDS } from './markup.js';

/** The first choice of each trait is the plainest, which shrinking tries to go back to. */
const TRAITS = {
  form: ['each', 'tags'],
  layout: ['flow', 'flex', 'grid', 'row', 'cells'],
  size: ['auto', 'auto', 'fixed', 'shrink'],
  spacing: ['margin', 'between', 'none'],
  content: ['text', 'text', 'paragraph', 'field', 'link'],
  box: ['none', 'none', 'scrolling', 'sticky', 'scaled', 'panelScrolls'],
  dir: ['ltr', 'rtl'],
  css: ['none', 'none', 'popovers', 'transitions'],
  handler: ['move', 'move', 'render', 'clone', 'later', 'refuse'],
  pointer: ['mouse', 'mouse', 'mouse', 'touch'],
  motion: ['full', 'full', 'full', 'full', 'reduced'],
  targets: ['none', 'none', 'keeping', 'removing'],
  detail: ['none', 'none', 'dialog', 'portal'],
  exits: [false, false, true],
  unmountsAtOnce: [false, false, false, false, false, true],
};

/** These are drawn last, so that a new one leaves each seed the rest of its case. */
const LATER_TRAITS = {
  extra: ['none', 'none', 'none', 'text', 'menu', 'anchor', 'panel'],
  emptiesHidden: [false, false, true],
};

/** Of sorted lists: whether rows have an `index`, and whether a virtual list places them or keeps room by spacers. */
const ROWS = ['plain', 'plain', 'plain', 'indexed', 'placed', 'spaced'];

/** Of sorted lists: whether each lies on a note, which is an item that stays where it is put. */
const NOTES = ['none', 'none', 'none', 'moved', 'placed'];

const ALL_TRAITS = { ...TRAITS, ...LATER_TRAITS, rows: ROWS, notes: NOTES };

const HOSTS = ['none', 'none', 'none', 'none', 'sheet', 'carousel'];

const KINDS = [
  ...['list', 'board', 'board', 'columns', 'columns', 'nested', 'table', 'tables'],
  ...['scoped', 'palette', 'tree'],
  ...['deck', 'sheet', 'carousel', 'line', 'pile'],
];

export const ATTRIBUTES = [
  ...['grab=x', 'grab=y', 'grab=none', 'locked', 'turn=free', 'turn=none', 'angle=8'],
  ...['mass=5', 'mass=Infinity', 'period=0.3', 'bounce=0', 'bounce=0.5', 'gravity=-900'],
  ...['swipe=left right', 'swipe=up', 'snap=40', 'snap=.list', 'depth=120', 'to=hook', 'homing'],
  ...['shape=circle', 'shape=outline', 'sensor', 'group=a', 'pivot=top', 'leaving'],
  ...['selected', 'selected', 'selected'],
  ...['exit=fall', 'exit=fade', 'exit=scale', 'enter=scale', 'enter=none', 'shared=twin'],
];

const KEYS = ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight', 'Home', 'End', 'PageDown'];
const EDITS = [
  ...['add', 'add', 'remove', 'replace', 'move', 'reverse', 'hide', 'show', 'filter', 'filter'],
  ...['leave', 'return', 'lock', 'set', 'retext', 'resize', 'restyleList', 'restylePage'],
  ...['renderAll', 'restoreHtml', 'copyOut', 'remount', 'hidePanel', 'toggle', 'cancelAnimations'],
  ...['toggleTarget', 'toggleDetail', 'toggleDetail', 'undoRemoval'],
];
const EDITS_OF_DATA = ['addData', 'removeData', 'hide', 'filter', 'show', 'jump', 'jump'];

export function planOf(seed) {
  let state = (seed * 2654435761) % 2147483646 || 1;
  const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  const below = (count) => Math.floor(random() * count);
  const pick = (choices) => choices[below(choices.length)];
  const draw = (traits) =>
    Object.fromEntries(Object.entries(traits).map(([name, choices]) => [name, pick(choices)]));
  const some = (most, make) => Array.from({ length: below(most + 1) }, make).flat();

  // Items and lists are named by numbers, which count round whatever there is by then.
  const edit = () => ({ do: pick(EDITS), a: below(100), b: below(100) });
  const wait = () => ({ do: 'wait', frames: pick([1, 1, 3, 10]) });
  const scroll = () => ({ do: 'scroll', a: below(100), by: pick([-200, -30, 30, 200]) });
  const move = () =>
    random() < 0.7
      ? { do: 'moveOver', a: below(100), b: below(100) }
      : { do: 'moveBy', x: below(500) - 250, y: below(400) - 200 };
  const key = (name) => ({ do: 'key', key: name });
  const meanwhile = () => some(1, () => pick([edit, edit, scroll, wait])());
  const SEQUENCES = [
    () => [
      { do: 'press', a: below(100) },
      move(),
      ...some(2, () => [...meanwhile(), move()]),
      ...meanwhile(),
      ...(random() < 0.15 ? [key('Escape')] : []),
      { do: pick(['release', 'release', 'drop']) },
    ],
    () => [
      { do: 'focus', a: below(100) },
      key(' '),
      ...some(3, () => [key(pick(KEYS)), ...meanwhile()]),
      pick([key(' '), { do: 'drop' }, key('Escape'), key('Tab')]),
    ],
    () => [edit(), ...some(2, () => [wait(), edit()])],
    () => [{ do: 'focus', a: below(100) }, key(pick([...KEYS, 'Delete'])), ...meanwhile()],
    () => [{ do: 'press', a: below(100) }, { do: 'release' }, ...meanwhile()],
    // Both hands at once: the pointer takes an item while keys hold one, or the other way round.
    () => [...SEQUENCES[1]().slice(0, -1), ...SEQUENCES[0]()],
    () => [...SEQUENCES[0]().slice(0, -1), ...SEQUENCES[pick([1, 3])](), { do: 'release' }],
  ];
  const sequence = () => [
    ...SEQUENCES[pick([0, 0, 0, 1, 1, 2, 2, 3, 4, 5, 6])](),
    ...some(1, () => pick([wait, wait, scroll, () => ({ do: 'rest' })])()),
  ];

  const page = {
    kind: pick(KINDS),
    ...draw(TRAITS),
    counts: [2 + below(5), below(5), below(3)],
    onAll: some(1, () => pick(ATTRIBUTES.filter((each) => !/none|locked|leaving/.test(each)))),
    onSome: some(2, () => pick(ATTRIBUTES)),
  };
  const sequences = [sequence(), sequence(), some(3, sequence)];
  // Some pages lie in a sheet or on a slide, which is used and edited too.
  page.host = pick(HOSTS);
  const editHost = () => ({ do: 'editHost', a: below(100), b: below(100) });
  const useHost = () => [
    ...some(1, editHost),
    { do: 'pressHost' },
    ...some(2, () => [
      { do: 'moveBy', x: below(700) - 350, y: below(400) - 200 },
      ...some(1, editHost),
    ]),
    { do: 'release' },
    ...some(2, () => pick([editHost, wait, () => ({ do: 'rest' })])()),
  ];
  const withHost = (steps) => [
    ...steps.flatMap((step) => (random() < 0.1 ? [step, editHost()] : step)),
    ...useHost(),
  ];
  const steps = sequences.flatMap((each) => (page.host === 'none' ? each : withHost(each)));
  Object.assign(page, draw(LATER_TRAITS));
  page.rows = SORTED_KINDS.includes(page.kind) ? pick(ROWS) : 'plain';
  if (page.rows !== 'plain') page.onSome.push(...pick([[], [], ['selected']]));
  const editData = () => [
    { do: pick(EDITS_OF_DATA), a: below(100), b: below(100) },
    ...some(1, wait),
  ];
  const withData = (step) => (/^move[OB]|key/.test(step.do) ? [step, ...some(1, editData)] : step);
  const all = page.rows === 'plain' ? steps : steps.flatMap(withData);
  page.notes = NOTED_KINDS.includes(page.kind) ? pick(NOTES) : 'none';
  const moveNote = () => ({ do: 'moveNote', a: below(100), b: below(100) });
  const withNote = (step) => (random() < 0.15 ? [step, moveNote()] : step);
  return { page, steps: page.notes === 'none' ? all : [moveNote(), ...all.flatMap(withNote)] };
}

/** A case as JSON, without the traits that are plain. */
export const textOf = (plan) =>
  JSON.stringify(plan, (name, value) => (value === ALL_TRAITS[name]?.[0] ? undefined : value));

export function planFrom(text) {
  const { page, steps } = JSON.parse(text);
  const plain = Object.entries(ALL_TRAITS).map(([name, [plainest]]) => [name, plainest]);
  return { page: { host: 'none', ...Object.fromEntries(plain), ...page }, steps };
}

/** The simplest case found that still fails: with steps left out, many at first, and traits made plain. */
export async function shrink(plan, fails) {
  const keep = async (changes, page) => {
    const simpler = { ...plan, ...changes, page: { ...plan.page, ...page } };
    if (await fails(simpler)) plan = simpler;
  };
  for (let size = Math.ceil(plan.steps.length / 2); size; size = size > 1 && Math.ceil(size / 2))
    for (let end = plan.steps.length; end > 0; end -= size)
      await keep({ steps: plan.steps.toSpliced(Math.max(0, end - size), Math.min(size, end)) });
  for (const name of ['onAll', 'onSome'])
    for (const pair of plan.page[name])
      await keep({}, { [name]: plan.page[name].filter((each) => each !== pair) });
  for (const [name, [plainest]] of Object.entries(ALL_TRAITS))
    if (plan.page[name] !== plainest) await keep({}, { [name]: plainest });
  return plan;
}
