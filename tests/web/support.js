// A plain static server on loopback, a browser, and a visit to one page of the build.
import assert from 'node:assert/strict';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { after, before } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';
import { PNG } from 'pngjs';

export const root = fileURLToPath(new URL('../..', import.meta.url));
const patience = Number(process.env.COPRA_PATIENCE ?? 90) * 1000;
let server;
let browser;

// It knows no more types than the poorest host does, and sends no other header.
async function serve(request, response) {
    const path = new URL(request.url, 'http://127.0.0.1').pathname;
    const folder = path.startsWith('/witness') ? 'build/emscripten/bundle' : 'build/web';
    const type = { '.html': 'text/html', '.js': 'text/javascript' }[extname(path)] ?? 'application/octet-stream';
    const bytes = await readFile(join(root, folder, path)).catch(() => null);
    response.writeHead(bytes ? 200 : 404, { 'Content-Type': type }).end(bytes);
}

before(async () => {
    server = createServer(serve);
    await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
    browser = await chromium.launch({
        executablePath: process.env.COPRA_CHROMIUM,
        args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-quic',
            '--autoplay-policy=document-user-activation-required'],
    });
});

after(async () => {
    await browser?.close();
    server.close();
});

// Waits for a result that is true, and returns it.
export async function until(what, attempt) {
    for (const end = Date.now() + patience; Date.now() < end; await sleep(50)) {
        const result = await attempt();
        if (result) {
            return result;
        }
    }
    assert.fail(`waited in vain for ${what}`);
}

export class Picture {
    constructor(png) {
        Object.assign(this, PNG.sync.read(png));
    }

    at(x, y) {
        const start = 4 * (y * this.width + x);
        return [...this.data.subarray(start, start + 3)];
    }

    // The share of the pixels for which the test holds.
    share(test) {
        let count = 0;
        for (let i = 0; i < this.data.length; i += 4) {
            count += test(this.data[i], this.data[i + 1], this.data[i + 2], i) ? 1 : 0;
        }
        return count / (this.width * this.height);
    }

    // The share of the pixels that plainly differ.
    differenceFrom({ width, height, data }) {
        assert.deepEqual([this.width, this.height], [width, height]);
        const gap = (r, g, b, i) => Math.abs(r - data[i]) + Math.abs(g - data[i + 1]) + Math.abs(b - data[i + 2]);
        return this.share((...pixel) => gap(...pixel) > 48);
    }

    colorCount() {
        const colors = new Set();
        this.share((r, g, b) => colors.add((r << 16) | (g << 8) | b));
        return colors.size;
    }
}

// For addInitScript. The game then has frames only from refresh(rate, count), on a clock of whole milliseconds.
export function holdRefreshes() {
    const waiting = [];
    let now = 1000;
    for (const type of ['pageshow', 'visibilitychange']) {
        addEventListener(type, (event) => event.stopImmediatePropagation(), true);
    }
    window.requestAnimationFrame = (callback) => waiting.push(callback);
    window.refresh = (rate, count) => {
        for (let i = 0; i < count; i++) {
            now += 1000 / rate;
            for (const callback of waiting.splice(0)) {
                callback(Math.floor(now));
            }
        }
    };
}

class Visit {
    lines = [];
    errors = [];

    constructor(page) {
        this.page = page;
        page.on('pageerror', (error) => this.errors.push(String(error.stack ?? error)));
        page.on('console', (message) => {
            const isError = message.type() === 'error' || /INVALID_(OPERATION|VALUE|ENUM)/.test(message.text());
            (isError ? this.errors : this.lines).push(message.text());
        });
    }

    async started() {
        await this.page.waitForSelector('#cover:is([hidden], :has(#progress[hidden]))', { state: 'attached' });
        assert.ok(await this.page.isHidden('#cover'), await this.page.innerText('#cover'));
        await this.frames(2);
    }

    async frames(count) {
        await this.page.evaluate(async (left) => {
            while (left-- > 0) {
                await new Promise(requestAnimationFrame);
            }
        }, count);
    }

    // Waits for a line that the game prints, and forgets it and those before it.
    async hears(pattern) {
        const matches = (line) => (pattern instanceof RegExp ? pattern.test(line) : line === pattern);
        await until(`"${pattern}"`, () => this.lines.some(matches)).catch((error) => {
            assert.fail([error.message, ...this.lines.slice(-10), ...this.errors].join('\n'));
        });
        return this.lines.splice(0, this.lines.findIndex(matches) + 1).at(-1);
    }

    async press(...keys) {
        for (const key of keys) {
            await this.page.keyboard.press(key);
            await this.frames(2);
        }
    }

    // A picture with a name is also kept in build/web-pictures.
    async picture(name, clip) {
        const png = await this.page.screenshot({ clip });
        if (name) {
            await mkdir(join(root, 'build/web-pictures'), { recursive: true });
            await writeFile(join(root, `build/web-pictures/${name}.png`), png);
        }
        return new Picture(png);
    }

    async conclusion() {
        await this.page.waitForSelector('#progress[hidden]', { state: 'attached' });
        assert.ok(await this.page.isVisible('#message'));
        return this.page.innerText('#cover');
    }

    // Opens the same page in another tab. Its errors count as this one's.
    async anotherTab() {
        const other = new Visit(await this.page.context().newPage());
        other.errors = this.errors;
        await other.page.goto(this.page.url(), { waitUntil: 'commit' });
        await other.started();
        return other;
    }

    takeErrors() {
        return this.errors.splice(0).join('\n');
    }
}

// Opens a page in a fresh profile. The test fails if the page reports an error that it does not take.
export async function visit(test, path, { prepare, starts = true, using = browser, ...options } = {}) {
    const context = await using.newContext({ viewport: { width: 800, height: 600 }, ...options });
    context.setDefaultTimeout(patience);
    const opened = new Visit(await context.newPage());
    test.after(async () => {
        const errors = opened.takeErrors();
        await context.close();
        assert.equal(errors, '');
    });
    await prepare?.(opened.page);
    await opened.page.goto(new URL(path, `http://127.0.0.1:${server.address().port}`).href, { waitUntil: 'commit' });
    if (starts) {
        await opened.started();
    }
    return opened;
}
