import { html, type TemplateResult } from 'lit/html.js';

export const RESET = 'M3 8a5 5 0 1 0 1.7-3.8L3 5.8M3 2.6v3.2h3.2';
export const BACK = 'M4 4v8M12 4v8L6.5 8z';
export const FORWARD = 'M12 4v8M4 4v8l5.5-4z';
export const PLAY = 'M5 3.2v9.6L13 8z';
export const PAUSE = 'M4.5 3.5H6v9H4.5zM10 3.5h1.5v9H10z';

export const icon = (path: string, filled = path.endsWith('z')): TemplateResult =>
  html`<svg viewBox="0 0 16 16" aria-hidden="true">
    <path d=${path} fill=${filled ? 'currentColor' : 'none'}></path>
  </svg>`;
