// Part of a game's page: keeps one whole version of the game in the browser, for offline.js to start with no network.
//
// Each folder on a host has a cache of its own. Files are kept under addresses that name their contents, so two
// versions can lie side by side. The page is put in last, and that one step makes its version the one that is kept.
/* exported Keeper */

// A browser whose storage is broken may never answer.
const orNothing = (promise) => Promise.race([promise, new Promise((resolve) => setTimeout(resolve, 10_000))]);

class Keeper {
    // Gives null wherever nothing can be kept: the game then runs as a plain page.
    static async open(version, files) {
        try {
            // Another site's frame cannot start offline, and such sites give each upload a new folder, whose copy would
            // never be deleted. Reading its origin throws.
            if (top.location.origin !== location.origin || !/\/(index\.html)?$/.test(location.pathname)) {
                return null;
            }
            const folder = new URL('.', location).href;
            const isAble = navigator.serviceWorker && navigator.locks;
            const cache = isAble && (await orNothing(caches.open(`copra ${folder}`)));
            return cache ? new Keeper(version, files, folder, cache) : null;
        } catch {
            return null;
        }
    }

    constructor(version, files, folder, cache) {
        // The game may change the page's address later.
        Object.assign(this, { version, files, folder, cache, address: location.href, adding: null });
    }

    static versionOf(page) {
        return /<meta name="?copra-version"? content="?(\w+)/.exec(page)?.[1];
    }

    find(file) {
        return orNothing(this.cache.match(this.folder + file.address));
    }

    // Other tabs wait meanwhile.
    alone(action) {
        return navigator.locks.request(`copra ${this.folder}`, action);
    }

    // What has arrived stays, even if the rest of its version does not. What other updates have left makes way for it.
    add(file, bytes) {
        const response = new Response(bytes);
        const before = this.adding ?? this.alone(() => this.sweep());
        this.adding = before.then(() => this.cache.put(this.folder + file.address, response)).catch(() => {});
    }

    // Deletes all that neither the kept page nor this one names.
    async sweep() {
        const wanted = ['index.html', await this.keptPage(), ...this.files.map((file) => file.address)].join();
        for (const request of await this.cache.keys()) {
            if (!wanted.includes(request.url.slice(this.folder.length))) {
                await this.cache.delete(request);
            }
        }
    }

    async keptPage() {
        const response = await this.cache.match(`${this.folder}index.html`, { ignoreVary: true });
        return response?.text();
    }

    // The text of the page that is kept, if it is of another version than this one.
    async otherPage() {
        const page = await orNothing(this.keptPage()).catch(() => null);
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

    // The game can do without the manifest and the icon, so it is kept even if they are not.
    async fetchExtra(address) {
        const response = await orNothing(fetch(address, { cache: 'force-cache' })).catch(() => null);
        return response?.ok ? [[address, response]] : [];
    }

    async commit(parts, page, extras) {
        // Another tab may have swept away what this one had added.
        for (const [index, file] of this.files.entries()) {
            if (!(await this.find(file))) {
                await this.cache.put(this.folder + file.address, new Response(parts[index]));
            }
        }
        await orNothing(Promise.allSettled(extras.map((extra) => this.cache.put(...extra))));
        await this.cache.put(`${this.folder}index.html`, page);
        await this.sweep();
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
    async keep(parts, extraAddresses) {
        await this.adding;
        if (Keeper.versionOf(await this.keptPage()) !== this.version) {
            const page = await this.fetchOwnPage();
            const extras = await Promise.all(extraAddresses.map((address) => this.fetchExtra(address)));
            await this.alone(() => this.commit(parts, page, extras.flat()));
        }
        await this.startWorker();
        // This guards the saves too. In a tab, Firefox would put a question to the player.
        if (matchMedia('(display-mode: standalone), (display-mode: fullscreen)').matches) {
            navigator.storage?.persist?.().catch(() => {});
        }
    }
}
