import { css } from './css.js';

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
    color: var(--faint);
    font-size: 12px;
  }
  .tool {
    display: grid;
    gap: 3px;
    place-items: center;
    padding: 8px 0 5px;
    border-radius: 8px;
    font-size: 11px;
    touch-action: none;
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
    display: flex;
    gap: 7px;
    align-items: center;
    height: 28px;
    padding: 0 8px;
    border-radius: 6px;
    cursor: default;
    user-select: none;
  }
  [role='option'] > .icon {
    width: 16px;
    opacity: 0.75;
  }
  [role='option'] span {
    flex: 1;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  [role='option'] small {
    color: var(--faint);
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

  .inspector header {
    display: flex;
    flex: none;
    align-items: center;
    height: 44px;
    padding: 0 8px 0 16px;
  }
  .inspector h2,
  dialog h2 {
    flex: 1;
    font-size: 14px;
  }
  .inspector h2 {
    margin-left: 8px;
  }
  .settings {
    position: relative;
    overflow: auto;
  }
  .about {
    padding: 0 16px 8px;
    color: var(--faint);
    font-size: 12px;
  }
  .own {
    padding: 0 16px 8px;
  }
  details {
    padding: 0 16px;
    border-top: 1px solid var(--edge);
  }
  details[open] {
    padding-bottom: 8px;
  }
  summary {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin: 0 -16px;
    padding: 11px 20px 11px 16px;
    font-weight: 600;
  }
  summary small {
    flex: 1;
    margin: 0 10px;
    overflow: hidden;
    color: var(--faint);
    font-size: 11.5px;
    font-weight: 400;
    text-align: end;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  [open] > summary {
    padding-bottom: 4px;
  }
  summary::after {
    content: '';
    padding: 2.5px;
    border: solid var(--faint);
    border-width: 0 1.5px 1.5px 0;
    rotate: -45deg;
  }
  [open] > summary::after {
    rotate: 45deg;
  }
  .field {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto 50%;
    align-items: center;
    padding: 3px 0;
  }
  .field > label {
    padding: 5px 0;
  }
  .stacked {
    grid-template-columns: minmax(0, 1fr) auto 0;
  }
  .field > .button {
    width: 24px;
    height: 24px;
    margin-right: 4px;
    color: var(--faint);
    opacity: 0;
  }
  .field:is(:hover, :focus-within) > .button {
    opacity: 1;
  }
  .field > .button .icon {
    width: 14px;
  }
  .control {
    grid-column: 3;
    display: flex;
    gap: 4px;
    justify-content: end;
  }
  .control ~ * {
    grid-column: 1 / -1;
  }
  .field p {
    color: var(--faint);
    font-size: 11.5px;
  }
  .field p:not(.blank) {
    padding: 3px 0 6px;
  }
  .field strong {
    display: block;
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
  textarea {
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
    margin: 0;
    border: 0;
    outline: 0;
    overflow: hidden;
    background: none;
    -webkit-text-fill-color: transparent;
    color: var(--ink);
    resize: none;
  }
  textarea::selection {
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
  .fault {
    display: flex;
    gap: 8px;
    align-items: center;
    justify-content: space-between;
    padding: 4px 4px 4px 14px;
    border-top: 1px solid var(--edge);
    font-size: 12px;
  }

  dialog {
    width: min(680px, 100vw - 24px);
    padding: 0;
    border: 1px solid var(--edge);
    border-radius: 14px;
    background: var(--surface);
    color: inherit;
    box-shadow: 0 24px 64px -16px #0006;
  }
  dialog::backdrop {
    background: #0c0d1066;
  }
  dialog.keys {
    width: min(480px, 100vw - 24px);
  }
  dialog form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 14px;
    padding: 14px 20px 20px;
  }
  dialog header,
  dialog footer {
    display: flex;
    gap: 8px;
    align-items: center;
  }
  dialog footer span[role] {
    flex: 1;
  }
  dialog p {
    color: var(--faint);
    overflow-wrap: anywhere;
  }
  dialog .keywords {
    width: 240px;
  }
  dialog pre {
    height: min(320px, 45vh);
    overflow: auto;
    border-radius: 8px;
    background: var(--well);
  }
  dl {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 10px 16px;
    margin: 0;
  }
  dd {
    margin: 0;
    text-align: end;
  }
  kbd {
    padding: 3px 7px;
    border-radius: 5px;
    background: var(--well);
    font: inherit;
    font-size: 12px;
  }
  .starters {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(140px, 1fr));
    gap: 10px;
  }
  .starters button {
    display: grid;
    align-content: start;
    padding: 6px 6px 8px;
    border: 1px solid var(--edge);
    border-radius: 10px;
    background: var(--surface);
    color: var(--ink);
  }
  .starters button:hover {
    border-color: var(--accent);
  }
  .starters b {
    font-weight: 500;
  }
  .starters small {
    color: var(--faint);
    font-size: 11.5px;
  }
  .thumbnail {
    margin-bottom: 7px;
    border-radius: 6px;
    background: var(--well);
    fill: none;
    stroke: var(--faint);
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .bodies {
    fill: #e8643c;
    stroke: none;
  }
`;
