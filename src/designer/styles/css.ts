import { unsafeCSS, type CSSResult } from 'lit';

/** Lit's own `css` would be added to the script that every page loads. */
export const css = (strings: TemplateStringsArray): CSSResult => unsafeCSS(strings.join(''));
