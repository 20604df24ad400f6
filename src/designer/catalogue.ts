// Each element's attributes from the manifest, and readers for attribute values.
import elements from './manifest.js';
import type { Part, Source } from './source/source.js';

export interface SettingInfo {
  name: string;
  description: string;
  /** As it would be written in markup. */
  default?: string;
  /** The name of the value type that reads it. */
  syntax?: string;
  keywords?: string[];
}

export interface ElementInfo {
  tag: string;
  description: string;
  attributes: SettingInfo[];
  cssProperties: SettingInfo[];
}

export const ELEMENTS: ReadonlyMap<string, ElementInfo> = new Map(
  elements.map((element) => [element.tag, element]),
);

/** Whether the tag needs no panel around it, and so can be a scene by itself. */
export const standsAlone = (tag: string): boolean =>
  /^spring-(panel|flip|sheet|carousel)$/.test(tag);

export const attributeInfo = (tag: string, name: string): SettingInfo | undefined =>
  ELEMENTS.get(tag)?.attributes.find((attribute) => attribute.name === name);

export const isOn = (flag: string | undefined): boolean =>
  flag !== undefined && !/^(false|off|no|0)$/i.test(flag.trim());

export const wordsIn = (list = ''): string[] => list.split(/[\s,]+/).filter(Boolean);

export const idsIn = (list?: string): string[] => wordsIn(list).map((id) => id.replace(/^#/, ''));

/** Like `wordsIn`, but a `calc()` is one term. */
export const termsIn = (list: string): string[] =>
  list.match(/(?:\((?:[^()]|\([^()]*\))*\)|[^\s,])+/g) ?? [];

/** Whether omitting the attribute here differs from writing the manifest's default. */
function hasContextualDefault(source: Source, part: Part, name: string): boolean {
  const has = (tag: string) => source.parts.some((each) => each.tag === tag);
  switch (`${part.tag} ${name}`) {
    case 'spring-panel air-drag':
      return true;
    case 'spring-item pivot':
      return has('clothes-line');
    case 'spring-item turn':
      return has('spring-joint');
    case 'spring-item bounce':
      return isOn(part.attributes.get('homing'));
    default:
      return false;
  }
}

const tidy = (value: string): string =>
  value.trim() && !isNaN(+value) ? `${+value}` : value.trim().replace(/[\s,]+/g, ' ');

/** Whether the scene would be the same without this value. */
export function isDefault(source: Source, part: Part, name: string, value: string): boolean {
  const info = attributeInfo(part.tag, name);
  if (info?.default === undefined || hasContextualDefault(source, part, name)) return false;
  if (info.syntax === 'flag') return !isOn(value);
  const text = tidy(info.keywords ? value.toLowerCase() : value);
  return text === info.default || (info.syntax === 'vector' && `0 ${text}` === info.default);
}
