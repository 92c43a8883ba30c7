// A host that a test can upload versions of a game to, and make slow, broken or unreachable.
import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { copyFile, mkdir, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { promisify } from 'node:util';
import { root, until, visit } from './support.js';

const built = join(root, 'build/emscripten/bundle/witness');
const bundler = join(root, 'build/emscripten/bin/copra_web_bundler.cjs');
const templates = join(root, 'cmake/web');
const same = (bytes) => bytes;

// Bundles the witness, and gives each file's bytes by its name. Its script, code and assets are each marked with
// `version`, and it prints all three marks as it starts. `script` and `wasm` may change those before they are bundled.
export async function bundle(version, { title = `Version ${version}`, icon, orientation = 'auto', ...change } = {}) {
    const { script = same, wasm = same } = change;
    const folder = await mkdtemp(join(tmpdir(), 'copra-bundle-'));
    const at = (name) => join(folder, name);
    try {
        const report = `Module.postRun.push(() => console.log(
            'running', ${version}, Module.wasmBinary.at(-1), FS.readFile('assets/version')[0]));`;
        const customSection = Buffer.of(0, 3, 1, 'v'.charCodeAt(0), version);
        await Promise.all([mkdir(at('assets')), mkdir(at('out'))]);
        await Promise.all([
            writeFile(at('in.js'), script(`${await readFile(join(built, 'game.js'))}\n${report}`)),
            writeFile(at('in.wasm'), wasm(Buffer.concat([await readFile(join(built, 'game.wasm')), customSection]))),
            writeFile(at('assets/version'), Buffer.of(version)),
            copyFile(join(root, 'examples/gallery/assets/coco.png'), at('assets/coco.png')),
            writeFile(at('title'), title),
            writeFile(at('icon.png'), icon ?? (await readFile(join(templates, 'icon.png')))),
        ]);
        const paths = [at('out'), templates, ...['in.js', 'in.wasm', 'assets', 'title', 'icon.png'].map(at)];
        await promisify(execFile)(process.execPath, [bundler, ...paths, orientation]);
        const read = async (name) => [name, await readFile(at(`out/${name}`))];
        return Object.fromEntries(await Promise.all((await readdir(at('out'))).map(read)));
    } finally {
        await rm(folder, { recursive: true });
    }
}

export class Host {
    files = new Map();
    // Functions that answer for a path in place of its file. Each is given the response and the file's bytes.
    faults = new Map();
    // The path of each file that has been sent whole.
    sent = [];
    isDown = false;
    cacheControl = 'max-age=3600';

    static async open(test) {
        const host = new Host();
        const server = createServer((request, response) => host.answer(request, response));
        await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
        test.after(() => server.close().closeAllConnections());
        return Object.assign(host, { test, origin: `http://127.0.0.1:${server.address().port}` });
    }

    upload(folder, files, names = Object.keys(files)) {
        for (const name of names) {
            this.files.set(folder + name, files[name]);
        }
    }

    answer(request, response) {
        const path = decodeURIComponent(new URL(request.url, this.origin).pathname).replace(/\/$/, '/index.html');
        const bytes = this.files.get(path);
        const type = { '.html': 'text/html', '.js': 'text/javascript' }[extname(path)] ?? 'application/octet-stream';
        response.setHeader('Content-Type', type);
        if (this.isDown) {
            request.socket.destroy();
        } else if (this.faults.has(path)) {
            this.faults.get(path)(response, bytes);
        } else if (bytes === undefined) {
            response.writeHead(404).end('Not here');
        } else {
            const tag = `"${createHash('sha1').update(bytes).digest('hex')}"`;
            const isKnown = request.headers['if-none-match'] === tag;
            response.writeHead(isKnown ? 304 : 200, { ETag: tag, 'Cache-Control': this.cacheControl });
            response.end(isKnown ? undefined : bytes);
            this.sent.push(...(isKnown ? [] : [path]));
        }
    }

    // Small, since each pixel is drawn in software.
    visit(path, options) {
        return visit(this.test, this.origin + path, { viewport: { width: 160, height: 120 }, ...options });
    }
}

// The version whose script, code and assets have started. It fails for a mix.
export async function runningVersion(game) {
    const marks = new Set((await game.hears(/^running /)).split(' ').slice(1));
    if (marks.size !== 1) {
        throw new Error(`a mix of versions ${[...marks]} is running`);
    }
    await game.started();
    return Number([...marks][0]);
}

// Waits until the game can start offline.
export const kept = (game) => until('the game to be kept', () => game.page.locator('html[data-kept]').count());

// Stops the page's timers, so that `pass` alone makes its seconds go by.
export async function holdTime(page) {
    await page.addInitScript(() => {
        const [timers, startTimer, stopTimer] = [new Map(), setInterval, clearInterval];
        window.passSecond = () => [...timers.values()].forEach((tick) => tick());
        window.setInterval = (tick, period) => {
            const timer = startTimer(period === 1000 ? () => {} : tick, period);
            timers.set(timer, period === 1000 ? tick : () => {});
            return timer;
        };
        window.clearInterval = (timer) => timers.delete(timer) && stopTimer(timer);
    });
}

export async function pass(game, seconds) {
    for (let i = 0; i < seconds; i++) {
        await game.page.evaluate(() => window.passSecond());
    }
}
