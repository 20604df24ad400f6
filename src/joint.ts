import './index.js';
import { define } from './elements/define.js';
import { SpringJoint } from './elements/joint/spring-joint.js';

define('spring-joint', SpringJoint);

export { SpringJoint };

declare global {
  interface HTMLElementTagNameMap {
    'spring-joint': SpringJoint;
  }
}
