import './index.js';
import { define } from './elements/define.js';
import { SpringTimeline } from './elements/timeline/spring-timeline.js';

define('spring-timeline', SpringTimeline);

export { SpringTimeline };
export type { SeekDetail } from './elements/timeline/events.js';

declare global {
  interface HTMLElementTagNameMap {
    'spring-timeline': SpringTimeline;
  }
}
