// The prompt that asks for a phone to be turned. The witness's design is 400 by 300.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { bundle, Host } from './host.js';
import { until } from './support.js';

const [upright, sideways] = [{ width: 240, height: 400 }, { width: 400, height: 240 }];
const phone = { isMobile: true, hasTouch: true };

async function open(t, options, orientation, script) {
    const host = await Host.open(t);
    host.upload('/', await bundle(1, { orientation, script }));
    const game = await host.visit('/', options);
    const devices = await game.page.context().newCDPSession(game.page);
    // The window may be only a part of the screen.
    const hold = async (screen, window = screen) => {
        const isUpright = screen.height > screen.width;
        await devices.send('Emulation.setDeviceMetricsOverride', {
            ...window,
            deviceScaleFactor: 1,
            mobile: true,
            screenWidth: screen.width,
            screenHeight: screen.height,
            screenOrientation: { type: isUpright ? 'portraitPrimary' : 'landscapePrimary', angle: isUpright ? 0 : 90 },
        });
        await until('the new size', () => game.page.evaluate((height) => innerHeight === height, window.height));
        await game.frames(3);
    };
    return { game, devices, hold, isAsking: () => game.page.isVisible('#turn') };
}

test('a landscape game on an upright phone is suspended until the phone is turned', async (t) => {
    const { game, hold, isAsking } = await open(t, { ...phone, viewport: upright, reducedMotion: 'reduce' });
    await game.hears(/^suspend/);
    assert.ok(await isAsking());
    assert.equal((await game.page.innerText('#turn')).trim(), '');
    await game.picture('turn to landscape');
    await hold(sideways);
    await game.hears(/^resume/);
    assert.ok(!(await isAsking()));
    await hold(upright);
    await game.hears(/^suspend/);
});

test('a portrait game asks the other way, with its buttons clear of the notch', async (t) => {
    const options = { ...phone, viewport: sideways, reducedMotion: 'reduce' };
    const { game, devices, hold, isAsking } = await open(t, options, 'portrait');
    await game.hears(/^suspend/);
    await devices.send('Emulation.setSafeAreaInsetsOverride', { insets: { left: 150, bottom: 60 } });
    await game.frames(2);
    await game.picture('turn to portrait');
    for (const button of ['#fill', '#play-on']) {
        const { x, y, width, height } = await game.page.locator(button).boundingBox();
        assert.ok(x >= 150 && y + height <= sideways.height - 60 && Math.min(width, height) >= 48, button);
    }
    await hold(upright);
    await game.hears(/^resume/);
    assert.ok(!(await isAsking()));
});

test('a player can play on without turning, and that tap does not reach the game', async (t) => {
    const { game, hold, isAsking } = await open(t, { ...phone, viewport: upright });
    await game.hears(/^suspend/);
    await game.page.tap('#play-on');
    await until('the game', () => game.lines.some((line) => line.startsWith('resume')));
    await game.page.touchscreen.tap(120, 200);
    assert.equal(await game.hears(/^finger/), 'finger 0 began 200,150');
    await hold(sideways);
    await hold(upright);
    assert.ok(!(await isAsking()));
});

test('full screen locks the orientation, and the prompt still shows there if that fails', async (t) => {
    const refuseLocks = () => {
        ScreenOrientation.prototype.lock = (way) => {
            console.log('lock', way, Boolean(document.fullscreenElement));
            return Promise.reject(new DOMException('', 'NotSupportedError'));
        };
    };
    const { game } = await open(t, { ...phone, viewport: upright, prepare: (page) => page.addInitScript(refuseLocks) });
    await game.hears('lock landscape false');
    await game.page.tap('#fill');
    await game.hears('lock landscape true');
    await game.page.tap('#play-on');
    await game.hears(/^resume/);
});

test("a desktop's narrow window is never asked to turn, even on an upright monitor", async (t) => {
    const { game, devices, isAsking } = await open(t, { viewport: upright });
    assert.ok(!(await isAsking()));
    const screenOrientation = { type: 'portraitPrimary', angle: 90 };
    const metrics = { width: 200, height: 400, deviceScaleFactor: 1, mobile: false, screenOrientation };
    await devices.send('Emulation.setDeviceMetricsOverride', metrics);
    await game.hears('surface 200x400 at 1');
    assert.ok(!(await isAsking()));
});

test('a keyboard that makes the window wide is no reason to ask', async (t) => {
    const { game, hold, isAsking } = await open(t, { ...phone, viewport: upright }, 'portrait');
    await game.press('5');
    await hold(upright, { width: 240, height: 150 });
    assert.ok(!(await isAsking()));
    await hold(sideways);
    assert.ok(await isAsking());
});

test('half of a screen that has the right shape is not asked, with a keyboard or without', async (t) => {
    const { game, hold, isAsking } = await open(t, { ...phone, viewport: upright }, 'portrait');
    await hold(sideways, { width: 200, height: 240 });
    assert.ok(!(await isAsking()));
    await game.press('5');
    await hold(sideways, { width: 200, height: 100 });
    assert.ok(!(await isAsking()));
});

test('a game for any orientation never asks', async (t) => {
    const { hold, isAsking } = await open(t, { ...phone, viewport: upright }, 'any');
    assert.ok(!(await isAsking()));
    await hold(sideways);
    assert.ok(!(await isAsking()));
});

// The engine gives 0 by 0 for COP_FIT_NONE.
for (const [design, asked] of [['720, 1280', [false, true]], ['800, 720', [false, false]], ['0, 0', [false, false]]]) {
    test(`with no ORIENTATION, a design of ${design} decides`, async (t) => {
        const script = (text) => `Module.onGameDesign = Module.onGameDesign.bind(null, ${design});\n${text}`;
        const { hold, isAsking } = await open(t, { ...phone, viewport: upright }, 'auto', script);
        const whenUpright = await isAsking();
        await hold(sideways);
        assert.deepEqual([whenUpright, await isAsking()], asked);
    });
}
