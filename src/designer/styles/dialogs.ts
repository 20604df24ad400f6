import { css } from 'lit';

export const dialogStyles = css`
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
  dialog.keys,
  dialog.scenes {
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
    gap: 8px;
  }
  dialog footer {
    flex-wrap: wrap;
  }
  dialog footer > :first-child {
    flex: auto;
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
  .scenes li,
  .scenes li > :first-child {
    flex: 1;
    gap: 8px;
    justify-content: space-between;
  }
  .scenes li > :first-child {
    padding: 9px 10px;
    border-radius: 7px;
    text-align: start;
    overflow-wrap: anywhere;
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
  .starters b,
  .scenes b {
    font-weight: 500;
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
