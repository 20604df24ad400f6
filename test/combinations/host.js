// The sheet or the carousel that a case's page lies in: its markup, its edits, and where it may rest.

const nth = (things, n) => things[n % things.length];
const slide = () => Object.assign(document.createElement('p'), { textContent: 'Slide' });
/** For the hand, beside the page's own items. */
const GRIP = 'padding-top: 30px';

export const withinHost = ({ host, dir }, html) =>
  ({
    none: html,
    sheet: `<spring-sheet id="host" open stops="70% 95%">${html}</spring-sheet>`,
    carousel: `<spring-carousel id="host" dir="${dir}" loop controls><div style="${GRIP}">${html}</div><p>B</p><p>C</p></spring-carousel>`,
  })[host];

export const hostOf = () => document.querySelector('#host');

/** Makes one edit, and gives what it took out of the page. */
export function editHost(a, b) {
  const host = hostOf();
  const others = [...(host?.querySelectorAll(':scope > p') ?? [])];
  const other = nth(others, b);
  const edits = {
    'spring-sheet': [
      () => void (host.stop = b % host.stops.length),
      () => (
        (host.stop = 0),
        host.setAttribute('stops', nth(['auto', '70% 95%', '40% 60% 100%'], b))
      ),
      () => (host.close(), void requestAnimationFrame(() => host.show())),
      () => host.append(slide()),
      () => (other?.remove(), other),
    ],
    'spring-carousel': [
      () => host.next(),
      () => host.previous(),
      () => void (host.index = b % host.count),
      () => void (host.loop = !host.loop),
      () => host.style.setProperty('--spring-slide-size', nth(['100%', '85%'], b)),
      () => void host.insertBefore(slide(), nth([...host.children], b)),
      () => (other?.remove(), other),
      () => (other?.replaceWith(slide()), other),
      () => void other?.toggleAttribute('hidden'),
    ],
  };
  return host ? nth(edits[host.localName], a)() : undefined;
}

function sheetOff(sheet) {
  const seen =
    innerHeight - sheet.shadowRoot.querySelector('[part=sheet]').getBoundingClientRect().top;
  const stop = sheet.getAttribute('stops').split(' ')[sheet.stop];
  if (stop === 'auto') return seen < 28 || seen > 0.9 * innerHeight + 1;
  return Math.abs(seen - (parseFloat(stop) / 100) * innerHeight) > 1;
}

function carouselOff(carousel) {
  const shown = [...carousel.children].filter((each) => !each.hidden);
  const [own, frame] = [shown[carousel.index], carousel].map((each) =>
    each.getBoundingClientRect(),
  );
  return Math.min(Math.abs(own.left - frame.left), Math.abs(own.right - frame.right)) > 1;
}

/** It rests on the stop that its own property names. */
export function hostOnItsStop() {
  const host = hostOf();
  const isOff = host && (host.localName === 'spring-sheet' ? sheetOff : carouselOff)(host);
  return isOff ? [`the host is not on its stop: ${host.stop ?? host.index}`] : [];
}
