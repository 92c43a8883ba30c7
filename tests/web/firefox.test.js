// The games in Firefox. Its pictures are kept in build/web-pictures, beside Chromium's of the same frames.
import assert from 'node:assert/strict';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { Firefox } from './firefox.js';
import { bundle, Host, runningVersion } from './host.js';
import { holdRefreshes, root, until, visit } from './support.js';

const topics = await readdir(join(root, 'examples/gallery/topics'));
const firefox = new Firefox();
const viewport = { width: 640, height: 360 };
const witness = 'witness/index.html';
const open = (t, path, options) => visit(t, path, { using: firefox, viewport, ...options });
const saved = (game) => game.page.evaluate(() => Object.values(localStorage).join());

before(() => firefox.start());
after(() => firefox.stop());

// Frames of a tenth of a second, so that both browsers play exactly the same game.
const held = { prepare: (page) => page.addInitScript(holdRefreshes), starts: false, viewport };

async function pass(game, seconds) {
    await game.page.waitForSelector('#cover[hidden]', { state: 'attached' });
    for (let i = 0; i < 10 * seconds; i++) {
        await game.page.evaluate(() => window.refresh(10, 1));
    }
}

const plays = {
    async shooter(game) {
        await game.page.mouse.click(160, 310);
        await pass(game, 1.5);
        await game.page.keyboard.down(' ');
        await game.page.keyboard.down('ArrowUp');
    },
    async platformer(game) {
        await game.page.keyboard.press('Enter');
        await pass(game, 3);
        await game.page.keyboard.down('ArrowRight');
    },
    async puzzle(game) {
        await game.page.mouse.click(228, 322);
    },
};

// Calls `look` at the title, and again after some play.
async function playThrough(game, name, look) {
    await pass(game, 1.5);
    await look('title');
    await plays[name](game);
    await pass(game, 1);
    await look('played');
}

for (const name of Object.keys(plays)) {
    test(`the ${name} is played, draws what Chromium draws, and sounds`, async (t) => {
        const path = `${name}/index.html?seed=1`;
        const wanted = {};
        const model = await visit(t, path, held);
        await playThrough(model, name, async (stage) => {
            wanted[stage] = await model.picture(`${name} ${stage} in Chromium`);
        });
        await model.page.close();
        assert.ok(wanted.title.colorCount() > 1000 && wanted.played.differenceFrom(wanted.title) > 0.02);

        const game = await open(t, path, held);
        // Firefox shows a canvas a little after it has been drawn.
        await playThrough(game, name, (stage) => until(`Chromium's picture: ${stage}`, async () =>
            (await game.picture(`${name} ${stage} in Firefox`)).differenceFrom(wanted[stage]) < 0.002));
        await firefox.hearSound();
    });
}

test('the puzzle takes a tap, and remembers its language', async (t) => {
    const game = await open(t, 'puzzle/index.html');
    const isChinese = async () => /\p{Script=Han}/u.test(await game.page.title());
    await game.page.touchscreen.tap(228, 322);
    await until('Chinese', isChinese);
    await game.page.reload();
    await game.started();
    assert.ok(await isChinese());
});

for (const file of topics) {
    const name = file.replace('.c', '');
    test(`the gallery's ${name} draws with no error`, async (t) => {
        const game = await open(t, `gallery/index.html?example=${name}`, held);
        await pass(game, 0.8);
        await until('a picture', async () => (await game.picture(`gallery ${name} in Firefox`)).colorCount() > 200);
    });
}

test('keys, text, the mouse and a finger are heard', async (t) => {
    const game = await open(t, witness, { viewport: { width: 400, height: 300 } });
    await game.press('a', 'ArrowUp', '5');
    await game.hears("key began 4 0 ''");
    await game.hears("key ended 82 0 ''");
    await game.page.keyboard.type('é');
    await game.hears('text é');
    await game.page.mouse.click(120, 80, { button: 'right' });
    await game.hears('button 1 ended 120,80');
    await game.page.mouse.wheel({ deltaY: 200 });
    await game.hears('wheel 2');
    await game.page.touchscreen.tap(40, 60);
    await game.hears('finger 0 began 40,60');
    await game.hears('finger 0 ended 40,60');
});

test('saves outlast a reload, and two tabs keep the better record', async (t) => {
    const first = await open(t, witness, { viewport: { width: 200, height: 150 } });
    const second = await first.anotherTab();
    await first.page.bringToFront();
    await first.press('2', '4', ']');
    await until('the record', async () => /"best": 500,\s+"presses": 1/.test(await saved(second)));
    await second.page.bringToFront();
    await second.frames(5);
    await second.press('[', '4');
    await second.page.reload();
    await second.started();
    await second.hears('presses 2');
    await second.press('3', '=');
    await second.hears('slot status 0 same 1 names 日本/1');
    await second.hears('best 500');
});

test('the picture comes back after a lost context', async (t) => {
    const game = await open(t, witness);
    const picture = await game.picture('witness in Firefox');
    game.lines.length = 0;
    await game.page.$eval('canvas', (canvas) => {
        const loser = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
        canvas.addEventListener('webglcontextlost', () => setTimeout(() => loser.restoreContext()));
        loser.loseContext();
    });
    await game.hears(/^context/);
    await until('the picture', async () => (await game.picture()).differenceFrom(picture) === 0);
});

test('a game starts offline after one visit', async (t) => {
    const host = await Host.open(t);
    // Or the browser's own cache could stand in for the host.
    host.cacheControl = 'no-store';
    host.upload('/', await bundle(1));
    const game = await host.visit('/', { using: firefox });
    await runningVersion(game);
    await game.page.waitForSelector('html[data-kept]');
    host.isDown = true;
    await game.page.goto(`${host.origin}/?seed=2`);
    assert.equal(await runningVersion(game), 1);
    assert.ok((await game.picture('offline in Firefox')).colorCount() > 10);
});

// With real keys and buttons, from the X server.
async function openForRealInput(t) {
    const game = await open(t, witness, { viewport: null });
    const window = await until('the window', () =>
        firefox.xdotool('search', '--onlyvisible', '--name', '^Witness').catch(() => ''));
    await firefox.xdotool('windowraise', window, 'windowfocus', window, 'mousemove', '--window', window, 300, 300,
        'click', 1);
    await game.hears(/^button 0 ended/);
    return game;
}

test('Alt+Left goes back', async (t) => {
    const game = await openForRealInput(t);
    await game.page.evaluate(() => history.pushState('here', '', '#here'));
    await firefox.xdotool('key', 'alt+Left');
    await game.hears("key began 80 4 ''");
    await until('the way back', () => game.page.evaluate(() => history.state === null));
});

test('a game that uses Alt and Left keeps both, and the keyboard', async (t) => {
    const game = await openForRealInput(t);
    await game.page.evaluate(() => history.pushState('here', '', '#here'));
    await firefox.xdotool('key', 'comma', 'period');
    await game.hears('firing 0');
    await game.frames(2);
    await firefox.xdotool('key', 'alt+Left', 'alt', '1');
    await game.hears(/^hello frame/);
    await game.frames(20);
    assert.equal(await game.page.evaluate(() => history.state), 'here');
});

test('F6 and Alt+D take the keyboard to the address bar', async (t) => {
    const game = await openForRealInput(t);
    for (const keys of ['F6', 'alt+d']) {
        game.lines.length = 0;
        await firefox.xdotool('key', keys);
        await game.hears(/^focus lost/);
        await firefox.xdotool('key', 'Escape', 'click', 1);
        await game.hears(/^focus gained/);
    }
});

test('copying with nothing selected leaves the clipboard alone', async (t) => {
    const game = await openForRealInput(t);
    await firefox.xdotool('key', 5);
    await game.hears(/^key ended 34 /);
    await game.page.evaluate(() => navigator.clipboard.writeText('precious'));
    await firefox.xdotool('key', 'ctrl+a', 'ctrl+c', 'ctrl+v');
    assert.equal(await game.hears(/^key began 25 /), "key began 25 2 'precious'");
});
