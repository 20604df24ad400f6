// Real input, through the browser's own pipeline. The mouse carries its own clock, so that its
// speed does not depend on how busy the machine is.
import { executeServerCommand } from '@web/test-runner-commands';
import { centre, frames, sleep } from './scenes.js';

export const devtools = (method, parameters) =>
  executeServerCommand('devtools', { method, parameters });

const pointOf = (target) => (target instanceof Element ? centre(target) : target);
let clock = 0;
const after = (ms) => (clock = (clock || Date.now()) + ms) / 1000;

class Pointer {
  at = { x: 0, y: 0 };

  /** Moves in steps of 16 ms. */
  async by(dx, dy, steps = 6) {
    const { x, y } = this.at;
    for (let step = 1; step <= steps; step++) {
      await this.moveTo({ x: x + (dx * step) / steps, y: y + (dy * step) / steps });
    }
    await frames(4);
  }

  /** Presses, moves, rests and lets go, so that there is no throw. */
  async drag(target, dx, dy) {
    await this.down(target);
    await this.by(dx, dy);
    await this.up(200);
  }

  async click(target) {
    await this.down(target);
    await this.up(30);
    await frames();
  }
}

class Mouse extends Pointer {
  pressed = false;

  #send(type, ms) {
    const buttons = this.pressed ? 1 : 0;
    const button = this.pressed || type === 'mouseReleased' ? 'left' : 'none';
    return devtools('Input.dispatchMouseEvent', {
      type,
      ...this.at,
      button,
      buttons,
      clickCount: 1,
      timestamp: after(ms),
    });
  }

  moveTo(target) {
    this.at = pointOf(target);
    return this.#send('mouseMoved', 16);
  }

  async down(target) {
    clock = Math.max(clock + 600, Date.now());
    await this.moveTo(target);
    this.pressed = true;
    await this.#send('mousePressed', 16);
  }

  up(pause = 8) {
    this.pressed = false;
    return this.#send('mouseReleased', pause);
  }

  wheel(target, deltaX, deltaY) {
    return devtools('Input.dispatchMouseEvent', {
      type: 'mouseWheel',
      ...pointOf(target),
      deltaX,
      deltaY,
    });
  }
}

const touching = new Set();

export class Finger extends Pointer {
  static count = 0;
  id = Finger.count++ % 10;

  // In real time: the browser does not scroll by touches that claim to be from the future.
  #send(type, fingers) {
    const touchPoints = [...fingers].map(({ at, id }) => ({ ...at, id }));
    return devtools('Input.dispatchTouchEvent', { type, touchPoints });
  }

  moveTo(target) {
    this.at = pointOf(target);
    return this.#send('touchMove', touching);
  }

  down(target) {
    this.at = pointOf(target);
    return this.#send('touchStart', touching.add(this));
  }

  async up(pause = 0) {
    await sleep(pause);
    touching.delete(this);
    await this.#send('touchEnd', touching.size ? [this] : []);
  }

  cancel() {
    touching.clear();
    return this.#send('touchCancel', []);
  }
}

export const mouse = new Mouse();

const KEY_CODES = {
  Tab: 9,
  Enter: 13,
  Escape: 27,
  ' ': 32,
  End: 35,
  Home: 36,
  ArrowLeft: 37,
  ArrowUp: 38,
  ArrowRight: 39,
  ArrowDown: 40,
};

export async function press(...keys) {
  for (const key of keys) {
    const text = key === 'Enter' ? '\r' : key.length === 1 ? key : undefined;
    const event = { key, windowsVirtualKeyCode: KEY_CODES[key] };
    await devtools('Input.dispatchKeyEvent', {
      type: text ? 'keyDown' : 'rawKeyDown',
      text,
      ...event,
    });
    await devtools('Input.dispatchKeyEvent', { type: 'keyUp', ...event });
    await Promise.all(
      [...document.querySelectorAll('spring-panel')].map((panel) => panel.updateComplete),
    );
    await frames(3);
  }
}

export const preferReducedMotion = (reduce) =>
  devtools('Emulation.setEmulatedMedia', {
    features: [{ name: 'prefers-reduced-motion', value: reduce ? 'reduce' : '' }],
  });

/** Lets go of whatever a failed test was holding. */
export async function resetInput() {
  if (mouse.pressed) await mouse.up();
  if (touching.size) await new Finger().cancel();
  scrollTo(0, 0);
}
