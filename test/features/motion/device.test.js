import { expect } from '@open-wc/testing';
import { can, suiteNeeds } from '../../support/abilities.js';
import { devtools, mouse, preferReducedMotion } from '../../support/input.js';
import {
  expectAt,
  frames,
  hook,
  item,
  mount,
  panelOf,
  record,
  sleep,
  stage,
  until,
} from '../../support/scenes.js';

const PENDULUM =
  hook(300, 200) + item('id="bob" to="hook" kind="rod" rest-length="100" air-drag="5"');

const hold = (beta, gamma) =>
  devtools('DeviceOrientation.setDeviceOrientationOverride', { alpha: 0, beta, gamma });

const turnScreen = (type, angle) =>
  devtools('Emulation.setDeviceMetricsOverride', {
    width: 800,
    height: 600,
    deviceScaleFactor: 1,
    mobile: false,
    screenOrientation: { type, angle },
  });

const MOTION_SENSORS = ['accelerometer', 'linear-acceleration', 'gyroscope'];
const feel = (xyz, type = 'linear-acceleration') =>
  devtools('Emulation.setSensorOverrideReadings', {
    type,
    reading: { xyz: { x: 0, y: 0, z: 0, ...xyz } },
  });

async function hangsAt(bob, x, y) {
  await until(
    () => Math.hypot(bob.position.x - x, bob.position.y - y) < 1 && !bob.matches(':state(moving)'),
  );
}

describe('tilt', () => {
  afterEach(async () => {
    await devtools('DeviceOrientation.clearDeviceOrientationOverride');
    await turnScreen('portraitPrimary', 0);
    await preferReducedMotion(false);
  });

  // The device is upright in each, and then its top left corner is dipped by 30°.
  for (const [type, angle, beta, gamma] of [
    ['portraitPrimary', 0, 60, -90],
    ['landscapePrimary', 90, -30, -90],
    ['portraitSecondary', 180, -60, 89.999],
    ['landscapeSecondary', 270, 30, 89.999],
  ]) {
    it(`turns gravity with the screen at ${angle}°`, async () => {
      await turnScreen(type, angle);
      await hold(beta, gamma);
      const { bob } = await stage(PENDULUM, 'tilt time-scale="4"');
      await hangsAt(bob, 250, 200 + 100 * Math.cos(Math.PI / 6));
      expect(screen.orientation.angle).to.equal(angle);
    });
  }

  it("turns gravity rightly on an iPad in portrait, whose screen's angle is then 90°", async () => {
    await turnScreen('portraitPrimary', 90);
    window.orientation = 0;
    try {
      await hold(60, -90);
      const { bob } = await stage(PENDULUM, 'tilt time-scale="4"');
      await hangsAt(bob, 250, 200 + 100 * Math.cos(Math.PI / 6));
    } finally {
      delete window.orientation;
    }
  });

  it('rests in a trembling hand, and hangs straight again without the attribute', async () => {
    await hold(45, 89);
    const { panel, bob } = await stage(PENDULUM, 'tilt time-scale="4"');
    await hangsAt(bob, 370.7, 270.7);
    const wakes = record(panel, 'spring-wake');
    for (const beta of [45.5, 44.6, 45.3]) {
      await hold(beta, 89);
      panel.measure();
      await frames(4);
    }
    expect([wakes, panel.gravity]).to.deep.equal([[], { x: 0, y: 980 }]);
    panel.tilt = false;
    await hangsAt(bob, 300, 300);
  });

  it('ends when reduced motion is switched on', async () => {
    await hold(45, 89);
    const { bob } = await stage(PENDULUM, 'tilt time-scale="4"');
    await hangsAt(bob, 370.7, 270.7);
    await preferReducedMotion(true);
    await hangsAt(bob, 300, 300);
  });
});

describe('a shake', () => {
  suiteNeeds('the DevTools protocol');
  beforeEach(async () => {
    for (const type of MOTION_SENSORS) {
      await devtools('Emulation.setSensorOverrideEnabled', { type, enabled: true });
      await feel({}, type);
    }
  });
  afterEach(async () => {
    for (const type of MOTION_SENSORS)
      await devtools('Emulation.setSensorOverrideEnabled', { type, enabled: false });
    await turnScreen('portraitPrimary', 0);
  });

  async function jerk(axis, ...values) {
    for (const value of [...values, 0]) {
      await feel({ [axis]: value });
      await sleep(90);
    }
  }

  async function listen() {
    const { panel } = await stage('', '');
    const shakes = record(panel, 'spring-shake');
    await panel.updateComplete;
    await frames(6);
    return () => shakes.map(({ detail }) => detail);
  }

  it('is reported once with its axis and strength, and a bump or a wobble is not', async () => {
    const heard = await listen();
    await jerk('x', 25, -20);
    await jerk('y', 4, -4, 4, -4, 4);
    expect(heard()).to.deep.equal([]);
    await jerk('z', 12, -18, 14, -14, 14, -14);
    expect(heard()).to.deep.equal([{ axis: 'z', strength: 18 }]);
  });

  it('reaches a listener above a panel that has the attribute, and only then', async () => {
    const { root, panel } = await stage('', '');
    const shakes = record(root, 'spring-shake');
    for (const shake of [false, true]) {
      panel.shake = shake;
      await panel.updateComplete;
      await frames(6);
      await jerk('x', 15, -15, 15, -15);
      expect(shakes).to.have.length(shake ? 1 : 0);
    }
  });

  it('names the axis of the screen, not of the device', async () => {
    await turnScreen('landscapePrimary', 90);
    const heard = await listen();
    await jerk('x', 15, -15, 15, -15);
    expect(heard().map(({ axis }) => axis)).to.deep.equal(['y']);
  });
});

describe('a device that needs permission for motion', () => {
  suiteNeeds('motion events');
  const guarded = can('motion events') ? [DeviceMotionEvent, DeviceOrientationEvent] : [];
  const originals = guarded.map((type) =>
    Object.getOwnPropertyDescriptor(type, 'requestPermission'),
  );

  /** As on iOS. Gives a list of whether each request came from a tap. */
  function guard(answer) {
    const requests = [];
    for (const type of guarded) {
      type.requestPermission = async () => {
        requests.push(navigator.userActivation.isActive);
        return answer();
      };
    }
    return requests;
  }

  afterEach(() =>
    guarded.forEach((type, i) =>
      originals[i]
        ? Object.defineProperty(type, 'requestPermission', originals[i])
        : delete type.requestPermission,
    ),
  );

  it('is asked on the first tap on a tilt panel, and a denial is reported once', async () => {
    const requests = guard(() => 'denied');
    const { panel } = await stage(PENDULUM, 'tilt');
    const faults = record(panel, 'spring-error');
    await frames(4);
    expect(requests).to.deep.equal([]);
    for (let i = 0; i < 2; i++) await mouse.click({ x: 20, y: 20 });
    expect([requests, faults.length]).to.deep.equal([[true, true], 1]);
    expect(faults[0].detail.message).to.contain('denied');
  });

  it('is asked by requestMotion(), which tells the answer and never throws', async () => {
    const { panel } = await stage('');
    const faults = record(panel, 'spring-error');
    guard(() => 'granted');
    expect([await panel.requestMotion(), faults]).to.deep.equal([true, []]);
    guard(() => Promise.reject(new DOMException('No gesture', 'NotAllowedError')));
    expect(await panel.requestMotion()).to.equal(false);
    expect(faults[0].detail.message).to.contain('from a tap');
  });
});

describe('sway', () => {
  afterEach(async () => {
    scrollTo(0, 0);
    await preferReducedMotion(false);
  });

  const resting = (panel) => until(() => panel.time > 0 && panel.atRest);

  async function moveWindow(dx) {
    const { windowId, bounds } = await devtools('Browser.getWindowForTarget');
    const before = screenX;
    await devtools('Browser.setWindowBounds', { windowId, bounds: { left: bounds.left + dx } });
    await until(() => screenX !== before);
  }

  it('leaves what hangs behind when the window moves, and rests again', async () => {
    const { panel, bob } = await stage(PENDULUM, 'sway="window"');
    await resting(panel);
    for (const dx of [120, -120]) {
      await moveWindow(dx);
      await until(() => Math.abs(bob.position.x - 300) > 1);
      expect(Math.sign(bob.position.x - 300)).to.equal(-Math.sign(dx));
      await resting(panel);
      expectAt(bob.position, 300, 300);
    }
  });

  it('swings a rod when the page or a box in it scrolls, and only for the sources named', async () => {
    const { panel, bob, box } = await mount(
      `<div id="box" style="height: 500px; overflow: auto; margin-bottom: 900px">${panelOf(PENDULUM, 'sway="Scroll"', 'margin-bottom: 900px')}</div>`,
    );
    for (const scroller of [document.documentElement, box]) {
      await resting(panel);
      scroller.scrollTop = 100;
      await until(() => Math.abs(bob.position.x - 300) > 0.3);
    }
    await resting(panel);
    const wakes = record(panel, 'spring-wake');
    await moveWindow(30);
    await sleep(200);
    panel.sway = 'window';
    await panel.updateComplete;
    box.scrollTop = 0;
    await frames(6);
    expect(wakes).to.deep.equal([]);
  });

  it('swings a rod when a box scrolls that the panel is slotted into', async () => {
    const { root } = await mount('');
    const shadow = root.attachShadow({ mode: 'open' });
    shadow.innerHTML = '<div style="height: 500px; overflow: auto"><slot></slot></div>';
    root.innerHTML = panelOf(PENDULUM, 'sway="scroll"', 'margin-bottom: 900px');
    await resting(root.firstChild);
    shadow.firstChild.scrollTop = 100;
    await until(() => Math.abs(root.querySelector('#bob').position.x - 300) > 0.3);
  });

  it('does not poll under reduced motion, while paused or once removed', async () => {
    const { panel } = await stage(PENDULUM, 'sway="window, scroll"');
    const original = Object.getOwnPropertyDescriptor(window, 'screenX');
    let looks = 0;
    Object.defineProperty(window, 'screenX', {
      ...original,
      get: () => (looks++, original.get.call(window)),
    });
    const polls = async () => {
      await frames(4);
      looks = 0;
      await sleep(200);
      return looks > 0;
    };
    const seen = [];
    for (const change of [
      () => {},
      () => preferReducedMotion(true),
      () => preferReducedMotion(false),
      () => (panel.paused = true),
      () => (panel.paused = false),
      () => panel.remove(),
    ]) {
      await change();
      seen.push(await polls());
    }
    Object.defineProperty(window, 'screenX', original);
    expect(seen).to.deep.equal([true, false, true, false, true, false]);
  });
});
