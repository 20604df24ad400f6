import { Diagnostics } from '../dom/diagnostics.js';
import { EditTracker } from '../dom/edit-tracker.js';
import type { Messages } from '../dom/messages.js';
import { ScrollOffsets } from '../dom/scroll-offsets.js';
import { addToShadow } from '../dom/shadow.js';
import { Space } from '../dom/space.js';
import { OVERRIDE_RESTORED } from '../dom/style-override.js';
import { TargetSprings, World, type Link, type Side, type Vector } from '../engine/plugin-api.js';
import { Actor } from './actor.js';
import { Clock } from './clock.js';
import type { Connection, Look } from './connection.js';
import { Controls } from './controls.js';
import { Departures } from './departures.js';
import { FeatureRegistry, type FeatureTable } from './features.js';
import type { Hanging } from './hang.js';
import type { Lazy } from './lazy.js';
import { runInLockstep, type Steps } from './lockstep.js';
import { LoopGuard } from './loop-guard.js';
import { MemberRegistry } from './member-registry.js';
import type { Member, MemberHost, Participant } from './member.js';
import { OutsideChanges } from './outside-changes.js';
import { Painter } from './painter.js';
import { classifyPanel, fitPanel } from './panel-box.js';
import { runPass } from './pass.js';
import { keepScrollPositions } from './scroll-keeper.js';

/** A panel's attributes. Each feature declares those that only it reads. */
export interface PanelOptions {
  readonly gravity: Vector;
  readonly airDrag: number;
  /** `null` if the author gave none. */
  readonly chosenAirDrag: number | null;
  /** The sides that have walls. */
  readonly sides: Side[];
  readonly paused: boolean;
  readonly timeScale: number;
  readonly look: Look;
  readonly minThrow: number;
  readonly maxThrow: number;
  readonly messages: Partial<Messages>;
  /** Whether it is meant for items that stay in flow, even while it has none. */
  readonly holdsList: boolean;
  /** Whether the author listens for `spring-frame`. */
  readonly reportsFrames: boolean;
}

export interface ScenePanel extends HTMLElement, PanelOptions {
  readonly updateComplete: Promise<boolean>;
  requestUpdate(): void;
  hasState(name: string): boolean;
  setState(name: string, on: boolean): void;
  /** The same for a state that only its own styles read, and that bears on its content. */
  setContentState(name: string, on: boolean): void;
}

/** Those that are stale, and have yet to be laid out. */
const unopened = new Set<Scene>();

/** One panel's simulation. It knows when the DOM may have changed, and then runs a pass. */
export class Scene {
  readonly panel: ScenePanel;
  readonly world = new World();
  readonly targetSprings = new TargetSprings(this.world);
  readonly clock = new Clock(this);
  readonly diagnostics = new Diagnostics(() => this.invalidate());
  readonly edits = new EditTracker();
  readonly loopGuard: LoopGuard;
  readonly outsideChanges = new OutsideChanges(this);
  readonly departures = new Departures(this);
  readonly members: MemberRegistry;
  readonly features: FeatureRegistry;
  readonly controls: Controls;
  readonly painter: Painter;
  readonly space: Space;
  readonly scrolls: ScrollOffsets;
  readonly liveRegion: HTMLElement;
  readonly connections = new Map<Link, Connection>();
  readonly held = new Set<Actor>();
  /** Code that members are waiting for. The scene stays as it is until that has come. */
  readonly loading = new Set<Promise<unknown>>();
  /** Filled in by items as a pass goes. */
  readonly hangings: Hanging[] = [];
  /** Gravity, while a feature has it differ from the panel's. */
  gravityOverride?: Vector;
  /** Whether the panel was rendered at the last pass. */
  shown = false;
  /** Whether the page has been laid out with it, so that an item that comes later makes an entrance. */
  hadPass = false;
  /** Code that it cannot start without has failed to load, so its members are plain HTML. */
  loadFailed = false;
  syncing = false;
  /** Whether this pass found a change of layout, which items still at their start then follow. */
  relaidOut = false;
  /** Whether what this pass finds has been seen already, and so is not to be animated. */
  isLate = false;
  /** Whether the last pass found an actor that is sticky or fixed. */
  hasSticky = false;
  /** Whether a feature or a member needs each item to have a body. */
  needsBodies = false;
  /** For each list, the px by which the browser has scrolled in this pass to keep what is in view still. */
  anchoring = new Map<Element | undefined, number>();
  /** How many actors this pass found to have changed size. */
  resized = 0;
  readonly #afterPass: (() => void)[] = [];
  #connection = new AbortController();
  #stale = true;
  /** Whether something in it has scrolled since the last pass, and nothing else has changed. */
  #scrolled = false;
  /** Whether a pass for a resize waits until the panel comes near, or is read. */
  #isDeferred = false;

  constructor(panel: ScenePanel, features: FeatureTable) {
    this.panel = panel;
    this.features = new FeatureRegistry(this, features);
    this.painter = new Painter(this);
    this.liveRegion = addToShadow(panel, 'div', 'live');
    this.liveRegion.ariaLive = 'assertive';
    this.space = new Space(panel, this.painter.canvas);
    this.scrolls = new ScrollOffsets(panel);
    this.loopGuard = new LoopGuard(panel, () => this.invalidate());
    this.members = new MemberRegistry(
      panel,
      this.edits,
      () => this.invalidate(),
      () => this.#onResize(),
    );
    this.controls = new Controls(this);
    keepScrollPositions(this);
    panel.addEventListener(OVERRIDE_RESTORED, () => this.invalidate());
    panel.addEventListener('scroll', ({ target }) => this.#onScroll(target as Element), true);
  }

  get gravity(): Vector {
    return this.gravityOverride ?? this.panel.gravity;
  }

  get isStale(): boolean {
    return this.#stale;
  }

  /** Aborts when the panel leaves the document. */
  get connected(): AbortSignal {
    return this.#connection.signal;
  }

  /** The few that have something to do in each frame. */
  get frameParticipants(): Participant[] {
    return [...this.members.inFrames, ...this.features.all];
  }

  /** @param outer That of a panel around this one. */
  connect(outer?: Scene): void {
    this.edits.outer = outer?.edits;
    this.controls.outer = outer?.controls;
    this.#connection = new AbortController();
    const signal = this.connected;
    this.members.watch(signal);
    this.controls.watch(signal);
    this.outsideChanges.watch(signal);
    this.departures.dismissSoon();
    this.clock.visibility.watch(
      this.panel,
      signal,
      () => this.#onVisibility(),
      () => (this.members.restyle(), this.#onResize()),
    );
  }

  disconnect(): void {
    this.#connection.abort();
    this.edits.outer = this.controls.outer = undefined;
    this.invalidate();
  }

  invalidate(): void {
    this.#stale = true;
    if (!this.hadPass) unopened.add(this);
    this.panel.requestUpdate();
  }

  /** The same, for a change that may have restyled any actor, or else this member. */
  restyle(member?: Member): void {
    if (!member) this.members.restyle();
    else if (member instanceof Actor) member.layout.isDirty = true;
    this.invalidate();
  }

  /** Holds the next pass back until code that `element` needs has come, or failed to. */
  require(code: Lazy<unknown>, element: Element): void {
    const request = code.load(element);
    if (!request || this.loading.has(request)) return;
    this.loading.add(request);
    void request.then(() => {
      this.loading.delete(request);
      for (const host of this.members.enrolled) if (host.hasState('awaited')) host.requestUpdate();
      this.members.reorder();
    });
  }

  /** Makes the simulation reflect the DOM, if that may have changed. */
  flush(): void {
    this.#stale ||= this.#scrolled;
    this.flushLayout();
  }

  /** The same, but leaves scrolling out. Items go with a scroll by themselves, so a frame need not know. */
  flushLayout(): void {
    if (!this.#beginPass()) return;
    const steps = this.#pass();
    while (!steps.next().done);
    this.#endPass();
  }

  /** Runs a pass for a change of layout that has been painted already. */
  catchUpWithLayout(): void {
    this.members.restyle();
    this.#stale = this.isLate = true;
    this.flushLayout();
  }

  /** For the panel's own update. A first pass changes the layout around it, so new panels take theirs together. */
  update(): void {
    const together = unopened.has(this) ? [...unopened] : [this];
    const scenes = together.filter(({ loopGuard }) => !loopGuard.isWaiting);
    const due = scenes.filter((each) => each.#beginPass());
    runInLockstep(due.map((each) => each.#pass()));
    for (const each of due) each.#endPass();
    runInLockstep(scenes.map((each) => each.#fitWhileLoading()));
  }

  /** Where an actor's centre is now, with no pass if it has only been scrolled since the last. */
  positionOf(actor: Actor): Vector {
    if (this.hasSticky || actor.positioned) this.flush();
    else this.flushLayout();
    if (!this.#scrolled) return actor.position;
    const [{ x, y }, scrolled] = [actor.position, actor.layout.scrolledBy];
    return { x: x + scrolled.x, y: y + scrolled.y };
  }

  /** Tells features that these actors' overrides have changed, so that no pass is needed for that. */
  retarget(actors: Actor[]): void {
    if (this.syncing) return;
    for (const feature of this.features.all) for (const actor of actors) feature.retarget?.(actor);
    this.clock.resume();
  }

  /** Acts after the next pass, without running that now. */
  afterPass(act: () => void): void {
    if (this.#stale || this.syncing) this.#afterPass.push(act);
    else act();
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
    this.edits.withoutObserving(() => this.members.all.forEach((member) => member.forget()));
    for (const feature of this.features.all) feature.reset?.();
    this.syncing = false;
    this.hadPass = false;
    this.world.prepareRestart();
    this.clock.resetTime = this.world.time;
    this.invalidate();
    this.flush();
  }

  follow(): void {
    for (const each of this.frameParticipants) each.follow?.(this);
  }

  enrol(host: MemberHost): void {
    this.departures.delete(host);
    this.members.add(host);
  }

  /** Lets go of a member that has gone for good, or to another panel. */
  dismiss(host: MemberHost): void {
    const { member } = host;
    this.departures.delete(host);
    this.members.remove(host);
    if (!member) return;
    this.members.dismiss(member);
    this.edits.withoutObserving(() => {
      member.forget();
      for (const feature of this.features.all) feature.leave?.(member);
    });
    // The end of its drag may have run a pass, which still found it here.
    this.invalidate();
  }

  /** Whether any of these has left it for good. */
  hasLost(actors: readonly (Actor | undefined)[]): boolean {
    return actors.some((actor) => actor && actor.scene !== this);
  }

  noteHold(actor: Actor): void {
    if (actor.drag) this.held.add(actor);
    else this.held.delete(actor);
    this.panel.setState(
      'dragging',
      [...this.held].some(({ drag }) => !drag!.byKeyboard),
    );
    this.clock.visibility.started = true;
    this.invalidate();
  }

  /** The item or anchor that an attribute names. An unknown id is reported if it stays unknown. */
  findActor(element: Element, attribute: string, id: string): Actor | undefined {
    const member = this.members.find(id, element);
    if (member instanceof Actor) return member;
    this.reportUnknownId(element, attribute, id);
    return undefined;
  }

  /** Tells whether the id may yet arrive. */
  reportUnknownId(
    element: Element,
    attribute: string,
    id: string,
    expected = 'an item or anchor in this panel',
  ): boolean {
    return this.diagnostics.add(
      element,
      `${attribute}="${id}" matches nothing. Expected the id of ${expected}.`,
    );
  }

  /** Whether it is far out of view, with nothing that could move. */
  get #isIdle(): boolean {
    return this.shown && this.clock.visibility.isFar && !this.world.bodyCount && !this.panel.paused;
  }

  #onVisibility(): void {
    this.space.isIdle = this.#isIdle;
    // A closed <details> opens with no resize, so coming into view may be the only sign.
    if (!this.shown || this.#isDeferred) this.#onResize();
    else this.clock.refresh();
  }

  #onResize(): void {
    if (this.#isIdle) this.#isDeferred = true;
    else this.invalidate();
  }

  /** The browser scrolls items, poses and all, so they are measured only when that is next needed. */
  #onScroll(box: Element): void {
    this.scrolls.notePainted(box);
    // The panel's coordinates scroll with its content, so only what is sticky moves in them.
    if (box === this.panel && !this.hasSticky) return;
    this.scrolls.invalidate();
    this.scrolls.read(box);
    if (this.panel.matches(':state(positioned), :state(clipped)')) return this.invalidate();
    this.#scrolled = true;
    // What a pointer holds stays under it.
    for (const actor of this.held) if (!actor.drag!.byKeyboard) actor.remeasure();
  }

  /** Its layout cannot wait for code, or the page would shift. */
  *#fitWhileLoading(): Steps {
    if (!this.loading.size || !this.panel.checkVisibility()) return;
    this.#updateHosts();
    yield* fitPanel(this);
  }

  /** Tells whether a pass is to follow. */
  #beginPass(): boolean {
    if (this.syncing || this.loopGuard.isBlocked) return false;
    this.edits.poll();
    unopened.delete(this);
    if (this.#isDeferred) this.#stale = this.isLate = true;
    this.#isDeferred = false;
    if (!this.#stale) return (this.clock.poll(), false);
    this.loopGuard.notePass();
    this.clock.takeBack();
    // What else is needed is fetched beside the code that is awaited, not after it.
    if (this.loading.size) return (this.features.load(), false);
    return (this.syncing = true);
  }

  *#pass(): Steps {
    const steps = this.#sync();
    try {
      while (!this.edits.withoutObserving(() => steps.next().done)) yield;
      if (!this.loading.size) for (const act of this.#afterPass.splice(0)) act();
    } finally {
      this.syncing = this.isLate = false;
    }
  }

  #endPass(): void {
    this.clock.refresh();
    this.space.isIdle = this.#isIdle;
    this.members.byResize = false;
    this.diagnostics.end();
  }

  *#sync(): Steps {
    const { panel, members } = this;
    // Finders go by what the features need, and may find what needs more of them.
    if (members.finders.size) this.#loadFeatures();
    for (const finder of members.finders) finder.find();
    // Members restyle themselves when they update, and that must come before any measuring.
    for (const element of members.enrolled) element.updateNow();
    const hasFeatures = this.#loadFeatures();
    if (this.loading.size) return;
    this.#stale = this.#scrolled = false;
    this.#setLoadFailed(
      !hasFeatures && !members.actors.some(({ placement }) => placement.isInScene),
    );
    // Before its content is first styled, which a change of state would have done again.
    if (!this.hadPass && panel.isConnected) classifyPanel(this);
    yield;
    this.shown = !this.loadFailed && panel.checkVisibility();
    if (this.shown || !panel.isConnected) this.diagnostics.begin();
    if (this.loadFailed) yield* fitPanel(this);
    else if (panel.isConnected) yield* runPass(this);
  }

  #loadFeatures(): boolean {
    const hasAll = this.features.load();
    const members = Array.from(this.members.enrolled, ({ member }) => member);
    this.needsBodies = [...this.features.all, ...members].some((each) => each?.needsBodies);
    return hasAll;
  }

  #setLoadFailed(loadFailed: boolean): void {
    if (loadFailed === this.loadFailed) return;
    this.loadFailed = loadFailed;
    this.#updateHosts();
  }

  #updateHosts(): void {
    for (const host of this.members.enrolled) {
      host.requestUpdate();
      host.updateNow();
    }
  }
}
