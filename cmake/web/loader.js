// The script of a game's page: it downloads the game behind a progress bar, starts it, and says why if it cannot.
(() => {
    const element = (id) => document.getElementById(id);
    const downloads = JSON.parse(element('downloads').textContent);
    const complaints = [];
    let concluded = false;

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

    // The size was noted when the game was bundled, since a server that compresses gives another.
    async function download({ address, size }) {
        const name = address.split('?')[0];
        const bytes = new Uint8Array(size);
        let done = 0;
        try {
            const response = await fetch(address);
            if (!response.ok) {
                throw new Error(`the server answered ${response.status}`);
            }
            const reader = response.body.getReader();
            for (let piece; (piece = (await reader.read()).value); done += piece.length) {
                if (done + piece.length <= size) {
                    bytes.set(piece, done);
                    element('progress').value += piece.length;
                }
            }
        } catch (error) {
            throw new Error(`${name}: ${error.message}`, { cause: error });
        }
        if (done !== size) {
            throw new Error(`${name}: ${done} bytes came, and the page expects ${size}`);
        }
        return bytes;
    }

    // As bundle.mjs packs them.
    function unpack(data, game) {
        let next = 4 + new DataView(data.buffer).getUint32(0, true);
        for (const [name, size] of JSON.parse(new TextDecoder().decode(data.subarray(4, next)))) {
            if (size === null) {
                game.FS_createPath('/', name, true, true);
            } else {
                game.FS_createDataFile('/', name, data.subarray(next, (next += size)), true, true, true);
            }
        }
    }

    // "?example=text&stats" gives --example=text and --stats.
    const flags = [...new URLSearchParams(location.search)].map(([name, value]) => `--${name}${value && `=${value}`}`);

    function start(wasm, data) {
        const game = {
            wasmBinary: wasm,
            arguments: flags,
            preRun: [() => unpack(data, game)],
            postRun: [
                () => {
                    if (element('game').querySelector('canvas')) {
                        element('cover').hidden = !concluded;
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
            onAbort: (reason) => end(1, reason),
            onGameEnd: end,
        };
        window.Module = game;
        // This is how an exception in main() arrives. Once the game runs, it reports its own.
        addEventListener('unhandledrejection', (event) => element('cover').hidden || end(1, event.reason));
        const script = Object.assign(document.createElement('script'), { src: downloads.js.address });
        script.onerror = () => failToDownload(new Error('game.js: it did not arrive'));
        document.body.append(script);
    }

    function failToDownload(error) {
        conclude('The game could not be downloaded. Please check your connection.', error.message);
    }

    const lack = findLack();
    if (lack) {
        conclude(lack, '', '');
        return;
    }
    const preload = { rel: 'preload', as: 'script', href: downloads.js.address };
    document.head.append(Object.assign(document.createElement('link'), preload));
    element('progress').max = downloads.wasm.size + downloads.data.size;
    Promise.all([download(downloads.wasm), download(downloads.data)]).then((parts) => start(...parts), failToDownload);
})();
