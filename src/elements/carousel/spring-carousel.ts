import { SNAP_CHANGE } from '../../dom/events.js';
import { phrase, type Messages } from '../../dom/messages.js';
import { clamp } from '../../engine/plugin-api.js';
import { attribute, ConfiguredElement } from '../base/configured-element.js';
import { create, keepPrivate } from '../base/inner-panel.js';
import { helperStyles } from '../base/styles.js';
import { flag, keyword, messages, number, position, text, type ValueType } from '../base/values.js';
import type { SpringItem } from '../item/spring-item.js';
import type { SpringPanel } from '../panel/spring-panel.js';
import { Autoplay, SHORTEST_STAY } from './autoplay.js';
import { CarouselControls } from './controls.js';
import { SlideSlots } from './slide-slots.js';
import { carouselStyles } from './styles.js';

/** Seconds on each stop, for `autoplay` with no time. */
const USUAL_STAY = 5;

const stay = number(
  `a time of ${SHORTEST_STAY}s or more, such as 4s`,
  (value) => value >= SHORTEST_STAY && value < Infinity,
  { s: 1, ms: 0.001 },
);
const autoplay: ValueType<number> = {
  expected: stay.expected,
  mayBeEmpty: true,
  parse: (value, raw) =>
    /^(true|)$/i.test(value) ? USUAL_STAY : flag.parse(value, raw) ? stay.parse(value, raw) : 0,
};

interface Parts {
  panel: SpringPanel;
  strip: SpringItem;
  slots: SlideSlots;
  controls: CarouselControls;
  live: HTMLElement;
}

/**
 * Slides in a row, which are swiped, scrolled or stepped through. It can loop without clones.
 * Import `spring-panel/carousel`.
 *
 * @tag spring-carousel
 * @slot - The slides: each child element is one.
 * @csspart previous - The button that goes back.
 * @csspart next - The button that goes on.
 * @csspart dot - The button for each stop.
 * @csspart current - That of the present stop.
 * @csspart pause - The button that stops and starts `autoplay`.
 * @cssprop [--spring-slide-size=100%] - The width of a slide.
 * @cssprop [--spring-slide-gap=0px] - The room between two slides.
 * @fires {Event} change - Its `index` changed, other than by being set.
 * @fires {CustomEvent<ErrorDetail>} spring-error - An attribute has a bad value.
 */
export class SpringCarousel extends ConfiguredElement {
  static override styles = [helperStyles, carouselStyles];
  /** @internal */
  static override shadowRootOptions: ShadowRootInit = { mode: 'open', slotAssignment: 'manual' };

  /** The stop that it starts on and goes to. The property follows the visitor. Slides that rest at one place are one stop. */
  @attribute(position, 0) index!: number;
  /** Where in its width a slide rests. */
  @attribute(keyword('start', 'center', 'end'), 'start') align!: 'start' | 'center' | 'end';
  /** It has no ends. If its slides are too few to fill it while one goes round, only its buttons go round. */
  @attribute(flag, false) loop!: boolean;
  /** It goes on by itself, after this many seconds on each stop. With no time that is 5, and 0 is never. */
  @attribute(autoplay, 0) autoplay!: number;
  /** It has Previous and Next buttons, and a dot for each stop. */
  @attribute(flag, false) controls!: boolean;
  /** Its name for screen readers. */
  @attribute(text) label?: string;
  /** Replaces what is said to screen readers: an object, or JSON, of texts by name. */
  @attribute(messages, Object.freeze({})) messages!: Partial<Messages>;

  #parts?: Parts;
  #autoplay?: Autoplay;
  #showing?: ResizeObserver;
  /** The slides of each stop. */
  #groups: number[][] = [];
  /** Whether it has yet to go to the `index` that was set. Its slides may come later than that. */
  #isIndexPending = true;
  #hasStarted = false;
  #hasNewSlides = true;
  #isAdvancing = false;

  /** How many stops it has. */
  get count(): number {
    this.#flush();
    return this.#groups.length;
  }

  /** Goes to the next stop. */
  next(): void {
    this.#step(1);
  }

  /** Goes to the stop before. */
  previous(): void {
    this.#step(-1);
  }

  /** @internal */
  override assign(name: string, type: ValueType<unknown>, raw: unknown): void {
    const { index } = this;
    super.assign(name, type, raw);
    // A framework that is told of a change sets the same value again.
    if (name === 'index' && this.index !== index) this.#isIndexPending = true;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#parts ??= this.#build();
    this.#hasNewSlides = true;
    // At once, so that it has the size that the stylesheet gave it.
    this.requestUpdate();
    this.performUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#showing?.disconnect();
    this.#autoplay?.stop();
    this.#autoplay = undefined;
  }

  protected override updated(): void {
    const { panel, strip, slots, controls } = this.#parts!;
    const { label = null, internals } = this;
    if (this.#hasNewSlides) slots.update();
    this.#hasNewSlides = false;
    const words = { role: 'slides', snap: '', ...this.messages };
    if (JSON.stringify(words) !== JSON.stringify(panel.messages)) panel.messages = words;
    internals.role = label ? 'region' : 'group';
    internals.ariaLabel = label;
    internals.ariaRoleDescription = phrase(panel, 'carousel');
    slots.boxes.forEach((box, i, { length: count }) => {
      const [role, name] = [
        phrase(panel, 'slide'),
        phrase(panel, 'position', { position: i + 1, count }),
      ];
      if (box.ariaRoleDescription !== role) box.ariaRoleDescription = role;
      if (box.ariaLabel !== name) box.ariaLabel = name;
    });
    strip.label = label ?? internals.ariaRoleDescription;
    strip.snap = slots.boxes.length ? '.slide' : undefined;
    strip.snapAlign = this.align;
    strip.loop = this.loop;
    this.#updateAutoplay(controls);
    this.#goToIndex();
    this.#showControls();
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    await super.getUpdateComplete();
    await this.#parts?.panel.updateComplete;
    return super.getUpdateComplete();
  }

  #build(): Parts {
    const strip = create('spring-item', { bounds: 'cover', 'snap-stop': 'always', grab: 'x' });
    // Nothing here is styled by them, and they would restyle every slide in each frame.
    strip.assign('hasOffsets', flag, false);
    const panel = create('spring-panel', {}, strip);
    const live = create('div', { class: 'live', 'aria-live': 'polite' });
    const controls = new CarouselControls({
      previous: () => this.previous(),
      next: () => this.next(),
      goTo: (index) => strip.snapTo(this.#groups[index][0]),
      togglePause: () => this.#autoplay?.toggle(),
    });
    const slots = new SlideSlots(this, strip, () => {
      this.#hasNewSlides = true;
      this.requestUpdate();
    });
    keepPrivate(this, panel, strip);
    strip.addEventListener(SNAP_CHANGE, () => this.#follow());
    for (const type of ['spring-grab', 'spring-release'])
      strip.addEventListener(type, ({ target }) => {
        if (target !== strip) return;
        this.#isIndexPending = false;
        this.#autoplay?.wait('drag', type === 'spring-grab');
      });
    this.renderRoot.append(controls.element, panel, live);
    return { panel, strip, slots, controls, live };
  }

  /** Takes in edits that have not been heard of yet. */
  #flush(): void {
    if (!this.#parts || !this.isConnected) return;
    this.#hasNewSlides ||= this.#parts.slots.takeChange();
    if (this.#hasNewSlides) this.requestUpdate();
    this.performUpdate();
    this.#parts.strip.scene?.flushLayout();
  }

  #step(by: number): void {
    const { count, index } = this;
    const strip = this.#parts?.strip;
    if (!strip) return;
    if (!this.checkVisibility()) return this.#stepUnseen(by);
    if (!this.#hasStarted)
      return void this.updateComplete.then(() => this.#hasStarted && this.#step(by));
    const goesRound = this.loop || this.#isAdvancing;
    const isAtEnd = index + by < 0 || index + by >= count;
    const isEndless = strip.scene!.features.get('snapping')?.loops(strip.member);
    this.#isIndexPending = false;
    strip.snapBy(goesRound && isAtEnd && !isEndless ? -by * count : by);
  }

  /** With no layout there are no stops, so each slide counts as one. */
  #stepUnseen(by: number): void {
    const { length } = this.#parts!.slots.boxes;
    const wanted = this.index + by;
    const index = this.loop ? (wanted + length) % length : clamp(wanted, 0, length - 1);
    if (!length || index === this.index) return;
    this.index = index;
    this.dispatchEvent(new Event('change', { bubbles: true }));
  }

  #goToIndex(): void {
    const { panel, strip } = this.#parts!;
    if (!this.#isIndexPending) return;
    if (!this.checkVisibility()) return this.#awaitShowing();
    this.#showing?.disconnect();
    strip.scene?.flushLayout();
    const [groups, { index }] = [this.#groups, this];
    if (!this.#isIndexPending || !groups.length || strip.snapped < 0) return;
    const group = groups[clamp(index, 0, groups.length - 1)];
    const isFirst = !this.#hasStarted;
    this.#hasStarted = true;
    this.#isIndexPending = index >= groups.length;
    strip.snapTo(group[0]);
    if (isFirst) panel.settle();
    this.#autoplay?.restart();
  }

  /** An `index` that is set while it is hidden is where it starts again. */
  #awaitShowing(): void {
    this.#hasStarted = false;
    this.#showing ??= new ResizeObserver(() => this.checkVisibility() && this.requestUpdate());
    if (this.isConnected) this.#showing.observe(this);
  }

  /** The strip heads for another slide, or has other stops. */
  #follow(): void {
    const { panel, strip, live } = this.#parts!;
    const groups = strip.scene!.features.get('snapping')!.groupsOf(strip.member);
    const areSame = groups.join(' ') === this.#groups.join(' ');
    const index = Math.max(
      0,
      groups.findIndex((group) => group.includes(strip.snapped)),
    );
    this.#groups = groups;
    // One that waits for more slides gives up once it is taken elsewhere.
    if (areSame && this.index >= groups.length && index < groups.length - 1)
      this.#isIndexPending = false;
    const isChange = !this.#isIndexPending && groups.length > 0 && index !== this.index;
    if (this.#isIndexPending && !areSame) this.#goToIndex();
    if (!isChange) return this.#showControls();
    super.assign('index', position, index);
    this.#showControls();
    this.#autoplay?.restart();
    if (areSame && !this.#isAdvancing)
      live.textContent = phrase(panel, 'position', { position: index + 1, count: groups.length });
    this.dispatchEvent(new Event('change', { bubbles: true }));
  }

  #updateAutoplay({ pause }: CarouselControls): void {
    const seconds = this.isConnected ? this.autoplay : 0;
    const advance = (): void => {
      this.#isAdvancing = true;
      this.next();
      this.#isAdvancing = false;
    };
    if (!seconds) this.#autoplay?.stop();
    this.#autoplay = seconds
      ? (this.#autoplay ?? new Autoplay(this, pause, seconds, advance, () => this.#showControls()))
      : undefined;
    if (this.#autoplay) this.#autoplay.seconds = seconds;
  }

  #showControls(): void {
    const { panel, controls } = this.#parts!;
    const { length: count } = this.#groups;
    const index = clamp(this.index, 0, Math.max(0, count - 1));
    const isPaused = this.#autoplay?.isPaused;
    controls.show({ index, count, loop: this.loop, hasButtons: this.controls, isPaused }, panel);
  }
}
