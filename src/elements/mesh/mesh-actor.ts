import { emit } from '../../dom/emit.js';
import { resolveLength } from '../../dom/lengths.js';
import { enableContacts } from '../../engine/collision/index.js';
import { ZERO, type Body, type BodyOptions, type Vector } from '../../engine/plugin-api.js';
import {
  Blob,
  Cloth,
  BLOB_NODES,
  saveSoftBody,
  restoreSoftBody,
  type RestBox,
  type SoftBodyState,
} from '../../engine/soft/index.js';
import { Actor } from '../../scene/actor.js';
import type { End } from '../../scene/connection.js';
import type { Drag } from '../../scene/drag.js';
import type { Scene } from '../../scene/scene.js';
import { MeshPainter } from './painter.js';
import { pinnedBy } from './pins.js';
import type { SpringMesh } from './spring-mesh.js';

const MAX_BODIES = 30_000;

/** A mesh's part in a scene. Its own body is only a handle that the nodes follow in a drag. */
export class MeshActor extends Actor<SpringMesh> {
  declare readonly element: SpringMesh;
  soft?: Cloth | Blob;
  #painter?: MeshPainter;
  #restBox?: RestBox;
  /** The settings that the soft body was built from and last fitted to, for noticing changes. */
  #buildKey = '';
  #fitKey = '';
  #ends: End[] = [];
  #grabbed = false;
  #tears = 0;
  /** Its state when it was last taken out of the world. */
  #savedState?: SoftBodyState;

  get bodies(): Body[] {
    return this.soft?.nodes ?? [];
  }

  get tears(): number {
    return this.soft?.threads.filter(({ broken }) => broken).length ?? 0;
  }

  override get position(): Vector {
    return this.#grabbed || !this.soft ? super.position : this.soft.centre;
  }

  protected get attachment(): string {
    return 'bottom';
  }

  /** The handle is a point, whatever the size of the mesh. */
  bodyOptions(): BodyOptions & { mass: number } {
    return { mass: Infinity, width: 0, height: 0 };
  }

  /** The node to which a link or joint that starts at that point attaches. */
  nearest(point: Vector): End | undefined {
    if (!this.soft) return undefined;
    const index = this.soft.nearest(point);
    const { element, placement } = this;
    const end = (this.#ends[index] ??= { element, placement, pivot: ZERO });
    const { nodes, restPositions } = this.soft;
    return Object.assign(end, { body: nodes[index], start: restPositions[index] });
  }

  override take(point: Vector, byKeyboard?: boolean): Drag | undefined {
    if (this.drag) return undefined;
    this.#grabbed = true;
    this.body?.moveTo(point.x, point.y);
    const drag = super.take(point, byKeyboard);
    this.#grabbed = !!drag;
    if (drag) this.soft?.follow(this.body);
    return drag;
  }

  override measure(scene: Scene): void {
    super.measure(scene);
    if (!(this.box?.width && this.box.height)) this.box = undefined;
    (this.#painter ??= new MeshPainter(this.element, () => this.scene?.painter.paint())).read(
      this.element.src,
    );
  }

  override place(scene: Scene): void {
    const { element, home } = this;
    super.place(scene);
    if (!this.box) return;
    const { kind, columns, rows } = element;
    const buildKey = kind === 'blob' ? kind : `${columns} ${rows}`;
    if (!this.soft || this.placement.restarted || buildKey !== this.#buildKey) {
      this.#removeSoftBody();
      if (scene.world.bodyCount + (kind === 'blob' ? BLOB_NODES : columns * rows) > MAX_BODIES) {
        const fault = `is left out. A panel takes at most ${MAX_BODIES} mesh nodes and items.`;
        return void scene.diagnostics.add(element, fault, true);
      }
      this.soft = kind === 'blob' ? this.#makeBlob(scene) : new Cloth(scene.world, columns, rows);
      if (this.#savedState && !this.placement.restarted && buildKey === this.#buildKey)
        this.#restore(this.#savedState, scene);
      else this.placement.restarted = true;
      this.#buildKey = buildKey;
      this.#savedState = undefined;
    }
    this.#restBox = { ...home, width: this.box.width, height: this.box.height };
    this.#fitTo(this.#restBox, scene);
    if (this.#grabbed && !this.drag) this.soft.follow();
    this.#grabbed = !!this.drag;
  }

  override paint(): void {
    const { soft, box, element, scene } = this;
    if (!soft || !box || !scene) return;
    this.pose.write(box, this.home, 0);
    this.#painter!.draw(soft, this.#restBox!, scene.space, this.drag?.byKeyboard === false);
    element.setState('unposed', false);
    element.setState(
      'moving',
      soft.nodes.some(({ awake }) => awake),
    );
  }

  drainEvents(): (() => void)[] {
    const { element } = this;
    const before = this.#tears;
    this.#tears = element.breakAt === undefined ? before : this.tears;
    return this.#tears > before
      ? [() => emit(element, 'spring-break', { from: element, to: element })]
      : [];
  }

  mend(): void {
    this.placement.restart();
    this.scene?.invalidate();
  }

  override suspend(): void {
    super.suspend();
    if (this.soft) this.#savedState = saveSoftBody(this.soft);
    this.#removeSoftBody();
  }

  override forget(): void {
    super.forget();
    this.#savedState = undefined;
  }

  /** Restores it in its old box, so that a new box stretches it as any resize does. */
  #restore(state: SoftBodyState, scene: Scene): void {
    this.#fitTo(this.#restBox!, scene);
    restoreSoftBody(this.soft!, state);
    this.#tears = this.tears;
    if (this.drag) this.soft!.follow(this.body);
  }

  #makeBlob({ world }: Scene): Blob {
    const blob = new Blob(world);
    enableContacts();
    // The default group is that of solids, which every item meets.
    for (const node of blob.nodes) world.setCollider(node);
    return blob;
  }

  #fitTo(restBox: RestBox, { diagnostics }: Scene): void {
    const { element } = this;
    const { kind, columns, rows, pins, mass, firmness } = element;
    let { breakAt = Infinity } = element;
    const thread = Math.max(restBox.width / (columns - 1), restBox.height / (rows - 1));
    if (kind === 'cloth' && resolveLength(breakAt, thread, element) <= thread) {
      const expected = 'more than the length of a thread at rest, such as 300%';
      diagnostics.add(element, `break-at="${breakAt}" is ignored. Expected ${expected}.`, true);
      breakAt = Infinity;
    }
    const unknownPin = pins.split(' ').find((pin) => +pin >= columns * rows);
    if (unknownPin && kind === 'cloth')
      diagnostics.add(
        element,
        `pins="${unknownPin}" is ignored. Expected a node below ${columns * rows}.`,
        true,
      );
    const fitKey = JSON.stringify([restBox, pins, mass, firmness, breakAt]);
    if (fitKey === this.#fitKey) return;
    this.#fitKey = fitKey;
    const limits = new Map<number, number>();
    this.soft!.set(restBox, {
      mass,
      firmness,
      isPinned: pinnedBy(kind === 'blob' ? 'none' : pins, columns, rows),
      breakAt(restLength) {
        const key = Math.round(restLength * 1000);
        if (!limits.has(key)) limits.set(key, resolveLength(breakAt, restLength, element));
        return limits.get(key)!;
      },
    });
  }

  #removeSoftBody(): void {
    this.soft?.remove();
    this.soft = undefined;
    this.#fitKey = '';
    this.#tears = 0;
    this.#painter?.clear();
  }
}
