// The three games on a phone, both ways up, offline and by touch alone. Their pictures are kept in build/web-pictures.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { FINGER, like, patches, Phone } from './phone.js';
import { until } from './support.js';

const ways = { upright: { width: 390, height: 664 }, sideways: { width: 844, height: 390 } };

// The colours of each game's buttons. Starwake's let a little of the sky through.
const starwake = { primary: like(0x6eebff, 4), normal: like(0x2b2a6a, 7) };
const cocoHop = { primary: like(0xffd23f, 4), normal: like(0x7d4c32, 2) };
const pearlBay = { primary: like(0xffcc48, 4), normal: like(0x184a9c, 2) };

const largest = (found) => found.reduce((best, each) => (each.area > best.area ? each : best));
const moved = ({ x, y }, right, down) => ({ x: x + right, y: y + down });

// Gives the sliders' filled parts from the top down.
async function sliders(phone, theme) {
    return patches(await phone.look(), theme.primary).filter(({ width, height }) => width > 50 && height < 12);
}

// From the options screen: turns the music down, and leaves.
async function turnMusicDown(phone, theme) {
    const [back] = await phone.menu(theme, 1, 'options');
    const [music] = await sliders(phone, theme);
    await phone.drag({ x: music.right, y: music.y }, music);
    await phone.tap(back, 1.2);
    const volume = (await phone.stored())['options/music'];
    assert.ok(Math.abs(volume - 0.4) <= 0.1, `half way down from 0.8 is not ${volume}`);
}

// It looks above the menu, where the clock is and the stars go by.
async function assertStandsStill(phone) {
    const clip = { x: 0, y: 0, width: phone.width, height: FINGER };
    const before = await phone.look(null, clip);
    await phone.run(1.1);
    assert.ok(before.data.equals((await phone.look(null, clip)).data));
}

// The ship's hull is the whitest thing on the left, between the score and the stick.
async function findShip(phone) {
    const clip = { x: 0, y: 70, width: Math.round(0.28 * phone.width), height: Math.round(0.55 * phone.height) - 70 };
    return largest(patches(await phone.look(null, clip), ([r, g, b]) => Math.min(r, g, b) > 190));
}

async function playShooter(phone) {
    const stick = { x: 90, y: phone.height - 80 };
    const trigger = { x: phone.width - (phone.width > phone.height ? 80 : 55), y: phone.height - 68 };
    const [play] = await phone.menu(starwake, 4, 'title');
    await phone.tap(play, 1);
    const start = await findShip(phone);
    await phone.drag(stick, moved(stick, 0, -60));
    const flown = await findShip(phone);
    assert.ok(flown.y < start.y - 10 && Math.abs(flown.x - start.x) < 10, JSON.stringify([start, flown]));

    // Each time that the game is hidden, it keeps its score and pauses.
    let score;
    for (let round = 0; !score; round++) {
        assert.ok(round < 8, 'the ship hits nothing');
        await phone.touch(0, stick);
        await phone.touch(1, trigger);
        for (const down of [40, -40, -40, 40]) {
            await phone.touch(0, moved(stick, 0, down));
            await phone.run(0.8);
        }
        await phone.look('playing');
        await phone.leaveAndComeBack();
        await phone.lift();
        const [resume] = await phone.menu(starwake, 3, 'paused');
        await assertStandsStill(phone);
        score = (await phone.stored())['best/1/score'];
        await phone.tap(resume, 0.4);
    }

    const [pause] = await phone.menu(starwake, 1, 'resumed');
    await phone.tap(pause);
    const [, options, giveUp] = await phone.menu(starwake, 3, 'paused');
    await phone.tap(options);
    await turnMusicDown(phone, starwake);
    await phone.tap(giveUp, 1.2);
    await phone.menu(starwake, 4, 'title');
    const stored = await phone.stored();
    assert.ok(stored['best/1/score'] >= score);
    assert.equal(stored['best/2/score'] ?? 0, 0);
}

async function findCoco(phone) {
    return largest(patches(await phone.look(), like(0xb9784c, 4)));
}

// The shape of the number beside the coin, which is known by its outline.
async function readCoins(phone) {
    const corner = await phone.look(null, { x: 0, y: 0, width: 180, height: 44 });
    const coin = largest(patches(corner, ([r, g, b]) => r > 230 && g > 160 && b < 110));
    const outline = patches(corner, like(0x3a221e, 30)).filter(({ left }) => left > coin.right + 2);
    assert.notEqual(outline.length, 0);
    return outline;
}

async function playPlatformer(phone) {
    const stick = { x: 70, y: phone.height - 60 };
    const jump = { x: phone.width - 56, y: phone.height - 56 };
    const [onePlayer] = await phone.menu(cocoHop, 4, 'title');
    await phone.tap(onePlayer, 1);
    const [start, noCoins] = [await findCoco(phone), await readCoins(phone)];

    await phone.touch(0, stick);
    await phone.touch(0, moved(stick, 60, 0));
    await phone.run(1.1);
    const running = await findCoco(phone);
    assert.ok(running.x > start.x + 20, JSON.stringify([start, running]));
    await phone.touch(1, jump);
    await phone.run(0.3);
    await phone.look('playing');
    const jumping = await findCoco(phone);
    assert.ok(jumping.y < running.y - 40, JSON.stringify([running, jumping]));
    await phone.lift();
    await phone.run(1);
    const coins = await readCoins(phone);
    assert.notDeepEqual(coins, noCoins);

    const [pause] = await phone.menu(cocoHop, 1, 'landed');
    await phone.tap(pause);
    const [carryOn, again, options] = await phone.menu(cocoHop, 4, 'paused');
    await assertStandsStill(phone);
    await phone.tap(moved(carryOn, 0, FINGER / 2 + 4), 1);
    await phone.menu(cocoHop, 4, 'paused');
    await phone.tap(options);
    await turnMusicDown(phone, cocoHop);
    await phone.tap(carryOn);
    assert.deepEqual(await readCoins(phone), coins);

    await phone.leaveAndComeBack();
    await phone.menu(cocoHop, 4, 'paused');
    await phone.tap(again, 1);
    assert.deepEqual(await readCoins(phone), noCoins);
}

// The first level's board, on a stage of 1,240 by 720 units that is fitted to the screen. Its corners are holes.
const SIDE = 8;
const cells = [...Array(SIDE * SIDE).keys()].filter((cell) => ![0, 7, 56, 63].includes(cell));
const hues = { starfish: 15, fish: 48, turtle: 125, drop: 198, jellyfish: 268 };

function placeOf({ width, height }, cell) {
    const scale = Math.min(Math.max(width, height) / 1240, Math.min(width, height) / 720);
    const [x, y] = [cell % SIDE, Math.floor(cell / SIDE)].map((index) => 80 * (index - 3.5));
    return { x: width / 2 + scale * x, y: height / 2 + scale * (y + (height > width ? 24 : 0)) };
}

// Each bright, colourful pixel about the middle of a cell votes for the kind with the nearest hue.
function kindAt(picture, { x, y }) {
    const votes = Object.fromEntries(Object.keys(hues).map((kind) => [kind, 0]));
    for (let i = 0; i < 21 * 21; i++) {
        const [r, g, b] = picture.at(Math.round(x) - 10 + (i % 21), Math.round(y) - 10 + Math.floor(i / 21));
        const hue = (Math.atan2(Math.sqrt(3) * (g - b), 2 * r - g - b) * 180) / Math.PI;
        const gap = (kind) => Math.abs(((hues[kind] - hue + 540) % 360) - 180);
        const isColorful = Math.max(r, g, b) > 170 && Math.max(r, g, b) - Math.min(r, g, b) > 60;
        votes[Object.keys(hues).sort((one, other) => gap(one) - gap(other))[0]] += isColorful ? 1 : 0;
    }
    return Object.keys(votes).sort((one, other) => votes[other] - votes[one])[0];
}

async function readBoard(phone, name) {
    const picture = await phone.look(name);
    return Object.fromEntries(cells.map((cell) => [cell, kindAt(picture, placeOf(phone, cell))]));
}

// The kind of each three in a line.
function linesOf(board) {
    const isLine = (cell, step) => [1, 2].every((steps) => board[cell + steps * step] === board[cell]);
    const starts = cells.filter((cell) => (cell % SIDE < SIDE - 2 && isLine(cell, 1)) || isLine(cell, SIDE));
    return starts.map((cell) => board[cell]);
}

// The level asks for starfish.
function bestSwap(board) {
    const swaps = cells.flatMap((cell) => [[cell, cell + SIDE], ...(cell % SIDE < SIDE - 1 ? [[cell, cell + 1]] : [])]);
    const worth = ([from, to]) => linesOf({ ...board, [from]: board[to], [to]: board[from] })
        .reduce((sum, kind) => sum + (kind === 'starfish' ? 10 : 1), 0);
    return swaps.filter(([, to]) => to in board).reduce((best, each) => (worth(each) >= worth(best) ? each : best));
}

// Gives the cards of the levels that are open, which are large buttons.
async function openLevels(phone, name) {
    const [play] = await phone.menu(pearlBay, 3, 'title');
    await phone.tap(play, 1);
    const cards = patches(await phone.look(name), pearlBay.normal);
    return cards.filter(({ width, height, area }) => height > 100 && area > 0.6 * width * height);
}

async function playPuzzle(phone) {
    const cards = await openLevels(phone, 'levels');
    assert.equal(cards.length, 1);
    await phone.tap(cards[0], 1.5);
    const dealt = await readBoard(phone, 'dealt');
    assert.deepEqual(linesOf(dealt), []);

    const [, pause] = await phone.menu(pearlBay, 2, 'dealt');
    await phone.tap(pause);
    const [resume, , options] = await phone.menu(pearlBay, 4, 'paused');
    await phone.tap(options);
    await turnMusicDown(phone, pearlBay);
    await phone.tap(moved(resume, 0, FINGER / 2 + 4), 1);
    await phone.menu(pearlBay, 4, 'paused');
    await phone.tap(resume);
    assert.deepEqual(await readBoard(phone), dealt);

    // By drags and by taps in turn. A swap that comes while pieces still fall is ignored, and costs nothing.
    for (let turn = 0; !(await phone.stored())['level 1/stars']; turn++) {
        assert.ok(turn < 30, 'the level is not won');
        const [from, to] = bestSwap(await readBoard(phone, 'playing')).map((cell) => placeOf(phone, cell));
        if (turn % 2 === 0) {
            await phone.drag(from, to, 1.5);
        } else {
            await phone.tap(from, 0.1);
            await phone.tap(to, 1.5);
        }
    }

    // The player leaves before the result has come up.
    await phone.menu(pearlBay, 2, 'won');
    await phone.restart();
    assert.equal((await openLevels(phone, 'levels after a win')).length, 2);
}

const games = { shooter: playShooter, platformer: playPlatformer, puzzle: playPuzzle };
for (const [name, play] of Object.entries(games)) {
    for (const [way, viewport] of Object.entries(ways)) {
        test(`the ${name} is played ${way}, offline and by touch alone`, async (t) => {
            const phone = await Phone.open(t, name, viewport);
            assert.equal(phone.wasAskedToTurn, way === 'upright' && name !== 'puzzle');
            await play(phone);
        });
    }
}

// The switch is the third line of the options, with the first two as far apart as any two lines.
test('the full-screen switch follows a browser that refuses, enters and leaves full screen', async (t) => {
    const phone = await Phone.open(t, 'platformer', ways.sideways);
    const { page } = phone;
    await phone.tap((await phone.menu(cocoHop, 4, 'title'))[2]);
    const [music, effects] = await sliders(phone, cocoHop);
    const line = { x: music.x, y: 2 * effects.y - music.y };
    const clip = { x: music.left, y: line.y - 10, width: 1.4 * music.width, height: 20 };
    const state = async (isFull) => {
        await until('the browser', async () => (await page.evaluate(() => !!document.fullscreenElement)) === isFull);
        await phone.run(1.5);
        const isOn = patches(await phone.look(null, clip), cocoHop.primary).length > 0;
        return [isOn, (await phone.stored())['options/fullscreen']];
    };

    await page.$eval('#game', (stage) => (stage.requestFullscreen = () => Promise.reject(new TypeError('No'))));
    await phone.tap(line);
    assert.deepEqual(await state(false), [false, undefined]);
    await page.$eval('#game', (stage) => delete stage.requestFullscreen);
    await phone.tap(line);
    assert.deepEqual(await state(true), [true, true]);
    await page.evaluate(() => document.exitFullscreen());
    assert.deepEqual(await state(false), [false, false]);
});

test('a browser that forbids saving has the game say so once, and go on', async (t) => {
    const forbid = () => Object.defineProperty(window, 'localStorage', {
        get() {
            throw new DOMException('Access is denied', 'SecurityError');
        },
    });
    const phone = await Phone.open(t, 'puzzle', ways.upright, forbid);
    const findWarning = async (name) => {
        const panels = patches(await phone.look(name), like(0x0a2454, 2));
        return panels.find(({ top, width }) => top < FINGER && width > 0.9 * phone.width);
    };
    await phone.run(1);
    await phone.tap(await findWarning('not saved'));
    await phone.leaveAndComeBack();
    assert.equal(await findWarning(), undefined);
    assert.equal((await openLevels(phone)).length, 1);
    assert.match(phone.game.takeErrors(), /does not let this page store/);
});
