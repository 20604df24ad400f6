// The part of a case that runs in the page. `run.mjs` calls it between the visitor's moves.
import { Author } from './author.js';
import { boxInList, checkAtRest, overlapsAmong } from './checks.js';
import { hostOf } from './host.js';
import { SORTED_KINDS } from './markup.js';

/** Simulated seconds within which everything must have come to rest. */
const PATIENCE = 40;

const { requestAnimationFrame: nextFrame } = window;
let framesAskedFor = 0;
window.requestAnimationFrame = (callback) => (framesAskedFor++, nextFrame(callback));
const frames = async (count) => {
  while (count--) await new Promise((resolve) => nextFrame(resolve));
};
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

let author;
/** Whether focus was in the panel, and the visitor has not taken it elsewhere. */
let keepsFocus = false;
let isHiding = false;
let isGrabbing = false;
let isKeyDown = false;
let isHeldByKeys = false;
/** Where the preview had the other items, just before a drop. */
let previewed;

const has = (item, state) => item.matches(`:state(${state}), [data-spring-state~=${state}]`);
const heldItem = () => author.items.find((item) => has(item, 'grabbed'));
/** Keys hold the likeness of a copy, which then has focus. */
const holdsLikeness = () =>
  isGrabbing &&
  author.panels.some(({ shadowRoot }) => shadowRoot.activeElement?.role === 'application');
/** Keys can pick a sheet itself up. */
const holdsHost = () => !!hostOf()?.shadowRoot.querySelector(':state(grabbed)');
const shown = (elements) => elements.filter((each) => each.checkVisibility());
const inWindow = ({ x, y }) => ({
  x: Math.min(Math.max(x, 2), innerWidth - 20),
  y: Math.min(Math.max(y, 2), innerHeight - 2),
});
function pointOn(element, across, down) {
  const box = element?.matches('.scroller > *') ? element.parentElement : element;
  const { x = 0, y = 0, width = 0, height = 0 } = box?.getBoundingClientRect() ?? {};
  return inWindow({ x: x + across * width, y: y + down * height });
}
const living = () => author.discarded.flatMap((reference) => reference.deref() ?? []);
const nth = (things, n) => things[n % things.length];

/** A panel out of view stands still. Chromium scrolls to nothing that is fixed, even to a scaled box. */
function bringIntoView() {
  const restless = author.panels.find((panel) => !panel.atRest) ?? author.panels[0];
  for (const box of [author.box, restless]) box.scrollIntoView({ block: 'nearest' });
}

function whatStirs(seconds) {
  const { panels, items } = author;
  const panel = panels.find((each) => !each.atRest) ?? panels[0];
  const { x, y, width, height } = panel.getBoundingClientRect();
  const moving = items.filter((item) => has(item, 'moving')).map(({ id }) => id);
  const played = document.getAnimations().filter((each) => each.playState === 'running').length;
  return `[${moving}] and ${played} animations after ${seconds.toFixed(1)} s, in a panel at ${[x, y, width, height].map(Math.round)}`;
}

/** Waits until nothing has stirred for a while, and gives the fault if that never happens. */
async function comeToRest() {
  const { box } = author;
  const panels = [
    ...author.panels,
    ...(hostOf()?.shadowRoot.querySelectorAll('spring-panel') ?? []),
  ];
  const [times, deadline] = [panels.map(({ time }) => time), performance.now() + 20_000];
  const passed = () => Math.max(...panels.map(({ time }, i) => time - times[i]));
  let stirs = 0;
  const observer = new MutationObserver(() => stirs++);
  observer.observe(box, { subtree: true, attributes: true, childList: true });
  bringIntoView();
  await frames(2);
  for (const panel of panels) panel.timeScale = 5;
  let restless = 0;
  for (let calm = 0; calm < 3 && restless < 40;) {
    const before = framesAskedFor + stirs;
    await sleep(45);
    const isQuiet =
      framesAskedFor + stirs === before &&
      !document.getAnimations().some((each) => each.playState === 'running');
    const atRest = panels.every((panel) => panel.atRest);
    calm = isQuiet && atRest ? calm + 1 : 0;
    if (!isQuiet && atRest) restless++;
    // A key's smooth scroll may still be under way.
    if (isQuiet && !atRest) bringIntoView();
    if (passed() > PATIENCE || performance.now() > deadline)
      return [`it never comes to rest: ${whatStirs(passed())}`];
  }
  observer.disconnect();
  for (const panel of panels) panel.timeScale = 1;
  return restless < 40 ? [] : ['frames run at rest'];
}

function checkPreview() {
  const before = previewed;
  previewed = undefined;
  if (!before || author.sorts > before.sorts + 1) return [];
  return before.places.flatMap(([id, y]) => {
    const item = document.getElementById(id);
    const moved = item ? boxInList(item)[1] - y : 0;
    return Math.abs(moved) > 17
      ? `not dropped as previewed: ${id} is ${Math.round(moved)} px off`
      : [];
  });
}

window.stage = {
  async mount(page, attributes) {
    author = new Author(page, attributes);
    for (const type of ['keydown', 'keyup'])
      addEventListener(type, () => (isKeyDown = type === 'keydown'), true);
    addEventListener('spring-grab', () => ([isGrabbing, isHeldByKeys] = [true, isKeyDown]));
    // A sheet takes focus from its content as it starts to close, and starts it anew as it opens.
    for (const type of ['cancel', 'close'])
      hostOf()?.addEventListener(type, () => (isHiding = true));
    addEventListener('spring-release', () => (isGrabbing = false));
    addEventListener('error', ({ message }) => author.faults.push(message));
    addEventListener('spring-error', ({ detail: { message } }) => {
      if (/edited again|cannot be moved/.test(message)) author.faults.push(message);
    });
    if (hostOf()) await customElements.whenDefined(hostOf().localName);
    await Promise.all([...author.panels, hostOf()].map((each) => each?.updateComplete));
    hostOf()?.shadowRoot.querySelector('spring-panel').settle();
    await frames(3);
  },

  frames,

  /** Before each step. */
  noteFocus(mayLeave) {
    // Tab also stops at a list, but only for as long as that overflows.
    const isOnList = document.activeElement.matches('.list:not(.item)');
    keepsFocus = !mayLeave && !isOnList && (keepsFocus || author.box.matches(':focus-within'));
  },

  edit(name, a, b) {
    // As in plain HTML, nothing that is hidden whole can keep it.
    if (name === 'hidePanel') isHiding = true;
    // Nor is content that is no item our business.
    if (document.activeElement.closest('.slide')) keepsFocus = false;
    author.edit(name, a, b);
    if (hostOf()?.open === false) isHiding = true;
  },

  focus: (a) => nth(shown(author.items), a)?.focus(),

  handleOf(a) {
    const item = nth(shown(author.items), a);
    const handle = item?.querySelector(':scope > h3');
    const { height = 1 } = (handle ?? item)?.getBoundingClientRect() ?? {};
    return pointOn(handle ?? item, 0.3, Math.min(0.5, 10 / height));
  },

  gripOfHost() {
    const box = hostOf()?.shadowRoot.querySelector('[part=sheet]') ?? hostOf();
    return pointOn(box, 0.7, 12 / (box?.offsetHeight || 12));
  },

  placeOver(a, b) {
    const target = a % 4 ? null : document.querySelector('#bin');
    return pointOn(target ?? nth(shown([...author.lists, ...author.items]), a), 0.5, b / 100);
  },

  inWindow,

  scroll(a, by) {
    const boxes = [
      ...author.box.querySelectorAll('.list, .scroller'),
      ...author.panels,
      author.box,
      document.scrollingElement,
    ];
    nth(
      boxes.filter((box) => box.scrollHeight > box.clientHeight),
      a,
    )?.scrollBy(0, by);
  },

  /** Lets a preview come to rest, and notes it. Tells whether an item is held. */
  async notePreview(pointer) {
    const { panels, page } = author;
    const scrolls = () => author.lists.map(({ parentElement }) => parentElement.scrollTop);
    const isSettled = () => JSON.stringify([author.items.map(boxInList), scrolls()]);
    // Edge scrolling goes on until there is no more to scroll.
    for (
      let before, turns = 0;
      before !== (before = isSettled() + scrollY) && turns < 60;
      turns++
    ) {
      await frames(2);
      for (const panel of panels) panel.advance(3);
    }
    const [held, { items, sorts }] = [heldItem(), author];
    const isPlain = (item) => {
      const { homing, leaving, locked, depth, angle, gravity, to, snap, swipe, shape } =
        author.settingsOf(item);
      return (
        homing && !(leaving || locked || depth || angle || gravity || to || snap || swipe || shape)
      );
    };
    const isSorting =
      SORTED_KINDS.includes(page.kind) && panels.every((panel) => panel.sortable && !panel.loose);
    if (!held || !isSorting || !items.every(isPlain)) return !!held || holdsLikeness();

    const { left, right, top, bottom } = held.getBoundingClientRect();
    const isUnder =
      pointer &&
      pointer.x > left - 30 &&
      pointer.x < right + 30 &&
      pointer.y > top - 30 &&
      pointer.y < bottom + 30;
    if (
      pointer &&
      !isHeldByKeys &&
      !isUnder &&
      has(held, 'lifted') &&
      author.settingsOf(held).grab === 'both'
    )
      author.faults.push(
        `${held.id} is not in the hand: ${[left, top, right, bottom].map(Math.round)} for ${pointer.x},${pointer.y}`,
      );
    // A card keeps its size until it lands, so only lists whose cards do not wrap anew can be compared.
    const isExact =
      page.size !== 'shrink' &&
      !['nested', 'tree'].includes(page.kind) &&
      !/row|cells/.test(page.layout) &&
      !page.kind.startsWith('table');
    const isTaken = document.querySelector('#bin[data-spring-state~=over]');
    // Beyond the first few, selected items are carried unseen.
    const isCarried = (item) =>
      held.contains(item) ||
      item.closest(':popover-open') ||
      getComputedStyle(item).position === 'fixed';
    if (isExact || !(panels[0].lists || author.rows)) {
      // Only what can be seen is previewed.
      const isInWindow = (item) => {
        const { left, right, top, bottom } = item.getBoundingClientRect();
        return right > 0 && left < innerWidth && bottom > 0 && top < innerHeight;
      };
      const others = shown(items).filter((item) => !isCarried(item) && isInWindow(item));
      author.faults.push(...overlapsAmong(others));
      if (page.handler !== 'refuse' && !isTaken)
        previewed = { sorts, places: others.map((item) => [item.id, boxInList(item)[1]]) };
    }
    return true;
  },

  /** Gives all the faults so far. While something is held there is no rest to wait for. */
  async check() {
    if (await this.isHolding()) return author.faults;
    const restless = await comeToRest();
    if (restless.length) return restless;
    if (isHiding) keepsFocus = isHiding = false;
    const isLost = keepsFocus && !author.box.matches(':focus-within');
    return [
      ...author.faults,
      ...checkPreview(),
      ...checkAtRest(author),
      ...(isLost ? ['focus is lost'] : []),
    ];
  },

  async isHolding() {
    await frames(2);
    await sleep(0);
    return !!heldItem() || holdsLikeness() || holdsHost();
  },

  isHeldByKeys: () => isHeldByKeys,

  emptyHidden: () => author.emptyHidden(),

  unmount: () => author.unmount(),

  showDecoys() {
    const style = 'position: fixed; left: 0; z-index: 9; width: 20px; height: 20px';
    // Behind a modal dialog they would be inert.
    (document.querySelector('#detail[open]') ?? document.body).insertAdjacentHTML(
      'beforeend',
      `<a href="#" onclick="return false" ondragstart="return false" style="${style}; top: 0">x</a><input style="${style}; top: 20px">`,
    );
  },

  async survivors() {
    await frames(2);
    return living().map(({ id, localName }) => id || localName);
  },

  markSurvivors: () => living().forEach((each) => (each.isLeaked = {})),

  faults: () => author.faults,
};
