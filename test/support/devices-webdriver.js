// Mouse, fingers and keys as WebDriver actions, for Firefox and WebKit.
import { executeServerCommand } from '@web/test-runner-commands';
import { engine, needs } from './abilities.js';
import { frames } from './scenes.js';

const KEYS = {
  Tab: '\uE004',
  Enter: '\uE006',
  Shift: '\uE008',
  Control: '\uE009',
  Escape: '\uE00C',
  End: '\uE010',
  Home: '\uE011',
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
  PageUp: '\uE00E',
  PageDown: '\uE00F',
  Delete: '\uE017',
};

const act = (source, ...actions) =>
  executeServerCommand('act', { actions: [{ ...source, actions }] });

const keyAction = (type, key) =>
  act({ type: 'key', id: 'keys' }, { type, value: KEYS[key] ?? key });

async function holding(modifier, action) {
  if (modifier) await keyAction('keyDown', modifier);
  await action();
  if (modifier) await keyAction('keyUp', modifier);
}

const whole = ({ x, y }) => ({ x: Math.round(x), y: Math.round(y) });

function pointer(id, pointerType, action, at) {
  const source = { type: 'pointer', id, parameters: { pointerType } };
  if (action !== 'move')
    return act(source, { type: action === 'up' ? 'pointerUp' : 'pointerDown', button: 0 });
  if (at.x < 0 || at.y < 0 || at.x >= innerWidth || at.y >= innerHeight)
    needs('a pointer outside the window');
  return act(source, {
    type: 'pointerMove',
    duration: 0,
    ...(engine === 'webkit' ? whole(at) : at),
  });
}

// WebDriver cannot say when an event happened, so the real event gets the mouse's time on arrival.
let mouseTime;
// Read once, since WebKit's now and then differs by a millisecond, which changes a flick's speed.
const { timeOrigin } = performance;
for (const type of ['pointerdown', 'pointermove', 'pointerup']) {
  const stamp = (event) => {
    if (event.isTrusted && event.pointerType === 'mouse' && mouseTime)
      Object.defineProperty(event, 'timeStamp', { value: mouseTime - timeOrigin });
  };
  addEventListener(type, stamp, true);
}

export async function mouse(action, { at, time, modifier }) {
  mouseTime = time;
  await holding(modifier, () => pointer('mouse', 'mouse', action, at));
  await frames(1);
}

export const wheel = (at, deltaX, deltaY) =>
  needs('the wheel') &&
  act({ type: 'wheel', id: 'wheel' }, { type: 'scroll', ...whole(at), deltaX, deltaY });

let lastTouch = Promise.resolve();

export async function touch(action, { id, at }) {
  if (!needs('touch')) return;
  const send = async () => {
    if (action === 'down') await pointer(`finger ${id}`, 'touch', 'move', at);
    await pointer(`finger ${id}`, 'touch', action, at);
  };
  // A swipe asks for its first move before its press has landed.
  await (lastTouch = lastTouch.then(send, send));
}

export function key(key, modifier) {
  const value = KEYS[key] ?? key;
  return holding(modifier, () =>
    act({ type: 'key', id: 'keys' }, { type: 'keyDown', value }, { type: 'keyUp', value }),
  );
}
