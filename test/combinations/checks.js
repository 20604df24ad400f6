// What must hold once a page has come to rest. Each check gives the faults that it finds.
import { AUTHORED } from './elements.js';
import { hostOf, hostOnItsStop } from './host.js';
import { SORTED_KINDS } from './markup.js';
import { isVirtual, PLACING } from './rows.js';

const nameOf = ({ id, localName }) => id || localName;
const isSeen = (element) =>
  element.checkVisibility({ visibilityProperty: true, opacityProperty: true });

/** Those that belong exactly where the layout has them, and are not inside one that does not. */
function atHome(author) {
  const belongs = (item) => {
    const { homing, leaving, depth, gravity, angle, to, snap, bounds } = author.settingsOf(item);
    const outer = item.parentElement.closest('.item');
    const isMoved = leaving || depth || gravity || angle || to || snap || bounds;
    return homing && !isMoved && (!outer || belongs(outer));
  };
  const { panels, page, items } = author;
  // Others can push an item from its home.
  const isCrowded =
    (panels.some((panel) => panel.collide) ||
      items.some((each) => author.settingsOf(each).shape)) &&
    !items.every(belongs);
  const isLoose = panels.some((panel) => panel.loose);
  return page.kind === 'line' || isLoose || isCrowded ? [] : items.filter(belongs);
}

/** The same page with no library, in a frame of the same size. Gives the twin of each element. */
function renderTwins(author) {
  const frame = document.createElement('iframe');
  frame.style.cssText = `position: fixed; inset: 0; border: 0; width: ${innerWidth}px; height: ${innerHeight}px; visibility: hidden`;
  document.body.append(frame);
  const plain = frame.contentDocument;
  plain.write('<!doctype html><body>');
  plain.close();
  const twins = new Map();
  const twinOf = (node) => {
    if (!(node instanceof Element)) return plain.importNode(node);
    if (node.matches('spring-each, spring-anchor')) return '';
    const twin = plain.createElement(node.localName.includes('-') ? 'div' : node.localName);
    for (const { name, value } of node.attributes)
      if (AUTHORED.test(name) || name === 'dir') twin.setAttribute(name, value);
    twin.removeAttribute('autofocus');
    if (node.matches('.scroller > .list, .scroller > .list > *'))
      for (const name of PLACING) twin.style[name] = node.style[name];
    twin.classList.add('twin', node.localName === 'spring-item' ? 'tag' : 'twin');
    if (node.matches('.item') && author.settingsOf(node).leaving) twin.style.display = 'none';
    if (!node.matches('.extra')) twin.append(...[...node.childNodes].map(twinOf));
    twins.set(node, twin);
    return twin;
  };
  plain.head.append(plain.importNode(document.querySelector('style'), true));
  plain.body.className = document.body.className;
  plain.body.append(twinOf(author.box));
  if (hostOf()) twins.get(author.box).style.width = getComputedStyle(author.box).width;
  return { twins, frame };
}

/** From the corner of its list's content. */
export function boxInList(item) {
  const list = item.parentElement;
  const [own, outer] = [item, list].map((each) => each.getBoundingClientRect());
  const scale =
    list.closest('#box').getBoundingClientRect().width / list.closest('#box').offsetWidth;
  const [x, y] = [
    (own.x - outer.x) / scale + list.scrollLeft,
    (own.y - outer.y) / scale + list.scrollTop,
  ];
  return [x, y, own.width / scale, own.height / scale];
}

/** Of the rows of a column, by more than a line of text. */
export const overlapsAmong = (items) =>
  items.flatMap((item, i) => {
    const next = items.slice(i + 1).find((each) => each.parentElement === item.parentElement);
    if (!next) return [];
    const [[x, y, , height], [nextX, nextY]] = [item, next].map(boxInList);
    const isOver = Math.abs(x - nextX) < 1 && y + height - nextY > 17;
    return isOver ? `rows overlap: ${item.id} and ${next.id}` : [];
  });

function whereTwinsAre(author) {
  const { twins, frame } = renderTwins(author);
  const faults = atHome(author).flatMap((item) => {
    const twin = twins.get(item);
    if (!twin.checkVisibility()) return [];
    if (!isSeen(item)) return `${item.id} is not seen`;
    const [seen, plain] = [item, twin].map(boxInList);
    const isOff = seen.some((value, i) => Math.abs(value - plain[i]) > 0.6);
    const text = (box) => box.map((value) => value.toFixed(1)).join(' ');
    return isOff ? `not where its twin is: ${item.id} at ${text(seen)}, not ${text(plain)}` : [];
  });
  frame.remove();
  return faults;
}

function leftBehind(author) {
  const { box, panels, page } = author;
  const home = new Set(atHome(author));
  const faults = [];
  const hasDepth = author.items.some((item) => author.settingsOf(item).depth);
  const isPlain =
    SORTED_KINDS.includes(page.kind) && !hasDepth && author.items.every((item) => home.has(item));
  // A virtual list empties the style of a row that leaves it.
  const marks = `[data-spring-state], [tabindex]${box.querySelector('.scroller') ? '' : ', [style=""]'}`;
  for (const element of box.querySelectorAll('.item, .list, td')) {
    const isItem = element.matches('.item');
    const mayHave = element.localName.includes('-')
      ? /^(?!popover|data-spring-(lifted|gap))/
      : isItem
        ? /^(data-spring-state|tabindex|style|inert|role|aria-.*)$/
        : isVirtual(element) && /^style$/;
    for (const { name } of element.attributes)
      if (!AUTHORED.test(name) && !(mayHave && mayHave.test(name)))
        faults.push(`left behind: ${name} on ${nameOf(element)}`);
    // `:focus` does not match while Tab has taken focus out of the window.
    const isUnfocused =
      isItem &&
      element !== document.activeElement &&
      !element.matches('[data-spring-state~=chosen]');
    if (isPlain && isUnfocused && element.matches(marks))
      faults.push(`left behind: a mark at rest on ${element.cloneNode().outerHTML}`);
    if (home.has(element) && element.style.translate)
      faults.push(`left behind: a pose of ${element.style.translate} on ${element.id}`);
    if (isPlain && (element.inert || element.getAnimations({ subtree: true }).length))
      faults.push(`left behind: inert or an animation on ${nameOf(element)}`);
  }
  if (document.querySelector('#bin[data-spring-state]'))
    faults.push('left behind: a target’s state');
  if (
    panels.some((panel) => panel.shadowRoot.querySelector(':popover-open:not([part]), .stand-in'))
  )
    faults.push('left behind: a likeness');
  if (document.body.nextElementSibling) faults.push('left behind: a replica');
  return faults;
}

function copiesShow() {
  return [...document.querySelectorAll('#outside, #outside *')].flatMap((copy) =>
    copy.matches('[popover], [inert], [data-spring-state], [data-spring-gap]') ||
    copy.style.translate
      ? `a copy has our marks: ${copy.cloneNode().outerHTML}`
      : [],
  );
}

function orderOfArrays({ lists, arrays, rows }) {
  return lists.flatMap((list) => {
    const ids = [...list.children].map(({ id }) => id);
    return `${ids}` === `${arrays[list.id].filter((id) => !rows || ids.includes(id))}`
      ? []
      : `the DOM has [${ids}], the array [${arrays[list.id]}]`;
  });
}

/** A carousel or a sheet never rests between two stops. */
function onAStop(author) {
  const {
    page,
    items,
    panels: [panel],
  } = author;
  const settings =
    ['carousel', 'sheet'].includes(page.kind) && items[0] && author.settingsOf(items[0]);
  if (!settings || settings.leaving || !items[0].checkVisibility()) return [];
  if (!isSeen(items[0])) return [`${items[0].id} is not seen`];
  const isPlain =
    /^(i|\.slide)$/.test(settings.snap) && !settings.to && !settings.depth && !settings.angle;
  const slides = [...panel.querySelectorAll('i, .list.item > .slide')].filter((each) =>
    each.checkVisibility(),
  );
  if (!isPlain || !slides.length || settings.grab !== 'both') return [];
  const [own, frame] = [items[0], panel].map((each) => each.getBoundingClientRect());
  const gaps = slides.map((each) => {
    const { left, right, top } = each.getBoundingClientRect();
    return page.kind === 'sheet' ? top - own.top : (left + right - frame.left - frame.right) / 2;
  });
  if (page.kind === 'carousel') gaps.push(own.left - frame.left, own.right - frame.right);
  return gaps.some((gap) => Math.abs(gap) < 1)
    ? []
    : [`it rests between stops: ${gaps.map(Math.round)}`];
}

export const checkAtRest = (author) =>
  [whereTwinsAre, leftBehind, copiesShow, orderOfArrays, onAStop, hostOnItsStop].flatMap((check) =>
    check(author),
  );
