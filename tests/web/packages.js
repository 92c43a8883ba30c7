// For scripts/test-packages: the starter's bundles, which the unpacked archive has made in build/package-test.
import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { test } from 'node:test';
import { heroPlace, playStarter } from './starter.js';
import { Picture, root } from './support.js';

const folder = join(root, 'build/package-test');

for (const platform of ['linux', 'windows']) {
    test(`a key has moved the hero of the bundle for ${platform}`, async () => {
        const placeIn = async (name) => heroPlace(new Picture(await readFile(join(folder, `${name}.png`))));
        assert.ok(Math.abs((await placeIn(`${platform}-idle`)) - 0.5) < 0.02);
        assert.ok((await placeIn(`${platform}-played`)) > 0.7);
    });
}

test('a key moves the hero of the bundle for the web', async (t) => {
    await playStarter(t, join(folder, 'bundles/web'), 'packaged starter');
});
