// Plays the game that `copra new --lua` writes.
import assert from 'node:assert/strict';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Host } from './host.js';
import { until } from './support.js';

// How far across the picture the hero is, from 0 to 1. Nothing else has the red of its ring.
export function heroPlace(picture) {
    let sum = 0;
    const share = picture.share((r, g, b, i) => {
        const isRing = r > 235 && g > 70 && g < 115 && b > 90 && b < 130;
        sum += isRing ? (i / 4) % picture.width : 0;
        return isRing;
    });
    assert.ok(share > 0.0002, 'the hero is not in the picture');
    return sum / (share * picture.width * picture.height) / picture.width;
}

// Puts the files at the top of a bundle on a host, under /game/.
export async function upload(host, folder) {
    const files = (await readdir(folder, { withFileTypes: true })).filter((entry) => entry.isFile());
    const read = async ({ name }) => [name, await readFile(join(folder, name))];
    host.upload('/game/', Object.fromEntries(await Promise.all(files.map(read))));
}

// The picture is kept under `name`.
export async function playStarter(test, folder, name) {
    const host = await Host.open(test);
    await upload(host, folder);
    const game = await host.visit('/game/', { viewport: { width: 640, height: 360 } });
    assert.ok(Math.abs(heroPlace(await game.picture()) - 0.5) < 0.02);
    await game.page.keyboard.down('ArrowRight');
    await until('the hero to move', async () => heroPlace(await game.picture(name)) > 0.7);
    await game.page.keyboard.up('ArrowRight');
    return { host, game };
}
