import './index.js';
import { define } from './elements/define.js';
import { SpringForce } from './elements/force/spring-force.js';

define('spring-force', SpringForce);

export { SpringForce };

declare global {
  interface HTMLElementTagNameMap {
    'spring-force': SpringForce;
  }
}
