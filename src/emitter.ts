import './index.js';
import { define } from './elements/define.js';
import { SpringEmitter } from './elements/emitter/spring-emitter.js';

define('spring-emitter', SpringEmitter);

export { SpringEmitter };
export type { NumberOrRange } from './elements/emitter/values.js';

declare global {
  interface HTMLElementTagNameMap {
    'spring-emitter': SpringEmitter;
  }
}
