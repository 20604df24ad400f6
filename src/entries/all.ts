// Registers every element but the designer. The standalone script is built from this.
import './index.js';
import './carousel.js';
import './emitter.js';
import './feed.js';
import './flip.js';
import './force.js';
import './joint.js';
import './menu.js';
import './mesh.js';
import './plot.js';
import './sheet.js';
import './timeline.js';
