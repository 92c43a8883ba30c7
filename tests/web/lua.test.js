// Games in Lua, as `copra bundle` makes them with the player for the web.
/* global FS */
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { cp, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { promisify } from 'node:util';
import { Host, kept } from './host.js';
import { playStarter, upload } from './starter.js';
import { root, until } from './support.js';

async function openWorkshop(t) {
    const folder = await mkdtemp(join(tmpdir(), 'copra-lua-'));
    t.after(() => rm(folder, { recursive: true }));
    return {
        at: (name) => join(folder, name),
        copra: (...words) => promisify(execFile)(join(root, 'build/release/bin/copra'), words, { cwd: folder }),
    };
}

test('the starter is played, starts offline, and is updated', async (t) => {
    const { at, copra } = await openWorkshop(t);
    await copra('new', '--lua', "l'île <&> 游戏");
    await copra('bundle', "l'île <&> 游戏", '--for', 'web', '-o', 'site');
    const { host, game } = await playStarter(t, at('site'), 'Lua starter');
    assert.equal(await game.page.title(), "l'île <&> 游戏");

    await kept(game);
    host.isDown = true;
    await game.page.reload();
    await game.started();
    // The browser reports the requests that have failed.
    game.takeErrors();
    host.isDown = false;

    const script = at("l'île <&> 游戏/main.lua");
    await writeFile(script, `print "the second version"\n${await readFile(script)}`);
    await copra('bundle', "l'île <&> 游戏", '--for', 'web', '-o', 'site');
    await upload(host, at('site'));
    await game.page.reload();
    await game.hears('the second version');
    await game.started();
});

test('the player has every decoder', async () => {
    const program = await readFile(join(root, 'build/release/lib/copra/players/web/copra-player.wasm'));
    const messages = [
        'the FLAC file is', 'the MP3 file is', 'the Ogg Opus file is', 'has AdLib instruments', 'the TIFF is',
        'the WebP is', 'Unknown frame descriptor', 'the GIF is damaged', 'the Aseprite file is damaged',
        'open it in LDtk', 'the skeleton has no bones',
    ];
    assert.deepEqual(messages.filter((message) => !program.includes(message)), []);
});

test('recordings replay between the desktop and the web, frame for frame', async (t) => {
    const { at, copra } = await openWorkshop(t);
    const hashIn = (text) => JSON.parse(text).draw_hash;
    await cp(join(root, 'tests/lua/orders'), at('orders'), { recursive: true });
    await copra('run', 'orders', '--no-render', '--strict', '--frames', '600', '--seed', '5',
        '--record', 'orders/desktop.replay', '--stats-json', 'desktop.json');
    await copra('bundle', 'orders', '--for', 'web', '-o', 'site');
    const host = await Host.open(t);
    await upload(host, at('site'));

    // Gives the bytes of those files, once the game has ended well.
    async function run(query, paths, play) {
        const game = await host.visit(`/game/?strict&stats-json=stats.json&${query}`, {
            viewport: { width: 320, height: 180 },
            starts: Boolean(play),
        });
        await play?.(game);
        assert.match(await game.conclusion(), /Thanks for playing/);
        const read = (name) => game.page.evaluate((path) => [...FS.readFile(path)], name).then(Buffer.from);
        return Promise.all(paths.map(read));
    }

    const [replayed] = await run('no-render&replay=assets/desktop.replay', ['stats.json']);
    assert.equal(hashIn(replayed), hashIn(await readFile(at('desktop.json'))));

    const names = ['stats.json', 'web.replay'];
    const [played, recording] = await run('frames=240&record=web.replay', names, async (game) => {
        await game.page.keyboard.down('Space');
        await until('the marks', async () => (await game.picture('Lua orders')).colorCount() > 100);
    });
    await writeFile(at('web.replay'), recording);
    await copra('run', 'orders', '--no-render', '--strict', '--replay', 'web.replay', '--stats-json', 'again.json');
    assert.equal(hashIn(await readFile(at('again.json'))), hashIn(played));
});
