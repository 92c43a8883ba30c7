// A phone in a player's hands: fingers, eyes that find things by their colour, and a clock that runs only on request.
// So a test plays the same game however slow the machine is.
import assert from 'node:assert/strict';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Host, kept } from './host.js';
import { root, until } from './support.js';

// The least height of a button, in CSS pixels.
export const FINGER = 44;
// In milliseconds: the longest step that the engine takes by default.
const STEP = 100;

function holdClock() {
    const waiting = [];
    let now = 1000;
    performance.now = () => now;
    Date.now = () => Date.UTC(2030, 0) + now;
    window.requestAnimationFrame = (callback) => waiting.push(callback);
    window.runFrames = async (count, step) => {
        for (let i = 0; i < count; i++) {
            now += step;
            waiting.splice(0).forEach((callback) => callback(now));
            // Stored values are written between frames.
            await new Promise((resolve) => setTimeout(resolve));
        }
    };
}

// Keeps the place of each finger that the page has heard of.
function watchFingers() {
    window.fingers = new Map();
    for (const type of ['pointerdown', 'pointermove']) {
        addEventListener(type, (event) => window.fingers.set(event.pointerId, [event.clientX, event.clientY]), true);
    }
    addEventListener('pointerup', (event) => window.fingers.delete(event.pointerId), true);
}

// A test for pixels within `tolerance` of a colour, in each channel.
export function like(hex, tolerance) {
    const channels = [hex >> 16, (hex >> 8) & 255, hex & 255];
    return (pixel) => pixel.every((value, i) => Math.abs(value - channels[i]) <= tolerance);
}

// The bounds of each connected patch of pixels that pass the test, from the top down.
export function patches(picture, test) {
    const { width, height } = picture;
    const unseen = new Uint8Array(width * height).map((_, i) => test(picture.at(i % width, Math.floor(i / width))));
    const found = [];
    for (let first = unseen.indexOf(1); first >= 0; first = unseen.indexOf(1, first)) {
        let [left, top, right, bottom, area] = [width, height, 0, 0, 0];
        for (const next = [first]; next.length > 0;) {
            const i = next.pop();
            if (unseen[i]) {
                const [x, y] = [i % width, Math.floor(i / width)];
                [left, top] = [Math.min(left, x), Math.min(top, y)];
                [right, bottom] = [Math.max(right, x + 1), Math.max(bottom, y + 1)];
                unseen[i] = 0;
                area++;
                next.push(i - width, i + width, x > 0 ? i - 1 : i, x < width - 1 ? i + 1 : i);
            }
        }
        const [x, y] = [(left + right) / 2, (top + bottom) / 2];
        found.push({ x, y, left, top, right, bottom, width: right - left, height: bottom - top, area });
    }
    return found;
}

export class Phone {
    #fingers = new Map();

    // Visits a game once, and then starts it again with its host out of reach. `script` runs before the page's own.
    static async open(test, name, viewport, script = () => {}) {
        const folder = join(root, 'build/web', name);
        const files = (await readdir(folder, { withFileTypes: true })).filter((entry) => entry.isFile());
        const read = async (file) => [file.name, await readFile(join(folder, file.name))];
        const host = await Host.open(test);
        host.upload('/', Object.fromEntries(await Promise.all(files.map(read))));
        const scripts = [holdClock, watchFingers, script];
        const prepare = (page) => Promise.all(scripts.map((each) => page.addInitScript(each)));
        const game = await host.visit('/?seed=1', { viewport, isMobile: true, hasTouch: true, starts: false, prepare });
        const device = await game.page.context().newCDPSession(game.page);
        const phone = Object.assign(new Phone(), viewport, { game, page: game.page, device, name });
        await phone.#waitForStart();
        await kept(game);
        host.isDown = true;
        await device.send('Network.clearBrowserCache');
        await phone.restart();
        return phone;
    }

    async #waitForStart() {
        await until('the game to start', async () => {
            await this.run(STEP / 1000);
            return this.page.locator('#cover[hidden]').count();
        });
    }

    // A game that asks for the phone to be turned is played as it is.
    async restart() {
        await this.page.reload();
        await this.#waitForStart();
        this.wasAskedToTurn = await this.page.isVisible('#turn');
        if (this.wasAskedToTurn) {
            const box = await this.page.locator('#play-on').boundingBox();
            await this.tap({ x: box.x + box.width / 2, y: box.y + box.height / 2 }, 0);
            await until('the prompt to go', () => this.page.isHidden('#turn'));
        }
        await this.run(1);
    }

    // Lets that much of the game's time pass.
    run(seconds) {
        return this.page.evaluate((frames) => window.runFrames(...frames), [Math.round((seconds * 1000) / STEP), STEP]);
    }

    // A picture with a name is kept.
    look(name, clip) {
        return this.game.picture(name && `phone ${this.name} ${this.width}x${this.height} ${name}`, clip);
    }

    // The browser passes a touch on in its own time, and no frame may run before then.
    async #send(type) {
        const touchPoints = [...this.#fingers.values()];
        await this.device.send('Input.dispatchTouchEvent', { type, touchPoints });
        const isAt = ([x, y], i) => Math.hypot(x - touchPoints[i].x, y - touchPoints[i].y) < 1;
        await until(`the page to hear of a ${type}`, async () => {
            const heard = await this.page.evaluate(() => [...window.fingers.values()]);
            return heard.length === touchPoints.length && heard.every(isAt);
        });
    }

    // Puts a finger down, or moves one that is down.
    async touch(id, { x, y }) {
        const type = this.#fingers.has(id) ? 'touchMove' : 'touchStart';
        this.#fingers.set(id, { id, x, y });
        await this.#send(type);
    }

    async lift() {
        this.#fingers.clear();
        await this.#send('touchEnd');
    }

    async tap(point, seconds = 0.6) {
        await this.touch(0, point);
        await this.lift();
        await this.run(seconds);
    }

    async drag(from, to, seconds = 0.2) {
        await this.touch(0, from);
        for (const part of [0.5, 1]) {
            await this.touch(0, { x: from.x + part * (to.x - from.x), y: from.y + part * (to.y - from.y) });
            await this.run(0.1);
        }
        await this.lift();
        await this.run(seconds);
    }

    // As for a call. A headless browser never hides a page, so the page is only told that it is hidden.
    async leaveAndComeBack() {
        for (const hidden of [true, false]) {
            await this.page.evaluate((value) => {
                Object.defineProperty(document, 'hidden', { value, configurable: true });
                document.dispatchEvent(new Event('visibilitychange'));
            }, hidden);
        }
        await this.run(0.6);
    }

    // The values that the game has written to the browser's storage.
    async stored() {
        const entries = await this.page.evaluate(() => Object.entries(localStorage));
        const file = entries.find(([key]) => key.endsWith('/values.json'));
        return file ? JSON.parse(file[1]).values : {};
    }

    // The solid boxes in the colours of `theme`'s buttons, in reading order. Each must be a finger high and wide.
    async buttons(theme, name) {
        const picture = await this.look(name);
        const isBox = ({ width, height, area }) => width > 20 && height > 14 && area > 0.7 * width * height;
        const found = [theme.primary, theme.normal].flatMap((color) => patches(picture, color)).filter(isBox);
        // A button's border, and the blend beyond that, are of other colours.
        const border = 2;
        for (const { width, height } of found) {
            assert.ok(Math.min(width, height) + 2 * border >= FINGER, `a button is ${width} by ${height}`);
        }
        return found.sort((a, b) => (Math.abs(a.y - b.y) > FINGER / 2 ? a.y - b.y : a.x - b.x));
    }

    // The same, where there must be just so many.
    async menu(theme, count, name) {
        const found = await this.buttons(theme, name);
        assert.equal(found.length, count, `the buttons of ${name}: ${JSON.stringify(found)}`);
        return found;
    }
}
