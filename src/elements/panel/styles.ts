import { css } from '@lit/reactive-element';

// The float gives a panel of automatic height a least height, and unlike `min-height` it yields
// to any height that the author sets. In a flex or grid panel it would be an item, so there it
// stays only while nothing else is in flow.
export const panelStyles = css`
  :host {
    display: flow-root;
    position: relative;
    contain: layout;
    overflow: clip;
  }
  :host(:state(dragging)) {
    cursor: grabbing;
  }
  :host(:not(:state(laid-out))) .strut {
    float: left;
    height: var(--spring-panel-height, 300px);
  }
  :host(:state(laid-out)) .strut {
    display: none;
  }
  canvas,
  .mark,
  .live {
    position: absolute;
    top: 0;
    left: 0;
    pointer-events: none;
  }
  canvas {
    z-index: -1;
    width: 100%;
    height: 100%;
  }
  .x {
    left: 1000px;
  }
  .y {
    top: 1000px;
  }
  .live {
    clip-path: inset(50%);
    user-select: none;
  }
`;
