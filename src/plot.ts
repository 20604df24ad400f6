import './index.js';
import { define } from './elements/define.js';
import { SpringPlot } from './elements/plot/spring-plot.js';

define('spring-plot', SpringPlot);

export { SpringPlot };

declare global {
  interface HTMLElementTagNameMap {
    'spring-plot': SpringPlot;
  }
}
