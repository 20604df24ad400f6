import { css } from '@lit/reactive-element';
export const plotStyles = css`
  :host {
    position: relative;
    display: flex;
    flex-direction: column;
    min-width: 0;
  }
  [part='chart'] {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    border-radius: 7px;
    font-size: 0.8125em;
    direction: ltr;
    cursor: crosshair;
    touch-action: pan-y;
    -webkit-user-select: none;
    user-select: none;
  }
  [part='legend'] {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 16px;
    min-height: 26px;
    padding: 4px 14px 2px 48px;
    overflow-wrap: anywhere;
  }
  [part='legend']:first-child {
    padding-inline-end: 64px;
  }
  [part='entry'] {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 6px;
  }
  [part='value'] {
    flex: none;
    min-width: calc(7ch + var(--unit-length) * 0.85ch);
    font-weight: 600;
    white-space: nowrap;
  }
  [part='unit'] {
    font-weight: 400;
    opacity: 0.7;
  }
  [part='graph'] {
    position: relative;
    flex: 1 1 var(--spring-plot-height, 96px);
    min-height: 32px;
  }
  .timed {
    flex-basis: calc(var(--spring-plot-height, 96px) + 18px);
    min-height: 50px;
  }
  .uplot,
  .u-under,
  .u-over,
  .u-axis {
    position: absolute;
  }
  .u-wrap {
    position: relative;
  }
  canvas {
    display: block;
    width: 100%;
    height: 100%;
  }
  .rail {
    position: absolute;
    inset: 6px 14px 6px 48px;
    z-index: 1;
    pointer-events: none;
  }
  .timed .rail {
    bottom: 24px;
  }
  [part='cursor'],
  .hover {
    position: absolute;
    inset-block: 0;
    left: calc(var(--cursor) * 100%);
    border-left: 1px solid;
  }
  .hover {
    left: calc(var(--hover) * 100%);
    border-left-style: dashed;
    opacity: 0.6;
  }
  .hover span {
    position: absolute;
    top: 100%;
    padding: 3px 5px;
    border-radius: 4px;
    background: CanvasText;
    color: Canvas;
    font-size: 0.85em;
    line-height: 1.2;
    white-space: nowrap;
    translate: calc(var(--hover) * -100%) 2px;
  }
  .timed .hover {
    border-color: color-mix(in srgb, currentColor 60%, transparent);
    opacity: 1;
  }
  [part='export'] {
    position: absolute;
    top: 0;
    right: 0;
    display: flex;
    align-items: center;
    gap: 3px;
    height: 26px;
    padding-inline: 5px 7px;
    font-size: 0.75em;
  }
  .swatch {
    flex: none;
    width: 14px;
    height: 4px;
    stroke-width: 3;
    stroke-linecap: butt;
  }
  .swatch,
  .ink {
    transition: color 1ms;
  }
  .ink {
    position: absolute;
    color: color-mix(in srgb, currentColor 72%, transparent);
    outline-color: color-mix(in srgb, currentColor 15%, transparent);
  }
  .color-0 {
    color: var(--spring-series-1, light-dark(#2563d9, #7aa7ff));
  }
  .color-1 {
    color: var(--spring-series-2, light-dark(#d1560f, #ffa05c));
  }
  .color-2 {
    color: var(--spring-series-3, light-dark(#0b8a68, #4fd1a5));
  }
  .color-3 {
    color: var(--spring-series-4, light-dark(#b43aa5, #ec8fe0));
  }
  .color-4 {
    color: var(--spring-series-5, light-dark(#937400, #e3cb52));
  }
  .color-5 {
    color: var(--spring-series-6, light-dark(#5c6675, #b4bdca));
  }
  @media (forced-colors: active) {
    [part='legend'] .swatch {
      width: 24px;
      color: CanvasText;
    }
  }
`;
