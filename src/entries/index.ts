import { SpringAnchor } from '../elements/anchor/spring-anchor.js';
import { SpringEach } from '../elements/each/spring-each.js';
import { SpringItem } from '../elements/item/spring-item.js';
import { ClothesLine } from '../elements/line/clothes-line.js';
import { SpringLink } from '../elements/link/spring-link.js';
import { SpringPanel } from '../elements/panel/spring-panel.js';
import { SpringText } from '../elements/text/spring-text.js';
import { define } from './define.js';

// Outside in, so that markup already in the page finds its panel and line upgraded.
define('spring-panel', SpringPanel);
define('clothes-line', ClothesLine);
define('spring-anchor', SpringAnchor);
define('spring-item', SpringItem);
define('spring-link', SpringLink);
define('spring-each', SpringEach);
define('spring-text', SpringText);

export * from '../elements/index.js';
