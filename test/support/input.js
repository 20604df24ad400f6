// Real input, through the browser's own pipeline. The mouse carries its own clock, so that its
// speed does not depend on how busy the machine is.
import { engine, needs } from './abilities.js';
import { centre, frames, sleep } from './scenes.js';

export { devtools, preferReducedMotion } from './emulation.js';

const devices = await (engine === 'chromium'
  ? import('./devices-devtools.js')
  : import('./devices-webdriver.js'));

const pointOf = (target) => (target instanceof Element ? centre(target) : target);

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
  /** `Shift` or `Control`, while one is held. */
  modifier;
  time = Date.now();

  #send(action, ms) {
    this.time += ms;
    return devices.mouse(action, this);
  }

  moveTo(target) {
    this.at = pointOf(target);
    return this.#send('move', 16);
  }

  async down(target) {
    this.time = Math.max(this.time + 600, Date.now());
    await this.moveTo(target);
    this.pressed = true;
    await this.#send('down', 16);
  }

  up(pause = 8) {
    this.pressed = false;
    return this.#send('up', pause);
  }

  wheel(target, deltaX, deltaY) {
    return devices.wheel(pointOf(target), deltaX, deltaY);
  }
}

const touching = new Set();

export class Finger extends Pointer {
  static count = 0;
  id = Finger.count++ % 10;

  moveTo(target) {
    this.at = pointOf(target);
    return devices.touch('move', this, touching);
  }

  down(target) {
    this.at = pointOf(target);
    return devices.touch('down', this, touching.add(this));
  }

  async up(pause = 0) {
    await sleep(pause);
    touching.delete(this);
    await devices.touch('up', this, touching);
  }

  cancel() {
    if (!needs('a cancelled touch')) return Promise.all([...touching].map((finger) => finger.up()));
    touching.clear();
    return devices.touch('cancel', this, touching);
  }
}

export const mouse = new Mouse();

/** Presses keys in turn, by their `key` names. `Shift+` or `Control+` may come first. */
export async function press(...keys) {
  for (const chord of keys) {
    const [, modifier, key] = /^(?:(Shift|Control)\+)?(.+)$/.exec(chord);
    await devices.key(key, modifier);
    await Promise.all(
      [...document.querySelectorAll('spring-panel')].map((panel) => panel.updateComplete),
    );
    await frames(3);
  }
}

/** Lets go of whatever a failed test was holding. */
export async function resetInput() {
  if (mouse.pressed) await mouse.up();
  mouse.modifier = undefined;
  if (touching.size) await new Finger().cancel();
  scrollTo(0, 0);
}
