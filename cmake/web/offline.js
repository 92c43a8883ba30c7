// The service worker of a game's folder. It answers for the page, with the server's or else with the one that keeper.js
// has kept, and for the manifest and the icon. It lets every other request pass. It is the same in every version.
const folder = registration.scope;
const cacheName = `copra ${folder}`;
const keptAddress = `${folder}index.html`;
// A newer page that came too late for the last start.
const lateAddress = `${keptAddress}?late`;
// How long a game that is kept waits for the server, in milliseconds.
const patience = 3000;

const recall = (address) => caches.match(address, { cacheName, ignoreVary: true }).catch(() => null);
const store = (address, response) => caches.open(cacheName).then((cache) => cache.put(address, response));
const versionOf = (page) => /<meta name="?copra-version"? content="?(\w+)/.exec(page)?.[1];

// Only a plain "not found" for this very file shows that the game has been taken away. Any other page or redirection
// may come from a network's login or filter, or from a site that is closed for an hour.
async function retireIfGone() {
    const { status } = await fetch(location.href, { cache: 'no-store', redirect: 'manual' });
    return [404, 410].includes(status) && Promise.allSettled([registration.unregister(), caches.delete(cacheName)]);
}

// Gives the response, its version if it is a game's whole page, and whether a kept page is better.
async function askServer(event) {
    const response = await fetch(new Request(event.request, { cache: 'no-cache' }));
    // The player may have to follow a redirection, or give a password.
    const leadsOn = response.type === 'opaqueredirect' || [401, 403].includes(response.status);
    if (!response.ok && !leadsOn) {
        return { response, isBad: !(await retireIfGone()) };
    }
    const page = leadsOn ? '' : await response.clone().text();
    const version = versionOf(page);
    // In the middle of an upload, the page may be empty or only begun.
    const isBad = !leadsOn && !version && (page === '' || page.includes('data-copra'));
    if (!version && !isBad) {
        event.waitUntil(retireIfGone().catch(() => {}));
    }
    return { response, version, isBad };
}

async function answerForPage(event) {
    const asking = askServer(event).catch(() => ({ response: Response.error(), isBad: true }));
    const kept = await recall(keptAddress);
    if (!kept) {
        return (await asking).response;
    }
    const keptVersion = versionOf(await kept.clone().text());
    const answer = await Promise.race([asking, new Promise((resolve) => setTimeout(resolve, patience))]);
    if (answer) {
        // So a page that was edited after it was bundled is kept too.
        if (answer.version === keptVersion) {
            event.waitUntil(store(keptAddress, answer.response.clone()).catch(() => {}));
        }
        return answer.isBad ? kept : answer.response;
    }
    // On a connection that is always this slow, a new version is tried one start later.
    const late = await recall(lateAddress);
    event.waitUntil(asking.then(async ({ response, version }) => {
        if (version && version !== keptVersion) {
            await store(lateAddress, response);
        } else if (version) {
            await (await caches.open(cacheName)).delete(lateAddress);
        }
    }).catch(() => {}));
    return late ?? kept;
}

addEventListener('install', () => skipWaiting());

addEventListener('fetch', (event) => {
    const { method, mode, url } = event.request;
    const path = url.split(/[?#]/)[0];
    if (method === 'GET' && mode === 'navigate' && [folder, keptAddress].includes(path)) {
        event.respondWith(answerForPage(event));
    } else if (method === 'GET' && [`${folder}manifest.json`, `${folder}icon-192.png`].includes(path)) {
        event.respondWith(fetch(event.request).catch(async () => (await recall(url)) ?? Response.error()));
    }
});
