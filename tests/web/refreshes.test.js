// Displays of every rate. No real one is at hand, so the tests give the times that a browser would.
import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { test } from 'node:test';
import { holdRefreshes, root, visit } from './support.js';

const rates = [30, 50, 59.94, 60, 72, 75, 90, 100, 120, 144, 160, 165, 170, 180, 240, 360];
const library = await readFile(join(root, 'src/platform/web/refreshes.js'), 'utf8');

function makeClock() {
    const load = new Function('addToLibrary', `const copraRefreshes = ${library.replace(/^\/\/.*\n/gm, '')}
        return copraRefreshes;`);
    return load((parts) => parts.$copraRefreshes);
}

function makeRandom() {
    let state = 1;
    return () => (state = (state * 48271) % 2147483647) / 2147483647;
}

// Chromium's clock has tenths of a millisecond, Safari's whole ones, and Firefox's rounds at a random point.
const blurs = {
    Chromium: (time) => Math.floor(time * 10) / 10,
    Safari: Math.floor,
    Firefox: (time, random) => Math.floor(time + random()),
};

const isNear = (value, wanted, share) => Math.abs(value - wanted) <= wanted * share;

test('every rate is found, and the clock moves evenly, through any blur and after any other rate', () => {
    for (const [browser, blur] of Object.entries(blurs)) {
        for (const [before, rate] of rates.flatMap((first) => rates.map((second) => [first, second]))) {
            const [clock, random] = [makeClock(), makeRandom()];
            const what = `${before} and then ${rate} Hz in ${browser}`;
            let now = 1234.56;
            const run = (each, seconds) => Array.from({ length: each * seconds }, () => {
                const last = clock.time;
                clock.note(blur((now += 1000 / each), random));
                return clock.time - last;
            });
            run(before, 1);
            run(rate, 2);
            const uneven = run(rate, 1).filter((step) => !isNear(step, 1000 / rate, 0.03));
            assert.deepEqual(uneven, [], what);
            assert.ok(isNear(clock.rate, rate, 0.005), `${what}: ${clock.rate}`);
            assert.ok(Math.abs(clock.time - now) < 8, what);
        }
    }
});

test('a missed refresh counts as one, and leaves the rate as it is', () => {
    for (const rate of rates) {
        const [clock, random] = [makeClock(), makeRandom()];
        for (let i = 0, now = 0; i < 20 * rate; i++) {
            const [last, periods] = [clock.time, random() < 0.05 ? 2 : 1];
            clock.note(Math.floor((now += (periods * 1000) / rate)));
            assert.ok(i < 2 * rate || isNear(clock.time - last, (periods * 1000) / rate, 0.03), `${rate} Hz`);
        }
        assert.ok(isNear(clock.rate, rate, 0.005), `${rate} Hz: ${clock.rate}`);
    }
});

// The steps of the game's frames in milliseconds, and the refreshes that they fell on, once it has settled.
async function play(game, rate) {
    await game.page.evaluate((each) => window.refresh(each, 2 * each), rate);
    return game.page.evaluate((each) => {
        const [frames, log] = [[], window.gameLog];
        for (let refresh = 0; refresh < Math.round(each); refresh++) {
            log.length = 0;
            window.refresh(each, 1);
            frames.push(...log.map((line) => ({ refresh, step: Number(line.split(' ')[1]) })));
        }
        return frames;
    }, rate);
}

async function openWitness(t, key) {
    const listen = () => {
        window.gameLog = [];
        console.log = (line) => line.startsWith('step') && window.gameLog.push(line);
    };
    const prepare = (page) => Promise.all([page.addInitScript(holdRefreshes), page.addInitScript(listen)]);
    const game = await visit(t, 'witness/index.html', { prepare, starts: false, viewport: { width: 16, height: 12 } });
    await game.page.waitForSelector('#cover[hidden]', { state: 'attached' });
    await game.page.keyboard.press('F7');
    await game.page.keyboard.press(key);
    return game;
}

test('a game has one even step for each refresh, as it is moved from display to display', async (t) => {
    const game = await openWitness(t, 'x');
    for (const rate of [72, 360, 59.94, 170, 30, 160, 60]) {
        const frames = await play(game, rate);
        assert.equal(frames.length, Math.round(rate), `${rate} Hz`);
        assert.deepEqual(frames.filter(({ step }) => !isNear(step, 1000 / rate, 0.03)), [], `${rate} Hz`);
    }
});

test('a limit of 60 frames a second gives even steps on any display', async (t) => {
    const game = await openWitness(t, 'F8');
    for (const rate of [50, 180, 144, 119.88, 72]) {
        const frames = await play(game, rate);
        const wanted = Math.min(rate, 60);
        assert.ok(Math.abs(frames.length - wanted) <= 1, `${frames.length} frames at ${rate} Hz`);
        assert.deepEqual(frames.filter(({ step }) => !isNear(step, 1000 / wanted, 0.03)), [], `${rate} Hz`);
        const gaps = frames.slice(1).map(({ refresh }, i) => refresh - frames[i].refresh);
        assert.deepEqual(gaps.filter((gap) => Math.abs(gap - rate / wanted) > 0.9), [], `${rate} Hz`);
    }
});
