import { css } from 'lit';

export const stageStyles = css`
  .stage {
    display: flex;
    flex-direction: column;
    background: var(--desk);
  }
  .canvas {
    position: relative;
    flex: 1;
    isolation: isolate;
  }
  .viewport {
    position: absolute;
    inset: 0;
    display: flex;
    padding: 19px;
    overflow: auto;
    outline: 0;
    -webkit-user-select: none;
    user-select: none;
  }
  .viewport:focus-visible .frame {
    outline: 2px solid color-mix(in srgb, var(--accent) 60%, transparent);
    outline-offset: 2px;
  }
  .armed {
    cursor: crosshair;
  }
  .frame {
    position: relative;
    flex: none;
    margin: auto;
    border-radius: 3px;
    background: var(--paper);
    box-shadow:
      0 0 0 1px var(--edge),
      0 6px 20px -10px #0004;
    touch-action: none;
  }
  .sheet {
    position: absolute;
    top: 0;
    left: 0;
    min-height: 80px;
    contain: layout paint style;
    transform-origin: 0 0;
    color: light-dark(#494d57, #c3c6cd);
    font:
      16px system-ui,
      sans-serif;
  }
  .gridded {
    background: radial-gradient(circle, light-dark(#0002, #ffffff1c) 0.8px, transparent 1.2px) 10px
      10px / 20px 20px;
  }
  .ruler {
    position: fixed;
    visibility: hidden;
  }
  .overlay {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    overflow: clip;
    overflow-clip-margin: 18px;
    fill: none;
    stroke: var(--accent);
    stroke-width: 1.5;
    stroke-linecap: round;
    stroke-linejoin: round;
    pointer-events: none;
  }
  .hovered {
    opacity: 0.45;
  }
  .trace {
    stroke-width: 10;
    stroke-opacity: 0.25;
  }
  .band {
    stroke-dasharray: 2 5;
    stroke-width: 2;
  }
  .spot {
    fill: var(--accent);
    stroke: var(--paper);
  }
  .marquee {
    fill: var(--accent);
    fill-opacity: 0.08;
    stroke-width: 1;
  }
  .stand-in,
  .pin {
    stroke: var(--faint);
  }
  .arm {
    stroke: var(--faint);
    stroke-width: 1;
    stroke-dasharray: 1 4;
  }
  .stand-in circle,
  .pin,
  .handle rect {
    fill: var(--paper);
  }
  .stand-in circle {
    stroke-width: 1;
  }
  .handle .reach {
    fill: none;
    stroke: none;
    pointer-events: all;
  }
  @media (pointer: coarse) {
    .reach {
      r: 14px;
    }
  }
  .falling {
    cursor: nwse-resize;
  }
  .rising {
    cursor: nesw-resize;
  }
  .joiner {
    fill: var(--accent);
    stroke: var(--paper);
    cursor: crosshair;
  }
  .arrow {
    stroke: var(--hue);
    stroke-width: 2;
  }
  .arrow .head {
    fill: var(--hue);
    stroke-width: 1;
  }
  .net .shaft {
    stroke-dasharray: 3 4;
  }
  .velocity {
    --hue: light-dark(#0b8a5c, #4fd6a2);
  }
  .weight {
    --hue: light-dark(#7a45d1, #c4a2ff);
  }
  .tension {
    --hue: light-dark(#0d84c4, #62c4f5);
  }
  .net {
    --hue: light-dark(#c81e66, #ff8ab8);
  }
  .status {
    display: flex;
    gap: 12px;
    padding: 0 16px 7px;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  .key::before {
    content: '';
    display: inline-block;
    width: 12px;
    margin-right: 5px;
    border-top: 2px solid var(--hue);
    vertical-align: middle;
  }
  .welcome {
    position: absolute;
    inset: 0;
    display: grid;
    gap: 6px;
    place-content: center;
    justify-items: center;
    padding: 24px;
    overflow: hidden;
    text-align: center;
    pointer-events: none;
  }
  .welcome h2 {
    font-size: 18px;
  }
  .welcome p {
    max-width: 360px;
    color: var(--faint);
  }
  .welcome .starters {
    grid-template-columns: repeat(3, minmax(0, 124px));
    margin-top: 12px;
    font-size: 12px;
    pointer-events: auto;
  }
  .alert {
    inset: 12px 12px auto;
    gap: 8px;
    width: fit-content;
    margin: auto;
    padding: 4px 4px 4px 14px;
    border-color: var(--danger);
    overflow-wrap: anywhere;
  }
`;
