import { BasicWorld } from '../engine/basic-world.js';
import type { Link, Side, Vector } from '../engine/index.js';
import { awakeIslands, type Island } from '../engine/islands.js';
import type { Messages } from '../input/messages.js';
import { drawOverlay } from '../render/overlay.js';
import { Pen } from '../render/pen.js';
import { addToShadow } from '../render/shadow.js';
import { Space } from '../render/space.js';
import { Actor } from './actor.js';
import { Clock } from './clock.js';
import { Complaints } from './complaints.js';
import type { Connection, Look } from './connection.js';
import { Controls } from './controls.js';
import { fitPanel } from './fit-panel.js';
import { startAlone, type Hanging } from './hang.js';
import { extrasCode, type Lazy } from './lazy.js';
import { Roster } from './roster.js';

/** More members than this are stepped and painted faster with the extras. */
const CROWD = 20;

/** What a scene needs of its panel. */
export interface ScenePanel extends HTMLElement {
  readonly gravity: Vector;
  readonly airDrag: number;
  readonly collide: boolean;
  readonly loose: boolean;
  readonly sortable: boolean;
  readonly sway: string;
  readonly tilt: boolean;
  /** Whether anyone wants to know how the device moves. */
  readonly senses: boolean;
  readonly paused: boolean;
  readonly timeScale: number;
  readonly look: Look;
  readonly minThrow: number;
  readonly maxThrow: number;
  readonly messages: Partial<Messages>;
  readonly sides: Side[];
  readonly chosenAirDrag: number | null;
  readonly updateComplete: Promise<boolean>;
  requestUpdate(): void;
  setState(name: string, on: boolean): void;
}

/** One panel's simulation, and the pass that brings it into line with the DOM. */
export class Scene {
  readonly panel: ScenePanel;
  readonly world = new BasicWorld();
  readonly clock = new Clock(this);
  readonly complaints = new Complaints(() => this.invalidate());
  readonly roster: Roster;
  readonly space: Space;
  readonly liveRegion: HTMLElement;
  readonly connections = new Map<Link, Connection>();
  readonly held = new Set<Actor>();
  /** Code that members are waiting for. The scene stays as it is until that has come. */
  readonly loading = new Set<Promise<unknown>>();
  /** Filled in by items as a pass goes. */
  hangings: Hanging[] = [];
  /** The actors that may move before any island wakes or falls asleep. */
  restless: Actor[] = [];
  /** Gravity while the device turns it. */
  tilted?: Vector;
  /** Whether the panel was rendered at the last pass. */
  shown = false;
  syncing = false;
  /** Whether this pass found a change of layout, which items still at their start then follow. */
  relaidOut = false;
  readonly #canvas: HTMLCanvasElement;
  readonly #pen: Pen;
  readonly #controls: Controls;
  #connection = new AbortController();
  #stale = true;
  /** A canvas that was never drawn on costs no memory and no layer. */
  #blank = true;
  /** The islands that were awake at the last paint. */
  #awake?: Island[];

  constructor(panel: ScenePanel) {
    this.panel = panel;
    this.#canvas = addToShadow(panel, 'canvas');
    this.#canvas.part.add('springs');
    this.#canvas.ariaHidden = 'true';
    this.liveRegion = addToShadow(panel, 'div', 'live');
    this.liveRegion.ariaLive = 'assertive';
    this.#pen = new Pen(panel, () => this.draw());
    this.space = new Space(panel, this.#canvas);
    this.roster = new Roster(panel, () => this.invalidate());
    this.#controls = new Controls(this);
    panel.addEventListener('scroll', () => this.invalidate(), true);
  }

  /** Aborts when the panel leaves the document. */
  get connected(): AbortSignal {
    return this.#connection.signal;
  }

  connect(): void {
    this.#connection = new AbortController();
    const signal = this.connected;
    this.roster.watch([this.panel, this.#canvas], signal);
    this.clock.surroundings.watch(
      this.panel,
      signal,
      // A closed <details> opens with no resize, so coming into view may be the only sign.
      () => (this.shown ? this.clock.refresh() : this.invalidate()),
      () => this.invalidate(),
    );
  }

  disconnect(): void {
    this.#connection.abort();
    this.invalidate();
  }

  invalidate(): void {
    this.#stale = true;
    this.panel.requestUpdate();
  }

  /** Holds the next pass back until code that `element` needs has come, or failed to. */
  require(code: Lazy<unknown>, element: Element): void {
    if (code.module || code.failed) return;
    const loaded = code.load(element).then(() => {
      this.loading.delete(loaded);
      this.roster.reorder();
    });
    this.loading.add(loaded);
  }

  /** Makes the simulation reflect the DOM, if that may have changed. */
  flush(): void {
    if (this.syncing) return;
    this.roster.poll();
    if (!this.#stale || this.loading.size) return;
    this.syncing = true;
    try {
      this.roster.quietly(() => this.#sync());
    } finally {
      this.syncing = false;
    }
    this.clock.refresh();
    this.complaints.end();
  }

  /** Acts on the scene as the DOM now has it: at once, unless code is still on its way. */
  whenCurrent(act: () => void): void {
    this.flush();
    if (this.loading.size) void Promise.all(this.loading).then(() => this.whenCurrent(act));
    else act();
  }

  reset(): void {
    this.flush();
    this.syncing = true;
    for (const member of this.roster.members) member.forget();
    this.syncing = false;
    // Sums go by the order of rows, so the same run needs them handed out in the same order.
    const { bodies, links } = this.world.state;
    for (const { free } of [bodies, links]) free.sort((a, b) => b - a);
    this.clock.zero = this.world.time;
    this.invalidate();
    this.flush();
  }

  follow(): void {
    for (const member of this.roster.members) member.follow?.(this);
  }

  /** @param byTime Whether only time has passed, so that what slept throughout can be left. */
  paint(byTime = false): void {
    if (!this.shown) return;
    const awake = awakeIslands(this.world.state);
    let actors = this.restless;
    if (!byTime || awake !== this.#awake) {
      actors = this.roster.actors;
      this.#awake = awake;
      this.restless = actors.filter(({ body }) => body?.awake || body?.mass === Infinity);
    }
    this.roster.quietly(() => actors.forEach((actor) => actor.paint()));
    extrasCode.module?.paint(this);
    this.draw();
  }

  draw(): void {
    const strokes = [...this.connections.values()].flatMap(
      (each) => each.stroke(this.panel.look, this.#pen) ?? [],
    );
    if (strokes.length || !this.#blank) drawOverlay(this.#canvas, this.space, strokes);
    this.#blank = !strokes.length;
  }

  noteHold(actor: Actor): void {
    if (actor.drag) this.held.add(actor);
    else this.held.delete(actor);
    this.panel.setState(
      'dragging',
      [...this.held].some(({ drag }) => !drag!.byKeyboard),
    );
    this.clock.surroundings.started = true;
    this.invalidate();
  }

  /** The item or anchor that an attribute names. An unknown id is reported if it stays unknown. */
  findActor(element: Element, attribute: string, id: string): Actor | undefined {
    const member = this.roster.find(id, element);
    if (member instanceof Actor) return member;
    this.complain(element, attribute, id);
    return undefined;
  }

  /** Tells whether the id may yet arrive. */
  complain(
    element: Element,
    attribute: string,
    id: string,
    expected = 'an item or anchor in this panel',
  ): boolean {
    return this.complaints.add(
      element,
      `${attribute}="${id}" matches nothing. Expected the id of ${expected}.`,
    );
  }

  #sync(): void {
    const { panel, roster, space } = this;
    // Members restyle themselves when they update, and that must come before any measuring.
    for (const element of roster.enrolled) element.updateNow();
    if (this.loading.size) return;
    this.#stale = false;
    this.shown = panel.checkVisibility();
    if (this.shown || !panel.isConnected) this.complaints.begin();
    if (!panel.isConnected) return;
    const reordered = roster.update();
    const { members } = roster;
    for (const member of members) member.enlist?.(this);
    if (!this.shown) return;

    const extras = extrasCode.module;
    extras?.prepare(this);
    fitPanel(this);
    this.relaidOut = space.measure() || reordered;
    this.#pen.read();
    const { width, height } = space;
    this.world.set({
      gravity: this.tilted ?? panel.gravity,
      airDrag: panel.chosenAirDrag,
      walls: panel.sides,
      width,
      height,
    });

    this.hangings = [];
    for (const member of members) member.measure?.(this);
    for (const member of members) member.resolve?.(this);
    const isBasic = !extras && startAlone(this.hangings, space);
    extras?.startHanging(this.hangings, space, false);
    for (const member of members) member.arrange?.(this);
    extras?.startHanging(this.hangings, space, true);
    for (const member of members) member.place?.(this);
    this.connections.clear();
    for (const member of members) member.connect?.(this);
    const drawsCoils = () =>
      [...this.connections.values()].some(({ look = panel.look }) => look === 'coil');
    this.world.state.advanced = extras?.advanced;
    extras?.update(this);
    if (!extras && (!isBasic || members.length > CROWD || drawsCoils() || this.world.needsAdvanced))
      this.require(extrasCode, panel);
    for (const { link, ends } of this.connections.values()) {
      for (const end of ends) if (end instanceof Actor && !link!.broken) end.hung = true;
    }
    this.#controls.update(reordered);
  }
}
