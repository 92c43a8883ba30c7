// The page around a game: its size, its loading bar, and what it says when the game cannot run.
import assert from 'node:assert/strict';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { Host, kept } from './host.js';
import { root, until, visit } from './support.js';

const witness = 'witness/index.html';

test("the shooter's whole download is under 2 MB gzipped", async (t) => {
    const host = await Host.open(t);
    const folder = join(root, 'build/web/shooter');
    for (const name of (await readdir(folder)).filter((each) => each !== 'licenses')) {
        host.files.set(`/${name}`, await readFile(join(folder, name)));
    }
    await kept(await host.visit('/index.html', { viewport: { width: 320, height: 180 } }));
    let total = 0;
    for (const path of host.sent) {
        const size = gzipSync(host.files.get(path)).length;
        t.diagnostic(`${path}: ${size} bytes`);
        total += size;
    }
    t.diagnostic(`in all: ${total} bytes`);
    assert.ok(host.sent.includes('/game.data') && host.sent.includes('/offline.js'));
    assert.ok(total < 2_000_000);
});

test('the bar shows what has arrived, under the title, and then goes', async (t) => {
    let release;
    const held = new Promise((resolve) => (release = resolve));
    const prepare = (page) => page.route(/game\.data/, (route) => held.then(() => route.continue()));
    const game = await visit(t, witness, { prepare, starts: false });
    const sizeOf = async (name) => (await readFile(join(root, 'build/emscripten/bundle/witness', name))).length;
    const code = (await sizeOf('game.js')) + (await sizeOf('game.wasm'));
    await until('the code', () => game.page.locator('#progress').evaluate((bar, size) => bar.value === size, code));
    assert.ok(await game.page.$eval('#progress', (bar) => bar.position < 1 && bar.checkVisibility()));
    assert.equal(await game.page.innerText('h1'), 'The <witness> & $& @title@');
    await game.picture('loading');
    release();
    await game.started();
    assert.equal(await game.page.title(), 'Witness');
});

const mishaps = [
    ['missing', /game\.wasm/, (route) => route.fulfill({ status: 404 }), /game\.wasm: the server answered 404/],
    ['cut short', /game\.data/, (route) => route.fulfill({ body: 'abc' }), /game\.data: 3 bytes came/],
    ['dropped', /game\.js/, (route) => route.abort(), /game\.js: it did not arrive/],
];
for (const [name, file, answer, detail] of mishaps) {
    test(`a download that is ${name} is named, and can be tried again`, async (t) => {
        const game = await visit(t, witness, { prepare: (page) => page.route(file, answer), starts: false });
        assert.match(await game.conclusion(), /could not be downloaded/);
        assert.match(await game.conclusion(), detail);
        await game.picture(`download ${name}`);
        await game.page.unroute(file);
        game.takeErrors();
        await game.page.click('#again');
        await game.hears(/^start/);
    });
}

test('a browser without WebGL 2 is told so, and downloads nothing', async (t) => {
    const requests = [];
    const prepare = (page) => {
        page.on('request', (request) => requests.push(request));
        return page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
    };
    const game = await visit(t, witness, { prepare, starts: false });
    assert.match(await game.conclusion(), /needs WebGL 2/);
    assert.deepEqual(requests.filter((request) => request.url().includes('/game.')), []);
});

test('a page that is opened from the disk asks for a server', async (t) => {
    const game = await visit(t, pathToFileURL(join(root, 'build/web/shooter/index.html')), { starts: false });
    assert.match(await game.conclusion(), /web server/);
});

test('a game that quits offers to play again', async (t) => {
    const game = await visit(t, witness);
    await game.press('0');
    await game.hears(/^destroy/);
    assert.match(await game.conclusion(), /Play again/);
    await game.press('a');
    await game.page.click('#again');
    await game.hears(/^start/);
});

test('a game that fails shows its message as plain text', async (t) => {
    const game = await visit(t, witness);
    await game.press('9');
    assert.match(await game.conclusion(), /because of an error[^]*the <b>witness<\/b> gives up/);
    assert.match(game.takeErrors(), /gives up/);
});

test('a game that crashes says so, and runs no more', async (t) => {
    const game = await visit(t, witness);
    await game.press('F3');
    assert.match(await game.conclusion(), /because of an error[^]*unreachable/);
    await game.press('1');
    assert.deepEqual(game.lines.filter((line) => line.startsWith('hello')), []);
    assert.match(game.takeErrors(), /unreachable/);
});

test("in another site's frame, a game gets its keys after a click", async (t) => {
    const game = await visit(t, 'index.html', { starts: false });
    await game.page.waitForLoadState();
    await game.page.evaluate((path) => {
        const address = `http://localhost:${location.port}/${path}`;
        document.body.innerHTML = `<iframe src="${address}" width="400" height="300" allow="accelerometer; gyroscope">
            </iframe><input>`;
    }, witness);
    await game.hears('start 400x300 at 1');
    await game.page.click('input');
    await game.page.click('iframe');
    await game.hears(/^button 0 ended/);
    await game.page.keyboard.press('1');
    await game.hears(/^hello frame/);
    // The profile is a private one, where such a frame may be refused storage.
    game.errors = game.errors.filter((error) => !error.includes('does not let this page store'));
});

test('a file is read in the character set that it states', async (t) => {
    const game = await visit(t, witness);
    await game.press('F4', '1');
    for (const line of ['windows-1252 €', 'CP437 é', 'UTF-16 日', 'UTF-32 😀', /^hello frame/]) {
        await game.hears(line);
    }
    assert.match(game.takeErrors(), /unheard-of.*save it as UTF-8/);
});

test('the address gives the flags', async (t) => {
    const counted = await visit(t, `${witness}?frames=5`, { starts: false });
    assert.match(await counted.conclusion(), /Play again/);
    const wrong = await visit(t, 'gallery/index.html?example=nothing', { starts: false });
    assert.match(await wrong.conclusion(), /there is no example "nothing"/);
    wrong.takeErrors();
});

test('the index has its pictures, and its links lead to pages', async (t) => {
    const { page } = await visit(t, 'index.html', { starts: false });
    await page.waitForLoadState();
    assert.ok(await page.$$eval('img', (images) => images.length === 4 && images.every((image) => image.naturalWidth)));
    const answers = await page.$$eval('a', (links) => Promise.all(links.map(async (link) => (await fetch(link)).ok)));
    assert.deepEqual(answers, Array(7).fill(true));
});
