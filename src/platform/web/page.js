// page.h: the loop, on requestAnimationFrame.
addToLibrary({
    $copraPage__deps: ['$copraRefreshes'],
    $copraPage: {
        turn: null,
        crashed: false,
        leaving: false,
        inspecting: false,
        gameKeys: {},
        time: 0,

        isHidden: () => copraPage.leaving || document.hidden,

        // An exception leaves the engine half way through a frame, so there must be no other.
        takeTurn(urgent) {
            const turn = copraPage.turn;
            copraPage.time = urgent ? copraRefreshes.timeAt(performance.now()) : copraRefreshes.time;
            try {
                turn?.(urgent);
            } catch (error) {
                copraPage.turn = null;
                copraPage.crashed = true;
                Module['onGameEnd']?.(1, error);
                throw error;
            }
        },
    },

    cop_page_take_over__deps: ['$copraPage', '$wasmTable', '$stackSave', '$stackRestore',
        'emscripten_unwind_to_js_event_loop'],
    cop_page_take_over: (turn, user) => {
        const refresh = (now) => {
            copraRefreshes.note(now);
            copraPage.takeTurn(false);
            if (copraPage.turn) {
                requestAnimationFrame(refresh);
            }
        };
        const setLeaving = (leaving) => {
            copraPage.leaving = leaving;
            copraPage.takeTurn(true);
        };
        copraPage.turn = (urgent) => wasmTable.get(turn)(user, urgent);
        document.addEventListener('visibilitychange', () => copraPage.takeTurn(true));
        addEventListener('pagehide', () => setLeaving(true));
        addEventListener('pageshow', () => setLeaving(false));
        requestAnimationFrame(refresh);
        // If a caller uses setjmp or -fexceptions, unwinding gives the stack back as far as that caller.
        const top = stackSave();
        queueMicrotask(() => stackRestore(top));
        _emscripten_unwind_to_js_event_loop();
    },

    cop_page_time__deps: ['$copraPage'],
    cop_page_time: () => copraPage.time / 1000,

    cop_page_set_inspecting__deps: ['$copraPage'],
    cop_page_set_inspecting: (inspecting) => {
        copraPage.inspecting = inspecting;
    },

    cop_page_note_game_key__deps: ['$copraPage'],
    cop_page_note_game_key: (key) => {
        copraPage.gameKeys[key] = true;
    },

    cop_page_path__deps: ['$stringToUTF8'],
    cop_page_path: (path, size) => {
        stringToUTF8(globalThis.location?.pathname.replace(/\/index\.html$/, '/') || '/', path, size);
    },

    cop_page_end__deps: ['$copraPage'],
    cop_page_end: (status) => {
        copraPage.turn = null;
        Module['onGameEnd']?.(status);
    },
});
