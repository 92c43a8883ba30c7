// Writes a game's folder for the web: index.html, game.js, game.wasm, and its files packed as game.data.
// usage: node bundle.mjs FOLDER GAME.js ASSETS TITLE_FILE [FONT...]
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

// Pairs of the game's name for a file, and its bytes or, for a folder, null. What is hidden, such as .git, is not
// published.
function gather(path, name) {
    if (!statSync(path).isDirectory()) {
        return [[name, readFileSync(path)]];
    }
    const children = readdirSync(path).filter((child) => !child.startsWith('.'));
    return [[name, null], ...children.sort().flatMap((child) => gather(join(path, child), `${name}/${child}`))];
}

// The size of a list, the list in JSON, and then the files' bytes. loader.js reads it.
function pack(files) {
    const list = Buffer.from(JSON.stringify(files.map(([name, bytes]) => [name, bytes && bytes.length])));
    const size = Buffer.alloc(4);
    size.writeUInt32LE(list.length);
    return Buffer.concat([size, list, ...files.map(([, bytes]) => bytes).filter(Boolean)]);
}

function bundle([folder, script, assets, titleFile, ...fonts]) {
    const numberedFonts = fonts.map((font, number) => [`.fonts/${number}`, readFileSync(font)]);
    const parts = {
        js: readFileSync(script),
        wasm: readFileSync(script.replace(/\.js$/, '.wasm')),
        data: pack([...gather(assets, 'assets'), ['.fonts', null], ...numberedFonts]),
    };
    const downloads = {};
    mkdirSync(folder, { recursive: true });
    for (const [type, bytes] of Object.entries(parts)) {
        writeFileSync(join(folder, `game.${type}`), bytes);
        // With a new address for each version, a browser's cache cannot mix two.
        const version = createHash('sha256').update(bytes).digest('hex').slice(0, 10);
        downloads[type] = { address: `game.${type}?${version}`, size: bytes.length };
    }
    const beside = (name) => readFileSync(new URL(name, import.meta.url), 'utf8');
    const fields = {
        title: readFileSync(titleFile, 'utf8').replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`),
        downloads: JSON.stringify(downloads),
        loader: beside('loader.js'),
    };
    writeFileSync(join(folder, 'index.html'), beside('page.html').replace(/@(\w+)@/g, (_, name) => fields[name]));
}

try {
    bundle(process.argv.slice(2));
} catch (error) {
    console.error(`copra_bundle cannot write the game's folder: ${error.message}`);
    process.exitCode = 1;
}
