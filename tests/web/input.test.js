// What the player does, as witness.c hears it. Keys have USB's numbers, and a unit is two pixels.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { until, visit } from './support.js';

const witness = 'witness/index.html';
const small = { viewport: { width: 200, height: 150 } };

test('keys come with their numbers, modifiers and repeats', async (t) => {
    const game = await visit(t, witness);
    const keys = { a: 4, z: 29, Enter: 40, Tab: 43, Space: 44, Semicolon: 51, F10: 67, ArrowUp: 82, NumpadEnter: 88,
        NumpadDecimal: 99, ContextMenu: 101, ControlLeft: 224, MetaRight: 231 };
    for (const [name, number] of Object.entries(keys)) {
        await game.page.keyboard.press(name);
        await game.hears(new RegExp(`^key began ${number} `));
        await game.hears(new RegExp(`^key ended ${number} `));
    }
    for (const key of ['Shift', 'Alt', 'b', 'b']) {
        await game.page.keyboard.down(key);
    }
    await game.hears("key began 5 5 ''");
    await game.hears("key changed 5 5 ''");
});

test('a key means what the layout says, also where the browser tells that only key by key', async (t) => {
    const game = await visit(t, witness);
    await game.page.evaluate(() => (navigator.keyboard.getLayoutMap = undefined));
    const press = (code, key, more) => game.page.evaluate((init) => {
        dispatchEvent(new KeyboardEvent('keydown', init));
        dispatchEvent(new KeyboardEvent('keyup', init));
    }, { code, key, ctrlKey: true, ...more });
    await press('KeyW', 'z');
    await game.hears('shortcut 26 means 29');
    await press('KeyY', 'Z', { shiftKey: true });
    await game.hears('shortcut 28 means 29');
    await press('KeyQ', '@', { altKey: true });
    await press('KeyE', '€', { modifierAltGraph: true });
    await press('KeyC', 'с');
    await game.hears('shortcut 6 means 6');
    assert.deepEqual(game.lines.filter((line) => /^shortcut (20|8) /.test(line)), []);
});

test('a password is typed into a password field of the page', async (t) => {
    const game = await visit(t, witness);
    await game.press('F9');
    await until('the field', () => game.page.evaluate(() => document.activeElement.type === 'password'));
    await game.page.keyboard.type('x');
    await game.hears('text x');
});

test('losing the focus releases what is held', async (t) => {
    const game = await visit(t, witness);
    await game.page.keyboard.down('a');
    await game.hears(/^key began 4 /);
    await game.page.evaluate(() => dispatchEvent(new Event('blur')));
    await game.hears(/^key ended 4 /);
    await game.hears(/^focus lost/);
});

test('the mouse has its buttons, chords and wheel', async (t) => {
    const game = await visit(t, witness);
    const { mouse } = game.page;
    await mouse.move(200, 100);
    await mouse.down({ button: 'right' });
    await game.hears('button 1 began 100,50');
    await mouse.move(300, 200);
    await game.hears('button 1 changed 150,100');
    await mouse.down({ button: 'middle' });
    await game.hears('button 2 began 150,100');
    await mouse.up({ button: 'right' });
    await game.hears('button 1 ended 150,100');
    await mouse.wheel(0, 200);
    await game.hears('wheel 2');
});

test('fingers are told apart, and are not also the mouse', async (t) => {
    const game = await visit(t, witness, { hasTouch: true });
    const screen = await game.page.context().newCDPSession(game.page);
    const touch = (type, ...touchPoints) => screen.send('Input.dispatchTouchEvent', { type, touchPoints });
    const [first, second] = [{ id: 7, x: 100, y: 100 }, { id: 3, x: 600, y: 400 }];
    await touch('touchStart', first);
    await game.hears('finger 0 began 50,50');
    await touch('touchStart', first, second);
    await game.hears('finger 1 began 300,200');
    await touch('touchMove', first, { ...second, x: 500 });
    await game.hears('finger 1 changed 250,200');
    await touch('touchCancel');
    await game.hears(/^finger 1 cancelled/);
    await game.page.touchscreen.tap(40, 60);
    await game.hears('finger 0 ended 20,30');
    await game.frames(10);
    assert.deepEqual(game.lines.filter((line) => line.startsWith('button')), []);
});

test('text comes only when it is wanted, from keys and from an input method', async (t) => {
    const game = await visit(t, witness);
    await game.press('x');
    await game.press('5');
    assert.deepEqual(game.lines.filter((line) => line.startsWith('text')), []);
    await game.page.mouse.click(20, 20);
    await game.page.keyboard.type('Qé');
    await game.hears('text Q');
    await game.hears('text é');
    const method = await game.page.context().newCDPSession(game.page);
    await method.send('Input.imeSetComposition', { text: 'ni', selectionStart: 2, selectionEnd: 2 });
    await game.hears("composition 'ni'");
    await method.send('Input.insertText', { text: '你' });
    await game.hears("composition ''");
    await game.hears('text 你');
    await game.press('Backspace');
    assert.deepEqual(game.lines.filter((line) => /^(text|key began)/.test(line)), ["key began 42 0 ''"]);
});

test("the clipboard is the system's, and arrives ahead of the keys that paste", async (t) => {
    const game = await visit(t, witness, { permissions: ['clipboard-read', 'clipboard-write'] });
    await game.press('6');
    const isCopied = async () => (await navigator.clipboard.readText()) === 'from the game';
    await until('the copy', () => game.page.evaluate(isCopied));
    await game.page.evaluate(() => navigator.clipboard.writeText('from outside ✓'));
    await game.press('Control+v');
    await game.hears("key began 25 2 'from outside ✓'");
});

test('a gamepad and the accelerometer are passed on', async (t) => {
    const game = await visit(t, witness);
    await game.page.evaluate(() => {
        const buttons = Array.from({ length: 18 }, (_, i) => ({ value: { 7: 0.25, 9: 1 }[i] ?? 0 }));
        const axes = [0, -0.5, 0, 0, 1];
        navigator.getGamepads = () => [null, { connected: true, mapping: 'standard', buttons, axes }];
    });
    for (const line of ['pad 1 began', /^pad axis 5 0\.\d+$/, 'pad button 6 began', /^pad axis 1 -0\.\d+$/]) {
        await game.hears(line);
    }
    await game.page.evaluate(() => (navigator.getGamepads = () => []));
    await game.hears('pad 1 ended');
    await game.page.evaluate(() =>
        dispatchEvent(new DeviceMotionEvent('devicemotion', { accelerationIncludingGravity: { x: 1, y: 2, z: 9 } })));
    await game.hears('acceleration 1 -2');
});

test('the browser keeps its shortcuts, and the game its keys', async (t) => {
    const game = await visit(t, witness, small);
    await game.page.evaluate(() => addEventListener('keydown', (event) => (window.taken = event.defaultPrevented)));
    const takenOf = async (names) => {
        const taken = [];
        for (const name of names) {
            await game.page.keyboard.press(name);
            taken.push(...((await game.page.evaluate(() => window.taken)) ? [name] : []));
        }
        return taken;
    };
    const browsers = ['Alt+ArrowLeft', 'Alt+ArrowRight', 'Alt+Home', 'Alt+d', 'F6', 'Shift+F6', 'F10', 'Control+l',
        'Control+Tab', 'Control+PageDown', 'Meta+ArrowLeft', 'AudioVolumeUp'];
    const games = ['ArrowDown', 'Space', 'Tab', 'Backspace', 'Slash', 'Alt', 'Control+ArrowDown', 'Alt+Enter'];
    assert.deepEqual(await takenOf([...browsers, ...games]), games);
    await game.hears("key began 80 4 ''");
    // The game binds Left.
    await game.press('5', ',');
    assert.deepEqual(await takenOf(browsers), []);
    // It polls Alt too, so those two are its buttons.
    await game.press('.');
    assert.deepEqual(await takenOf(browsers), ['Alt+ArrowLeft']);
});

test('F6 belongs to the inspector only while that is open', async (t) => {
    const game = await visit(t, 'puzzle/index.html', small);
    await game.page.evaluate(() => addEventListener('keydown', (event) => (window.taken = event.defaultPrevented)));
    for (const isOpen of [false, true, false]) {
        await game.press('F6');
        assert.equal(await game.page.evaluate(() => window.taken), isOpen);
        await game.press('F12');
        await game.frames(5);
    }
});

test('copying with nothing selected leaves the clipboard alone', async (t) => {
    const game = await visit(t, witness, { ...small, permissions: ['clipboard-read', 'clipboard-write'] });
    await game.page.evaluate(() => navigator.clipboard.writeText('precious'));
    await game.press('Control+a', 'Control+c', '5', 'Control+c', 'Control+a', 'Control+c', 'Control+a', 'Control+x');
    assert.equal(await game.page.evaluate(() => navigator.clipboard.readText()), 'precious');
});

test("the mouse's side buttons reach the game, and do not leave it", async (t) => {
    const game = await visit(t, witness, small);
    await game.page.evaluate(() => history.pushState('here', '', '#here'));
    const mouse = await game.page.context().newCDPSession(game.page);
    for (const [number, button] of [[4, 'forward'], [3, 'back']]) {
        const click = { x: 20, y: 10, button, clickCount: 1 };
        await mouse.send('Input.dispatchMouseEvent', { ...click, type: 'mousePressed', buttons: 1 << number });
        await mouse.send('Input.dispatchMouseEvent', { ...click, type: 'mouseReleased', buttons: 0 });
        await game.hears(`button ${number} ended 40,20`);
    }
    await game.frames(20);
    assert.equal(await game.page.evaluate(() => history.state), 'here');
});

test('a pad with no standard mapping is read by its known layout, or else left out', async (t) => {
    const game = await visit(t, witness, small);
    await game.page.evaluate(() => {
        const pad = (count, pressed, axes) => ({ id: 'Pad', connected: true, mapping: '', axes,
            buttons: Array.from({ length: count }, (_, i) => ({ value: Number(i === pressed) })) });
        // The second is an Xbox pad under Linux, with Start, the right trigger and the D-pad's left held.
        navigator.getGamepads = () => [pad(12, 9, [0, 0, -1, 0, 0, -1]), pad(11, 7, [0, 0, -1, 0, 0, 1, -1, 0])];
    });
    await game.frames(5);
    await game.press('x');
    await until('the key', () => game.lines.some((line) => line.startsWith('key ended')));
    assert.deepEqual(game.lines.filter((line) => line.startsWith('pad')),
        ['pad 1 began', 'pad axis 5 1', 'pad button 6 began', 'pad button 13 began']);
    assert.equal(game.lines.filter((line) => line.includes('left out')).length, 1);
});

const move = (game, x, y) => game.page.evaluate((accelerationIncludingGravity) =>
    dispatchEvent(new DeviceMotionEvent('devicemotion', { accelerationIncludingGravity })), { x, y, z: 0 });

// The sensor points away from the ground. Here that is up the screen, and a little to the right.
const holds = [
    ['portraitPrimary', 0, 1, 9], ['landscapePrimary', 90, 9, -1], ['portraitSecondary', 180, -1, -9],
    ['landscapeSecondary', 270, -9, 1],
];

test('the accelerometer turns with the screen', async (t) => {
    for (const mobile of [false, true]) {
        const game = await visit(t, witness, { ...small, isMobile: mobile });
        const devices = await game.page.context().newCDPSession(game.page);
        for (const [type, angle, x, y] of holds) {
            await devices.send('Emulation.setDeviceMetricsOverride',
                { ...small.viewport, deviceScaleFactor: 1, mobile, screenOrientation: { type, angle } });
            await until('the turn', () => game.page.evaluate((wanted) => screen.orientation.angle === wanted, angle));
            await move(game, x, y);
            assert.equal(await game.hears(/^acceleration/), 'acceleration 1 -9', type);
        }
    }
});

test("iOS's accelerometer is asked for at a tap, and points the same way as any other", async (t) => {
    const actAsIos = () => {
        Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' });
        DeviceMotionEvent.requestPermission = async () => {
            if (window.event?.type !== 'touchend') {
                throw new DOMException('This needs a gesture', 'NotAllowedError');
            }
            console.log('asked');
            return 'granted';
        };
    };
    const game = await visit(t, witness, { ...small, hasTouch: true, prepare: (page) => page.addInitScript(actAsIos) });
    await game.page.touchscreen.tap(20, 20);
    await game.hears('asked');
    await game.page.touchscreen.tap(20, 20);
    await move(game, -1, -9);
    await until('the motion', () => game.lines.includes('acceleration 1 -9'));
    assert.ok(!game.lines.includes('asked'));
});
