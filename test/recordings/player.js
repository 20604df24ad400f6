import { markupOf } from '../support/gallery.js';
import { Finger, mouse, press } from '../support/input.js';
import { centre, frames, sleep, until } from '../support/scenes.js';

const manifest = await (await fetch('/custom-elements.json')).json();
const EVENTS = new Set(
  manifest.modules
    .flatMap((module) => module.declarations)
    .flatMap(({ tagName, events }) => (tagName && events) || [])
    .map(({ name }) => name),
);
// One for each painted frame would say nothing.
EVENTS.delete('spring-frame');

/** The frames after an action at which positions are noted: densest where motion is fastest. */
const SAMPLES = [4, 12, 30, 60, 120, 240];

const round = (number) => String(Math.round(number * 10) / 10);

/** Plays one scene of the gallery with real input, a frame at a time, and logs what happens. */
export class Player {
  log = [];
  /** Gives a list of numbers for each thing that is watched. */
  #measure;
  #frame = document.createElement('iframe');
  #pointer = mouse;

  get window() {
    return this.#frame.contentWindow;
  }

  /** Loads the scene, with its clock standing still. */
  async open(scene) {
    this.#frame.src = '/test/recordings/stage.html';
    this.#frame.style = 'position: fixed; inset: 0; width: 800px; height: 600px; border: 0';
    await new Promise((resolve) => {
      this.#frame.onload = resolve;
      document.body.append(this.#frame);
    });
    await mouse.moveTo({ x: 1, y: 1 });
    const { document: page } = this.window;
    this.window.focus();
    this.window.addEventListener('error', ({ message }) => this.log.push(`error ${message}`));
    this.#listen('spring-error');
    this.$('.stage').append(page.createRange().createContextualFragment(markupOf(scene)));
    await until(() => !this.$(':not(:defined)'));
    await until(() => !this.$('spring-feed') || this.$('spring-feed spring-item'));
    await this.#catchUp(3);
    // What fires before the first frame depends on the order in which code arrives.
    for (const type of EVENTS) if (type !== 'spring-error') this.#listen(type);
    this.watch('spring-item');
  }

  close() {
    this.#frame.remove();
  }

  /** The elements that match. `host >> selector` looks in a shadow root. */
  $$(selector) {
    const [outer, inner] = selector.split(' >> ');
    const found = [...this.window.document.querySelectorAll(outer)];
    return inner ? [...found[0].shadowRoot.querySelectorAll(inner)] : found;
  }

  $(selector) {
    return this.$$(selector)[0];
  }

  /** A point on screen, at an offset from an element's centre. */
  at(target, dx = 0, dy = 0) {
    const element = typeof target === 'string' ? this.$(target) : target;
    if (!element) throw new Error(`Nothing matches ${target}`);
    const { x, y } = element.nodeType ? centre(element) : element;
    return { x: x + dx, y: y + dy };
  }

  /** Chooses what is sampled: elements, as centre, width and rotation on screen, and other lists. */
  watch(selector, others = () => []) {
    this.#measure = () => [
      ...this.$$(selector).map((element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        return width ? [x + width / 2, y + height / 2, width, element.rotation ?? 0] : [];
      }),
      ...others(),
    ];
  }

  /** Heads the next part of the log. */
  step(title) {
    this.log.push(`# ${title}`);
  }

  note(...values) {
    const text = values.map((value) => this.#describe(value)).join(' ');
    this.log.push(`@${this.window.simulation.frame} ${text}`.trim());
  }

  /** Lets this many frames pass. */
  async run(count) {
    let done = 0;
    for (const stop of [...SAMPLES.filter((frame) => frame < count), count]) {
      for (; done < stop; done++) await this.#nextFrame();
      await this.#catchUp();
      const things = this.#measure().map((numbers) => numbers.map(round).join(' '));
      this.note(things.join(' | '));
    }
  }

  async down(target, pointer = mouse) {
    this.#pointer = pointer;
    await pointer.down(this.at(target));
    await this.#afterInput();
  }

  touch(target) {
    return this.down(target, new Finger());
  }

  /** Moves the pointer by an equal part in each frame. */
  async move(dx, dy, steps = 4) {
    const { x, y } = this.#pointer.at;
    for (let step = 1; step <= steps; step++) {
      await this.#pointer.moveTo({ x: x + (dx * step) / steps, y: y + (dy * step) / steps });
      await this.#afterInput();
    }
  }

  moveTo(target, steps) {
    const [from, to] = [this.#pointer.at, this.at(target)];
    return this.move(to.x - from.x, to.y - from.y, steps);
  }

  async up() {
    await this.#pointer.up();
    await this.#afterInput();
  }

  /** Lets go while still moving. */
  async throw(target, dx, dy) {
    await this.down(target);
    await this.move(dx, dy);
    await this.up();
  }

  /** Presses, moves and holds still for long enough that letting go is no throw. */
  async hold(target, dx, dy) {
    await this.down(target);
    await this.move(dx, dy);
    await this.run(12);
  }

  async drag(target, dx, dy) {
    await this.hold(target, dx, dy);
    await this.up();
  }

  async click(target) {
    await this.down(target);
    await this.up();
  }

  async focus(selector) {
    this.$(selector).focus({ preventScroll: true });
    await this.#catchUp();
  }

  async press(...keys) {
    for (const key of keys) {
      await press(key);
      await this.#afterInput();
    }
  }

  async scrollTo(top) {
    this.window.scrollTo(0, top);
    await this.#afterInput();
  }

  async #afterInput() {
    await this.#catchUp();
    await this.#nextFrame();
  }

  /** Only microtasks run between simulated frames, so no real frame can fall among them. */
  async #nextFrame() {
    this.window.simulation.nextFrame();
    for (let turn = 0; turn < 30; turn++) await undefined;
  }

  /** Lets real time bring what it owes: observers' reports, timers without a delay, and code. */
  async #catchUp(realFrames = 1) {
    const { imports } = this.window.simulation;
    let wasLoading;
    do {
      wasLoading = imports.size > 0;
      await Promise.allSettled(imports);
      await frames(realFrames);
      await sleep(0);
    } while (wasLoading || imports.size);
  }

  #listen(type) {
    const note = ({ target, detail }) => this.note(type, target, detail ?? '');
    this.window.addEventListener(type, note);
  }

  #describe(value) {
    if (typeof value === 'number') return round(value);
    if (!value || typeof value !== 'object') return String(value);
    if (value.nodeType) return this.#nameOf(value);
    if (Array.isArray(value)) return `[${value.map((each) => this.#describe(each)).join(', ')}]`;
    if (Object.keys(value).join() === 'x,y') return `(${round(value.x)} ${round(value.y)})`;
    return Object.keys(value)
      .filter((key) => typeof value[key] !== 'function')
      .sort()
      .map((key) => `${key}=${this.#describe(value[key])}`)
      .join(' ');
  }

  #nameOf(element) {
    if (element.id) return `#${element.id}`;
    if (element.matches('spring-panel, clothes-line')) return element.localName;
    const name =
      element.getAttribute('label') ??
      (element.textContent.trim() ||
        element.querySelector('[role=img]')?.ariaLabel ||
        element.querySelector('img')?.alt ||
        element.localName);
    return `"${name.split(/\s+/).slice(0, 2).join(' ')}"`;
  }
}
