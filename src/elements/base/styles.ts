import { css } from '@lit/reactive-element';
/**
 * For the hidden helpers that `dom/` adds to a shadow root. Forced colours start no transition
 * of their own, so a probe's background follows them.
 */
export const helperStyles = css`
  :host([hidden]),
  .ruler {
    display: none !important;
  }
  .style-probe {
    position: absolute;
    color: var(--spring-color, currentColor);
    stroke-width: var(--spring-width, 2px);
    border-image-source: var(--spring-image);
    transition:
      color 1ms,
      background 1ms,
      stroke-width 1ms;
  }
  /* Only iOS has this property. It keeps a slanted swipe from scrolling only for exactly pan-x or pan-y. */
  @supports (-webkit-touch-callout: none) {
    :host {
      --_spring-zoom: ;
    }
  }
  @media (forced-colors: active) {
    .style-probe {
      background: CanvasText;
    }
  }
`;

const grabbableStyles = css`
  :host(:state(grabbable)) {
    cursor: grab;
    touch-action: var(--_spring-pan);
    -webkit-user-select: none;
    user-select: none;
    -webkit-touch-callout: none;
    -webkit-tap-highlight-color: transparent;
  }
`;

/** The look that states give an actor at rest. `each/resting-looks.ts` needs each selector to be one `:host()` of states. */
export const restingStyles = css`
  ${grabbableStyles}
  :host(:state(grabbable)) > :is(td, th) {
    touch-action: inherit;
  }
  :host(:state(grabbable):state(takes-x)) {
    touch-action: pan-y var(--_spring-zoom, pinch-zoom);
  }
  :host(:state(grabbable):state(takes-y)) {
    touch-action: pan-x var(--_spring-zoom, pinch-zoom);
  }
  :host(:state(grabbable):state(takes-x):state(takes-y)) {
    touch-action: pinch-zoom;
  }
  :host(:state(grabbable):state(scroller):state(scroller)) {
    touch-action: auto;
  }
  :host(:state(offset)) {
    --spring-dx: 0;
    --spring-dy: 0;
  }
`;

const poseStyles = css`
  :host(:state(placed)) {
    position: absolute;
    top: 0;
    left: 0;
  }
  :host(:is(:state(unposed), :state(awaited))) {
    opacity: 0;
  }
  :host(:state(displaced):is(:state(grabbed), :focus-visible)) {
    z-index: 1;
  }
  @media print {
    :host(:state(returning):not(:state(placed))) {
      translate: none !important;
      rotate: none !important;
    }
  }
`;

/** How an actor's states show, on a tag of ours or on an element of the author's. */
export const actorStateStyles = css`
  ${restingStyles} ${poseStyles}
  :host(:state(gone-at-start):not(:state(leaving))) {
    display: none !important;
  }
  :host(:state(cover)) {
    width: max-content;
  }
  :host(:state(grabbed)) {
    cursor: grabbing;
  }
  :host(:state(grabbed):focus-visible) {
    outline: 3px dashed #4d8ff5;
  }
  :host(:state(parked)) {
    visibility: hidden;
  }
`;

/** Those for which `actorStyles` is not enough. The browser tries each `:host` rule whenever it styles a tag, and most tags never need these. */
export const RARE_STATES = new Set([
  'takes-x',
  'takes-y',
  'scroller',
  'offset',
  'gone-at-start',
  'cover',
  'grabbed',
  'parked',
]);

export const actorStyles = css`
  :host {
    display: inline-block;
    position: relative;
    box-sizing: border-box;
    outline-offset: 3px;
  }
  ${grabbableStyles} ${poseStyles}
`;

/** An item in flow is positioned only while it needs a `z-index`, or holds what is placed from it. */
export const itemStyles = css`
  :host(
    :not(:state(anchored), :state(layered), :state(displaced):is(:state(grabbed), :focus-visible))
  ) {
    position: static;
  }
`;

/** For an element that has no box of its own. */
export const boxlessStyles = css`
  :host {
    display: contents;
  }
`;
