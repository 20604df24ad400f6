// The middle of the designer: the stage, what floats over it, and the timeline and graph beneath.
import { html, nothing, type TemplateResult } from 'lit';
import { SHORTCUTS } from '../keys.js';
import { firstFew } from '../names.js';
import type { Source } from '../source/source.js';
import type { StageView } from '../stage/stage-view.js';
import { STARTERS } from '../starters.js';
import { button } from './buttons.js';
import { thumbnail } from './thumbnails.js';

function hint({ editor, stage, preview }: StageView): string {
  if (!editor.panel) return 'This scene has no panel, so there is nothing to add to.';
  if (preview.from) return 'Now pick the other end. Escape cancels.';
  if (editor.tool) return editor.tool.hint;
  if (!editor.members.length) return 'Drag a tool onto the stage, or click one and then the stage.';
  if (stage.playing) return 'Drag things to pull them. Pause to arrange.';
  return stage.panel?.time
    ? 'Paused. Moving something goes back to the start.'
    : 'Drag things to arrange them. Press Play to let go.';
}

const hasScript = ({ elements }: Source): boolean =>
  elements.some(
    ({ tagName, attrs }) => tagName === 'script' || attrs.some(({ name }) => /^on./.test(name)),
  );

function welcome({ editor, viewport }: StageView): unknown {
  const isEmpty =
    editor.source.parts.length === 1 &&
    editor.panel?.node.childNodes.every((node) => node.nodeName === '#text');
  if (!isEmpty || editor.tool) return nothing;
  return html`<div class="welcome">
    <h2>Draw something that moves</h2>
    <p>
      Pick <b>Rod</b> and drag across the stage: that is a pendulum. Or paste your own HTML, or
      begin with one of these.
    </p>
    <div class="starters">
      ${STARTERS.slice(0, 3).map(
        ({ name, markup, series }) =>
          html`<button @click=${() => (editor.open(markup, { name, series }), viewport.focus())}>
            ${thumbnail(name)}<b>${name}</b>
          </button>`,
      )}
    </div>
  </div>`;
}

function legend({ editor }: StageView): TemplateResult {
  const kinds = [
    ...(editor.showsVelocity ? ['velocity'] : []),
    ...(editor.showsForces ? ['weight', 'tension', 'net'] : []),
  ];
  return html`${kinds.map((kind) => html`<span class="key ${kind}">${kind === 'net' ? 'net force' : kind}</span>`)}`;
}

export function stageArea(view: StageView): TemplateResult {
  const { editor, stage, viewport } = view;
  const alert = html`<p class="alert">
    <strong role="alert">${editor.alert}</strong>
    ${button('close', 'Dismiss', () => editor.set({ alert: '' }), { look: 'bare' })}
  </p>`;
  const consent = html`<p class="consent">
    <span role="status">Not loaded from elsewhere: ${firstFew(stage.held)}.</span>
    ${button('picture', 'Allow', () => editor.updateScene({ allowsRemote: true }), { look: 'outlined' })}
  </p>`;
  return html`<div class="stage">
    ${stage.held.length ? consent : nothing}
    <div class="canvas">${viewport} ${welcome(view)} ${editor.alert ? alert : nothing}</div>
    <p class="status">
      <span class="hint">${hint(view)}</span
      >${hasScript(editor.source) ? html`<span title="They are kept in the export.">Scripts are off</span>` : nothing}${legend(view)}<span
        >${Math.round(stage.scale * 100)}%</span
      >
    </p>
    <p id="stage-keys" hidden>${SHORTCUTS.map((each) => `${each.join(': ')}. `)}</p>
  </div>`;
}

export function timeline(view: StageView): TemplateResult {
  const { editor, stage } = view;
  const { showsGraph, showsSource } = editor;
  return html`<div class="transport">
    <spring-timeline
      .panel=${stage.panel}
      @spring-seek=${() => view.redraw()}
      @click=${() => view.redraw()}
    ></spring-timeline>
    ${button('plot', 'Graph', () => editor.set({ showsGraph: !showsGraph }), { pressed: showsGraph })}
    ${button('code', 'HTML', () => editor.set({ showsSource: !showsSource }), { pressed: showsSource })}
  </div>`;
}

export function graph({ editor, stage }: StageView): TemplateResult {
  const series = editor.scene.series.filter(
    (each) =>
      each === 'energy' || editor.members.some(({ id }) => id === each.replace(/\.\w+$/, '')),
  );
  const isBlank = !series.length || !stage.panel;
  // It stays in the page while hidden, so that it keeps its samples and goes on recording.
  return html`<section class="graph" aria-label="Graph" ?hidden=${!editor.showsGraph}>
    <spring-plot
      .panel=${stage.panel}
      series=${series.join(' ') || 'energy'}
      ?hidden=${isBlank}
    ></spring-plot>
    ${isBlank ? html`<p>Select an item or a spring, and pick what to show on the graph.</p>` : nothing}
  </section>`;
}
