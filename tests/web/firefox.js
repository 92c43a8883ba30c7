// The system's Firefox, with an X server and a sound server of its own. Headless, it has no WebGL.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { launch } from 'puppeteer-core';
import { until } from './support.js';

const preferences = {
    // It looks up no name, and so reaches nothing but the tests' server.
    'network.dns.disabled': true,
    'network.proxy.type': 0,
    'network.captive-portal-service.enabled': false,
    'network.trr.mode': 5,
    'dom.push.connection.enabled': false,
    'webgl.force-enabled': true,
    // As for a player: sound waits for a gesture.
    'media.autoplay.default': 1,
};

// Playwright drives only its own build of Firefox, so Puppeteer does. These are the calls in which the two differ.
function likePlaywright(page, context) {
    const [goto, screenshot] = [page.goto.bind(page), page.screenshot.bind(page)];
    return Object.assign(page, {
        context: () => context,
        addInitScript: (script) => page.evaluateOnNewDocument(script),
        goto: (address) => goto(address, { waitUntil: 'domcontentloaded' }),
        screenshot: async () => Buffer.from(await screenshot({ captureBeyondViewport: false })),
        isHidden: (selector) => page.$eval(selector, (element) => !element.checkVisibility()),
        innerText: (selector) => page.$eval(selector, (element) => element.innerText),
    });
}

export class Firefox {
    children = [];

    run(program, args, stdio = 'ignore') {
        const child = spawn(program, args, { env: this.env, stdio });
        this.children.push(child);
        return child;
    }

    async start() {
        this.home = await mkdtemp(join(tmpdir(), 'copra-firefox-'));
        const socket = join(this.home, 'sound');
        this.env = { PATH: process.env.PATH, HOME: this.home, XDG_RUNTIME_DIR: this.home, LANG: 'C.UTF-8',
            PULSE_SERVER: `unix:${socket}`, LIBGL_ALWAYS_SOFTWARE: '1' };
        const screen = this.run('Xvfb', ['-displayfd', '1', '-screen', '0', '1024x768x24', '-nolisten', 'tcp'],
            ['ignore', 'pipe', 'ignore']);
        this.env.DISPLAY = `:${String(await once(screen.stdout, 'data')).trim()}`;
        this.run('pulseaudio', ['-n', '--daemonize=no', '--exit-idle-time=-1', '--use-pid-file=no',
            '-L', 'module-null-sink', '-L', `module-native-protocol-unix auth-anonymous=1 socket=${socket}`]);
        await until('the sound server', () => existsSync(socket));
        this.browser = await launch({
            browser: 'firefox',
            executablePath: process.env.COPRA_FIREFOX ?? '/usr/bin/firefox-esr',
            headless: false,
            defaultViewport: null,
            timeout: 0,
            env: this.env,
            extraPrefsFirefox: preferences,
        });
    }

    // For visit().
    async newContext({ viewport }) {
        const inner = await this.browser.createBrowserContext();
        let patience;
        const context = {
            setDefaultTimeout: (milliseconds) => (patience = milliseconds),
            close: () => inner.close(),
            async newPage() {
                const page = await inner.newPage();
                page.setDefaultTimeout(patience);
                await (viewport && page.setViewport(viewport));
                return likePlaywright(page, context);
            },
        };
        return context;
    }

    async stop() {
        await this.browser?.close();
        const running = this.children.filter((child) => child.kill());
        await Promise.all(running.map((child) => once(child, 'exit')));
        await rm(this.home, { recursive: true, force: true });
    }

    // Keys and buttons that come through the X server reach the browser's own shortcuts, as a test's do not.
    async xdotool(...args) {
        return (await promisify(execFile)('xdotool', args.map(String), { env: this.env })).stdout.trim();
    }

    // Waits until the sound server plays something at more than a hundredth of the full level.
    async hearSound() {
        const recorder = this.run('parec', ['-d', 'null.monitor', '--format=u8', '--latency-msec=100'],
            ['ignore', 'pipe', 'ignore']);
        let isLoud = false;
        recorder.stdout.on('data', (samples) => (isLoud ||= samples.some((sample) => Math.abs(sample - 128) > 1)));
        await until('sound', () => isLoud);
        recorder.kill();
    }
}
