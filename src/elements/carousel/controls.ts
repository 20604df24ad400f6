import { phrase, type Phrasebook } from '../../dom/messages.js';
import { isShortcut } from '../../input/keyboard.js';
import { create } from '../base/inner-panel.js';

/** What the controls show. */
export interface ControlState {
  index: number;
  count: number;
  /** Whether Next and Previous go round. */
  loop: boolean;
  hasButtons: boolean;
  /** Nothing without autoplay. */
  isPaused?: boolean;
}

export interface ControlActions {
  previous(): void;
  next(): void;
  goTo(index: number): void;
  togglePause(): void;
}

const button = (part: string) => create('button', { part, type: 'button' });

/** A carousel's row of buttons and dots. */
export class CarouselControls {
  readonly pause = button('pause');
  readonly #previous = button('previous');
  readonly #next = button('next');
  readonly #dots = create('div', { class: 'dots', role: 'group' });
  /** The button that stops it comes first, as WAI-ARIA asks. */
  readonly element = create(
    'div',
    { class: 'controls' },
    this.pause,
    this.#previous,
    this.#dots,
    this.#next,
  );
  readonly #actions: ControlActions;

  constructor(actions: ControlActions) {
    this.#actions = actions;
    this.pause.onclick = () => actions.togglePause();
    this.#previous.onclick = () => actions.previous();
    this.#next.onclick = () => actions.next();
    this.element.onkeydown = (event) => this.#onKey(event);
  }

  show({ index, count, loop, hasButtons, isPaused }: ControlState, words: Phrasebook): void {
    const [previous, next, dots] = [this.#previous, this.#next, this.#dots];
    this.element.hidden = !hasButtons && isPaused === undefined;
    this.pause.hidden = isPaused === undefined;
    this.pause.classList.toggle('paused', !!isPaused);
    this.pause.ariaLabel = phrase(words, isPaused ? 'play' : 'pause');
    previous.hidden = next.hidden = dots.hidden = !hasButtons;
    if (!hasButtons) return;
    previous.ariaLabel = phrase(words, 'previous');
    next.ariaLabel = phrase(words, 'next');
    dots.ariaLabel = phrase(words, 'dots');
    // Not `disabled`, which would drop the focus.
    previous.ariaDisabled = `${count < 2 || (!loop && index <= 0)}`;
    next.ariaDisabled = `${count < 2 || (!loop && index >= count - 1)}`;
    const hadFocus = dots.matches(':focus-within');
    while (dots.childElementCount > count) dots.lastChild!.remove();
    for (let i = dots.childElementCount; i < count; i++)
      dots.appendChild(button('dot')).onclick = () => this.#actions.goTo(i);
    const all = [...dots.children] as HTMLElement[];
    all.forEach((dot, i) => {
      dot.ariaLabel = phrase(words, 'position', { position: i + 1, count });
      dot.ariaCurrent = `${i === index}`;
      dot.tabIndex = i === index ? 0 : -1;
      dot.part.toggle('current', i === index);
    });
    if (hadFocus) all[index]?.focus({ preventScroll: true });
    this.#centre(all[index]);
  }

  /** In a row that is too narrow for all the dots. */
  #centre(dot?: HTMLElement): void {
    const dots = this.#dots;
    if (!dot || dots.childElementCount < 6) return;
    const [own, row] = [dot, dots].map((each) => each.getBoundingClientRect());
    dots.scrollLeft += own.x + own.width / 2 - row.x - row.width / 2;
  }

  #onKey(event: KeyboardEvent): void {
    const actions = this.#actions;
    const [back, on] = this.#dots.matches(':dir(rtl)') ? ['Right', 'Left'] : ['Left', 'Right'];
    const act = {
      [`Arrow${back}`]: () => actions.previous(),
      [`Arrow${on}`]: () => actions.next(),
      Home: () => actions.goTo(0),
      End: () => actions.goTo(this.#dots.childElementCount - 1),
    }[event.key];
    if (!act || isShortcut(event)) return;
    event.preventDefault();
    act();
  }
}
