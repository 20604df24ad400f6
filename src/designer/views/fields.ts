// The inspector's fields for a part: each attribute in the manifest, and a few of the designer's own.

import { ELEMENTS, isDefault, type SettingInfo } from '../catalogue.js';
import { nameOf, sentenceCase } from '../names.js';
import { pictureOf, setPicture, setText, textRunsOf } from '../source/content.js';
import { declared } from '../source/declarations.js';

import { idFor, rename } from '../source/references.js';
import type { Rewrite } from '../source/rewrite.js';
import { attributeOf, hasBody, type Part } from '../source/source.js';
import { isResizable, lineAround, rehang } from '../stage/arrange.js';
import type { StageView } from '../stage/stage-view.js';
import { startLength } from '../stage/follow.js';
import { endOn } from '../stage/shapes.js';
import { isLine } from '../tools.js';
import type { Field } from './controls.js';

/** The part as it is now, for a field that was rendered before the last edit. */
const now = ({ editor }: StageView, part: Part): Part | undefined =>
  editor.source.parts.includes(part) ? part : editor.source.at(part.start);

/** Makes a field's `set`, which edits the part and every selected one of its kind. */
function setter(
  view: StageView,
  part: Part,
  name: string,
  change: (rewrite: Rewrite, part: Part, value: string | undefined) => void,
): Field['set'] {
  const { editor } = view;
  const parts = editor.selection.length > 1 ? editor.selection : [part];
  return (value, continues) =>
    editor.edit(
      (rewrite) => {
        for (const each of parts.flatMap((old) => now(view, old) ?? []))
          change(rewrite, each, value);
      },
      continues && `${name} ${part.start}`,
    );
}

/** Whether a force is still the attraction that the palette adds, with nothing chosen by the user. */
const isPresetForce = ({ tag, attributes }: Part): boolean =>
  tag === 'spring-force' &&
  attributes.get('kind') === 'attract' &&
  [...attributes.keys()]
    .filter((name) => name !== 'on')
    .sort()
    .join() === 'id,kind,x,y';

export function attributeFields(view: StageView, part: Part): Field[] {
  const { editor, stage } = view;
  const element = stage.elementOf(part);
  const problems = stage.problems.of(element);
  const bodies = editor.members.filter((each) => hasBody(each) && each.id && each !== part);

  return ELEMENTS.get(part.tag)!.attributes.map((info) => {
    const { name, syntax } = info;
    const isMeasured = name === 'rest-length' && part.tag === 'spring-link';
    return {
      ...info,
      value: part.attributes.get(name),
      problem: problems.find(({ attribute }) => attribute === name)?.message,
      choices: syntax === 'id' && name !== 'for' ? bodies.map(({ id }) => id) : undefined,
      shown: isMeasured
        ? startLength(part, editor.source, stage, view.shapes)?.toFixed()
        : undefined,
      set: setter(view, part, name, (rewrite, each, value) => {
        const isNeedless = value === undefined || isDefault(rewrite.source, each, name, value);
        rewrite.set(each, { [name]: isNeedless ? undefined : value });
        // Otherwise the attraction would be added to the formula.
        if (syntax === 'formula' && value && isPresetForce(each))
          rewrite.set(each, { kind: undefined, x: undefined, y: undefined });
      }),
    };
  });
}

type StyleInfo = SettingInfo & { label?: string };

const STYLES: StyleInfo[] = [
  { name: 'width', description: '' },
  { name: 'height', description: '' },
  { name: 'background', label: 'Fill', description: '', syntax: 'color' },
  { name: 'color', label: 'Text colour', description: '', syntax: 'color' },
  { name: 'border-radius', label: 'Corners', description: '' },
];

/** A field for one declaration in the part's `style`. */
function styleField(view: StageView, part: Part, info: StyleInfo): Field {
  const { name, syntax } = info;
  const element = view.stage.elementOf(part);
  const style = element && getComputedStyle(element);
  const computed = style?.getPropertyValue(name === 'background' ? 'background-color' : name);
  const edit = setter(view, part, name, (rewrite, each, value = '') =>
    rewrite.style(each, { [name]: value }),
  );
  return {
    ...info,
    value: declared(part.attributes.get('style'), name),
    shown: /^[\d.]+px$/.test(computed ?? '') ? `${Math.round(parseFloat(computed!))}px` : undefined,
    computed: syntax && (computed || style?.color),
    set(typed, continues) {
      const value = typed && syntax !== 'color' && !isNaN(+typed) ? `${typed}px` : typed;
      const property = name.startsWith('--') ? (syntax ?? 'width') : name;
      if (!value || CSS.supports(property, value)) edit(value, continues);
      else view.editor.refuse(`"${value}" is not valid CSS for ${name}.`);
    },
  };
}

/** Its size and colours, and the CSS properties in the manifest. */
export function styleFields(view: StageView, part: Part): Field[] {
  const own = isResizable(part) ? STYLES.slice(0, part.tag === 'spring-mesh' ? 2 : undefined) : [];
  const cap = part.tag === 'spring-panel' ? [{ name: 'max-width', description: '' }] : [];
  const custom = ELEMENTS.get(part.tag)!.cssProperties.map((info) => ({
    ...info,
    label: sentenceCase(info.name).replace('color', 'colour'),
    default: info.default === 'currentColor' ? undefined : info.default,
    syntax: /color|background|accent/.test(info.name) ? 'color' : undefined,
  }));
  return [...cap, ...own, ...custom].map((info) => styleField(view, part, info));
}

/** An item's text, with its size and alignment, and its picture. */
export function contentFields(view: StageView, part: Part): Field[] {
  const field = (
    name: string,
    label: string,
    syntax: string,
    value: string | undefined,
    change: Parameters<typeof setter>[3],
  ): Field => ({
    name,
    label,
    description: '',
    syntax,
    value,
    set: setter(view, part, name, change),
  });
  const texts = textRunsOf(part, view.editor.source.text).map(({ text }, index) => {
    const suffix = index ? `${index + 1}` : '';
    return field(`content${suffix}`, `Text ${suffix}`, 'prose', text, (rewrite, each, value = '') =>
      setText(rewrite, each, index, value),
    );
  });
  const picture = pictureOf(part);
  const alt = field(
    'alt',
    'Picture shows',
    'own',
    picture?.attributes.get('alt'),
    (rewrite, each, value = '') => rewrite.set(pictureOf(each)!, { alt: value }),
  );
  const element = view.stage.elementOf(part);
  const alignment = element && /center|right/.exec(getComputedStyle(element).textAlign)?.[0];
  return [
    ...texts,
    styleField(view, part, { name: 'font-size', label: 'Text size', description: '' }),
    styleField(view, part, {
      name: 'text-align',
      label: 'Alignment',
      description: '',
      keywords: ['left', 'center', 'right'],
      default: alignment ?? 'left',
    }),
    field('picture', 'Picture', 'picture', picture?.tag, setPicture),
    ...(picture ? [alt] : []),
  ];
}

function nameField(view: StageView, part: Part): Field {
  const { editor } = view;
  const edit = setter(view, part, 'id', (rewrite, each, id = '') => rename(rewrite, each, id));
  return {
    name: 'id',
    label: 'Name',
    description: '',
    syntax: 'own',
    value: part.id || undefined,
    set(id) {
      const isTaken = editor.source.elements.some(
        (element) => element !== part.node && id && attributeOf(element, 'id') === id,
      );
      if (!id && part.id)
        editor.refuse('It needs its name: springs, styles and graphs find it by that.');
      else if (id && !/^[\p{L}_][\p{L}\p{N}_-]*$/u.test(id))
        editor.refuse(
          `"${id}" cannot be a name. Begin with a letter, and use letters, digits, "-" and "_".`,
        );
      else if (isTaken) editor.refuse(`Something else is named "${id}".`);
      else edit(id);
    },
  };
}

function lineField(view: StageView, part: Part, lines: Part[]): Field {
  const names = lines.map((line, index) => line.id || `${nameOf(line)} ${index + 1}`);
  return {
    name: 'line',
    label: 'Hangs on',
    description: '',
    syntax: 'own',
    shown: 'no line',
    choices: names,
    value: names[lines.indexOf(lineAround(part)!)],
    set(name = '') {
      const { editor, shapes, stage } = view;
      const line = lines[names.indexOf(name)];
      editor.edit((rewrite) =>
        rehang(rewrite, shapes, part, line, endOn(shapes, part), stage.panelSize),
      );
    },
  };
}

/** What is not an attribute of the library's: its id, and the line around it. */
export function ownFields(view: StageView, part: Part): Field[] {
  const lines = part.tag === 'spring-item' ? view.editor.members.filter(isLine) : [];
  return [nameField(view, part), ...(lines.length ? [lineField(view, part, lines)] : [])];
}

const QUANTITIES: Record<string, string[] | undefined> = {
  'spring-panel': ['energy'],
  'spring-item': ['x', 'y', 'vx', 'vy', 'angle'],
  'spring-link': ['length', 'tension'],
};

/** Which of its quantities are on the graph. */
export function graphField({ editor }: StageView, part: Part): Field | undefined {
  const keywords = QUANTITIES[part.tag];
  const seriesOf = (id: string, word: string) => (word === 'energy' ? word : `${id}.${word}`);
  return (
    keywords && {
      name: 'graph',
      label: 'Show on the graph',
      description: '',
      syntax: 'some',
      keywords,
      default: keywords
        .filter((word) => editor.scene.series.includes(seriesOf(part.id, word)))
        .join(' '),
      set(list = '') {
        let { id } = part;
        if (part.tag !== 'spring-panel') editor.edit((rewrite) => (id = idFor(rewrite, part)));
        const others = editor.scene.series.filter(
          (each) => !keywords.some((word) => each === seriesOf(id, word)),
        );
        const picked = keywords.filter((word) => list.split(' ').includes(word));
        editor.updateScene({ series: [...others, ...picked.map((word) => seriesOf(id, word))] });
        editor.set({ showsGraph: true });
      },
    }
  );
}
