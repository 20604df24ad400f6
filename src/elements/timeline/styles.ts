import { css } from '@lit/reactive-element';
/** What a timeline and a plot have in common. */
export const instrumentStyles = css`
  :host {
    display: block;
    --accent: var(--spring-accent, light-dark(#2563d9, #7aa7ff));
    --wash: color-mix(in srgb, currentColor 9%, transparent);
    --rule: color-mix(in srgb, currentColor 20%, transparent);
    font-variant-numeric: tabular-nums;
  }
  :host([hidden]),
  [hidden] {
    display: none !important;
  }
  * {
    box-sizing: border-box;
  }
  button,
  select {
    flex: none;
    height: 32px;
    padding: 0;
    border: 1px solid transparent;
    border-radius: 7px;
    background: none;
    color: inherit;
    font: inherit;
    cursor: pointer;
    touch-action: manipulation;
  }
  :is(button, select):hover {
    background-color: var(--wash);
  }
  :disabled,
  [aria-disabled='true'] {
    opacity: 0.4;
    pointer-events: none;
  }
  :focus-visible {
    outline: 2px solid var(--accent);
    outline-offset: 1px;
  }
  svg {
    display: block;
    width: 16px;
    height: 16px;
    stroke: currentColor;
    stroke-width: 1.5;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  @media (forced-colors: active) {
    :host {
      --accent: Highlight;
      --spring-on-accent: HighlightText;
      --rule: GrayText;
    }
  }
`;

export const timelineStyles = css`
  [part='bar'] {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 12px;
    padding-block: 4px;
    container-type: inline-size;
    direction: ltr;
  }
  .transport {
    display: flex;
    gap: 2px;
  }
  button {
    display: grid;
    place-items: center;
    width: 32px;
  }
  [part~='play'],
  [part~='play']:hover {
    border-radius: 50%;
    background: var(--accent);
    color: var(--spring-on-accent, light-dark(#fff, #10141c));
  }
  [part~='play']:hover {
    filter: brightness(1.1);
  }
  input {
    flex: 1;
    min-width: 0;
    height: 32px;
    margin: 0;
    border-radius: 7px;
    background: none;
    color: inherit;
    appearance: none;
    cursor: pointer;
    touch-action: pan-y;
    --fill: calc(7px + var(--played) * (100% - 14px));
    --track: linear-gradient(90deg, var(--accent) var(--fill), var(--rule) 0);
  }
  input::-webkit-slider-runnable-track {
    height: 4px;
    border-radius: 2px;
    background: var(--track);
  }
  input::-moz-range-track {
    height: 4px;
    border-radius: 2px;
    background: var(--track);
  }
  input::-webkit-slider-thumb {
    width: 14px;
    height: 14px;
    margin-top: -5px;
    border-radius: 50%;
    background: var(--accent);
    appearance: none;
  }
  input::-moz-range-thumb {
    width: 14px;
    height: 14px;
    border: 0;
    border-radius: 50%;
    background: var(--accent);
  }
  [part='time'] {
    min-width: 13ch;
    font-size: 0.8125em;
    text-align: end;
    white-space: nowrap;
  }
  [part='time'] span {
    opacity: 0.7;
  }
  select {
    padding-inline: 4px;
    border-color: var(--rule);
    font-size: 0.8125em;
  }
  option {
    background: Canvas;
    color: CanvasText;
  }
  @container (width < 440px) {
    input {
      flex-basis: 100%;
      order: -1;
    }
    [part='time'] {
      flex: 1;
      min-width: 0;
    }
  }
  @container (width < 340px) {
    input {
      flex-basis: 50%;
    }
    [part='time'] {
      flex: 0 0 40%;
      order: -1;
    }
    select {
      margin-inline-start: auto;
    }
  }
  @media (pointer: coarse) {
    button {
      width: 38px;
      height: 38px;
    }
  }
  @media (forced-colors: active) {
    input,
    [part~='play'] {
      forced-color-adjust: none;
    }
  }
`;
