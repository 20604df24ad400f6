import { adoptSheet, dropSheet } from '../dom/page-styles.js';

/** Outweighs the ids in the page's own selectors. */
const WEIGHT = ':not(#_#_#_)';
/** The most elements inside an item whose look is compared. A page's popover rules seldom reach further. */
const MAX_DESCENDANTS = 40;

/** What must not change even for a moment, since that would start or end an animation. */
const STEADY = /^(animation|transition)-/;
/** Custom properties and shorthands show in the others, logical ones have physical twins, and the rest is the pose's or the top layer's. */
const NOT_COMPARED =
  /^--|(^|-)(inline|block)(-|$)|^border-(start|end)-|^(translate|rotate|overlay|display|text-decoration)$/;
/** What is compared inside it. Reading every property of every element would delay the drag. */
const INSIDE =
  `display content color background-color background-image opacity visibility font-family
  font-size font-weight font-style line-height letter-spacing text-align text-transform white-space
  text-decoration-line list-style-type margin padding border-width border-style border-color
  border-radius box-shadow gap min-width max-width min-height max-height`.split(/\s+/);

type Declarations = [name: string, value: string][];

/** The element itself, one inside it, or a pseudo-element. */
interface Part {
  /** What follows the item's own selector. */
  path: string;
  style: CSSStyleDeclaration;
  before: Declarations;
}

const partOf = (path: string, style: CSSStyleDeclaration, names: string[]): Part => ({
  path,
  style,
  before: names.map((name) => [name, style.getPropertyValue(name)]),
});

/**
 * Keeps an element looking as it does while it is a popover. The browser's rules for popovers would
 * restyle it, and so would the page's own. Whatever they change is found by comparing, and set back.
 */
export class KeptLook {
  readonly #element: Element;
  readonly #root: Document | ShadowRoot;
  readonly #selector: string;
  readonly #sheet = new CSSStyleSheet();
  readonly #display: string;
  readonly #own: Part;
  readonly #inside: Part[] = [];

  /** Notes its look. `selector` is to match it alone. */
  constructor(element: Element, selector: string) {
    this.#element = element;
    this.#root = element.getRootNode() as Document | ShadowRoot;
    this.#selector = `${selector}${WEIGHT}`;
    const style = getComputedStyle(element);
    const names = [...style].filter((name) => !NOT_COMPARED.test(name));
    this.#display = style.display;
    this.#own = partOf('', style, names);
    for (const pseudo of ['::before', '::after'])
      this.#inside.push(partOf(pseudo, getComputedStyle(element, pseudo), INSIDE));
    const queue: [Element, string][] = [[element, '']];
    for (const [parent, path] of queue) {
      for (let i = 0; i < parent.childElementCount && queue.length <= MAX_DESCENDANTS; i++) {
        const [child, childPath] = [parent.children[i], `${path}>:nth-child(${i + 1})`];
        queue.push([child, childPath]);
        this.#inside.push(partOf(childPath, getComputedStyle(child), INSIDE));
      }
    }
  }

  /**
   * Makes a change that restyles the element, and undoes the restyling.
   * @param placing The styles that it is meant to have from now on.
   */
  through(change: () => void, placing: Keyframe): void {
    const steady = this.#own.before.filter(([name]) => STEADY.test(name));
    const placed = Object.entries(placing).map(([name, value]): Declarations[0] => [
      name.replace(/[A-Z]/g, '-$&').toLowerCase(),
      `${value}`,
    ]);
    adoptSheet(this.#root, this.#sheet);
    const fixed = new Set(this.#add('', [...steady, ...placed], true).style);
    this.#add('::backdrop', [['display', 'none']], true);
    // The page's rules for popovers would show it.
    this.#add('[hidden]', [['display', 'none']], true);
    // Not important, so that its pose wins.
    this.#add('', [
      ['translate', 'none'],
      ['rotate', 'none'],
    ]);
    const own = this.#own;
    own.before = own.before.filter(([name]) => !fixed.has(name));
    this.#withoutTransitions(() => {
      // A popover is hidden until it is shown, which would restart its animations. Later the author may hide it.
      const shown = this.#add('', [['display', this.#display]], true);
      change();
      own.before.push(['display', own.style.display]);
      this.#remove(shown);
      // The element first, since what is inside inherits from it.
      for (const parts of [[own], this.#inside])
        if (this.#setBack(parts, false)) this.#setBack(parts, true);
    });
  }

  /**
   * Makes the change that ends the restyling, and takes the rules away.
   * @param restore Lifts any other styles that went with it.
   */
  end(change: () => void, restore: () => void): void {
    const sheet = this.#sheet;
    // Chromium can crash if a popover returns to the flow in the same update in which a pseudo-element beside it goes.
    this.#updateStyles();
    this.#withoutTransitions(() => {
      while (sheet.cssRules.length > 1) sheet.deleteRule(0);
      change();
      // It can also if these go in that update.
      this.#updateStyles();
      restore();
    });
    dropSheet(this.#root, sheet);
  }

  /** Tells whether anything differed. */
  #setBack(parts: Part[], isImportant: boolean): boolean {
    const changes = parts.map(({ style, before }) =>
      before.filter(([name, value]) => style.getPropertyValue(name) !== value),
    );
    changes.forEach((each, i) => each.length && this.#add(parts[i].path, each, isImportant));
    return changes.some((each) => each.length);
  }

  /** Transitions that are under way go on. */
  #withoutTransitions(change: () => void): void {
    const none: Declarations = [
      ['transition-duration', '0s'],
      ['transition-delay', '0s'],
    ];
    const rule = this.#add('', none, true);
    change();
    this.#updateStyles();
    this.#remove(rule);
  }

  #updateStyles(): void {
    getComputedStyle(this.#element).getPropertyValue('opacity');
  }

  #remove(rule: CSSRule): void {
    this.#sheet.deleteRule([...this.#sheet.cssRules].indexOf(rule));
  }

  #add(path: string, declarations: Declarations, isImportant = false): CSSStyleRule {
    const sheet = this.#sheet;
    const index = sheet.insertRule(`${this.#selector}${path}{}`, sheet.cssRules.length);
    const rule = sheet.cssRules[index] as CSSStyleRule;
    for (const [name, value] of declarations)
      rule.style.setProperty(name, value, isImportant ? 'important' : '');
    return rule;
  }
}
