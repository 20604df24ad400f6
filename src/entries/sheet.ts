import './index.js';
import { SpringSheet } from '../elements/sheet/spring-sheet.js';
import { defineAddOn } from './define-add-on.js';

defineAddOn('spring-sheet', SpringSheet);

export { SpringSheet };
export type { SheetSide } from '../elements/sheet/frame.js';

declare global {
  interface HTMLElementTagNameMap {
    'spring-sheet': SpringSheet;
  }
}
