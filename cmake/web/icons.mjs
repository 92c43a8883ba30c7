// Makes the icons that browsers, Android and iOS want, from a game's one square picture.
import { readFileSync } from 'node:fs';
import { findPalette, readPng, writePng } from './png.mjs';

// Android cuts a maskable icon to any shape that holds a circle of this radius, as a share of the icon's side.
const safeRadius = 0.4;

// For each of `side` new pixels, the old ones that it covers and its share of each. The old picture takes up `scale` of
// the new one's side, and its outermost pixels fill the rest.
function findCover(oldSide, side, scale) {
    const step = oldSide / (side * scale);
    return Array.from({ length: side }, (_, i) => {
        const start = oldSide / 2 + (i - side / 2) * step;
        const cover = [];
        for (let old = Math.floor(start); old < start + step; old++) {
            const share = (Math.min(old + 1, start + step) - Math.max(old, start)) / step;
            cover.push({ at: Math.min(Math.max(old, 0), oldSide - 1), share, isInside: old >= 0 && old < oldSide });
        }
        return cover;
    });
}

// Each pixel is the mean of what it covers, so pixel art stays sharp. `ground` is a colour to put behind it, and around
// it in place of its outermost pixels.
function resize(picture, side, scale = 1, ground = null) {
    const cover = findCover(picture.side, side, scale).map((each) => each.filter((old) => old.isInside || !ground));
    const pixels = Buffer.alloc(4 * side * side);
    const sum = new Float64Array(4);
    for (let i = 0; i < side * side; i++) {
        sum.fill(0);
        for (const row of cover[Math.floor(i / side)]) {
            for (const column of cover[i % side]) {
                const at = 4 * (row.at * picture.side + column.at);
                const weight = (row.share * column.share * picture.pixels[at + 3]) / 255;
                for (let c = 0; c < 4; c++) {
                    sum[c] += weight * (c < 3 ? picture.pixels[at + c] : 1);
                }
            }
        }
        for (let c = 0; c < 3; c++) {
            pixels[4 * i + c] = Math.round(ground ? sum[c] + (1 - sum[3]) * ground[c] : sum[c] / (sum[3] || 1));
        }
        pixels[4 * i + 3] = ground ? 255 : Math.round(255 * sum[3]);
    }
    return { side, pixels };
}

// Gives each pixel the palette's nearest colour, so that a picture that was made small in bytes stays so.
function keepToPalette({ pixels }, palette) {
    const distance = (a, b) =>
        [0, 8, 16, 24].reduce((sum, shift) => sum + (((a >>> shift) & 255) - ((b >>> shift) & 255)) ** 2, 0);
    const nearest = new Map();
    for (let at = 0; at < pixels.length; at += 4) {
        const color = pixels.readUInt32BE(at);
        if (!nearest.has(color)) {
            const distances = palette.map((each) => distance(color, each));
            nearest.set(color, palette[distances.indexOf(Math.min(...distances))]);
        }
        pixels.writeUInt32BE(nearest.get(color), at);
    }
}

// Whether the picture is opaque, whether it is dark, and how far it reaches from its middle, as a share of its side.
function survey({ side, pixels }) {
    let [alpha, light, reach] = [0, 0, 0];
    for (let i = 0; i < side * side; i++) {
        const opacity = pixels[4 * i + 3] / 255;
        alpha += opacity;
        light += opacity * (0.3 * pixels[4 * i] + 0.59 * pixels[4 * i + 1] + 0.11 * pixels[4 * i + 2]);
        if (opacity > 0.25) {
            const [across, down] = [i % side, Math.floor(i / side)].map((at) => Math.abs(at + 0.5 - side / 2) + 0.5);
            reach = Math.max(reach, Math.hypot(across, down) / side);
        }
    }
    return { isOpaque: alpha === side * side, isDark: light < 80 * alpha, reach };
}

function read(path) {
    try {
        return readPng(readFileSync(path), 16, 4096);
    } catch (error) {
        throw new Error(`its ICON, ${path}, cannot be used: ${error.message}`, { cause: error });
    }
}

// The page's own icon comes first, and then Apple's. Those with a `purpose` are for the manifest.
export function makeIcons(path) {
    const picture = read(path);
    const { isOpaque, isDark, reach } = survey(picture);
    // Neither phone shows what is behind an icon: iOS would put black there.
    const ground = isOpaque ? null : isDark ? [255, 255, 255] : [0x12, 0x14, 0x1f];
    const palette = isOpaque && findPalette(picture);
    // An opaque picture may lose its corners, as it does on iOS. A cut-out figure is shown whole.
    const maskableScale = Math.min(safeRadius / (isOpaque ? 0.5 : reach), 1);
    const icons = [
        ['icon-192.png', 'any', resize(picture, 192)],
        ['icon-apple.png', null, resize(picture, 180, isOpaque ? 1 : 0.85, ground)],
        ['icon-512.png', 'any', resize(picture, 512)],
        ['icon-maskable.png', 'maskable', resize(picture, 512, maskableScale, ground)],
    ];
    return icons.map(([name, purpose, icon]) => {
        if (palette) {
            keepToPalette(icon, palette);
        }
        return { name, purpose, side: icon.side, bytes: writePng(icon) };
    });
}
