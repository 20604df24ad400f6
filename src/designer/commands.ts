// Commands that buttons and keys run on the selection.
import { GRID, type Editor } from './editor.js';
import { readPicture } from './files.js';
import { kindOf, nameOf } from './names.js';
import { setPicture } from './source/content.js';
import { copiesOf, outermost, removeParts, withConnectors } from './source/references.js';
import type { Attributes } from './source/rewrite.js';
import { hasBody, panelOf, type Part } from './source/source.js';
import {
  isMovable,
  isResizable,
  lineAround,
  move,
  placeFor,
  put,
  resize,
} from './stage/arrange.js';
import type { StageView } from './stage/stage-view.js';
import { followAnchors } from './stage/follow.js';
import { plus, times, type Point } from './stage/geometry.js';
import { endOn, shapeAt } from './stage/shapes.js';
import { isLine, join, make, type End, type Tool } from './tools.js';

const COPY_OFFSET = { x: 2 * GRID, y: 2 * GRID };

/** The selection without the scene itself, which can be neither copied nor deleted. */
export const removable = ({ selection, source }: Editor): Part[] =>
  outermost(
    selection.filter(
      (part) => part.tag !== 'spring-panel' && (panelOf(part) || part !== source.parts[0]),
    ),
  );

export const listed = (parts: Part[]): string =>
  parts.length === 1 ? nameOf(parts[0]) : `${parts.length} things`;

export function remove({ editor }: StageView): void {
  const parts = removable(editor);
  if (!parts.length) return;
  editor.edit((rewrite) => removeParts(rewrite, parts));
  editor.set({ announcement: `Deleted ${listed(parts)}.` });
}

/** The place of a part's copy, that many steps away from it. */
export function shifted({ stage }: StageView, part: Part, steps = 1): Attributes {
  if (!steps || !isMovable(part) || lineAround(part)) return {};
  if (isLine(part))
    return { y: stage.resolve(`0 ${part.attributes.get('y') ?? 0}`).y + steps * 10 * GRID };
  const start = stage.startOf(part);
  return start ? placeFor(part, plus(start, times(COPY_OFFSET, steps)), stage.panelSize) : {};
}

export function duplicate(view: StageView): void {
  const { editor } = view;
  const selected = removable(editor);
  if (!selected.length) return;
  editor.edit((rewrite) => {
    const parts = withConnectors(rewrite.source, selected);
    copiesOf(
      rewrite.source,
      parts,
      (id) => rewrite.freshId(id),
      (part) => shifted(view, part),
    ).forEach((markup, i) => rewrite.insertAfter(parts[i], markup, true));
  });
  editor.set({ announcement: `Duplicated ${listed(selected)}.` });
}

export function togglePlay({ stage: { panel } }: StageView): void {
  if (panel) panel.paused = !panel.paused;
}

/** Shows an item's text and picture beside it. */
export function editCard({ editor, stage }: StageView, item?: Part): void {
  if (item?.tag !== 'spring-item') return;
  if (stage.panel) stage.panel.paused = true;
  editor.set({ selection: [item], isEditingCard: true });
}

/** Puts a picture on the selected items. */
export async function addPicture(editor: Editor, file: Blob): Promise<void> {
  const src = await editor.read(readPicture(file));
  const items = editor.selection.filter(({ tag }) => tag === 'spring-item');
  if (src) editor.edit((rewrite) => items.forEach((item) => setPicture(rewrite, item, src)));
}

export function selectNext(editor: Editor, step: number, among = editor.members): void {
  const index = among.indexOf(editor.selection[0]);
  const part = among.at(index < 0 ? Math.min(0, step) : (index + step) % among.length);
  if (part) editor.set({ selection: [part], announcement: `${nameOf(part)}, ${kindOf(part)}` });
}

/** Moves the selection, or an item along its line. */
export function nudge(view: StageView, by: Point): void {
  const { editor, stage } = view;
  // Move from the position in the markup, not from the simulated one.
  const shapes = view.shapes
    .filter(({ part }) => editor.selection.includes(part))
    .map(({ box, ...shape }) => ({
      ...shape,
      box: box && { ...box, ...stage.startOf(shape.part) },
    }));
  const [first] = editor.selection;
  if (!first) return;
  const line = lineAround(first);
  editor.edit((rewrite) => {
    if (!line || editor.selection.length > 1) {
      stage.keepsRunning = stage.playing && followAnchors(rewrite, stage, view.shapes, by);
      return move(rewrite, shapes, by, stage.panelSize);
    }
    const items = editor.members.filter((part) => lineAround(part) === line);
    const neighbour = items[items.indexOf(first) + Math.sign(by.x)] as Part | undefined;
    if (!neighbour || !by.x) return;
    rewrite.remove(first);
    rewrite[by.x < 0 ? 'insertBefore' : 'insertAfter'](
      neighbour,
      rewrite.source.text.slice(first.start, first.end),
      true,
    );
  }, `nudge ${first.start}`);
  const { attributes } = editor.selection[0];
  editor.set({
    announcement: ['x', 'y']
      .flatMap((name) => (attributes.has(name) ? `${name} ${attributes.get(name)}` : []))
      .join(', '),
  });
}

export function grow({ editor, stage }: StageView, by: Point): void {
  editor.edit((rewrite) => {
    for (const part of editor.selection.filter(isResizable)) {
      const { offsetWidth, offsetHeight } = stage.elementOf(part)!;
      resize(rewrite, part, { width: offsetWidth + by.x, height: offsetHeight + by.y });
    }
  }, `grow ${editor.selection[0]?.start}`);
}

/** The first clear place along a row of the stage, from its middle outwards. */
function freeSpot(view: StageView, height: number): Point {
  const { panelSize } = view.stage;
  const boxes = view.shapes.filter(({ box }) => box);
  const spots = [4, 5, 3, 6, 2, 7, 1].map((eighths) =>
    view.snap({ x: (panelSize.width * eighths) / 8, y: panelSize.height * height }),
  );
  return spots.find((spot) => !shapeAt(boxes, spot, 1)) ?? spots[0];
}

export const bodiesOf = (editor: Editor): Part[] => editor.members.filter(hasBody);

/** Applies a tool from the keyboard. A connecting tool takes one call for each end not yet selected. */
export function useTool(view: StageView, tool: Tool): void {
  const { editor, shapes, stage } = view;
  const { panel, selection } = editor;
  if (!panel) return;
  const bodies = bodiesOf(editor);
  const { from: first } = view.preview;
  const others = selection.filter((part) => hasBody(part) && part !== first?.part);
  const chosen = [first ?? [], others.map((part) => endOn(shapes, part))].flat();
  const isWallToWall = isLine(tool) && !chosen.length;
  view.viewport.focus();

  if (tool.joins && !isWallToWall && chosen.length < 2 && bodies.length > 1) {
    view.show({ from: chosen[0] });
    selectNext(editor, 1, bodies);
    const announcement = `Choose the ${chosen.length ? 'other' : 'first'} end with the arrow keys, then press Enter. ${editor.announcement}`;
    return editor.set({ tool, announcement });
  }
  const [top, middle]: End[] = [freeSpot(view, 0.15), freeSpot(view, 0.5)];
  editor.edit((rewrite) => {
    const [from = bodies.length ? endOn(shapes, bodies[0]) : top, to = middle] = chosen;
    if (tool.joins && !isWallToWall) {
      const hangs = from.part && from.part.tag !== 'spring-anchor' && !chosen[1];
      join(rewrite, panel, tool, hangs ? top : from, hangs ? from : to, stage.panelSize);
    } else if (
      tool.tag === 'spring-item' &&
      selection.some((part) => isLine(part) || lineAround(part))
    )
      rewrite.append(
        selection.find(isLine) ?? selection.map(lineAround).find(Boolean)!,
        make(rewrite, tool, {}).markup,
        true,
      );
    else
      put(
        rewrite,
        shapes,
        panel,
        tool,
        isWallToWall || tool.tag === 'spring-anchor' ? top : middle,
        stage.panelSize,
      );
  });
  view.show({});
  editor.set({ tool: undefined, announcement: `Added ${listed(editor.selection)}.` });
}
