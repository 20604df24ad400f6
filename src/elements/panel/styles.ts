import { css } from '@lit/reactive-element';

// With none of these states the panel is a plain block:
// - positioned: it has members that it places or draws, such as anchors, lines and springs.
// - clipped: an item that must not be seen outside it is away from home.
// - contained: an item is seen outside it. Containment keeps that from adding a scrollbar.
//   Firefox heeds it only in a reflow, so there an unseen box causes one in each frame while it is awake.
// - layered: its items have a `z-index` by depth, which must not compete with the page's.
// A change of any state restyles all that any state selects, so what selects the content is a class of the slot:
// - resizing: it is a flex column on its way to a new height, which must not squeeze its items.
// A helper that is out of flow costs each layout of the page something, so an idle panel hides its own.
// The spacer is a float, which gives a least height and, unlike `min-height`, yields to the author's.
export const panelStyles = css`
  :host {
    display: flow-root;
  }
  :host(:state(positioned)) {
    position: relative;
    min-height: 0;
  }
  :host(:is(:state(positioned), :state(contained))) {
    contain: layout;
  }
  :host(:is(:state(positioned), :state(clipped))) {
    overflow: clip;
  }
  :host(:state(layered)) {
    isolation: isolate;
  }
  :host(:state(widthless)) {
    width: 600px;
    max-width: 100%;
  }
  :host(:state(min-height)) {
    min-height: var(--spring-panel-height, 300px);
  }
  .resizing::slotted(*) {
    flex-shrink: 0;
  }
  :host(:state(dragging)) {
    cursor: grabbing;
  }
  slot {
    --_spring-pan: pan-y pinch-zoom;
  }
  .scrolls-x {
    --_spring-pan: auto;
  }
  .spacer {
    display: none;
    float: left;
    flex: none;
    height: var(--spring-panel-height, 300px);
  }
  :host(:not(:state(positioned))) .spacer {
    max-height: 100%;
  }
  canvas,
  .marks,
  .marks > *,
  .live {
    position: absolute;
    top: 0;
    left: 0;
    pointer-events: none;
  }
  canvas {
    display: none;
    z-index: -1;
    width: 100%;
    height: 100%;
  }
  :host(:state(spaced)) .spacer,
  :host(:state(positioned)) canvas {
    display: block;
  }
  .marks {
    contain: strict;
  }
  :host(:not(:state(positioned))) .style-probe,
  .idle,
  .live:has(+ .idle) {
    display: none;
  }
  .entrance {
    position: absolute;
    outline: none;
  }
  @supports (-moz-appearance: none) {
    :host(:state(contained)) .marks:has(~ .awake) {
      animation: reflow 1s linear infinite;
    }
  }
  @keyframes reflow {
    from {
      width: 0;
    }
    to {
      width: 100px;
    }
  }
  .live {
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
    -webkit-user-select: none;
    user-select: none;
  }
`;
