// A bundle as an app to install: its manifest and its icons.
import assert from 'node:assert/strict';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { chromium } from 'playwright-core';
import { PNG } from 'pngjs';
import { bundle, Host } from './host.js';

function draw(width, height, colorAt, options) {
    const data = Array.from({ length: width * height }, (_, i) => colorAt(i % width, Math.floor(i / width))).flat();
    return PNG.sync.write({ width, height, data: Buffer.from(data) }, options);
}

function look(png) {
    const { width, height, data } = PNG.sync.read(png);
    assert.equal(width, height);
    const at = (x, y) => [...data.subarray(4 * (y * width + x), 4 * (y * width + x + 1))];
    return { side: width, at, isOpaque: data.every((byte, i) => i % 4 < 3 || byte === 255) };
}

test('Chromium finds each game on a host installable, as an app of its own, under its very title', async (t) => {
    const title = '"} </title><script>alert(1)</script> \\ & $& @loader@ 日本';
    const host = await Host.open(t);
    host.upload('/plain/', await bundle(1));
    host.upload('/odd/', await bundle(1, { title, orientation: 'portrait' }));
    // A private window can install nothing, so this needs a profile.
    const profile = await mkdtemp(join(tmpdir(), 'copra-profile-'));
    const context = await chromium.launchPersistentContext(profile, { executablePath: process.env.COPRA_CHROMIUM });
    t.after(() => context.close().then(() => rm(profile, { recursive: true })));
    const [page] = context.pages();
    // The verdict does not depend on the game, which need not run.
    await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
    const devices = await context.newCDPSession(page);
    const judge = async (folder) => {
        await page.goto(`${host.origin}${folder}?stats`);
        return (await devices.send('Page.getInstallabilityErrors')).installabilityErrors.map((error) => error.errorId);
    };
    for (const [folder, name, orientation] of [['/plain/', 'Version 1', 'DEFAULT'], ['/odd/', title, 'PORTRAIT']]) {
        assert.deepEqual(await judge(folder), []);
        const { errors, manifest } = await devices.send('Page.getAppManifest');
        const start = `${host.origin}${folder}index.html`;
        assert.deepEqual([errors, manifest.name, manifest.orientation], [[], name, orientation]);
        assert.deepEqual([manifest.id, manifest.startUrl, manifest.scope], [start, start, host.origin + folder]);
        assert.equal(await page.title(), name);
        assert.equal(await page.getAttribute('[name=apple-mobile-web-app-title]', 'content'), name);
        assert.ok(await page.$eval('[rel=apple-touch-icon]', async (link) => (await fetch(link.href)).ok));
    }
    host.upload('/broken/', { ...(await bundle(1)), 'manifest.json': '{}' });
    assert.notDeepEqual(await judge('/broken/'), []);
});

test('pixel art stays sharp in each icon, and the maskable one has it all in its middle', async () => {
    const [red, blue] = [[255, 0, 0, 255], [0, 0, 255, 255]];
    const files = await bundle(1, { icon: draw(16, 16, (x, y) => (x === 1 && y === 2 ? red : blue)) });
    for (const { src, sizes } of JSON.parse(files['manifest.json']).icons) {
        const { side } = look(files[src.split('?')[0]]);
        assert.equal(sizes, `${side}x${side}`);
    }
    const large = look(files['icon-512.png']);
    assert.deepEqual([31, 32, 63, 64].map((x) => large.at(x, 64)), [blue, red, red, blue]);
    // At four fifths of the size, the pixel runs from 51.2 + 25.6 to 51.2 + 51.2.
    const maskable = look(files['icon-maskable.png']);
    assert.deepEqual([0, 75, 77, 101, 103].map((x) => maskable.at(x, 110)), [blue, blue, red, red, blue]);
    assert.equal(look(files['icon-apple.png']).side, 180);
});

test('a cut-out figure gets no dark rim, and on phones a ground that it shows against', async () => {
    for (const [shade, ground] of [[255, [0x12, 0x14, 0x1f, 255]], [0, [255, 255, 255, 255]]]) {
        const isFigure = (x, y) => x < 301 && y < 301;
        const icon = draw(600, 600, (x, y) => (isFigure(x, y) ? [shade, shade, shade, 255] : [0, 99, 0, 0]));
        const files = await bundle(1, { icon });
        // Of the 3.125 pixels that this one covers, one is of the figure.
        assert.deepEqual(look(files['icon-192.png']).at(96, 10), [shade, shade, shade, Math.round(255 / 3.125)]);
        const [apple, maskable] = [look(files['icon-apple.png']), look(files['icon-maskable.png'])];
        assert.ok(apple.isOpaque && maskable.isOpaque);
        // The figure's corner lies on the safe circle, 0.4 * 512 / sqrt(2) = 144.8 from the middle each way.
        assert.deepEqual([maskable.at(109, 109), maskable.at(113, 113)], [ground, [shade, shade, shade, 255]]);
    }
});

test('an icon that cannot be used is refused, with the reason', async () => {
    const grey = () => [9, 9, 9, 255];
    const good = draw(32, 32, grey);
    const cases = [
        [Buffer.from('GIF89a'), /is no PNG file/],
        [good.subarray(0, 50), /is damaged/],
        [Buffer.from(good).fill(7, 45, 48), /is damaged.*IDAT/],
        [draw(32, 16, grey), /is 32x16, and must be a square/],
        [draw(8, 8, grey), /is 8x8, and must be a square of 16 to 4096/],
    ];
    for (const [icon, reason] of cases) {
        const explains = ({ stderr }) => /the icon .*icon\.png/.test(stderr) && reason.test(stderr);
        await assert.rejects(bundle(1, { icon }), explains);
    }
});

test('an icon of each colour type has the colours that another decoder finds', async () => {
    const noise = (x, y) => [3, 5, 7, 11].map((prime) => 1 + ((x * x * prime + y * 37 * prime + x * y) % 255));
    for (const colorType of [0, 2, 4, 6]) {
        const icon = draw(192, 192, noise, { colorType });
        assert.deepEqual(PNG.sync.read((await bundle(1, { icon }))['icon-192.png']).data, PNG.sync.read(icon).data);
    }
});
