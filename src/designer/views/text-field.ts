import { html, noChange, type TemplateResult } from 'lit';
import { Directive, directive, type PropertyPart } from 'lit/directive.js';
import type { Field } from './controls.js';

/** Fields that hold text which has been typed and not yet entered. */
const typing = new WeakSet<Element>();

/** Like `live`, but it does not write over typing when something else causes a render. */
const unlessTyping = directive(
  class extends Directive {
    render(value: string): string {
      return value;
    }

    override update({ element }: PropertyPart, [value]: [string]): typeof noChange {
      const input = element as HTMLInputElement;
      if (!typing.has(input) && input.value !== value) input.value = value;
      return noChange;
    }
  },
);

/** Takes effect on Enter or on leaving. Up and Down step its last number. */
export function textField(field: Field, id: string, step = 1): TemplateResult {
  const placeholder = field.default ?? field.shown ?? '';
  function enter({ target }: Event): void {
    const input = target as HTMLInputElement;
    if (typing.delete(input)) field.set(input.value.trim() || undefined);
  }
  function onKey(event: KeyboardEvent): void {
    const input = event.target as HTMLInputElement;
    if (event.key === 'Enter') enter(event);
    if (event.key === 'Escape' && typing.delete(input)) input.value = field.value ?? '';
    const way = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    const [, before, number, unit] =
      /^((?:[-\d.]+ )?)(-?[\d.]+)([a-z%]*)$/.exec(input.value || placeholder) ?? [];
    if (!way || isNaN(+number)) return;
    event.preventDefault();
    typing.delete(input);
    field.set(before + +(+number + way * step * (event.shiftKey ? 10 : 1)).toFixed(4) + unit, true);
  }
  return html`<input
    id=${id}
    type="text"
    class=${field.syntax === 'formula' ? 'formula' : ''}
    autocomplete="off"
    autocapitalize="off"
    spellcheck="false"
    placeholder=${placeholder}
    aria-describedby="${id}-about"
    aria-invalid=${!!field.problem}
    .value=${unlessTyping(field.value ?? '')}
    @input=${({ target }: Event) => typing.add(target as Element)}
    @blur=${enter}
    @keydown=${onKey}
  />`;
}
