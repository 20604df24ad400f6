import './index.js';
import { SpringCarousel } from '../elements/carousel/spring-carousel.js';
import { defineAddOn } from './define-add-on.js';

defineAddOn('spring-carousel', SpringCarousel);

export { SpringCarousel };

declare global {
  interface HTMLElementTagNameMap {
    'spring-carousel': SpringCarousel;
  }
}
