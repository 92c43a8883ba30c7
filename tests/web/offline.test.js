// A game that is kept in the browser: how it starts offline, and how it is updated.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { bundle, holdTime, Host, kept, pass, runningVersion } from './host.js';
import { until } from './support.js';

const [first, second] = await Promise.all([bundle(1), bundle(2)]);
const gameFiles = ['game.data', 'game.js', 'game.wasm'];

// A host with the first version, and a browser that has kept it.
async function visitOnce(t, options, folder = '/game/') {
    const host = await Host.open(t);
    host.upload(folder, first);
    const game = await host.visit(folder, options);
    assert.equal(await runningVersion(game), 1);
    await kept(game);
    // As a player does, from an icon or a link.
    const open = async (path = folder) => {
        await game.page.goto('about:blank');
        await game.page.goto(host.origin + path, { waitUntil: 'commit' });
    };
    const start = (path) => open(path).then(() => runningVersion(game));
    const startOffline = async (path) => {
        host.isDown = true;
        // The browser's own cache must not be what starts it.
        await (await game.page.context().newCDPSession(game.page)).send('Network.clearBrowserCache');
        const version = await start(path);
        host.isDown = false;
        return version;
    };
    return { host, game, open, start, startOffline };
}

// The names of the files in each cache.
const listCaches = ({ page }) =>
    page.evaluate(async () => {
        const nameOf = (request) => new URL(request.url).pathname.split('/').at(-1);
        const list = async (name) => (await (await caches.open(name)).keys()).map(nameOf).sort();
        return Promise.all((await caches.keys()).map(list));
    });
const oneVersion = [...gameFiles, 'icon-192.png', 'index.html', 'manifest.json'];

const keptTitle = ({ page }) =>
    page.evaluate(async () => /<title>(.*)</.exec(await (await caches.match('index.html')).text())[1]);

// The browser logs each request that fails.
function forgiveRequests(game) {
    game.errors = game.errors.filter((error) => !error.startsWith('Failed to load resource'));
}

test('one visit downloads each file once, and then the game starts offline, with its flags and saves', async (t) => {
    const { host, game, open, startOffline } = await visitOnce(t);
    assert.deepEqual(host.sent, [...new Set(host.sent)]);
    await game.press('4');
    assert.equal(await startOffline('/game/index.html'), 1);
    await game.page.reload();
    await game.hears('presses 1');
    host.isDown = true;
    await open('/game/?frames=5#place');
    assert.match(await game.conclusion(), /Play again/);
});

test('a new version shows at the first reload, keeps the saves, and replaces the old one', async (t) => {
    const { host, game, startOffline } = await visitOnce(t);
    await game.press('4');
    host.upload('/game/', second);
    await game.page.reload();
    await game.hears('presses 1');
    assert.equal(await runningVersion(game), 2);
    await kept(game);
    assert.deepEqual(await listCaches(game), [oneVersion]);
    assert.equal(await startOffline(), 2);
});

test('an update downloads only the files that have changed', async (t) => {
    const { host, game, start } = await visitOnce(t);
    await (await game.page.context().newCDPSession(game.page)).send('Network.clearBrowserCache');
    host.upload('/game/', await bundle(1, { title: 'Renamed', script: (text) => `${text}\n// new` }));
    host.sent.length = 0;
    await start();
    await kept(game);
    assert.deepEqual(host.sent.filter((path) => path.includes('/game.')), ['/game/game.js']);
    assert.equal(await keptTitle(game), 'Renamed');
});

test('a running game is left alone while another tab updates it', async (t) => {
    const { host, game } = await visitOnce(t);
    host.upload('/game/', second);
    const other = await game.page.context().newPage();
    await other.goto(`${host.origin}/game/`);
    await kept({ page: other });
    assert.equal(await keptTitle(game), 'Version 2');
    await other.close();
    await game.press('1');
    await game.hears(/^hello frame/);
    assert.equal(await game.page.textContent('h1'), 'Version 1');
});

test('with any part of an upload done, one whole version starts', async (t) => {
    const { host, game, start, startOffline } = await visitOnce(t);
    // The old and the new of each file are of the same size.
    let next;
    for (const [index, late] of [...gameFiles, 'index.html'].entries()) {
        next = await bundle(3 + index);
        host.upload('/game/', next);
        host.upload('/game/', first, [late]);
        assert.equal(await start(), 1, late);
    }
    assert.equal(await startOffline(), 1);
    // What the failed updates brought has not piled up.
    assert.ok((await listCaches(game))[0].length < oneVersion.length + gameFiles.length);
    host.upload('/game/', next);
    assert.equal(await start(), 6);
});

test('a new version that cannot start says so, and does not replace the kept one', async (t) => {
    const { host, game, open, startOffline } = await visitOnce(t);
    host.upload('/game/', await bundle(2, { wasm: (bytes) => bytes.fill(255, 8, 16) }));
    await open();
    assert.match(await game.conclusion(), /does not compile/);
    assert.equal(await startOffline(), 1);
    game.takeErrors();
});

test('a page that is half uploaded, missing or refused gives way to the kept one', async (t) => {
    const { host, start } = await visitOnce(t);
    const page = second['index.html'];
    for (const [status, body] of [[200, page.subarray(0, 5000)], [200, ''], [404, 'Not here'], [503, 'Busy']]) {
        host.faults.set('/game/index.html', (response) => response.writeHead(status).end(body));
        assert.equal(await start(), 1);
    }
});

test('if the network dies during an update the old version starts, and the update goes on next time', async (t) => {
    const { host, game, start, startOffline } = await visitOnce(t);
    host.upload('/game/', second);
    host.faults.set('/game/game.wasm', (response, bytes) => {
        response.write(bytes.subarray(0, 100_000), () => response.destroy());
    });
    assert.equal(await start(), 1);
    assert.equal(await startOffline(), 1);
    host.faults.clear();
    assert.equal(await start(), 2);
    forgiveRequests(game);
});

test('a server that is slow to answer does not hold up the kept game, and still updates it', async (t) => {
    const { host, game, start } = await visitOnce(t);
    host.upload('/game/', second);
    const waiting = [];
    host.faults.set('/game/index.html', (response, bytes) => waiting.push(() => response.end(bytes)));
    assert.equal(await start(), 1);
    waiting.shift()();
    await until('the late page', () => game.page.evaluate(async () => Boolean(await caches.match('index.html?late'))));
    assert.equal(await start(), 2);
});

// Has the host send the start of the second version's code, and gives a function that sends some more.
async function openSlowUpdate(host, open) {
    host.upload('/game/', second);
    let [response, left] = [];
    host.faults.set('/game/game.wasm', (...answer) => ([response, left] = answer));
    await open();
    await until('the request', () => response);
    return (size = left.length) => {
        response[size < left.length ? 'write' : 'end'](left.subarray(0, size));
        left = left.subarray(size);
    };
}

async function trickle(game, send, seconds) {
    const arrived = () => game.page.$eval('#progress', (bar) => bar.value);
    const others = second['game.js'].length + second['game.data'].length;
    await until('the other files', async () => (await arrived()) >= others);
    for (let i = 0; i < seconds; i++) {
        const before = await arrived();
        send(2000);
        await until('more bytes', async () => (await arrived()) > before);
        await pass(game, 1);
    }
}

test('an update that crawls lets the kept game start, and finishes behind it', async (t) => {
    const { host, game, open, startOffline } = await visitOnce(t, { prepare: holdTime });
    const send = await openSlowUpdate(host, open);
    await trickle(game, send, 4);
    assert.equal(await runningVersion(game), 1);
    send();
    await until('the update', async () => (await keptTitle(game)) === 'Version 2');
    await game.press('1');
    await game.hears(/^hello frame/);
    assert.equal(await game.page.textContent('h1'), 'Version 1');
    assert.equal(await startOffline(), 2);
});

test('after a reload a slow update is waited for, unless the player says not to', async (t) => {
    const { host, game } = await visitOnce(t, { prepare: holdTime, viewport: { width: 320, height: 240 } });
    const send = await openSlowUpdate(host, () => game.page.reload({ waitUntil: 'commit' }));
    await trickle(game, send, 8);
    await game.page.waitForSelector('#again');
    assert.equal(await game.page.innerText('h1'), 'Version 2');
    await game.picture('slow update');
    await game.page.click('#again');
    assert.equal(await runningVersion(game), 1);
});

test('an update that stalls lets the kept game start', async (t) => {
    const { host, game } = await visitOnce(t, { prepare: holdTime });
    await trickle(game, await openSlowUpdate(host, () => game.page.reload({ waitUntil: 'commit' })), 1);
    await pass(game, 4);
    assert.equal(await runningVersion(game), 1);
});

test("games side by side, and one inside another's folder, keep to their own caches", async (t) => {
    const { host, game, start, startOffline } = await visitOnce(t, {}, '/');
    const folders = ['/a b/', '/a b/日本/'];
    for (const folder of folders) {
        host.upload(folder, second);
        assert.equal(await start(folder), 2);
        await kept(game);
    }
    host.upload('/', await bundle(3));
    assert.equal(await start('/'), 3);
    await kept(game);
    assert.deepEqual(await listCaches(game), [oneVersion, oneVersion, oneVersion]);
    for (const folder of folders) {
        assert.equal(await startOffline(folder), 2);
    }
    assert.equal(await startOffline('/'), 3);
});

for (const [name, files, text] of [
    ['with a page', { 'index.html': '<link rel="icon" href="data:,"><p>Another site</p>' }, 'Another site'],
    ['with no page', {}, 'Not here'],
]) {
    test(`another site at the same address, ${name}, is shown at once and left with no worker`, async (t) => {
        const { host, game, open } = await visitOnce(t, {}, '/');
        host.files.clear();
        host.upload('/', files);
        await open();
        assert.equal(await game.page.innerText('body'), text);
        await until('the cache to go', async () => (await listCaches(game)).length === 0);
        assert.deepEqual(await game.page.evaluate(() => navigator.serviceWorker.getRegistrations()), []);
        forgiveRequests(game);
    });
}

const login = '<link rel="icon" href="data:,"><p>Please log in</p>';
for (const [name, answer] of [
    ['a page', (response) => response.setHeader('Content-Type', 'text/html').end(login)],
    ['a redirection', (response) => response.writeHead(302, { Location: '/login.html' }).end()],
]) {
    test(`a network that answers everything with ${name} of its own does not cost the kept game`, async (t) => {
        const { host, game, open, startOffline } = await visitOnce(t);
        host.upload('/', { 'login.html': login });
        for (const file of Object.keys(first)) {
            host.faults.set(`/game/${file}`, answer);
        }
        for (let visits = 0; visits < 2; visits++) {
            await open();
            assert.equal(await game.page.innerText('body'), 'Please log in');
        }
        assert.equal(await startOffline(), 1);
    });
}

test('a host that redirects index.html to its folder works online and offline', async (t) => {
    const { host, game, start, startOffline } = await visitOnce(t);
    host.upload('/game/', second);
    host.faults.set('/game/index.html', (response, bytes) =>
        response.req.url.endsWith('/') ? response.end(bytes) : response.writeHead(308, { Location: './' }).end());
    assert.equal(await start('/game/index.html'), 2);
    await kept(game);
    assert.equal(await startOffline('/game/index.html'), 2);
});

test('a kept file that is damaged is downloaded again', async (t) => {
    const { game, start, startOffline } = await visitOnce(t);
    await game.page.evaluate(async () => {
        const cache = await caches.open((await caches.keys())[0]);
        await cache.put((await cache.keys('game.wasm', { ignoreSearch: true }))[0], new Response('nonsense'));
    });
    assert.equal(await start(), 1);
    await kept(game);
    assert.equal(await startOffline(), 1);
});

test('with no room for an update it still runs, and the old version stays whole', async (t) => {
    const { host, game, start, startOffline } = await visitOnce(t);
    const devices = await game.page.context().newCDPSession(game.page);
    const { usage } = await devices.send('Storage.getUsageAndQuota', { origin: host.origin });
    await devices.send('Storage.overrideQuotaForOrigin', { origin: host.origin, quotaSize: usage + 500_000 });
    host.upload('/game/', second);
    assert.equal(await start(), 2);
    await game.hears(/will not start offline.*quota/i);
    assert.equal(await startOffline(), 1);
});

const takeAway = {
    // As on plain HTTP, and in some private windows.
    'no service workers': () => delete Navigator.prototype.serviceWorker && delete window.caches,
    'a cache that is forbidden': () => (caches.open = () => Promise.reject(new DOMException('', 'SecurityError'))),
    'a cache that never opens': () => (caches.open = () => new Promise(() => {})),
    'a cache that never answers': () => (Cache.prototype.match = () => new Promise(() => {})),
    'a worker that is forbidden': () => (navigator.serviceWorker.register = () => Promise.reject(new Error('no'))),
};
for (const [name, script] of Object.entries(takeAway)) {
    test(`the game runs with ${name}`, async (t) => {
        const host = await Host.open(t);
        host.upload('/', first);
        assert.equal(await runningVersion(await host.visit('/', { prepare: (page) => page.addInitScript(script) })), 1);
    });
}

test("in another site's frame the game runs, sandboxed or not, and keeps nothing", async (t) => {
    const [portal, host] = [await Host.open(t), await Host.open(t)];
    host.upload('/', first);
    const frame = `<iframe src="${host.origin}/" allow="accelerometer; gyroscope"`;
    portal.upload('/', {
        'plain.html': `<link rel="icon" href="data:,">${frame}></iframe>`,
        'sandbox.html': `<link rel="icon" href="data:,">${frame} sandbox="allow-scripts allow-same-origin"></iframe>`,
    });
    for (const path of ['/plain.html', '/sandbox.html']) {
        const game = await portal.visit(path, { starts: false });
        await game.hears('running 1 1 1');
        assert.deepEqual(await listCaches({ page: game.page.frames()[1] }), []);
        await game.page.close();
    }
});

test("a site's own service worker is not replaced", async (t) => {
    const host = await Host.open(t);
    host.upload('/', { ...first, 'theirs.js': '', 'home.html': '<link rel="icon" href="data:,">' });
    const game = await host.visit('/home.html', { starts: false });
    await game.page.evaluate(() => navigator.serviceWorker.register('theirs.js') && navigator.serviceWorker.ready);
    await game.page.goto(host.origin);
    await game.hears(/a service worker of its own/);
    assert.match(await game.page.evaluate(() => navigator.serviceWorker.controller.scriptURL), /theirs/);
});
