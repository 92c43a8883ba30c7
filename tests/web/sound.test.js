// Sound, as it reaches Web Audio's destination.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { until, visit } from './support.js';

// Runs in the page. It reports through the console, because to evaluate anything there counts as a gesture.
function eavesdrop() {
    const connect = AudioNode.prototype.connect;
    const start = AudioBufferSourceNode.prototype.start;
    let analyser;
    window.pieces = [];
    window.AudioContext = class extends AudioContext {
        constructor(options) {
            super(options);
            const samples = new Float32Array(2048);
            analyser = this.createAnalyser();
            setInterval(() => {
                analyser.getFloatTimeDomainData(samples);
                console.log(`${this.state} ${samples.some((sample) => Math.abs(sample) > 0.01) ? 'loud' : 'silent'}`);
            }, 100);
        }
    };
    AudioNode.prototype.connect = function (target) {
        connect.call(this, analyser);
        return connect.call(this, target);
    };
    AudioBufferSourceNode.prototype.start = function (when) {
        const samples = this.buffer.getChannelData(0);
        window.pieces.push({ at: Math.round(when * 48000), length: samples.length, loud: samples.some(Boolean) });
        start.call(this, when);
    };
}

const options = { prepare: (page) => page.addInitScript(eavesdrop), viewport: { width: 320, height: 180 } };

test("the shooter's music waits for the first gesture, and then sounds", async (t) => {
    const game = await visit(t, 'shooter/index.html', { ...options, starts: false });
    await game.hears('suspended silent');
    await sleep(1000);
    assert.deepEqual(game.lines.filter((line) => /running|loud/.test(line)), []);
    await game.page.keyboard.press('x');
    await game.hears('running loud');
});

test('streamed music goes on for longer than its ring, in pieces that never overlap', async (t) => {
    const game = await visit(t, 'witness/index.html', options);
    await game.press('8');
    const loudFrames = (pieces) => pieces.reduce((sum, piece) => sum + (piece.loud ? piece.length : 0), 0);
    const pieces = await until('four seconds of music', async () => {
        const all = await game.page.evaluate(() => window.pieces);
        return loudFrames(all) > 4 * 48000 && all;
    });
    const gaps = pieces.slice(1).map((piece, i) => piece.at - pieces[i].at - pieces[i].length);
    t.diagnostic(`${gaps.filter(Boolean).length} gaps among ${pieces.length} pieces`);
    assert.ok(gaps.every((gap) => gap >= 0));
    assert.ok(gaps.filter((gap) => gap === 0).length > gaps.length / 2);
});
