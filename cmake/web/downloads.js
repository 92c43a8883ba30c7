// Part of a game's page: gets the game's files, and checks that each is the one that the page was made with.
/* exported Downloads, WrongFile */

// The server has answered, but not with the file that was wanted.
class WrongFile extends Error {}

const crcTable = Int32Array.from({ length: 256 }, (_, crc) => {
    for (let bit = 0; bit < 8; bit++) {
        crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
    }
    return crc;
});

// CRC-32, since a browser lends its own hashes only to a page on HTTPS.
function extendChecksum(checksum, bytes) {
    let crc = ~checksum;
    for (let i = 0; i < bytes.length; i++) {
        crc = (crc >>> 8) ^ crcTable[(crc ^ bytes[i]) & 255];
    }
    return ~crc >>> 0;
}

// Hosts and Git may change a script's line ends or spacing, so a script is known by a stamp near its end.
function findFault(file, bytes, size, checksum) {
    const text = (start, end) => new TextDecoder().decode(bytes.subarray(start, end));
    if (file.stamp ? text().includes(file.stamp) : size === file.size && checksum === file.checksum) {
        return '';
    }
    if (/^\s*<[!a-z]/i.test(text(0, 100))) {
        return 'the server sent a web page in its place';
    }
    if (size < file.size) {
        return `${size} bytes came, and the page expects ${file.size}`;
    }
    return 'it is damaged, or belongs to another version of the game';
}

// `done` promises the bytes of each of `files`, in their order. `keeper` may be null.
class Downloads {
    constructor(files, keeper, onProgress) {
        Object.assign(this, { keeper, onProgress, stopper: new AbortController() });
        this.size = files.reduce((sum, file) => sum + file.size, 0);
        // How much has arrived of each file that is not yet whole.
        this.awaited = new Map(files.map((file) => [file, 0]));
        // It counts bytes that came twice too, so it never stands still while anything moves.
        this.traffic = 0;
        this.done = Promise.all(files.map((file) => this.get(file)));
    }

    get left() {
        return [...this.awaited].reduce((sum, [file, arrived]) => sum + Math.max(file.size - arrived, 0), 0);
    }

    get awaitedNames() {
        return [...this.awaited.keys()].map((file) => file.name).join(', ');
    }

    get stopped() {
        return this.stopper.signal.aborted;
    }

    stop() {
        this.stopper.abort();
    }

    async get(file) {
        try {
            const bytes = (await this.readKept(file)) ?? (await this.download(file));
            this.awaited.delete(file);
            this.onProgress(this.size - this.left);
            return bytes;
        } catch (error) {
            const Kind = error instanceof WrongFile ? WrongFile : Error;
            throw new Kind(`${file.name}: ${error.message}`, { cause: error });
        }
    }

    async readKept(file) {
        try {
            const response = await this.keeper?.find(file);
            return response && (await this.read(file, response));
        } catch {
            return null;
        }
    }

    async download(file) {
        const attempt = async (cache) => {
            const response = await fetch(file.address, { cache, signal: this.stopper.signal }).catch(() => null);
            if (!response) {
                throw new Error('it did not arrive');
            } else if (!response.ok) {
                throw new WrongFile(`the server answered ${response.status}`);
            }
            return this.read(file, response);
        };
        // The browser's own cache may hold what the server had in the middle of an upload.
        const bytes = await attempt('default').catch((error) =>
            error instanceof WrongFile ? attempt('reload') : Promise.reject(error));
        this.keeper?.add(file, bytes);
        return bytes;
    }

    // The size was noted when the game was bundled, since a server that compresses gives another.
    async read(file, response) {
        const room = new Uint8Array(file.stamp ? 2 * file.size : file.size);
        const reader = response.body.getReader();
        const next = () => reader.read().catch(() => Promise.reject(new Error('the connection broke')));
        let size = 0;
        let checksum = 0;
        for (let piece; size <= room.length && (piece = (await next()).value); ) {
            room.set(piece.subarray(0, room.length - size), size);
            checksum = extendChecksum(checksum, piece);
            size += piece.length;
            this.traffic += piece.length;
            this.awaited.set(file, size);
            this.onProgress(this.size - this.left);
        }
        reader.cancel().catch(() => {});
        const bytes = room.subarray(0, size);
        const fault = findFault(file, bytes, size, checksum);
        if (fault) {
            throw new WrongFile(fault);
        }
        return bytes;
    }
}
