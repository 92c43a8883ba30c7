// What the page says when a download stalls or is wrong, or the game cannot start. It never waits for ever.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { test } from 'node:test';
import { bundle, holdTime, Host, pass, runningVersion } from './host.js';
import { until } from './support.js';

const [first, second] = await Promise.all([bundle(1), bundle(2)]);
const viewport = { width: 390, height: 320 };
const arrived = (game) => game.page.$eval('#progress', (bar) => bar.value);
const sizeWithout = (name) =>
    ['game.js', 'game.wasm', 'game.data'].reduce((sum, each) => sum + (each === name ? 0 : first[each].length), 0);

async function open(t, name, fault, files = first) {
    const host = await Host.open(t);
    host.upload('/', files);
    host.faults.set(`/${name}`, fault);
    return { host, game: await host.visit('/', { viewport, prepare: holdTime, starts: false }) };
}

async function tryAgain(host, game) {
    host.faults.clear();
    host.upload('/', first);
    game.takeErrors();
    await game.page.click('#again');
    assert.equal(await runningVersion(game), 1);
}

for (const [name, size] of [['game.wasm', 0], ['game.data', 1000], ['game.js', 0], ['game.js', 1000]]) {
    test(`${name} stalls ${size ? 'in the middle' : 'before its headers'}: it is named after 20 seconds`, async (t) => {
        const stall = (response, bytes) => size && response.write(bytes.subarray(0, size));
        const { host, game } = await open(t, name, stall);
        await until('the rest', async () => (await arrived(game)) === sizeWithout(name) + size);
        // The first second still saw bytes arrive.
        await pass(game, 20);
        assert.ok(await game.page.isVisible('#progress'));
        await pass(game, 1);
        assert.match(await game.conclusion(), new RegExp(`stalled\\.\\s+${name}: nothing has arrived for 20 seconds`));
        await game.picture('download stalled');
        await tryAgain(host, game);
    });
}

test('a download that is slow but moves goes on for minutes', async (t) => {
    let response;
    const { game } = await open(t, 'game.data', (given) => (response = given));
    await until('the request', () => response);
    const data = first['game.data'];
    for (let sent = 0; sent < 6000; sent += 600) {
        response.write(data.subarray(sent, sent + 600));
        await until('more bytes', async () => (await arrived(game)) === sizeWithout('game.data') + sent + 600);
        await pass(game, 19);
    }
    response.end(data.subarray(6000));
    assert.equal(await runningVersion(game), 1);
});

const errorPage = '<!DOCTYPE html><h1>Oops</h1>';
const wrongFiles = [
    ['game.js', "a host's error page", () => errorPage, 'the server sent a web page in its place'],
    ['game.wasm', "a host's error page", () => errorPage, 'the server sent a web page in its place'],
    ['game.js', 'cut short', (bytes) => bytes.subarray(0, 999), '999 bytes came'],
    ['game.js', "another version's", () => second['game.js'], 'it is damaged, or belongs to another version'],
    ['game.data', "another version's", () => second['game.data'], 'it is damaged, or belongs to another version'],
    ['game.data', 'too long', (bytes) => Buffer.concat([bytes, bytes]), 'it is damaged, or belongs to another version'],
];
for (const [name, what, change, cause] of wrongFiles) {
    test(`${name} is ${what}: it is named, and the browser's cache does not hold on to it`, async (t) => {
        const { host, game } = await open(t, name, (response, bytes) =>
            response.writeHead(200, { 'Cache-Control': 'max-age=3600' }).end(change(bytes)));
        assert.match(await game.conclusion(), new RegExp(`middle of an update\\.\\s+${name}: ${cause}`));
        await game.picture('download wrong');
        await tryAgain(host, game);
    });
}

test('a script whose line ends the host has changed still runs', async (t) => {
    const { game } = await open(t, 'game.js', (response, bytes) => response.end(`${bytes}`.replaceAll('\n', '\r\n')));
    assert.equal(await runningVersion(game), 1);
});

const brokenBuilds = [
    ['script that does not parse', { script: (text) => `${text}\n)` }, /does not run[^]*game\.js: .*SyntaxError/],
    ['script that throws', { script: (text) => `missing();\n${text}` }, /game\.js: .*missing is not defined/],
    ['wasm that does not compile', { wasm: (bytes) => bytes.fill(255, 8, 16) }, /does not compile[^]*game\.wasm: /],
];
for (const [name, change, message] of brokenBuilds) {
    test(`a ${name} is named`, async (t) => {
        const { host, game } = await open(t, 'nothing', null, await bundle(2, change));
        assert.match(await game.conclusion(), message);
        await game.picture(name);
        await tryAgain(host, game);
    });
}

test('a script that the site forbids is named', async (t) => {
    const hash = createHash('sha256').update(/<script>([^]*)<\/script>/.exec(first['index.html'])[1]).digest('base64');
    const { host, game } = await open(t, 'index.html', (response, bytes) =>
        response.writeHead(200, { 'Content-Security-Policy': `script-src 'sha256-${hash}'` }).end(bytes));
    assert.match(await game.conclusion(), /game\.js: it was not run/);
    await tryAgain(host, game);
});

test('a page that stalls before the end of its own script offers to try again', async (t) => {
    const { host, game } = await open(t, 'index.html', (response, bytes) => response.write(bytes.subarray(0, -2000)));
    await game.page.waitForSelector('#cut a', { state: 'attached' });
    assert.ok(await game.page.isHidden('#cut'));
    await game.page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));
    host.faults.clear();
    await game.page.click('#cut a');
    assert.equal(await runningVersion(game), 1);
});
