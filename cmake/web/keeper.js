// Part of a game's page: keeps one whole version of the game in the browser, for offline.js to start with no network.
//
// Each folder on a host has a cache of its own. Files are kept under addresses that name their contents, so two
// versions can lie side by side. The page is put in last, and that one step makes its version the one that is kept.
/* exported Keeper */

class Keeper {
    // Gives null wherever nothing can be kept: the game then runs as a plain page.
    static async open(version) {
        try {
            // Another site's frame cannot start offline, and such sites give each upload a new folder, whose copy would
            // never be deleted. Reading its origin throws.
            if (top.location.origin !== location.origin || !/\/(index\.html)?$/.test(location.pathname)) {
                return null;
            }
            const folder = new URL('.', location).href;
            const tooLate = new Promise((resolve) => setTimeout(resolve, 10_000));
            const cache = navigator.serviceWorker && (await Promise.race([caches.open(`copra ${folder}`), tooLate]));
            return cache ? new Keeper(version, folder, cache) : null;
        } catch {
            return null;
        }
    }

    constructor(version, folder, cache) {
        // The game may change the page's address later.
        Object.assign(this, { version, folder, cache, address: location.href, adding: [] });
    }

    static versionOf(page) {
        return /<meta name="?copra-version"? content="?(\w+)/.exec(page)?.[1];
    }

    find(file) {
        return this.cache.match(this.folder + file.address);
    }

    put(file, bytes) {
        return this.cache.put(this.folder + file.address, new Response(bytes));
    }

    // What has arrived stays, even if the rest of its version does not.
    add(file, bytes) {
        this.adding.push(this.put(file, bytes).catch(() => {}));
    }

    async keptPage() {
        const response = await this.cache.match(`${this.folder}index.html`, { ignoreVary: true });
        return response?.text();
    }

    // The text of the page that is kept, if it is of another version than this one.
    async otherPage() {
        const page = await this.keptPage().catch(() => null);
        return page && Keeper.versionOf(page) !== this.version ? page : null;
    }

    // The browser has only just loaded it, so its own cache usually has it. The server's may be newer by now.
    async fetchOwnPage() {
        for (const cache of ['force-cache', 'reload']) {
            const response = await fetch(this.address, { cache });
            const page = await response.text();
            if (Keeper.versionOf(page) === this.version) {
                return new Response(page, { headers: response.headers });
            }
        }
        throw new Error('the server has another version by now');
    }

    // The manifest and the icon. The game can do without them, so it does not wait for them.
    async addExtra(address) {
        const response = await fetch(address, { cache: 'force-cache' });
        if (response.ok) {
            await this.cache.put(address, response);
        }
    }

    async commit(files, parts, page, extras) {
        // Another tab may have cleared out what this one had added.
        for (const [index, file] of files.entries()) {
            if (!(await this.find(file))) {
                await this.put(file, parts[index]);
            }
        }
        await this.cache.put(`${this.folder}index.html`, page);
        const wanted = ['index.html', ...files.map((file) => file.address)].map((address) => this.folder + address);
        for (const request of await this.cache.keys()) {
            if (![...wanted, ...extras].includes(request.url)) {
                await this.cache.delete(request);
            }
        }
    }

    async startWorker() {
        const script = `${this.folder}offline.js`;
        const workerOf = (found) => found.installing ?? found.waiting ?? found.active;
        let registration = await navigator.serviceWorker.getRegistration(this.folder);
        if (registration?.scope !== this.folder || !workerOf(registration)) {
            registration = await navigator.serviceWorker.register(script);
        }
        const worker = registration.active ?? workerOf(registration);
        if (worker.scriptURL !== script) {
            throw new Error('the site has a service worker of its own for this folder');
        }
        while (worker.state !== 'activated') {
            if (worker.state === 'redundant') {
                throw new Error('offline.js did not start');
            }
            await new Promise((resolve) => worker.addEventListener('statechange', resolve, { once: true }));
        }
    }

    // Makes this version the one that starts offline. If it fails, the one before stays whole.
    async keep(files, parts, extras) {
        await Promise.all(this.adding);
        if (Keeper.versionOf(await this.keptPage()) !== this.version) {
            const page = await this.fetchOwnPage();
            await Promise.allSettled(extras.map((address) => this.addExtra(address)));
            await navigator.locks.request(`copra ${this.folder}`, () => this.commit(files, parts, page, extras));
        }
        await this.startWorker();
        // This guards the saves too. In a tab, Firefox would put a question to the player.
        if (matchMedia('(display-mode: standalone), (display-mode: fullscreen)').matches) {
            navigator.storage?.persist?.().catch(() => {});
        }
    }
}
