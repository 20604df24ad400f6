import { css } from '@lit/reactive-element';
// --_flip-x and --_flip-y point outwards from the hinge, and --_flip-at is where it is on that axis.
export const flipStyles = css`
  :host {
    display: inline-grid;
    position: relative;
    pointer-events: none;
  }
  :host(:state(moving)),
  :host(:state(grabbed)) {
    z-index: 1;
  }
  :host,
  .stage,
  .leaf,
  .front,
  .back,
  .twin,
  ::slotted(*) {
    transform-style: preserve-3d;
  }
  .stage,
  .leaf,
  .front,
  .back {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    min-height: 0;
    border-radius: inherit;
  }
  .stage {
    --_flip-forwards: 1;
    --_flip-sign: 1;
    --_flip-at: calc(50% - var(--_flip-sign) * 50%);
    position: relative;
    height: 100%;
    perspective: var(--spring-perspective, max(900px, var(--_flip-eye, 0px)));
    perspective-origin: var(--_flip-origin);
  }
  .stage:dir(rtl) {
    --_flip-forwards: -1;
  }
  .stage.nested {
    perspective: none;
  }
  .stage[data-axis='x'] {
    --_flip-x: var(--_flip-sign);
    --_flip-y: 0;
    --_flip-origin: var(--_flip-at) 50%;
    --_flip-mirror: scaleX(-1);
  }
  .stage[data-axis='y'] {
    --_flip-x: 0;
    --_flip-y: var(--_flip-sign);
    --_flip-origin: 50% var(--_flip-at);
    --_flip-mirror: scaleY(-1);
  }
  .stage[data-hinge='right'],
  .stage[data-hinge='bottom'] {
    --_flip-sign: -1;
  }
  .stage[data-hinge='start'],
  .stage[data-hinge='middle'] {
    --_flip-sign: var(--_flip-forwards);
  }
  .stage[data-hinge='end'] {
    --_flip-sign: calc(-1 * var(--_flip-forwards));
  }
  .stage[data-hinge^='middle'] {
    --_flip-at: 50%;
  }

  .leaf,
  .twin {
    transform-origin: var(--_flip-origin);
  }
  .front,
  .back {
    grid-area: 1 / 1;
    outline-offset: 3px;
    pointer-events: auto;
  }
  .front,
  .back,
  ::slotted(*) {
    backface-visibility: hidden;
  }
  .front {
    transform: translateZ(0.2px);
  }
  .back {
    transform: rotate3d(var(--_flip-y), var(--_flip-x), 0, 180deg) translateZ(0.2px);
  }
  .blank {
    border-radius: inherit;
    background: color-mix(in srgb, Canvas 80%, CanvasText);
    outline: 1px solid transparent;
    backface-visibility: hidden;
  }
  slot {
    border-radius: inherit;
  }
  .stage:not(.flat) .leaf > * {
    will-change: transform;
  }
  .flat .front {
    transform: none;
  }
  .flat.turned .leaf,
  .flat .back {
    transform: var(--_flip-mirror);
  }
  .flat [inert] {
    visibility: hidden;
  }
  :host(:state(grabbable)) .stage {
    cursor: grab;
    -webkit-touch-callout: none;
    -webkit-tap-highlight-color: transparent;
  }
  :host(:state(grabbable)) .stage[data-axis='x'] {
    touch-action: pan-y var(--_spring-zoom, pinch-zoom);
  }
  :host(:state(grabbable)) .stage[data-axis='y'] {
    touch-action: pan-x var(--_spring-zoom, pinch-zoom);
  }
  :host(:state(grabbed)),
  :host(:state(grabbed)) .stage {
    cursor: grabbing;
  }

  button {
    position: absolute;
    inset: 0 auto 0 calc(var(--_flip-at) - 12px);
    width: 24px;
    padding: 0;
    border: 0;
    outline: none;
    background: none;
    color: inherit;
    cursor: inherit;
  }
  [data-axis='y'] button {
    inset: calc(var(--_flip-at) - 12px) 0 auto;
    width: 100%;
    height: 24px;
  }
  .thin button {
    pointer-events: auto;
  }
  .thin button:focus-visible,
  button:focus-visible + .leaf > * {
    outline: 2px solid Highlight;
    outline: auto 2px -webkit-focus-ring-color;
    outline-offset: 3px;
  }

  .twin {
    position: absolute;
    inset: 0;
    visibility: hidden;
  }
  .twin > * {
    position: absolute;
    top: 50%;
    left: 50%;
  }
  [data-axis='x'] .twin > * {
    left: var(--_flip-at);
  }
  [data-axis='y'] .twin > * {
    top: var(--_flip-at);
  }
  .live {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
`;
