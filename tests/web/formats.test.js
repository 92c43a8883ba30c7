// The optional decoders, seen through tests/formats/witness_files.c.
import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { test } from 'node:test';
import { root, visit } from './support.js';

const viewport = { width: 320, height: 240 };

function checkPixels(picture) {
    for (let y = 0; y < 16; y++) {
        for (let x = 0; x < 16; x++) {
            assert.deepEqual(picture.at(x, y), [16 * x, 16 * y, x * y]);
        }
        for (let x = 0; x < 176; x++) {
            assert.deepEqual(picture.at(x, y), picture.at(x, y + 16), `at ${x}, ${y}`);
        }
    }
    // A grey of 100, where the half that faces the light gains cos 45° of itself.
    assert.ok(Math.abs(picture.at(4, 56)[0] - 171) <= 2, `the lit half is ${picture.at(4, 56)}`);
    assert.deepEqual(picture.at(12, 56), [100, 100, 100]);
}

test('files of every format have the pixels, the lengths and the loops that they have on the desktop', async (t) => {
    const game = await visit(t, 'witness_files/index.html', { viewport });
    await game.hears('the map has 7 coins');
    await game.hears('/looped.flac has 22050 frames, and a loop from 1000 to 12025');
    await game.hears('stereo.mp3 has 22050 frames, and a loop from 0 to 0');
    await game.hears('looped.opus has 24000 frames, and a loop from 1000 to 13000');
    await game.hears('held.it has 57600 frames, and a loop from 23040 to 57600');
    await game.hears('AV in Black is 1290 by 1200');
    checkPixels(await game.picture('formats'));
});

test('they and the light outlast a lost context', async (t) => {
    const game = await visit(t, 'witness_files/index.html?lose-context-at=2', { viewport });
    await game.frames(5);
    checkPixels(await game.picture());
});

test('a game has only the decoders that it needs', async () => {
    const messages = [
        'the FLAC file is', 'the MP3 file is', 'the Ogg Opus file is', 'has AdLib instruments', 'the TIFF is',
        'the WebP is', 'Unknown frame descriptor', 'the GIF is damaged', 'the Aseprite file is damaged',
        'open it in LDtk', 'the skeleton has no bones',
    ];
    const found = async (game) => {
        const program = await readFile(join(root, 'build/emscripten/bundle', game, 'game.wasm'));
        return messages.filter((message) => program.includes(message));
    };
    assert.deepEqual(await found('witness_files'), messages);
    assert.deepEqual(await found('shooter'), []);
});
