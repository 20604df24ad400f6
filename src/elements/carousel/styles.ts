import { css } from '@lit/reactive-element';

// spring-panel.css gives the same sizes before the script.
export const carouselStyles = css`
  :host {
    display: flex;
    flex-direction: column-reverse;
    min-width: 0;
  }
  spring-panel {
    display: grid;
    flex: auto;
    grid-template: 100% / 100%;
    contain: inline-size layout;
    border-radius: inherit;
  }
  spring-item {
    display: flex;
    gap: var(--spring-slide-gap, 0px);
    width: 100%;
  }
  .slide {
    display: grid;
    flex: 0 0 var(--spring-slide-size, 100%);
    grid-template: 100% / 100%;
    min-width: 0;
    /* So that what is positioned in it goes with it, whether or not it has a translate just now. */
    contain: layout;
  }
  .slide[hidden] {
    display: none;
  }
  ::slotted(*) {
    box-sizing: border-box;
    margin: 0;
  }
  ::slotted(:is(img, video, svg, canvas, iframe)) {
    width: 100%;
    height: auto;
    min-height: 100%;
    object-fit: cover;
  }
  .controls {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: center;
    height: 48px;
  }
  .controls[hidden],
  .controls [hidden] {
    display: none;
  }
  button {
    display: grid;
    flex: none;
    place-content: center;
    width: 40px;
    height: 40px;
    padding: 0;
    border: 0;
    border-radius: 50%;
    background: none;
    color: inherit;
    outline-offset: -2px;
    cursor: pointer;
    touch-action: manipulation;
  }
  @media (hover: hover) {
    button:not([aria-disabled='true']):hover {
      background: color-mix(in srgb, currentColor 12%, transparent);
    }
  }
  :is([part='previous'], [part='next'])[aria-disabled='true'] {
    opacity: 0.3;
    cursor: default;
  }
  button::before {
    content: '';
    box-sizing: border-box;
    width: 10px;
    height: 10px;
  }
  :is([part='previous'], [part='next'])::before {
    border: solid;
    border-width: 2px 2px 0 0;
    transform: rotate(var(--_turn)) translate(-1px, 1px);
  }
  [part='previous'],
  [part='next']:dir(rtl) {
    --_turn: 225deg;
  }
  [part='next'],
  [part='previous']:dir(rtl) {
    --_turn: 45deg;
  }
  [part='pause'] {
    order: 1;
  }
  [part='pause']::before {
    height: 12px;
    border-inline: 3px solid;
  }
  [part='pause'].paused::before {
    border: 0;
    border-left: 10px solid;
    clip-path: polygon(0 0, 100% 50%, 0 100%);
  }
  .dots {
    display: flex;
    overflow: hidden;
  }
  [part~='dot'] {
    width: 24px;
    height: 24px;
  }
  [part~='dot']::before {
    width: 8px;
    height: 8px;
    border: 1.5px solid;
    border-radius: 50%;
    opacity: 0.6;
  }
  [part~='current']::before {
    border-width: 4px;
    opacity: 1;
  }
  .live {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
  @media print {
    .controls {
      display: none;
    }
  }
`;
