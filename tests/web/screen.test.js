// The canvas, its context and the loop, seen through witness.c.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { until, visit } from './support.js';

const witness = 'witness/index.html';
const [red, blue, black] = [[255, 0, 0], [0, 0, 255], [0, 0, 0]];

async function frameNumber(game) {
    await game.press('1');
    return Number((await game.hears(/^hello frame/)).split(' ')[2]);
}

// At a scale of 2, the square runs from pixel 100 to pixel 299.
function checkSquare(picture, left, scale) {
    const [first, last, row] = [left + 50 * scale, left + 150 * scale - 1, 60 * scale];
    assert.deepEqual([first - 1, first, last, last + 1].map((x) => picture.at(x, row)), [blue, red, red, blue]);
    assert.deepEqual([picture.at(first, 50 * scale - 1), picture.at(first, 50 * scale)], [blue, red]);
}

test('the picture is exact, upright, and follows the size of the window', async (t) => {
    const game = await visit(t, witness);
    checkSquare(await game.picture('witness'), 0, 2);
    await game.page.setViewportSize({ width: 600, height: 300 });
    await game.hears('surface 600x300 at 1');
    await game.frames(2);
    const picture = await game.picture();
    checkSquare(picture, 100, 1);
    assert.deepEqual([picture.at(99, 5), picture.at(100, 5)], [black, blue]);
});

test('a HiDPI display gets all its pixels, and pointers are still in units', async (t) => {
    const game = await visit(t, witness, { viewport: { width: 400, height: 300 }, deviceScaleFactor: 3 });
    await game.hears('start 1200x900 at 3');
    checkSquare(await game.picture(), 0, 3);
    await game.page.mouse.click(120, 80);
    await game.hears('button 0 began 120,80');
    const devices = await game.page.context().newCDPSession(game.page);
    const metrics = { width: 400, height: 300, deviceScaleFactor: 2, mobile: false };
    await devices.send('Emulation.setDeviceMetricsOverride', metrics);
    await game.hears('surface 800x600 at 2');
});

test('the game can go full screen', async (t) => {
    const game = await visit(t, witness);
    await game.press('F1');
    await until('full screen', () => game.page.evaluate(() => document.fullscreenElement?.id === 'game'));
});

async function loseContext(game) {
    game.lines.length = 0;
    await game.page.$eval('canvas', (canvas) => {
        window.loser = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
        return new Promise((resolve) => {
            canvas.addEventListener('webglcontextlost', resolve);
            window.loser.loseContext();
        });
    });
    await game.hears(/^suspend/);
}

test('the same picture comes back each time that the browser restores a lost context', async (t) => {
    const game = await visit(t, witness);
    const before = await game.picture();
    // The engine's patience must not run out on a slow machine.
    await game.page.evaluate(() => {
        const [now, start] = [performance.now.bind(performance), performance.now()];
        performance.now = () => start + (now() - start) / 10;
        window.first = document.querySelector('canvas');
    });
    for (let round = 0; round < 2; round++) {
        await loseContext(game);
        assert.ok((await game.picture()).differenceFrom(before) > 0.5);
        await game.page.evaluate(() => window.loser.restoreContext());
        await game.hears(/^context/);
        await until('the picture', async () => (await game.picture()).differenceFrom(before) === 0);
    }
    assert.ok(await game.page.evaluate(() => window.first.isConnected));
});

// A browser offers the extension only on Metal and Direct3D.
function offerFirstVertex() {
    const { getExtension } = WebGL2RenderingContext.prototype;
    const extension = {
        FIRST_VERTEX_CONVENTION_WEBGL: 0x8e4d,
        provokingVertexWEBGL: (mode) => console.log(`provoking ${mode.toString(16)}`),
    };
    WebGL2RenderingContext.prototype.getExtension = function (name) {
        return name === 'WEBGL_provoking_vertex' ? extension : getExtension.call(this, name);
    };
}

test('each context takes flat varyings from the first vertex, where that is faster', async (t) => {
    const prepare = (page) => page.addInitScript(offerFirstVertex);
    const game = await visit(t, witness, { prepare, viewport: { width: 200, height: 150 } });
    await game.hears('provoking 8e4d');
    await loseContext(game);
    await game.page.evaluate(() => window.loser.restoreContext());
    await game.hears('provoking 8e4d');
});

test('a context that is never restored is replaced', async (t) => {
    const game = await visit(t, witness);
    const before = await game.picture();
    await loseContext(game);
    await game.hears(/^context/);
    await game.frames(3);
    assert.equal((await game.picture()).differenceFrom(before), 0);
    await game.page.mouse.click(200, 100);
    await game.hears('button 0 began 100,50');
});

test('the flag that loses the context works too', async (t) => {
    const game = await visit(t, `${witness}?lose-context-at=3,5`);
    for (let i = 0; i < 3; i++) {
        await game.hears(/^context/);
    }
    await game.frames(2);
    checkSquare(await game.picture(), 0, 2);
});

test('a hidden tab suspends the game at once, and it counts no frames', async (t) => {
    const game = await visit(t, witness);
    // A headless browser never hides a tab.
    const setHidden = (hidden) =>
        game.page.evaluate((value) => {
            Object.defineProperty(document, 'hidden', { value, configurable: true });
            document.dispatchEvent(new Event('visibilitychange'));
            console.log('told');
        }, hidden);
    const before = await frameNumber(game);
    await setHidden(true);
    await game.hears(/^suspend/);
    await game.hears('told');
    await game.frames(200);
    await setHidden(false);
    await game.hears(/^resume/);
    const after = await frameNumber(game);
    assert.ok(after > before && after < before + 100, `${before} and then ${after}`);
});

test('a limit on the frame rate lets refreshes pass', async (t) => {
    const game = await visit(t, witness, { viewport: { width: 200, height: 150 } });
    await game.press('F2');
    const start = Date.now();
    const before = await frameNumber(game);
    await game.frames(60);
    const count = (await frameNumber(game)) - before;
    assert.ok(count > 0 && count <= 3 + (5 * (Date.now() - start)) / 1000, `${count} frames`);
});

test('a background load finishes with no thread', async (t) => {
    const game = await visit(t, witness);
    await game.press('7');
    await game.hears('loaded 4 failed 0 later 1');
});
