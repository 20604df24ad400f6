import { css } from '@lit/reactive-element';
/** For the controls that lines add to their panel's shadow root. */
export const groupStyles = css`
  .track,
  .runner {
    position: absolute;
    box-sizing: border-box;
  }
  .track {
    z-index: -1;
    touch-action: pan-y var(--_spring-zoom, pinch-zoom);
    -webkit-user-select: none;
    user-select: none;
    cursor: grab;
  }
  .track.open {
    border: 2px dashed color-mix(in srgb, currentColor 45%, transparent);
    border-radius: 12px;
    cursor: pointer;
  }
  .runner {
    z-index: 1;
    padding: 0;
    font-size: 20px;
    translate: -50% -50%;
  }
`;

export const lineStyles = css`
  :host(:state(catching)) .style-probe {
    stroke-width: calc(var(--spring-width, 2px) * 2);
  }
`;
