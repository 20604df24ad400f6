import './index.js';
import { define } from './elements/define.js';
import { SpringMenu } from './elements/menu/spring-menu.js';

define('spring-menu', SpringMenu);

export { SpringMenu };
export type { SelectDetail, ToggleDetail } from './elements/menu/events.js';

declare global {
  interface HTMLElementTagNameMap {
    'spring-menu': SpringMenu;
  }
}
