// page.h: the loop, on requestAnimationFrame, and the display's rate as that shows it.
addToLibrary({
    $copraPage: {
        turn: null,
        crashed: false,
        leaving: false,
        periods: [],
        rate: 0,

        isHidden: () => copraPage.leaving || document.hidden,

        // An exception leaves the engine half way through a frame, so there must be no other.
        takeTurn(urgent) {
            const turn = copraPage.turn;
            try {
                turn?.(urgent);
            } catch (error) {
                copraPage.turn = null;
                copraPage.crashed = true;
                Module['onGameEnd']?.(1, error);
                throw error;
            }
        },

        // Browsers do not tell the rate, and blur their clocks. Late refreshes are left out of the mean.
        notePeriod(milliseconds) {
            const periods = copraPage.periods;
            if (periods.push(milliseconds) < 30) {
                return;
            }
            const median = periods.sort((a, b) => a - b)[periods.length >> 1];
            const usual = periods.splice(0).filter((period) => Math.abs(period - median) <= median / 4);
            const rate = (1000 * usual.length) / usual.reduce((sum, period) => sum + period);
            const common = [30, 50, 60, 75, 90, 100, 120, 144, 165, 240];
            copraPage.rate = common.find((each) => Math.abs(each - rate) < each / 50) ?? 0;
        },
    },

    cop_page_take_over__deps: ['$copraPage', '$wasmTable', '$stackSave', '$stackRestore',
        'emscripten_unwind_to_js_event_loop'],
    cop_page_take_over: (turn, user) => {
        let last = 0;
        const refresh = (now) => {
            copraPage.notePeriod(now - last);
            last = now;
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
