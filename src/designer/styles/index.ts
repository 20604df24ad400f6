import { controlStyles } from './controls.js';
import { dialogStyles } from './dialogs.js';
import { inspectorStyles } from './inspector.js';
import { layoutStyles } from './layout.js';
import { paneStyles } from './panes.js';
import { stageStyles } from './stage.js';

export const styles = [
  controlStyles,
  paneStyles,
  inspectorStyles,
  dialogStyles,
  stageStyles,
  layoutStyles,
];
