// Saved data in the browser's storage, seen through witness.c.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { until, visit } from './support.js';

const witness = 'witness/index.html';

async function reload(game) {
    await game.page.reload();
    await game.started();
}

test('a save of every byte value, and a value that was never flushed, outlast a reload', async (t) => {
    const game = await visit(t, witness);
    await game.hears('presses 0');
    await game.press('3', '2', '4', '4');
    await game.hears('slot status 1 same 0 names none');
    await game.hears('written 1');
    await reload(game);
    await game.hears('presses 2');
    await game.press('3');
    await game.hears('slot status 0 same 1 names 日本/1');
});

const stored = (game, pattern) =>
    until(pattern, async () => pattern.test(await game.page.evaluate(() => Object.values(localStorage).join())));

test('two tabs see what each other stores, and keep the better record', async (t) => {
    const first = await visit(t, witness, { viewport: { width: 200, height: 150 } });
    const second = await first.anotherTab();
    await first.press('4', ']');
    await stored(second, /"best": 500,\s+"presses": 1/);
    await second.frames(5);
    await second.press('[', '4');
    await stored(first, /"best": 500,\s+"presses": 2/);
    await until('the record', async () => {
        await second.press('=');
        return (await second.hears(/^best/)) === 'best 500';
    });
    await reload(second);
    await second.hears('presses 2');
});

test('a damaged save is set aside', async (t) => {
    const game = await visit(t, witness);
    await game.press('2');
    await game.hears('written 1');
    const [key] = await game.page.evaluate(() => Object.keys(localStorage));
    await game.page.evaluate((name) => localStorage.setItem(name, localStorage.getItem(name).slice(0, 999)), key);
    await game.press('3');
    await game.hears('slot status 3 same 0 names none');
    assert.deepEqual(await game.page.evaluate(() => Object.keys(localStorage)), [`${key}.damaged-1`]);
    assert.match(game.takeErrors(), /set aside/);
});

test('a write fails, and says why, when the storage is full', async (t) => {
    const game = await visit(t, witness);
    await game.page.evaluate(() => {
        for (let size = 1 << 22, i = 0; size > 1000; i++) {
            try {
                localStorage.setItem(`filler ${i}`, 'x'.repeat(size));
            } catch {
                size >>= 1;
            }
        }
    });
    await game.press('2');
    await game.hears('written 0');
    assert.match(game.takeErrors(), /storage for this site is full/);
});

test('the game runs where storage is forbidden', async (t) => {
    const forbid = () => Object.defineProperty(window, 'localStorage', {
        get() {
            throw new DOMException('Access is denied', 'SecurityError');
        },
    });
    const game = await visit(t, witness, { prepare: (page) => page.addInitScript(forbid) });
    await game.press('2');
    await game.hears('written 0');
    assert.match(game.takeErrors(), /does not let this page store/);
});
