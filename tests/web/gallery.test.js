// What only a browser shows of the gallery: its address, a real finger on its menu, and the browser's own fonts.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { until, visit } from './support.js';

const phone = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };

const query = (game) => new URL(game.page.url()).searchParams;
// The title cannot be read while the page is loading again.
const shows = (game, title) => until(title, async () => (await game.page.title().catch(() => '')) === title);

test('the address follows the example, through a reload and the browser\'s Back', async (t) => {
    const game = await visit(t, 'gallery/index.html?seed=7&note=a%26b#part', phone);
    await game.press('Enter');
    await shows(game, 'Nodes - Copra gallery');
    assert.deepEqual([...query(game)], [['seed', '7'], ['note', 'a&b'], ['example', 'nodes']]);
    assert.equal(new URL(game.page.url()).hash, '#part');
    const steps = await game.page.evaluate(() => history.length);

    await game.page.reload();
    await game.started();
    await shows(game, 'Nodes - Copra gallery');
    assert.equal(await game.page.evaluate(() => history.length), steps);

    const loaded = game.page.waitForEvent('load');
    await game.page.evaluate(() => history.back());
    await loaded;
    await game.started();
    assert.equal(await game.page.title(), 'Copra gallery');
    assert.equal(query(game).get('example'), null);

    await game.press('ArrowDown', 'Enter');
    await until('the second example', () => query(game).get('example') === 'sprites');
    await game.press('Escape');
    await until('the menu', () => !query(game).has('example'));
});

test('a finger scrolls the menu, opens an example and goes back', async (t) => {
    const game = await visit(t, 'gallery/index.html', phone);
    const session = await game.page.context().newCDPSession(game.page);
    const touch = async (type, ...touchPoints) => {
        await session.send('Input.dispatchTouchEvent', { type, touchPoints });
        await game.frames(2);
    };
    // Cards are 120 apart, so this brings the fifth to where the first was. It rests, and so flings nothing.
    await touch('touchStart', { x: 200, y: 600 });
    for (const y of [480, 360, 240, 120]) {
        await touch('touchMove', { x: 200, y });
    }
    await game.frames(20);
    await touch('touchEnd');
    await game.picture('gallery menu on a phone');
    assert.equal(query(game).get('example'), null);

    await game.page.touchscreen.tap(200, 140);
    await until('the fifth example', () => query(game).get('example') === 'skeletons');
    await game.page.touchscreen.tap(350, 30);
    await until('the menu', () => !query(game).has('example'));
});

test('typed ideographs and emoji are drawn by the browser, and what is not has a notice', async (t) => {
    const game = await visit(t, 'gallery/index.html?example=widgets', phone);
    // To the second page, whose first field is the name.
    await game.press('Tab', 'Shift+Tab', 'PageDown');
    const clip = { x: 20, y: 150, width: 150, height: 36 };
    const pictureOf = async (text) => {
        await game.press('Control+a');
        await game.page.keyboard.insertText(text);
        let last;
        return until('a picture that has settled', async () => {
            await game.frames(2);
            const before = last;
            last = await game.picture(null, clip);
            return before?.differenceFrom(last) === 0 && last;
        });
    };
    // The gallery's own cut of a Chinese font has neither. As boxes they would look alike.
    const first = await pictureOf('龍龍龍龍龍');
    const second = await pictureOf('丫丫丫丫丫');
    assert.ok(first.differenceFrom(second) > 0.03);
    await pictureOf('龍猫 한글 かな 😀👍🏽🇫🇷');
    await game.picture('gallery with typed ideographs');
    assert.equal(game.takeErrors(), '');

    await game.page.keyboard.insertText('Բարեւ');
    await until('the notice', () => game.errors.length > 0);
    await game.frames(5);
    assert.match(game.takeErrors(), /^copra: notice: no font has U\+0532,[^\n]*COPRA_WEB_FONTS$/);
});
