// shelf.h: files in localStorage, one character to a byte.
addToLibrary({
    $copraShelf__deps: ['$UTF8ToString'],
    $copraShelf: {
        missing: -1,
        changes: 0,

        key: (folder, file) => `copra/${UTF8ToString(folder)}/${UTF8ToString(file)}`,

        // Even naming localStorage throws where the player or the framing page forbids it.
        attempt(action) {
            const [full, forbidden] = [-2, -3];
            try {
                return action() ?? 0;
            } catch (error) {
                return error.name === 'QuotaExceededError' ? full : forbidden;
            }
        },

        give(bytes, to, room) {
            if (bytes.length <= room) {
                HEAPU8.set(bytes, to);
            }
            return bytes.length;
        },

        // Calls `use` with the file's text, if it is there.
        visit: (key, use) =>
            copraShelf.attempt(() => {
                const text = localStorage.getItem(key);
                return text === null ? copraShelf.missing : use(text);
            }),
    },

    cop_shelf_read__deps: ['$copraShelf'],
    cop_shelf_read: (folder, file, to, room) =>
        copraShelf.visit(copraShelf.key(folder, file), (text) => {
            const bytes = new Uint8Array(text.length).map((_, i) => text.charCodeAt(i));
            return copraShelf.give(bytes, to, room);
        }),

    cop_shelf_list__deps: ['$copraShelf'],
    cop_shelf_list: (folder, unused, to, room) =>
        copraShelf.attempt(() => {
            const prefix = copraShelf.key(folder, 0);
            const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
            const names = keys.map((key) => `${key.slice(prefix.length)}\0`).join('');
            return copraShelf.give(new TextEncoder().encode(names), to, room);
        }),

    cop_shelf_write__deps: ['$copraShelf'],
    cop_shelf_write: (folder, file, bytes, size) =>
        copraShelf.attempt(() => {
            // A call can have only so many arguments.
            const piece = 8192;
            let text = '';
            for (let done = 0; done < size; done += piece) {
                text += String.fromCharCode(...HEAPU8.subarray(bytes + done, bytes + Math.min(done + piece, size)));
            }
            localStorage.setItem(copraShelf.key(folder, file), text);
        }),

    cop_shelf_remove__deps: ['$copraShelf'],
    cop_shelf_remove: (folder, file) => {
        const key = copraShelf.key(folder, file);
        return copraShelf.visit(key, () => localStorage.removeItem(key));
    },

    cop_shelf_rename__deps: ['$copraShelf'],
    cop_shelf_rename: (folder, from, to) =>
        copraShelf.visit(copraShelf.key(folder, from), (text) => {
            localStorage.setItem(copraShelf.key(folder, to), text);
            localStorage.removeItem(copraShelf.key(folder, from));
        }),

    cop_shelf_count_changes__deps: ['$copraShelf'],
    cop_shelf_count_changes: () => {
        if (copraShelf.changes === 0) {
            copraShelf.changes++;
            globalThis.addEventListener?.('storage', ({ key }) => key?.startsWith('copra/') && copraShelf.changes++);
            // A page that the player comes back to has heard nothing meanwhile.
            globalThis.addEventListener?.('pageshow', () => copraShelf.changes++);
        }
        return copraShelf.changes;
    },
});
