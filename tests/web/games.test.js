// The games and the gallery, played as a player would. Their pictures are kept in build/web-pictures.
import assert from 'node:assert/strict';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { test } from 'node:test';
import { root, until, visit } from './support.js';

const viewport = { width: 640, height: 360 };
const saved = (game) => game.page.evaluate(() => Object.values(localStorage).join());

// The engine counts no more than a tenth of a second for a frame, so a slow machine needs the frames as well.
async function wait(game, seconds) {
    await Promise.all([game.frames(Math.ceil(seconds * 10)), game.page.waitForTimeout(seconds * 1000)]);
}

test('the shooter is played by keyboard, and its score outlasts a lost context and a reload', async (t) => {
    const game = await visit(t, 'shooter/index.html?seed=1', { viewport });
    const { keyboard } = game.page;
    await wait(game, 1);
    const title = await game.picture('shooter title');
    assert.ok(title.colorCount() > 5000);

    await game.press('Enter');
    await wait(game, 1);
    await keyboard.down('Space');
    for (const key of ['Up', 'Down', 'Down', 'Up', 'Up', 'Down', 'Down', 'Up'].map((way) => `Arrow${way}`)) {
        await keyboard.down(key);
        await wait(game, 0.4);
        await keyboard.up(key);
        await wait(game, 0.6);
    }
    assert.ok((await game.picture('shooter playing')).differenceFrom(title) > 0.1);
    await keyboard.up('Space');
    await game.press('Escape');
    await wait(game, 1);
    const paused = await game.picture('shooter paused');

    await game.page.$eval('canvas', (canvas) => {
        const loser = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
        loser.loseContext();
        return new Promise((resolve) => canvas.addEventListener('webglcontextlost', () => setTimeout(() => {
            loser.restoreContext();
            resolve();
        })));
    });
    await until('the picture', async () => (await game.picture('shooter restored')).differenceFrom(paused) < 0.001);

    await game.press('ArrowDown', 'ArrowDown', 'Enter');
    const values = await until('the score', () => saved(game));
    assert.match(values, /best\/1\/score\D+[1-9]/);

    const showScores = async (name) => {
        await game.page.reload();
        await game.started();
        await game.press('ArrowRight', 'Enter');
        await wait(game, 1);
        return game.picture(name, { x: 230, y: 120, width: 180, height: 40 });
    };
    const kept = await showScores('shooter scores');
    assert.equal(await saved(game), values);
    await game.page.evaluate(() => localStorage.clear());
    assert.ok(kept.differenceFrom(await showScores('shooter without scores')) > 0.005);
});

test('the platformer is played by keyboard', async (t) => {
    const game = await visit(t, 'platformer/index.html', { viewport });
    await wait(game, 1);
    assert.ok((await game.picture('platformer title')).colorCount() > 5000);
    await game.press('Enter');
    await wait(game, 3);
    const start = await game.picture();
    await game.page.keyboard.down('ArrowRight');
    await wait(game, 2);
    assert.ok((await game.picture('platformer playing')).differenceFrom(start) > 0.1);
});

test('the puzzle speaks Chinese and Arabic, and remembers which', async (t) => {
    const game = await visit(t, 'puzzle/index.html', { viewport });
    await game.picture('puzzle in English');
    for (const [name, script] of [['Chinese', /\p{Script=Han}/u], ['Arabic', /\p{Script=Arabic}/u]]) {
        await game.page.mouse.click(228, 322);
        await until(name, async () => script.test(await game.page.title()));
        await wait(game, 0.5);
        await game.picture(`puzzle in ${name}`);
    }
    await game.page.reload();
    await game.started();
    assert.match(await game.page.title(), /\p{Script=Arabic}/u);
});

for (const file of await readdir(join(root, 'examples/gallery/topics'))) {
    const name = file.replace('.c', '');
    test(`the gallery's ${name} draws with no error`, async (t) => {
        const game = await visit(t, `gallery/index.html?example=${name}`, { viewport: { width: 960, height: 540 } });
        await wait(game, 0.8);
        assert.ok((await game.picture(`gallery ${name}`)).colorCount() > 200);
    });
}
