// address.h: the page's query, through the browser's history.
/* global copraAddress */
addToLibrary({
    $copraAddress: { search: null },

    cop_dom_change_query__deps: ['$copraAddress', '$UTF8ToString'],
    cop_dom_change_query: (changes, size, push) => {
        let next = changes;
        const take = () => {
            const text = UTF8ToString(next);
            next = HEAPU8.indexOf(0, next) + 1;
            return text;
        };
        const address = new URL(location.href);
        const before = address.searchParams.toString();
        while (next < changes + size) {
            const name = take();
            const value = take();
            if (value) {
                address.searchParams.set(name, value.slice(1));
            } else {
                address.searchParams.delete(name);
            }
        }
        if (copraAddress.search === null) {
            // Back or Forward has led to another query. The game reads that as it starts, so it starts again.
            addEventListener('popstate', () => location.search === copraAddress.search || location.reload());
        }
        if (address.searchParams.toString() !== before) {
            try {
                history[push ? 'pushState' : 'replaceState'](null, '', address);
            } catch (error) {
                // A browser may refuse a flood of changes, or any in a sandboxed frame. The game goes on.
                console.warn(`copra: notice: the page's address stays as it is: ${error.message}`);
            }
        }
        copraAddress.search = location.search;
    },
});
