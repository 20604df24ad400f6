import { emit, report } from '../../dom/emit.js';
import { startTicking, stopTicking, type Ticker } from '../../dom/frame-loop.js';
import { isSimulatedDom } from '../../dom/simulated-dom.js';
import { VisibilityObserver } from '../../dom/visibility-observer.js';
import { MAX_ADVANCE } from '../../engine/plugin-api.js';
import { attribute, ConfiguredElement } from '../base/configured-element.js';
import { helperStyles } from '../base/styles.js';
import { angle, duration, grab, text, type ValueType } from '../base/values.js';
import type { Face } from './events.js';
import { FlipControls } from './flip-controls.js';
import { faceAt, swingAxis, type Hinge } from './hinge.js';
import { Leaf } from './leaf.js';
import { flipStyles } from './styles.js';
import { Swing } from './swing.js';
import { dampedBounce, hinge, stops } from './values.js';

/**
 * A two-faced card on a hinge. It follows a drag, swings by how hard it was flicked, and settles on a stop. It needs no `<spring-panel>`.
 * Import `spring-panel/flip`.
 *
 * @tag spring-flip
 * @slot - The front.
 * @slot front - The same, by name.
 * @slot back - The back. Without one it is plain grey.
 * @csspart face - The box around each face.
 * @csspart front - That of the front.
 * @csspart back - That of the back.
 * @cssprop --spring-perspective - How far away the eye is. Default: three times the flip's length, and at least 900px.
 * @cssstate grabbed - A pointer holds it.
 * @cssstate moving - It is swinging.
 * @cssstate flipped - The back shows.
 * @fires {CustomEvent<FlipDetail>} spring-flip - It landed on a stop.
 * @fires {CustomEvent<ErrorDetail>} spring-error - An attribute has a bad value, or `flipTo()` names no stop.
 */
export class SpringFlip extends ConfiguredElement {
  static override styles = [helperStyles, flipStyles];

  /** What it turns about: `left`, `right`, `top`, `bottom`, `start`, `end`, an upright line through its `middle`, or a level one, `middle-horizontal`. */
  @attribute(hinge, 'middle') hinge!: Hinge;
  /** The angles at which it settles, in degrees. Above 0 its free edge comes towards the viewer. */
  @attribute(stops, Object.freeze([0, 180])) stops!: readonly number[];
  /** Where it starts, within the outer stops. Setting it later swings it there. Default: the stop nearest to 0. */
  @attribute(angle) angle?: number;
  /** Seconds per bounce of the spring that takes it to a stop. */
  @attribute(duration, 0.7) period!: number;
  /** How bouncy its landing is: near 1 it bounces for long, 0 never overshoots, below 0 creeps. */
  @attribute(dampedBounce, 0.3) bounce!: number;
  /** `none` turns off dragging and keys. So does `x` or `y`, if it does not swing along that axis. */
  @attribute(grab, 'both') grab!: 'both' | 'x' | 'y' | 'none';
  /** The name of the button by which keyboards and screen readers turn it. */
  @attribute(text, 'Flip') label!: string;
  /** What screen readers call the front. */
  @attribute(text, 'Front') frontLabel!: string;
  /** What screen readers call the back. */
  @attribute(text, 'Back') backLabel!: string;

  readonly #swing = new Swing(this);
  readonly #ticker: Ticker = {
    update: (seconds) => {
      if (this.#visibility.reducedMotion) this.#swing.settle();
      this.#swing.advance(seconds);
      this.#paint();
    },
    finish: () => {
      this.#reportLanding();
      return this.isConnected && (this.#swing.moving || this.#landing);
    },
  };
  #visibility!: VisibilityObserver;
  #resizes!: ResizeObserver;
  #leaf!: Leaf;
  #controls!: FlipControls;
  #angleWasSet = true;
  #lastStops = '';
  /** Whether it has left its rest since it last landed. */
  #away = false;

  /** The angle at which it is now, in degrees. */
  get rotation(): number {
    return this.#swing.angle;
  }

  /** The face that shows: `front` or `back`. */
  get face(): Face {
    return faceAt(this.rotation);
  }

  /** Whether it is neither held nor swinging. */
  get atRest(): boolean {
    return !this.#swing.held && !this.#swing.moving;
  }

  /** Swings to the next stop, or from the last to the first. */
  flip(): void {
    this.performUpdate();
    this.#swingTo(this.#swing.stopBeyond(1) ?? this.stops[0]);
  }

  /** Swings to the stop with this index, counted from the lowest. */
  flipTo(index: number): void {
    this.performUpdate();
    const { stops } = this;
    if (stops[index] !== undefined) return this.#swingTo(stops[index]);
    const expected = `a whole number from 0 to ${stops.length - 1}`;
    report(this, `flipTo(${index}) names no stop. Expected ${expected}.`);
  }

  /** Moves time on, and paints at once. */
  advance(seconds: number): void {
    this.performUpdate();
    if (seconds > 0) this.#swing.advance(Math.min(seconds, MAX_ADVANCE));
    this.#paintNow();
  }

  /** Jumps to the end of the swing. */
  settle(): void {
    this.performUpdate();
    this.#swing.settle();
    this.#paintNow();
  }

  /** @internal */
  override assign(name: string, type: ValueType<unknown>, raw: unknown): void {
    super.assign(name, type, raw);
    if (name !== 'angle') return;
    // The same value counts too, as the user may have turned it since.
    this.#angleWasSet = true;
    this.requestUpdate();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#resizes.observe(this.#leaf.stage);
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#resizes.disconnect();
    this.#controls.letGo();
    stopTicking(this.#ticker);
  }

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    const root = super.createRenderRoot();
    this.#visibility = new VisibilityObserver();
    this.#resizes = new ResizeObserver(() => this.#leaf.measure());
    this.#leaf = new Leaf(this);
    this.#controls = new FlipControls(this, this.#leaf, this.#swing, (byUser) => {
      if (byUser) this.#leaf.announce(this.#describe(this.#swing.goal));
      this.#refresh();
    });
    return root;
  }

  protected override update(changes: Map<PropertyKey, unknown>): void {
    super.update(changes);
    const leaf = this.#leaf;
    const swing = this.#swing;
    const grabbable = this.grab === 'both' || this.grab === swingAxis(this.hinge);
    const stopsChanged = this.#lastStops !== this.stops.join();
    if (!grabbable || stopsChanged || this.#angleWasSet || leaf.hinge !== this.hinge)
      this.#controls.letGo();
    if (this.#angleWasSet) swing.aim(this.angle ?? swing.nearestStop(0));
    else if (stopsChanged) swing.aim(swing.nearestStop(swing.goal));
    if (!this.hasUpdated) swing.settle();
    this.#angleWasSet = false;
    this.#lastStops = this.stops.join();

    leaf.hinge = this.hinge;
    leaf.button.hidden = !grabbable;
    leaf.button.ariaLabel = this.label;
    this.setState('grabbable', grabbable);
    this.#refresh();
  }

  get #landing(): boolean {
    return this.#away && this.atRest;
  }

  #swingTo(goal: number): void {
    if (isSimulatedDom()) return;
    this.#controls.letGo();
    this.#swing.aim(goal);
    this.#refresh();
  }

  /** Paints, and has frames run just while there is motion to show or a landing to report. */
  #refresh(): void {
    this.#paint();
    const busy = this.isConnected && (this.#swing.moving || this.#landing);
    (busy ? startTicking : stopTicking)(this.#ticker);
  }

  #paint(): void {
    const { held, moving, freeAngle, goal } = this.#swing;
    this.#away ||= moving || freeAngle !== goal;
    this.#leaf.paint(this.rotation);
    this.#leaf.button.ariaDescription = this.#describe(goal);
    this.setState('grabbed', held);
    this.setState('moving', moving);
    this.setState('flipped', this.face === 'back');
  }

  #paintNow(): void {
    if (isSimulatedDom()) return;
    this.#paint();
    this.#reportLanding();
    this.#refresh();
  }

  #reportLanding(): void {
    if (!this.#landing) return;
    this.#away = false;
    const { rotation: angle, face } = this;
    const index = this.stops.indexOf(angle);
    if (index >= 0) emit(this, 'spring-flip', { angle, index, face });
  }

  #describe(angle: number): string {
    const name = faceAt(angle) === 'front' ? this.frontLabel : this.backLabel;
    return angle % 180 ? `${name}, ${Math.round(angle)}°` : name;
  }
}
