import { css } from '@lit/reactive-element';

// The item is as large as the window, so that no pull shows a gap behind it. Only as much of it as the
// highest stop holds content. The class of the dialog names the side, as left or right if it is one of those.
export const sheetStyles = css`
  :host {
    display: contents;
  }
  dialog {
    position: fixed;
    inset: 0 0 var(--_keyboard, 0px);
    width: auto;
    max-width: none;
    height: auto;
    max-height: none;
    margin: 0;
    padding: 0;
    overflow: visible;
    border: 0;
    background: none;
    color: CanvasText;
    outline: none;
    pointer-events: none;
  }
  dialog::backdrop {
    background: none;
  }
  dialog:modal {
    pointer-events: auto;
    touch-action: pinch-zoom;
  }
  spring-panel {
    display: grid;
    grid-template: 100% / 100%;
    height: 100%;
    container-type: size;
  }
  i {
    position: absolute;
  }
  .bottom i {
    bottom: var(--_size);
  }
  .top i {
    top: var(--_size);
  }
  .left i {
    left: var(--_size);
  }
  .right i {
    right: var(--_size);
  }
  spring-item {
    display: grid;
    grid-template: 100% / 100%;
    outline: none;
    pointer-events: none;
  }
  [part='backdrop'] {
    display: none;
    position: absolute;
    inset: -200vmax;
    background: rgb(0 0 0 / 0.45);
    opacity: calc((var(--_room) - max(var(--_pull), -1 * var(--_pull))) / var(--_lowest));
    --_pull: calc(var(--spring-dx, 0) + var(--spring-dy, 0));
    pointer-events: none;
  }
  :modal [part='backdrop'] {
    display: block;
  }
  [part='sheet'] {
    display: flex;
    position: relative;
    box-sizing: border-box;
    background: light-dark(#fff, #26282d);
    box-shadow: 0 0 32px rgb(0 0 0 / 0.25);
    outline: 1px solid transparent;
    pointer-events: auto;
    /* So that a move restyles nothing inside it. */
    --spring-dx: 0;
    --spring-dy: 0;
  }
  :is(.bottom, .top) [part='sheet'] {
    width: 100%;
    max-width: 640px;
    margin-inline: auto;
  }
  .bottom [part='sheet'] {
    flex-direction: column;
    border-radius: 16px 16px 0 0;
  }
  .top [part='sheet'] {
    flex-direction: column-reverse;
    border-radius: 0 0 16px 16px;
  }
  .start [part='sheet'] {
    flex-direction: row-reverse;
    border-start-end-radius: 16px;
    border-end-end-radius: 16px;
  }
  .end [part='sheet'] {
    border-start-start-radius: 16px;
    border-end-start-radius: 16px;
  }
  [part='handle'] {
    display: grid;
    flex: none;
    place-content: center;
    align-self: center;
    width: 64px;
    height: 28px;
    padding: 0;
    border: 0;
    border-radius: 8px;
    background: none;
    color: light-dark(#8a8a8e, #8e8e93);
    cursor: inherit;
  }
  [part='handle']::before {
    content: '';
    width: 36px;
    border-top: 4px solid;
    border-radius: 2px;
  }
  :is(.left, .right) [part='handle'] {
    width: 28px;
    height: 64px;
    &::before {
      rotate: 90deg;
    }
  }
  spring-item:focus-visible [part='handle'] {
    outline: 2px solid Highlight;
    outline-offset: -4px;
  }
  .scroller {
    flex: 0 0 calc(var(--_highest) - var(--_chrome));
    min-width: 0;
    min-height: 0;
    overflow: auto;
    overscroll-behavior: contain;
    cursor: auto;
  }
  .content {
    display: flow-root;
    box-sizing: border-box;
    padding: 0 20px 20px;
  }
  .bottom .content {
    padding-bottom: calc(20px + env(safe-area-inset-bottom));
  }
  .top .content {
    padding: calc(20px + env(safe-area-inset-top)) 20px 0;
  }
  :is(.left, .right) .content {
    padding: 20px;
  }
  .start .content {
    padding-inline-end: 0;
  }
  .end .content {
    padding-inline-start: 0;
  }
  .fits:is(.left, .right) .content {
    width: max-content;
    max-width: min(400px, 90cqw - var(--_chrome));
  }
  .reading-start {
    outline: none;
  }
`;
