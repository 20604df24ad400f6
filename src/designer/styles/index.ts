import { controlStyles } from './controls.js';
import { layoutStyles } from './layout.js';
import { paneStyles } from './panes.js';
import { stageStyles } from './stage.js';

export const styles = [controlStyles, paneStyles, stageStyles, layoutStyles];
