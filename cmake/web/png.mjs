// Reads and writes PNG files for the bundler, which has only Node.js's own modules.
// A picture is { side, pixels }: a square of RGBA bytes, with straight alpha.
import { deflateSync, inflateSync } from 'node:zlib';

const signature = Buffer.from('89504e470d0a1a0a', 'hex');
const [grey, rgb, indexed, greyAlpha, rgba] = [0, 2, 3, 4, 6];
// For each colour type: its channels, and the depths that it may have.
const layouts = {
    [grey]: [1, [1, 2, 4, 8, 16]],
    [rgb]: [3, [8, 16]],
    [indexed]: [1, [1, 2, 4, 8]],
    [greyAlpha]: [2, [8, 16]],
    [rgba]: [4, [8, 16]],
};
// Adam7's passes: the first column and row of each, and its steps across and down.
const interlacing = [[0, 0, 8, 8], [4, 0, 8, 8], [0, 4, 4, 8], [2, 0, 4, 4], [0, 2, 2, 4], [1, 0, 2, 2], [0, 1, 1, 2]];

const crcTable = Int32Array.from({ length: 256 }, (_, crc) => {
    for (let bit = 0; bit < 8; bit++) {
        crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
    }
    return crc;
});

export function crc32(bytes) {
    let crc = -1;
    for (let i = 0; i < bytes.length; i++) {
        crc = (crc >>> 8) ^ crcTable[(crc ^ bytes[i]) & 255];
    }
    return ~crc >>> 0;
}

// Gives the contents of the chunks of each type, joined.
function readChunks(file) {
    if (!file.subarray(0, 8).equals(signature)) {
        throw new Error('it is not a PNG file');
    }
    const chunks = new Map();
    for (let at = 8; !chunks.has('IEND'); ) {
        const end = at + 12 > file.length ? Infinity : at + 8 + file.readUInt32BE(at);
        if (end + 4 > file.length) {
            throw new Error('it is cut short');
        } else if (crc32(file.subarray(at + 4, end)) !== file.readUInt32BE(end)) {
            throw new Error('it is damaged: a checksum is wrong');
        }
        const type = file.toString('latin1', at + 4, at + 8);
        chunks.set(type, chunks.get(type) ?? []).get(type).push(file.subarray(at + 8, end));
        at = end + 4;
    }
    return (type) => Buffer.concat(chunks.get(type) ?? []);
}

// What a filter expects a byte to be, from those to its left, above it, and above that one.
function predict(filter, left, above, corner) {
    if (filter < 4) {
        return filter === 0 ? 0 : filter === 1 ? left : filter === 2 ? above : (left + above) >> 1;
    }
    const toLeft = Math.abs(above - corner);
    const toAbove = Math.abs(left - corner);
    const toCorner = Math.abs(left + above - 2 * corner);
    return toLeft <= toAbove && toLeft <= toCorner ? left : toAbove <= toCorner ? above : corner;
}

function predictInRow(filter, row, above, i, step) {
    return i < step ? predict(filter, 0, above[i], 0) : predict(filter, row[i - step], above[i], above[i - step]);
}

// Gives a function that reads one pixel of a row into `pixels`.
function makePixelReader(type, depth, palette, transparency) {
    const [channels] = layouts[type];
    const most = 2 ** depth - 1;
    const colors = type & 2 ? 3 : 1;
    const key = transparency.length === 2 * colors && type !== indexed ? transparency : null;
    const sample = (row, i) =>
        depth === 16 ? row.readUInt16BE(2 * i) : (row[(i * depth) >> 3] >> (8 - depth - ((i * depth) & 7))) & most;
    return (row, x, pixels, at) => {
        if (type === indexed) {
            const index = sample(row, x);
            if (3 * index + 3 > palette.length) {
                throw new Error('it is damaged: a colour is not in its palette');
            }
            for (let c = 0; c < 4; c++) {
                pixels[at + c] = c < 3 ? palette[3 * index + c] : (transparency[index] ?? 255);
            }
            return;
        }
        let isKey = key !== null;
        for (let c = 0; c < 3; c++) {
            const value = sample(row, x * channels + (c % colors));
            isKey &&= value === key.readUInt16BE(2 * (c % colors));
            pixels[at + c] = Math.round((255 * value) / most);
        }
        pixels[at + 3] = type & 4 ? Math.round((255 * sample(row, x * channels + colors)) / most) : isKey ? 0 : 255;
    };
}

function inflate(bytes, mostBytes) {
    try {
        return inflateSync(bytes, { maxOutputLength: mostBytes });
    } catch (error) {
        throw new Error('it is damaged: its pixels cannot be unpacked', { cause: error });
    }
}

export function readPng(file, leastSide, mostSide) {
    const chunk = readChunks(file);
    const header = chunk('IHDR');
    const [depth, type, , , interlaced] = header.subarray(8);
    if (header.length !== 13 || !layouts[type]?.[1].includes(depth)) {
        throw new Error('it is damaged: its header is wrong');
    }
    const [side, height] = [header.readUInt32BE(0), header.readUInt32BE(4)];
    if (side !== height || side < leastSide || side > mostSide) {
        throw new Error(`it is ${side}x${height}, and must be a square of ${leastSide} to ${mostSide} pixels a side`);
    }
    const bits = layouts[type][0] * depth;
    const data = inflate(chunk('IDAT'), side * (side * 8 + 8));
    const readPixel = makePixelReader(type, depth, chunk('PLTE'), chunk('tRNS'));
    const pixels = Buffer.alloc(4 * side * side);
    let next = 0;
    for (const [left, top, across, down] of interlaced ? interlacing : [[0, 0, 1, 1]]) {
        const width = Math.ceil((side - left) / across);
        let above = Buffer.alloc(Math.ceil((width * bits) / 8));
        for (let y = top; y < side && width > 0; y += down) {
            const filter = data[next++];
            const row = data.subarray(next, (next += above.length));
            if (row.length < above.length || filter > 4) {
                throw new Error('it is damaged: a row of pixels is wrong');
            }
            for (let i = 0; i < row.length; i++) {
                row[i] += predictInRow(filter, row, above, i, Math.ceil(bits / 8));
            }
            for (let x = 0; x < width; x++) {
                readPixel(row, x, pixels, 4 * (y * side + left + x * across));
            }
            above = row;
        }
    }
    return { side, pixels };
}

// The colours of a picture, as numbers, or null if they are too many for a palette.
export function findPalette({ pixels }) {
    const colors = new Set();
    for (let at = 0; at < pixels.length && colors.size <= 256; at += 4) {
        colors.add(pixels.readUInt32BE(at));
    }
    return colors.size <= 256 ? [...colors] : null;
}

function writeChunk(type, contents) {
    const chunk = Buffer.concat([Buffer.alloc(4), Buffer.from(type), Buffer.from(contents), Buffer.alloc(4)]);
    chunk.writeUInt32BE(contents.length);
    chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4);
    return chunk;
}

export function writePng(picture) {
    const { side, pixels } = picture;
    const palette = findPalette(picture);
    const indices = new Map(palette?.map((color, index) => [color, index]));
    // Indices pack best as they are, and colours as differences by Paeth's filter.
    const [step, filter] = palette ? [1, 0] : [4, 4];
    const bytes = palette ? Buffer.alloc(side * side).map((_, i) => indices.get(pixels.readUInt32BE(4 * i))) : pixels;
    const rows = [];
    for (let y = 0, above = Buffer.alloc(side * step); y < side; y++) {
        const row = bytes.subarray(y * side * step, (y + 1) * side * step);
        rows.push(Buffer.of(filter), row.map((byte, i) => byte - predictInRow(filter, row, above, i, step)));
        above = row;
    }
    const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, palette ? indexed : rgba, 0, 0, 0]);
    header.writeUInt32BE(side, 0);
    header.writeUInt32BE(side, 4);
    const chunks = [writeChunk('IHDR', header)];
    if (palette) {
        chunks.push(writeChunk('PLTE', palette.flatMap((color) => [color >>> 24, color >>> 16, color >>> 8])));
    }
    if (palette?.some((color) => (color & 255) < 255)) {
        chunks.push(writeChunk('tRNS', palette));
    }
    chunks.push(writeChunk('IDAT', deflateSync(Buffer.concat(rows), { level: 9 })), writeChunk('IEND', []));
    return Buffer.concat([signature, ...chunks]);
}
