// The script of a game's page: it downloads the game behind a progress bar, starts it, and says why if it cannot.
// tools/copra/bundle/page.c puts it in one block with the parts that it uses.
/* global Downloads, Keeper, WrongFile, orientationOfDesign, wantOrientation */
const element = (id) => document.getElementById(id);
const { version, orientation, files } = JSON.parse(element('bundle').textContent);
const complaints = [];
let concluded = false;

// In seconds: how long nothing may arrive before the page gives up, how long an update may stand still before the
// version that is kept starts instead, and how much longer an update may be expected to take.
const [longestStall, updateStall, longestUpdate] = [20, 4, 10];

// The first reason is the one that counts.
function conclude(message, details = '', button = 'Try again') {
    if (concluded) {
        return;
    }
    concluded = true;
    element('cover').hidden = false;
    element('progress').hidden = true;
    element('message').textContent = message;
    element('details').textContent = details;
    Object.assign(element('again'), { hidden: !button, textContent: button, onclick: () => location.reload() });
    if (document.fullscreenElement) {
        document.exitFullscreen();
    }
}

function end(status, error) {
    if (status === 0) {
        conclude('Thanks for playing.', '', 'Play again');
    } else {
        conclude('The game has stopped because of an error.', [...complaints, error ?? ''].join('\n').trim());
    }
}

function findLack() {
    // A module with one function, whose only local is a SIMD vector.
    const simd = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 6, 1, 4, 1, 1, 123, 11];
    if (location.protocol === 'file:') {
        return 'A browser cannot run this game from a folder. Upload it, or serve the folder with a web server.';
    }
    if (!window.WebAssembly?.validate(new Uint8Array(simd))) {
        return 'This game needs WebAssembly with SIMD, which this browser lacks. Please update it.';
    }
    const gl = document.createElement('canvas').getContext('webgl2');
    gl?.getExtension('WEBGL_lose_context')?.loseContext();
    return gl ? '' : 'This game needs WebGL 2. Please update your browser, or turn on its graphics acceleration.';
}

// As tools/copra/bundle/web.c packs them.
function unpack(data, game) {
    let next = 4 + new DataView(data.buffer).getUint32(0, true);
    for (const [name, size] of JSON.parse(new TextDecoder().decode(data.subarray(4, next)))) {
        if (size < 0) {
            game.FS_createPath('/', name, true, true);
        } else {
            game.FS_createDataFile('/', name, data.subarray(next, (next += size)), true, true, true);
        }
    }
}

// "?example=text&stats" gives --example=text and --stats.
const flags = [...new URLSearchParams(location.search)].map(([name, value]) => `--${name}${value && `=${value}`}`);

function runScript(bytes) {
    const fail = ({ message }) => {
        const cause = message.replace(/Failed to execute 'append' on 'Element': /, '');
        conclude("The game's script does not run in this browser.", `game.js: ${cause}`);
    };
    const script = document.createElement('script');
    script.textContent = `${new TextDecoder().decode(bytes)}\n//# sourceURL=game.js`;
    // It runs at once, and an error in its syntax comes only as an event.
    addEventListener('error', fail);
    document.body.append(script);
    removeEventListener('error', fail);
    // Its last line sets this.
    if (!window.Module.stamp) {
        fail({ message: "it was not run. The site's Content-Security-Policy may forbid inline scripts" });
    }
}

function start([script, wasm, data], onStarted) {
    const game = {
        wasmBinary: wasm,
        arguments: flags,
        preRun: [() => unpack(data, game)],
        postRun: [
            () => {
                if (element('game').querySelector('canvas')) {
                    element('cover').hidden = !concluded;
                    onStarted();
                } else {
                    end(complaints.length);
                }
            },
        ],
        printErr(line) {
            console.error(line);
            complaints.push(line);
            complaints.splice(0, complaints.length - 8);
        },
        onAbort(reason) {
            if (reason instanceof WebAssembly.CompileError) {
                conclude("The game's code does not compile in this browser.", `game.wasm: ${reason.message}`);
            }
            end(1, reason);
        },
        onGameDesign: (...size) => wantOrientation(orientation || orientationOfDesign(...size), game),
        onGameEnd: end,
    };
    window.Module = game;
    // This is how an exception in main() arrives. Once the game runs, it reports its own.
    addEventListener('unhandledrejection', (event) => element('cover').hidden || end(1, event.reason));
    runScript(script);
}

// Tells `onSecond` how many seconds have passed, for how many of the last nothing has arrived, and the bytes a second
// of late. Seconds are counted, not read from a clock, so a phone that has slept does not give up as it wakes. The
// files count as one, since a slow connection may serve them in turn.
function watch(downloads, onSecond) {
    const recent = Array(updateStall).fill(0);
    let [seconds, stalled] = [0, 0];
    const timer = setInterval(() => {
        stalled = downloads.traffic === recent.at(-1) ? stalled + 1 : 0;
        recent.push(downloads.traffic);
        onSecond(++seconds, stalled, (downloads.traffic - recent.shift()) / updateStall);
    }, 1000);
    const stop = () => clearInterval(timer);
    downloads.done.then(stop, stop);
}

function keep(keeper, parts, extras) {
    keeper?.keep(parts, extras).then(
        () => (document.documentElement.dataset.kept = version),
        (error) => console.info(`This version of the game will not start offline: ${error.message}`),
    );
}

async function load() {
    const [bar, button] = [element('progress'), element('again')];
    const extras = [...document.querySelectorAll('link[rel=manifest], link[rel=icon]')].map((link) => link.href);
    const keeper = await Keeper.open(version, files);
    const downloads = new Downloads(files, keeper, (arrived) => (bar.value = arrived));
    bar.max = downloads.size;
    let decided = false;

    // The kept page takes this one's place, with its own script and files. A download that still moves goes on beneath
    // it, to be seen at the next start.
    async function playKept(reason) {
        const page = await keeper?.otherPage();
        if (page && !decided) {
            decided = true;
            console.warn(`The version of the game that was kept is starting, in place of the server's: ${reason}`);
            document.open();
            document.write(page);
            document.close();
        }
    }

    async function fail(message, details) {
        downloads.stop();
        await playKept(details);
        if (!decided) {
            decided = true;
            conclude(`The game could not be downloaded. ${message}`, details);
        }
    }

    // Whoever reloads has asked for the newest version, however long it takes.
    const insists = performance.getEntriesByType('navigation')[0]?.type === 'reload';
    watch(downloads, async (seconds, stalled, speed) => {
        const isSlow = downloads.left > speed * longestUpdate;
        if (stalled === longestStall) {
            const details = `${downloads.awaitedNames}: nothing has arrived for ${stalled} seconds`;
            fail('The connection has stalled.', details);
        } else if (seconds < updateStall || decided) {
            return;
        } else if (stalled >= updateStall || (isSlow && !insists)) {
            playKept('the connection is too slow');
        } else if ((await keeper?.otherPage()) && !decided) {
            const onclick = () => playKept('the player chose it');
            Object.assign(button, { hidden: false, textContent: 'Play without updating', onclick });
        }
    });
    downloads.done.then(
        (parts) => {
            if (decided) {
                keep(keeper, parts, extras);
                return;
            }
            decided = true;
            button.hidden = true;
            // A version that does not start must not take the place of one that does.
            start(parts, () => keep(keeper, parts, extras));
        },
        (error) => {
            const advice = error instanceof WrongFile ? 'Its site may be in the middle of an update.' : '';
            return downloads.stopped || fail(advice || 'Please check your connection.', error.message);
        },
    );
}

element('cut').remove();
const lack = findLack();
if (lack) {
    conclude(lack, '', '');
} else {
    load();
}
