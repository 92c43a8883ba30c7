// Writes a game's folder for the web: index.html, game.js, game.wasm, its files packed as game.data, and what makes it
// an app: a manifest, icons and a service worker. ORIENTATION is landscape, portrait, any or auto.
// usage: node bundle.mjs FOLDER GAME.js ASSETS TITLE_FILE ICON ORIENTATION [FONT...]
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { makeIcons } from './icons.mjs';
import { crc32 } from './png.mjs';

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

const hash = (bytes) => createHash('sha256').update(bytes).digest('hex').slice(0, 10);
const beside = (name) => readFileSync(new URL(name, import.meta.url), 'utf8');
// Players need not download the comments.
const scriptBeside = (name) => beside(name).replace(/^ *(\/\/.*|\/\*.*\*\/)?\r?\n/gm, '');

// With a new address for each version of a file, no cache can give one for another.
const addressOf = (name, bytes) => `${name}?${hash(bytes)}`;

// What downloads.js needs to know a file by.
function describe(name, bytes, stamp) {
    const proof = stamp ? { stamp } : { checksum: crc32(bytes) };
    return { name, address: addressOf(name, bytes), size: bytes.length, ...proof };
}

// It has no "id", which is then the page's address. So the games on one host are different apps.
function writeManifest(title, icons, orientation) {
    const manifest = {
        name: title.trim() || 'Game',
        start_url: 'index.html',
        scope: './',
        display: 'fullscreen',
        orientation: ['landscape', 'portrait'].includes(orientation) ? orientation : undefined,
        background_color: '#12141f',
        theme_color: '#12141f',
        icons: icons.filter((icon) => icon.purpose).map(({ name, bytes, side, purpose }) =>
            ({ src: addressOf(name, bytes), sizes: `${side}x${side}`, type: 'image/png', purpose })),
    };
    return JSON.stringify(manifest);
}

function writePage(title, [icon, appleIcon], settings, manifest) {
    const parts = ['downloads.js', 'keeper.js', 'turning.js', 'loader.js'];
    const fields = {
        title: title.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`),
        icon: addressOf(icon.name, icon.bytes),
        appleIcon: addressOf(appleIcon.name, appleIcon.bytes),
        loader: `(() => {\n${parts.map(scriptBeside).join('')}})();\n`,
    };
    const template = beside('page.html');
    fields.version = hash(JSON.stringify([template, fields, settings, manifest]));
    fields.bundle = JSON.stringify({ version: fields.version, ...settings });
    return template.replace(/@(\w+)@/g, (_, name) => fields[name]);
}

function bundle([folder, script, assets, titleFile, iconFile, orientation, ...fonts]) {
    const title = readFileSync(titleFile, 'utf8');
    const icons = makeIcons(iconFile);
    const numberedFonts = fonts.map((font, number) => [`.fonts/${number}`, readFileSync(font)]);
    const code = readFileSync(script);
    const stamp = `copra-${hash(code)}`;
    const parts = [
        ['game.js', Buffer.concat([code, Buffer.from(`\nModule.stamp = "${stamp}";\n`)]), stamp],
        ['game.wasm', readFileSync(script.replace(/\.js$/, '.wasm'))],
        ['game.data', pack([...gather(assets, 'assets'), ['.fonts', null], ...numberedFonts])],
    ];
    const manifest = writeManifest(title, icons, orientation);
    const settings = { orientation: orientation.replace('auto', ''), files: parts.map((part) => describe(...part)) };
    // The page comes last, so that it never names a file that is not there yet.
    const files = [
        ...parts,
        ...icons.map(({ name, bytes }) => [name, bytes]),
        ['manifest.json', manifest],
        ['offline.js', scriptBeside('offline.js')],
        ['index.html', writePage(title, icons, settings, manifest)],
    ];
    mkdirSync(folder, { recursive: true });
    for (const [name, bytes] of files) {
        writeFileSync(join(folder, name), bytes);
    }
}

try {
    bundle(process.argv.slice(2));
} catch (error) {
    console.error(`copra_bundle cannot write the game's folder: ${error.message}`);
    process.exitCode = 1;
}
