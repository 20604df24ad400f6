import { shift } from '../../engine/advanced/shift.js';
import { clamp, distance, rotate, type Vector } from '../../engine/math.js';
import { combine } from '../../engine/history/combine.js';
import type { Memento } from '../../engine/plugin.js';
import { SIDES } from '../../engine/state.js';
import { resolveLength } from '../../render/lengths.js';
import { Pen } from '../../render/pen.js';
import type { Actor } from '../../scene/actor.js';
import { hookOf } from '../../scene/hang.js';
import type { Member } from '../../scene/member.js';
import type { Scene } from '../../scene/scene.js';
import { idsIn } from '../base/values.js';
import type { ItemActor } from '../item/item-actor.js';
import type { SpringItem } from '../item/spring-item.js';
import { Chord } from './chord.js';
import type { ClothesLine } from './clothes-line.js';
import { showPeg } from './peg.js';
import { Post } from '../../scene/post.js';
import { Pulley } from './pulley.js';
import { Rigging } from './rigging.js';
import { LINEUP_CHANGE } from './signals.js';
import { Stays } from './stays.js';
import { lineStyles } from './styles.js';
import {
  dampingFor,
  GAP,
  RUNNING_STIFFNESS,
  sagOf,
  STAY_SAG,
  stiffnessFor,
  SWAY,
} from './tuning.js';
import { Yard } from './yard.js';

const ORIGIN = { x: 0, y: 0 };

/** A clothes line in a scene: its ends, its items' places, and the springs between them. */
export class Line implements Member {
  readonly element: ClothesLine;
  /** Its items that are in the simulation, in order. */
  hanging: ItemActor[] = [];
  /** The lines that its `drop-to` names. */
  catchers: Line[] = [];
  /** Between its ends as they are seen. A line that is too long runs on past both. */
  chord = new Chord(ORIGIN, ORIGIN);
  restLength = 0;
  yard?: Yard;
  readonly pulley = new Pulley(
    (by) => this.#slide(by),
    () => !!this.yard?.scene.clock.running && !this.yard.scene.clock.surroundings.reducedMotion,
  );
  readonly #pen: Pen;
  readonly #posts: Post[];
  readonly #rigging: Rigging;
  readonly #stays = new Stays();
  /** What `from` and `to` name, where they name something. */
  #named: (Actor | undefined)[] = [];
  #ends: Vector[] = [];
  #announced?: SpringItem[];
  /** Good until the next pass or slide. */
  #memento?: Memento;

  constructor(element: ClothesLine) {
    this.element = element;
    this.#pen = new Pen(element, () => element.scene?.draw());
    element.shadowRoot!.adoptedStyleSheets.push(lineStyles.styleSheet!);
    this.#posts = [new Post(element), new Post(element)];
    this.#rigging = new Rigging(element, this.#pen);
  }

  get strung(): boolean {
    return this.#rigging.strung;
  }

  get label(): string {
    const { label, ariaLabel, name, id } = this.element;
    return label ?? ariaLabel ?? (id || name || 'the line');
  }

  /** Its items, shown or not. One in the hand counts where it was until it is dropped. */
  get members(): SpringItem[] {
    return this.yard?.lineup.orderOf(this).map(({ element }) => element) ?? [];
  }

  get value(): string[] {
    return this.members.map(({ value }) => value);
  }

  /** px along the line from one item's place to the next. */
  get pitch(): number {
    return (this.chord.length + this.pulley.range) / (this.hanging.length + 1);
  }

  /** How far its middle hangs below its ends, by default. */
  get sag(): number {
    return this.pulley.range ? STAY_SAG : sagOf(this.chord.length);
  }

  /** About where the peg of the item with this index belongs, once the line has stopped running. */
  slot(index: number): Vector {
    const { x, y } = this.chord.pointAt((index + 1) * this.pitch - this.pulley.goal);
    const t = this.pulley.range ? 0.5 : (index + 1) / (this.hanging.length + 1);
    return { x, y: y + this.sag * 4 * t * (1 - t) };
  }

  /** The index that `item` would have if it were hung at this point. */
  indexAt(point: Vector, item: ItemActor): number {
    const along = this.chord.along(point);
    return this.hanging.filter(
      (other) => other !== item && this.chord.along(other.position) < along,
    ).length;
  }

  /** Runs the line until the item with this index is in view, with a glimpse of its neighbour. */
  reveal(index: number): void {
    const { pitch, pulley, chord } = this;
    const place = (index + 1) * pitch;
    const margin = Math.min(pitch, chord.length / 2);
    pulley.glideTo(clamp(pulley.goal, place + margin - chord.length, place - margin));
  }

  enlist(scene: Scene): void {
    this.yard = Yard.of(scene);
    this.#memento = undefined;
    const lines = scene.roster.members.filter((member) => member instanceof Line);
    if (lines[0] === this) this.yard.lineup.update(lines);
    const { name, internals } = this.element;
    const entries = new FormData();
    if (name) for (const value of this.value) entries.append(name, value);
    internals.setFormValue(entries);

    const { members } = this;
    const before = this.#announced;
    this.#announced = members;
    if (members.length !== before?.length || members.some((item, i) => item !== before[i])) {
      this.element.dispatchEvent(new Event(LINEUP_CHANGE));
    }
  }

  resolve(scene: Scene): void {
    const { element } = this;
    this.#named = (['from', 'to'] as const).map((end) => {
      const [id] = idsIn(element[end]);
      const actor = id ? scene.findActor(element, end, id) : undefined;
      return actor?.box && actor;
    });
    this.catchers = idsIn(element.dropTo).flatMap((id) => {
      const member = scene.roster.find(id, element);
      if (member instanceof Line) return member === this ? [] : [member];
      scene.complain(element, 'drop-to', id, 'a <clothes-line> in this panel');
      return [];
    });
    const before = this.hanging;
    this.hanging = this.yard!.lineup.shownOn(this);
    for (const item of this.hanging) item.line = element;
    this.#release(before.filter((item) => !item.line));
  }

  arrange(scene: Scene): void {
    const { hanging } = this;
    this.#ends = this.#locateEnds(scene);
    const { length } = (this.chord = new Chord(this.#ends[0], this.#ends[1]));
    const widths = hanging.map(({ box }) => box!.width);
    const fits = hanging.length < 2 || widths.reduce((sum, width) => sum + width) <= length;
    const pitch = widths.reduce((widest, width) => Math.max(widest, width), 0) + GAP;
    this.pulley.setRange(fits ? 0 : pitch * (hanging.length + 1) - length);

    // A newcomer starts between the nearest items that are already hanging, or else the ends.
    const [from, to] = this.#postPoints();
    let before = { point: from, index: -1 };
    for (let index = 0; index <= hanging.length; index++) {
      if (hanging[index]?.starting) continue;
      const point = index < hanging.length ? hookOf(hanging[index]) : to;
      const gap = new Chord(before.point, point);
      for (let i = before.index + 1; i < index; i++) {
        const peg = gap.pointAt((gap.length * (i - before.index)) / (index - before.index));
        const arm = rotate(hanging[i].pivot, hanging[i].startAngle);
        hanging[i].start ??= { x: peg.x - arm.x, y: peg.y - arm.y };
      }
      before = { point, index };
    }
  }

  connect(scene: Scene): void {
    const { element, hanging, pulley, pitch } = this;
    if (!this.#pen.shown) return this.#unstring();
    this.#pen.read();
    const [from, to] = this.#postPoints().map((point, side) => {
      const named = !pulley.range && this.#named[side];
      if (named) this.#posts[side].remove();
      return named || this.#posts[side].standAt(scene.world, point);
    });
    const mass = hanging.reduce(
      (sum, { body }) => sum + (body!.mass < Infinity ? body!.mass : 0),
      0,
    );
    const tuned = pulley.range
      ? (RUNNING_STIFFNESS * (mass || 1)) / hanging.length
      : stiffnessFor(mass, hanging.length, this.chord.length);
    const { stiffness = tuned } = element;
    const { damping = dampingFor(stiffness, mass, hanging.length) } = element;
    const restLength = (this.restLength = (1 - element.tautness) * pitch);
    // With nothing on it, only a rope can show its slack.
    const kind = hanging.length || restLength <= pitch ? 'spring' : 'rope';
    this.#rigging.string(
      scene,
      [from, ...hanging, to],
      { kind, restLength, stiffness, damping },
      pitch - restLength,
    );
    const { x, y } = this.chord.direction;
    if (pulley.range)
      this.#stays.hold(scene.world, from.body!, hanging, { x: x * pitch, y: y * pitch });
    else this.#stays.clear();
    for (const item of hanging) {
      showPeg(item, true);
      item.body!.set({ walls: pulley.range ? ['top', 'bottom'] : SIDES });
    }
    this.yard!.show(this);
  }

  /** An end that is dragged, or follows another element, changes the span between passes. */
  follow(scene: Scene): void {
    if (!this.strung) return;
    const moved = this.#named.some(
      (actor, side) =>
        actor?.body?.mass === Infinity && distance(hookOf(actor), this.#ends[side]) > 0,
    );
    if (moved) scene.invalidate();
  }

  /** Returns those of these items that came from another line to that one, as a user's change. */
  sendHome(items: SpringItem[]): void {
    const leaving = new Set(items.filter(({ member }) => member.homeLine !== this.element));
    const { members } = this;
    if (!members.some((item) => leaving.has(item))) return;
    const { lineup, scene } = this.yard!;
    lineup.changing(() => {
      this.element.value = members.filter((item) => !leaving.has(item)).map(({ value }) => value);
      scene.flush();
    });
  }

  /** For a form's reset. */
  restore(): void {
    this.yard?.lineup.restore(this);
    this.pulley.glideTo(0);
  }

  save(): Memento {
    if (this.#memento) return this.#memento;
    const { lineup, scene } = this.yard!;
    const { pulley } = this;
    const { offset, range } = pulley;
    const handles = this.#posts.map(({ body }) => body);
    const restore = (): void => {
      this.#posts.forEach((post, side) => (post.body = handles[side]));
      pulley.offset = pulley.goal = offset;
      pulley.range = range;
      this.#memento = undefined;
      scene.invalidate();
    };
    const parts = [lineup.save(this), this.#rigging.save(), this.#stays.save()];
    return (this.#memento = combine([...parts, { bytes: 0, handles, restore }]));
  }

  /** What a recorded hand was carrying goes back, as when a drag is cancelled. */
  goLive(): void {
    const { lineup, scene } = this.yard!;
    for (const item of lineup.previews.keys()) {
      if (!item.drag && lineup.previews.delete(item)) scene.invalidate();
    }
  }

  suspend(): void {
    this.#unstring();
    this.#release(this.hanging);
    this.hanging = [];
  }

  forget(): void {
    this.suspend();
    this.pulley.reset();
    this.yard?.lineup.restore(this);
    this.yard?.scene.invalidate();
    this.yard = this.#announced = undefined;
    this.#named = this.catchers = [];
    this.restLength = 0;
  }

  #unstring(): void {
    this.#rigging.clear();
    this.#stays.clear();
    for (const post of this.#posts) post.remove();
    this.yard?.show(this);
  }

  #release(items: ItemActor[]): void {
    for (const item of items) {
      showPeg(item, false);
      item.body?.set({ walls: SIDES });
    }
  }

  #postPoints(): Vector[] {
    const { chord, pulley } = this;
    if (!pulley.range) return this.#ends;
    return [-pulley.offset, chord.length + pulley.range - pulley.offset].map((along) =>
      chord.pointAt(along),
    );
  }

  #slide(by: number): void {
    this.#memento = undefined;
    const { direction } = this.chord;
    const { scene } = this.yard!;
    const step = { x: direction.x * by, y: direction.y * by };
    for (const { body } of this.#posts) if (body) shift(body, step);
    for (const item of this.hanging) {
      if (!item.body) continue;
      shift(item.body, step);
      // Air holds a card's lower edge back. A jump of the line must not spin it, though.
      item.body.angularVelocity += SWAY * clamp(step.x, -40, 40);
    }
    this.yard!.show(this);
    scene.clock.refresh();
  }

  #locateEnds({ space }: Scene): Vector[] {
    const y = resolveLength(this.element.y, space.height, this.element);
    return this.#named.map((actor, side) => {
      if (!actor?.start) return { x: side * space.width, y };
      if (actor.body?.mass === Infinity) return hookOf(actor);
      // An end that can be pulled in counts from its start, or the line would reel itself up.
      const arm = rotate(actor.pivot, actor.startAngle);
      return { x: actor.start.x + arm.x, y: actor.start.y + arm.y };
    });
  }
}
