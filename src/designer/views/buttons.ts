import { html, nothing, type TemplateResult } from 'lit';
import { icon } from './icons.js';

interface ButtonOptions {
  /** `bare` shows the icon alone, and `primary` stands out. */
  look?: 'bare' | 'primary' | 'outlined';
  pressed?: boolean;
  disabled?: boolean;
  title?: string;
}

/** Uses `aria-disabled`, since `disabled` would drop the focus after the last Undo. */
export const button = (
  name: string,
  label: string,
  onClick: (event: Event) => unknown,
  { look, pressed, disabled, title = label }: ButtonOptions = {},
): TemplateResult =>
  html`<button
    type="button"
    class="button ${look}"
    title=${title}
    aria-pressed=${pressed ?? nothing}
    aria-disabled=${disabled || nothing}
    @click=${(event: Event) => disabled || onClick(event)}
  >
    ${icon(name)}<span>${label}</span>
  </button>`;

/** A button that asks for a file. */
export function fileButton(
  name: string,
  label: string,
  accept: string,
  use: (file: File) => unknown,
  options?: ButtonOptions,
): TemplateResult {
  const choose = ({ currentTarget }: Event) =>
    ((currentTarget as Element).nextElementSibling as HTMLElement).click();
  function onChange({ target }: Event): void {
    const input = target as HTMLInputElement;
    if (input.files?.length) use(input.files[0]);
    input.value = '';
  }
  return html`${button(name, label, choose, options)}
    <input type="file" accept=${accept} hidden @change=${onChange} />`;
}

/** The address of the last download, which the browser may still be reading. */
let lastDownload = '';

/** A link that makes its HTML file when it is followed. */
export function downloadButton(
  label: string,
  fileName: string,
  content: () => string,
  look: ButtonOptions['look'] = 'outlined',
): TemplateResult {
  function onClick({ currentTarget }: Event): void {
    URL.revokeObjectURL(lastDownload);
    lastDownload = URL.createObjectURL(new Blob([content()], { type: 'text/html' }));
    (currentTarget as HTMLAnchorElement).href = lastDownload;
  }
  return html`<a
    class="button ${look}"
    title=${label}
    href="#"
    download=${fileName}
    @click=${onClick}
    >${icon('export')}<span>${label}</span></a
  >`;
}

/** Roving tabindex: moves the focus by the arrow keys, and returns the newly focused element. */
export function moveFocus(event: KeyboardEvent, selector: string): HTMLElement | undefined {
  const all = [...(event.currentTarget as Element).querySelectorAll<HTMLElement>(selector)];
  const index = all.indexOf(event.target as HTMLElement);
  const steps: Record<string, number | undefined> = {
    ArrowDown: index + 1,
    ArrowRight: index + 1,
    ArrowUp: index - 1,
    ArrowLeft: index - 1,
    Home: 0,
    End: all.length - 1,
  };
  if (steps[event.key] === undefined) return undefined;
  event.preventDefault();
  const next = all[steps[event.key]!] as HTMLElement | undefined;
  next?.focus();
  return next;
}
