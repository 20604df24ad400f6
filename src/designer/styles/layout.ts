import { css } from 'lit';

export const layoutStyles = css`
  :host {
    display: block;
    height: 720px;
    container-type: inline-size;
  }
  :host([hidden]),
  [hidden] {
    display: none !important;
  }
  .designer {
    --surface: light-dark(#fff, #1e2025);
    --desk: light-dark(#f1f1ef, #141518);
    --paper: light-dark(#fff, #26292f);
    --well: light-dark(#f3f3f1, #2b2e35);
    --raised: light-dark(#fff, #454a54);
    --edge: light-dark(#e3e3e0, #32353d);
    --ink: light-dark(#1f2126, #e9eaed);
    --faint: light-dark(#63666e, #a3a7b0);
    --accent: var(--designer-accent, light-dark(#2b5bd7, #8fb0ff));
    --tint: color-mix(in srgb, var(--accent) 11%, var(--surface));
    --danger: light-dark(#b3261e, #ff9d94);
    --spring-accent: var(--accent);
    --mono: 12px/1.6 ui-monospace, Menlo, Consolas, monospace;
    position: relative;
    display: grid;
    grid-template:
      'bar bar bar' auto
      'palette stage inspector' auto
      'outline stage inspector' minmax(0, 1fr)
      'outline transport inspector' auto
      'outline dock inspector' auto
      / 216px minmax(0, 1fr) 288px;
    height: 100%;
    background: var(--surface);
    color: var(--ink);
    font:
      13px/1.4 Inter,
      system-ui,
      sans-serif;
    text-align: start;
    outline: 0;
    accent-color: var(--accent);
    scrollbar-color: color-mix(in srgb, var(--faint) 45%, transparent) transparent;
  }
  .bar {
    grid-area: bar;
    flex-wrap: wrap;
    gap: 2px;
    padding: 8px 12px 8px 16px;
    border-bottom: 1px solid var(--edge);
  }
  .title {
    gap: 8px;
    width: 204px;
    font-size: 14px;
    font-weight: 600;
  }
  .title .icon {
    color: var(--accent);
  }
  .bar .name {
    width: 132px;
    margin-right: 6px;
  }
  .bar hr {
    height: 18px;
    margin: 0 6px;
    border: 0;
    border-left: 1px solid var(--edge);
  }
  .views {
    display: flex;
    gap: 2px;
    margin-left: auto;
  }
  .bar strong {
    flex-basis: 100%;
    padding-top: 4px;
  }
  .bar .primary {
    margin-left: 6px;
  }
  .palette {
    grid-area: palette;
  }
  .outline {
    grid-area: outline;
  }
  .palette,
  .outline {
    border-right: 1px solid var(--edge);
  }
  .inspector {
    grid-area: inspector;
    border-left: 1px solid var(--edge);
  }
  .stage {
    grid-area: stage;
  }
  .transport {
    grid-area: transport;
    gap: 2px;
    padding: 4px 8px;
    border-top: 1px solid var(--edge);
  }
  spring-timeline {
    flex: 1;
    min-width: 0;
    margin-right: 8px;
    font-size: 15px;
  }
  .dock {
    grid-area: dock;
    display: flex;
    height: clamp(150px, 25vh, 280px);
    border-top: 1px solid var(--edge);
  }
  .dock > * {
    flex: 1;
    min-width: 0;
  }
  .graph:not([hidden]) + .source {
    flex: 1.2;
    border-left: 1px solid var(--edge);
  }
  @container (width > 940px) {
    .palette > .tool {
      display: flex;
      gap: 7px;
      width: 100%;
      padding: 5px 8px;
      font-size: 13px;
      font-weight: 500;
    }
  }
  @container (max-width: 1180px) {
    .designer {
      grid-template-columns: 200px minmax(0, 1fr) 256px;
      grid-template-areas:
        'bar bar bar'
        'palette stage inspector'
        'outline stage inspector'
        'transport transport inspector'
        'dock dock inspector';
    }
    .title {
      width: 188px;
    }
    /* Icons only. The label stays the button's accessible name. */
    .views .button {
      gap: 0;
      padding: 0 7px;
      font-size: 0;
    }
  }
  @container (max-width: 940px) {
    .designer {
      grid-template:
        'bar bar' auto
        'palette palette' auto
        'stage stage' minmax(300px, 4fr)
        'transport transport' auto
        'dock dock' auto
        'outline inspector' minmax(240px, 2.6fr)
        / 216px minmax(0, 1fr);
      overflow: auto;
    }
    .title {
      width: auto;
      margin-right: 12px;
    }
    .bar .name {
      width: 104px;
    }
    .palette {
      display: flex;
      flex-wrap: wrap;
      gap: 0 16px;
      justify-content: center;
      padding: 6px;
      border-right: 0;
      border-bottom: 1px solid var(--edge);
    }
    .tools {
      display: flex;
      flex-wrap: wrap;
      justify-content: center;
    }
    .tools h2 {
      display: none;
    }
    .tool {
      width: 54px;
    }
    .dock {
      height: 170px;
    }

    .outline,
    .inspector {
      border-top: 1px solid var(--edge);
      border-left: 0;
    }
    .own,
    details::details-content {
      display: grid;
      grid-template-columns: repeat(auto-fill, minmax(230px, 1fr));
      column-gap: 28px;
      align-items: start;
    }
  }
  @container (max-width: 620px) {
    .designer {
      grid-template:
        'bar' auto
        'palette' auto
        'stage' 290px
        'transport' auto
        'dock' max-content
        'inspector' max-content
        'outline' 200px
        / minmax(0, 1fr);
    }
    .title {
      flex: 1 0 50%;
    }
    .bar {
      row-gap: 6px;
    }
    .bar .name {
      width: 40%;
      margin: 0;
    }
    .bar .button {
      gap: 0;
      padding: 0 7px;
      font-size: 0;
    }
    .bar hr,
    .bar [title='Keys'] {
      display: none;
    }
    .tool {
      width: 50px;
    }
    .palette {
      gap: 0;
    }
    .tools {
      display: contents;
    }
    .welcome {
      padding: 36px;
    }
    .welcome button {
      align-content: center;
    }
    .welcome .thumbnail {
      display: none;
    }
    .transport {
      flex-wrap: wrap;
    }
    spring-timeline {
      flex-basis: 100%;
    }
    .dock {
      flex-direction: column;
      height: auto;
    }
    .designer .dock > * {
      flex: 0 0 200px;
      min-height: 0;
    }
  }
`;
