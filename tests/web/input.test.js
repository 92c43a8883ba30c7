// What the player does, as witness.c hears it. Keys have USB's numbers, and a unit is two pixels.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { until, visit } from './support.js';

const witness = 'witness/index.html';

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
        navigator.getGamepads = () => [null, { connected: true, buttons, axes: [0, -0.5, 0, 0, 1] }];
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
