import './index.js';
import { define } from './elements/define.js';
import { SpringMesh } from './elements/mesh/spring-mesh.js';

define('spring-mesh', SpringMesh);

export { SpringMesh };

declare global {
  interface HTMLElementTagNameMap {
    'spring-mesh': SpringMesh;
  }
}
