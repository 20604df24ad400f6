import { elementsAround } from '../../dom/edit-tracker.js';
import { signatureOf, traceOutline, type Tracing } from '../../outline/index.js';
import type { Outline } from '../../outline/scale.js';
import type { Actor } from '../../scene/actor.js';
import type { Feature } from '../../scene/features.js';
import type { Scene } from '../../scene/scene.js';

declare module '../../scene/overrides.js' {
  interface FeatureData {
    outlines: Outline;
  }
}

/** `shape="outline"`: traces what is seen of an actor, and again when that changes. */
export default class Outlines implements Feature {
  /** By signature, so that like elements are traced once. It holds only those of the last pass. */
  #tracings = new Map<string, Tracing>();
  /** These two are for the elements that anchors stand for, which may be outside the panel. */
  readonly #contents: MutationObserver;
  readonly #sizes: ResizeObserver;
  #traced = new Map<Actor, Element>();
  #watchedUntil?: AbortSignal;

  constructor(scene: Scene) {
    scene.edits.listen((records) => {
      const shown = new Set(this.#traced.values());
      // The panel sees changes to an actor's own attributes, and knows which of them matter.
      const matters = (record: MutationRecord) =>
        !(record.attributeName && scene.members.actorOf(record.target)) &&
        elementsAround(record).some((element) => shown.has(element));
      if (records.some(matters)) scene.invalidate();
    });
    this.#contents = new MutationObserver(() => scene.invalidate());
    this.#sizes = new ResizeObserver(() => scene.members.sizes.noteResize());
  }

  enlist(scene: Scene): void {
    if (!scene.shown) this.#watch(scene, new Map());
  }

  resolve(scene: Scene): void {
    const known = this.#tracings;
    const traced = new Map<Actor, Element>();
    this.#tracings = new Map();
    for (const actor of scene.members.actors) {
      const element = actor.box && actor.options.shape === 'outline' && actor.shownElement;
      const tracing = element ? this.#trace(element, known) : undefined;
      if (element) traced.set(actor, element);
      if (tracing?.fault) {
        const fault = `shape="outline" falls back to the box, since ${tracing.fault}`;
        scene.diagnostics.add(actor.element, fault, true);
      }
      const outline = tracing?.polygons && { ...tracing, polygons: tracing.polygons };
      if (outline?.polygons !== actor.dataOf('outlines')?.polygons)
        actor.override('outlines', outline && { data: outline });
    }
    this.#watch(scene, traced);
  }

  #trace(element: Element, known: Map<string, Tracing>): Tracing | undefined {
    const signature = signatureOf(element);
    const tracing = this.#tracings.get(signature) ?? known.get(signature) ?? traceOutline(element);
    if (tracing) this.#tracings.set(signature, tracing);
    return tracing;
  }

  #watch(scene: Scene, traced: Map<Actor, Element>): void {
    const signal = scene.connected;
    const isSame =
      traced.size === this.#traced.size &&
      [...traced].every(([actor, element]) => this.#traced.get(actor) === element);
    if (isSame && signal === this.#watchedUntil) return;
    this.#traced = traced;
    this.#contents.disconnect();
    this.#sizes.disconnect();
    const options = { subtree: true, childList: true, characterData: true, attributes: true };
    for (const [actor, element] of traced) {
      if (element === actor.element) continue;
      this.#sizes.observe(element);
      if (!scene.panel.contains(element)) this.#contents.observe(element, options);
    }
    if (signal === this.#watchedUntil) return;

    this.#watchedUntil = signal;
    const onChange = ({ target }: Event): void => {
      if ([...this.#traced.values()].some((each) => each.contains(target as Node)))
        scene.invalidate();
    };
    const onFonts = (): void => {
      this.#tracings.clear();
      scene.invalidate();
    };
    // A part that fades out is gone only when its transition ends.
    for (const type of ['load', 'transitionend'])
      scene.panel.getRootNode().addEventListener(type, onChange, { signal, capture: true });
    document.fonts.addEventListener('loadingdone', onFonts, { signal });
    signal.addEventListener('abort', () => {
      this.#contents.disconnect();
      this.#sizes.disconnect();
      this.#traced.clear();
    });
  }
}
