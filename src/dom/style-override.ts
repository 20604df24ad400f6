/** Fired on an element that has been without its override for a moment, and may have been measured so. Not public. */
export const OVERRIDE_RESTORED = 'spring-override-restored';

/**
 * Lays styles over an element's own, and lifts them again, without touching its `style`. They are
 * held by a finished animation, which no copy of the element has and which starts no transition.
 */
export class StyleOverride {
  readonly #element: Element;
  readonly #options: KeyframeEffectOptions;
  #animation?: Animation;
  #text = '';
  #strength = 0;

  /** @param options With `composite: 'add'`, a `scale` multiplies the element's own. */
  constructor(element: Element, options: KeyframeEffectOptions = {}) {
    this.#element = element;
    this.#options = options;
  }

  /** @param strength Below 1 the styles are blended with the element's own. */
  set(styles?: Keyframe, strength = 1): void {
    if (!styles || !strength) return this.#release();
    const animation = (this.#animation ??= this.#hold());
    const text = JSON.stringify(styles);
    if (text === this.#text && strength === this.#strength) return;
    if (text !== this.#text) (animation.effect as KeyframeEffect).setKeyframes([styles]);
    this.#text = text;
    this.#strength = strength;
    // It ends part of the way through. One that was paused there would keep its element alive.
    animation.effect!.updateTiming({ iterations: strength });
    animation.finish();
  }

  #hold(): Animation {
    const animation = this.#element.animate(null, { duration: 1, fill: 'both', ...this.#options });
    animation.persist();
    // A script that cancels all of a page's animations means to stop motion, and this is none.
    // An extension's script has its own view of the object, and is answered by the event.
    animation.cancel = () => undefined;
    animation.oncancel = () => {
      animation.finish();
      this.#element.dispatchEvent(new Event(OVERRIDE_RESTORED, { bubbles: true, composed: true }));
    };
    return animation;
  }

  #release(): void {
    if (!this.#animation) return;
    this.#animation.oncancel = null;
    Animation.prototype.cancel.call(this.#animation);
    this.#animation = undefined;
    this.#text = '';
  }
}

/** Overrides the styles of several elements, and gives the function that lifts them. */
export function overrideStyles(styles: Iterable<readonly [Element, Keyframe]>): () => void {
  const overrides = Array.from(styles, ([element, keyframe]) => {
    const override = new StyleOverride(element);
    override.set(keyframe);
    return override;
  });
  return () => overrides.forEach((override) => override.set());
}

/** What these styles would compute to on an element, with its fonts and custom properties. Nothing is written on it. */
export function computeStyles<Name extends keyof CSSStyleDeclaration & string>(
  element: Element,
  styles: Record<Name, string>,
): Record<Name, string> {
  const trial = element.animate([styles, styles], { fill: 'both' });
  const computed = getComputedStyle(element);
  const values = Object.keys(styles).map((name) => [name, computed[name as Name]]);
  trial.cancel();
  return Object.fromEntries(values) as Record<Name, string>;
}

/** Removes an animation of ours. Cancelling alone would reject its `finished`, which a script may be awaiting. */
export function endAnimation(animation: Animation): void {
  animation.onfinish = animation.oncancel = null;
  if (animation.playbackRate && animation.playState !== 'idle') animation.finish();
  animation.cancel();
}
