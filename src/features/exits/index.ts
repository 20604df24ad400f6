import { likenessOf, MAX_ELEMENTS } from '../../dom/likeness.js';
import { stylesOutOfFlow } from '../../dom/out-of-flow.js';
import { overrideStyles } from '../../dom/style-override.js';
import { minus, ZERO } from '../../engine/plugin-api.js';
import { wasReplaced } from '../../presence/identities.js';
import { sightingOf, type Sighting } from '../../presence/sighting.js';
import { clipped, StandIn, surroundingsIn, type Surroundings } from '../../presence/stand-in.js';
import type { Actor } from '../../scene/actor.js';
import type { Feature } from '../../scene/features.js';
import { Item } from '../../scene/item.js';
import type { Member } from '../../scene/member.js';
import type { Playback } from '../../scene/playback.js';
import type { Scene } from '../../scene/scene.js';
import { playTogether } from '../../scene/style-factor.js';
import { columnsOf, stylesForColumns } from './columns.js';
import { Exit } from './exit.js';
import { Replicas } from './replicas.js';

/** The most elements that are copied for one edit. Items beyond that vanish at once. */
const MOST_COPIED = 1000;

/** An item that has been removed, as it was last seen in its panel. */
interface Removal {
  item: Item;
  sighting: Sighting;
  columns: string[];
  /** Nothing if it was held above the page. */
  list?: { element: Element; around: Surroundings };
}

/** `exit`: an item whose element is removed is still seen to go, as a likeness in the panel's shadow root. */
export default class Exits implements Feature {
  readonly needsFrames = false;
  readonly #scene: Scene;
  #exits: Exit[] = [];
  /** What this pass has found. */
  #removals: Removal[] = [];
  /** A departed item is found again by each pass until its task ends. */
  readonly #found = new Set<Member>();
  /** The author's insertions and removals since the last pass. */
  #edits: MutationRecord[] = [];
  /** As of the last pass, since a list may shrink or go with its items. */
  #lists = new Map<Element | undefined, { around: Surroundings; columns?: string[] }>();
  /** The size of the panel as of then, if it cuts its content off. */
  #panelClip = { width: Infinity, height: Infinity };

  constructor(scene: Scene) {
    this.#scene = scene;
    scene.edits.listen((records) => {
      const edits = records.filter(({ type }) => type === 'childList');
      if (!edits.length) return;
      this.#edits = this.#edits.concat(edits);
      queueMicrotask(() => scene.afterPass(() => (this.#edits = [])));
    });
  }

  get needsContainment(): boolean {
    return this.#exits.length > 0;
  }

  /** Before other features let go of what has been removed. */
  enlist({ members, clock, shown }: Scene): void {
    const { departed } = members;
    for (const item of this.#found) if (!departed.has(item)) this.#found.delete(item);
    if (!shown) {
      this.#lists.clear();
      return this.reset();
    }
    const goes = (actor?: Member): actor is Item =>
      actor instanceof Item && departed.has(actor) && !!actor.options.given.exit;
    const goesWithOuter = ({ parentItem }: Actor): boolean =>
      !!parentItem && (goes(parentItem) || goesWithOuter(parentItem));
    for (const item of departed) {
      if (!goes(item) || this.#found.has(item)) continue;
      this.#found.add(item);
      const element = item.layout.parent;
      const { around, columns = [] } = this.#lists.get(element) ?? {};
      if (!element || !around || !item.box || !clock.animates || goesWithOuter(item)) continue;
      if (item.options.exit === 'none' || item.overrides.invisible || item.body?.parked) continue;
      const list = item.host.hasState('lifted') ? undefined : { element, around };
      this.#removals.push({ item, sighting: sightingOf(item), columns, list });
    }
  }

  measure(): void {
    for (const { standIn } of this.#exits) standIn.followDrift();
  }

  /** Once all have been measured, and before any is posed. */
  resolve(scene: Scene): void {
    const { panel, members } = scene;
    const surroundingsOf = surroundingsIn(scene);
    this.#lists = new Map();
    for (const { element, box, layout, overrides } of members.actors) {
      const { parent } = layout;
      if (!box || this.#lists.get(parent)?.columns) continue;
      const isInFlow = !overrides.detached && !overrides.ignoresLayout;
      const columns = isInFlow ? columnsOf(element) : undefined;
      this.#lists.set(parent, { around: surroundingsOf(parent), columns });
    }
    for (const { sighting } of this.#removals)
      sighting.position = minus(sighting.position, scene.space.drift);
    this.#removals = this.#removals.filter((each) => this.#isInSight(each));
    const clips = getComputedStyle(panel).overflow !== 'visible';
    const { clientWidth: width, clientHeight: height } = panel;
    this.#panelClip = clips ? { width, height } : { width: Infinity, height: Infinity };
  }

  update({ members }: Scene): void {
    let budget = MOST_COPIED;
    const removals = this.#removals.splice(0).filter(({ item }) => {
      if (!members.departed.has(item) || wasReplaced(item) || budget < 0) return false;
      budget -= Math.min(1 + item.element.getElementsByTagName('*').length, MAX_ELEMENTS);
      return budget >= 0;
    });
    if (removals.length) this.#start(removals);
  }

  draw(): void {
    for (const exit of this.#exits) exit.paint();
    this.#exits = this.#exits.filter(({ isOver }) => !isOver);
  }

  play(playback: Playback): void {
    playTogether(this.#exits.flatMap((exit) => exit.play(playback)));
  }

  takeOverFrom(_: Item, old: Item): void {
    this.#exits.find(({ item }) => item === old)?.end();
  }

  leave(member: Member): void {
    this.#found.delete(member);
  }

  readonly reset = (): void => {
    this.#scene.connected.removeEventListener('abort', this.reset);
    for (const exit of this.#exits.splice(0)) exit.end();
  };

  #isInSight({ sighting: { position, appearance }, list }: Removal): boolean {
    const { panel, space } = this.#scene;
    if (!space.isInSight(position, position, appearance.size!)) return false;
    const { min, max } = clipped(position, appearance.size!, list?.around);
    const { width, height } = this.#panelClip;
    const isInPanel =
      !list ||
      (Math.abs(position.x - panel.scrollLeft) < width + appearance.size!.width &&
        min.y < panel.scrollTop + height &&
        max.y > panel.scrollTop - (height < Infinity ? 0 : Infinity));
    return min.x < max.x && min.y < max.y && isInPanel;
  }

  /** Each step is taken for all of them together, so that they share a layout. */
  #start(removals: Removal[]): void {
    const scene = this.#scene;
    const elements = removals.map(({ item }) => item.element);
    const replicas = new Replicas(elements, this.#edits);
    const pairs = removals.flatMap((removal) => {
      const replica = replicas.of(removal.item.element);
      return replica ? { ...removal, replica, size: removal.sighting.appearance.size! } : [];
    });
    const releaseColumns = overrideStyles(
      pairs.flatMap(({ replica, columns }) => stylesForColumns(replica, columns)),
    );
    const styles = pairs.flatMap(({ replica, size }) => {
      const all = stylesOutOfFlow(replica, size, ZERO);
      all.get(replica)!.position = 'absolute';
      return [...all];
    });
    const release = overrideStyles(styles);
    const likenesses = pairs.map(({ item, replica, size }) => {
      const own = item.isPlacedByTransform ? { transform: 'none' } : {};
      return likenessOf(replica, size, own, replicas.originalOf);
    });
    release();
    releaseColumns();
    replicas.remove();
    pairs.forEach(({ item, sighting, list, size: { width, height } }, i) => {
      const box = { centre: sighting.position, width, height };
      const standIn = new StandIn(scene, likenesses[i], box, list);
      this.#exits.push(new Exit(item, sighting, likenesses[i], standIn));
    });
    scene.connected.addEventListener('abort', this.reset);
  }
}
