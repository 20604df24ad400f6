// Mouse, fingers and keys over Chromium's DevTools protocol.
import { devtools } from './emulation.js';

const MODIFIERS = { Control: 2, Shift: 8 };
const KEY_CODES = {
  Tab: 9,
  Enter: 13,
  Escape: 27,
  ' ': 32,
  PageUp: 33,
  PageDown: 34,
  End: 35,
  Home: 36,
  ArrowLeft: 37,
  ArrowUp: 38,
  ArrowRight: 39,
  ArrowDown: 40,
  Delete: 46,
};

export function mouse(action, { at, pressed, time, modifier }) {
  return devtools('Input.dispatchMouseEvent', {
    type: { move: 'mouseMoved', down: 'mousePressed', up: 'mouseReleased' }[action],
    ...at,
    button: pressed || action === 'up' ? 'left' : 'none',
    buttons: pressed ? 1 : 0,
    clickCount: 1,
    modifiers: MODIFIERS[modifier],
    timestamp: time / 1000,
  });
}

export const wheel = (at, deltaX, deltaY) =>
  devtools('Input.dispatchMouseEvent', { type: 'mouseWheel', ...at, deltaX, deltaY });

// In real time: the browser does not scroll by touches that claim to be from the future.
export function touch(action, finger, touching) {
  const type = { down: 'touchStart', move: 'touchMove', up: 'touchEnd', cancel: 'touchCancel' }[
    action
  ];
  const fingers = action === 'up' && touching.size ? [finger] : [...touching];
  const touchPoints = fingers.map(({ at, id }) => ({ ...at, id }));
  return devtools('Input.dispatchTouchEvent', { type, touchPoints });
}

export async function key(key, modifier) {
  const text = key === 'Enter' ? '\r' : key.length === 1 ? key : undefined;
  const event = { key, windowsVirtualKeyCode: KEY_CODES[key], modifiers: MODIFIERS[modifier] };
  await devtools('Input.dispatchKeyEvent', {
    type: text ? 'keyDown' : 'rawKeyDown',
    text,
    ...event,
  });
  await devtools('Input.dispatchKeyEvent', { type: 'keyUp', ...event });
}
