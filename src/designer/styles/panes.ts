import { css } from 'lit';

export const paneStyles = css`
  .palette {
    padding: 8px 8px 10px;
  }
  .tools {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 2px;
  }
  .tools h2,
  .outline h2 {
    grid-column: 1 / -1;
    padding: 10px 8px 4px;
  }
  .tool {
    display: grid;
    gap: 3px;
    place-items: center;
    padding: 8px 0 5px;
    border-radius: 8px;
    font-size: 11px;
    touch-action: none;
    -webkit-user-select: none;
    user-select: none;
  }
  .tool .icon {
    width: 22px;
    height: 22px;
    stroke-width: 1.3;
  }
  .outline,
  .inspector,
  .source {
    display: flex;
    flex-direction: column;
    min-height: 0;
  }
  .outline {
    border-top: 1px solid var(--edge);
  }
  .outline h2 {
    padding-inline: 16px;
  }
  .outline ul {
    padding: 2px 8px 8px;
    overflow: auto;
  }
  [role='option'] {
    gap: 7px;
    height: 28px;
    padding: 0 8px;
    border-radius: 6px;
    cursor: default;
    -webkit-user-select: none;
    user-select: none;
  }
  [role='option'] > .icon {
    width: 16px;
    opacity: 0.75;
  }
  [role='option'] span {
    white-space: nowrap;
  }
  [role='option'] small {
    font-size: 11px;
  }
  [role='option'] b {
    display: flex;
    color: var(--danger);
  }
  .depth-1 {
    padding-left: 20px;
  }
  .depth-2 {
    padding-left: 34px;
  }

  .graph {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    padding: 6px 10px;
    overflow: auto;
  }
  .graph p {
    place-self: center;
    color: var(--faint);
    text-align: center;
  }
  spring-plot {
    font-size: 14px;
    height: 100%;
  }
  .scroller {
    flex: 1;
    overflow: auto;
  }
  .scroller:has(:focus-visible) {
    box-shadow: inset 0 0 0 1px var(--accent);
  }
  .text {
    position: relative;
    width: max-content;
    min-width: 100%;
    min-height: 100%;
  }
  pre,
  .text textarea {
    padding: 10px 14px;
    font: var(--mono);
    white-space: pre;
    tab-size: 2;
    direction: ltr;
  }
  .text textarea {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    outline: 0;
    overflow: hidden;
    -webkit-text-fill-color: transparent;
    color: var(--ink);
    resize: none;
  }
  .text ::selection {
    background: color-mix(in srgb, var(--accent) 25%, transparent);
  }
  .tag {
    color: light-dark(#a63d1c, #f2a184);
  }
  .string {
    color: light-dark(#1e6b4a, #9fd3b0);
  }
  mark {
    padding-block: 2px;
    background: var(--tint);
    color: inherit;
  }
  .fault,
  .consent {
    gap: 8px;
    justify-content: space-between;
    padding: 4px 4px 4px 14px;
    background: var(--tint);
    font-size: 12px;
    overflow-wrap: anywhere;
  }
`;
