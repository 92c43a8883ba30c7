// canvas.h: the element that holds the game, its canvas, and the life of its WebGL 2 context.
addToLibrary({
    // By the address of the cop_window.
    $copraViews: {},

    $copraCanvas__deps: ['$GL'],
    $copraCanvas: {
        // How long the browser has to restore a lost context, before a new canvas is tried.
        patience: 3000,

        findStage() {
            let stage = document.getElementById('game');
            if (!stage) {
                stage = document.body.appendChild(document.createElement('div'));
                stage.id = 'game';
                stage.style.cssText = 'position: fixed; inset: 0';
            }
            if (getComputedStyle(stage).position === 'static') {
                stage.style.position = 'relative';
            }
            Object.assign(stage.style, { touchAction: 'none', userSelect: 'none', webkitUserSelect: 'none' });
            return stage;
        },

        dropContext(view) {
            if (view.context) {
                GL.deleteContext(view.context);
                view.context = 0;
            }
        },

        dropCanvas(view) {
            const gl = view.gl;
            view.canvas?.remove();
            view.canvas = view.gl = null;
            gl?.getExtension('WEBGL_lose_context')?.loseContext();
        },

        replaceCanvas(view) {
            const canvas = document.createElement('canvas');
            canvas.width = view.canvas?.width ?? 1;
            canvas.height = view.canvas?.height ?? 1;
            const gl = canvas.getContext('webgl2', { alpha: false, depth: false, antialias: false });
            if (!gl) {
                return false;
            }
            copraCanvas.dropCanvas(view);
            Object.assign(view, { canvas, gl });
            // Its padding is there to be read: no script can ask for the safe area.
            canvas.style.cssText = `position: absolute; inset: 0; width: 100%; height: 100%; scroll-padding:
                ${['top', 'right', 'bottom', 'left'].map((side) => `env(safe-area-inset-${side}, 0px)`).join(' ')}`;
            canvas.addEventListener('webglcontextlost', (event) => {
                if (canvas === view.canvas) {
                    event.preventDefault();
                    view.lostAt ??= performance.now();
                }
            });
            canvas.addEventListener('webglcontextrestored', () => (view.restored = canvas === view.canvas));
            view.stage?.prepend(canvas);
            return true;
        },

        // Most browsers refuse unless the player has just done something, so each gesture tries again. A refusal in
        // spite of one is final, or some later tap would fill the screen unasked.
        enterFullscreen(view) {
            if (view.wantsFullscreen) {
                const hasGesture = navigator.userActivation?.isActive;
                view.stage.requestFullscreen?.().then(
                    () => (view.wantsFullscreen = false),
                    () => (view.wantsFullscreen &&= !hasGesture),
                );
            }
        },
    },

    cop_canvas_open__deps: ['$copraViews', '$copraCanvas'],
    cop_canvas_open: (address, shown, lowDensity) => {
        const view = { address, lowDensity, stage: shown ? copraCanvas.findStage() : null, density: 1, lostAt: null };
        view.closing = new AbortController();
        view.on = (target, type, listener) =>
            target.addEventListener(type, listener, { signal: view.closing.signal, passive: false });
        copraViews[address] = view;
        for (const gesture of shown ? ['pointerup', 'keydown'] : []) {
            view.on(window, gesture, () => copraCanvas.enterFullscreen(view));
        }
    },

    cop_canvas_close__deps: ['$copraViews', '$copraCanvas'],
    cop_canvas_close: (address) => {
        const view = copraViews[address];
        delete copraViews[address];
        view.closing.abort();
        if (view.stage && document.fullscreenElement === view.stage) {
            document.exitFullscreen();
        }
        copraCanvas.dropContext(view);
        copraCanvas.dropCanvas(view);
    },

    cop_canvas_renew_context__deps: ['$copraViews', '$copraCanvas', '$GL'],
    cop_canvas_renew_context: (address) => {
        const view = copraViews[address];
        const restored = view.restored && !view.gl.isContextLost();
        copraCanvas.dropContext(view);
        view.restored = false;
        if (!restored && !copraCanvas.replaceCanvas(view)) {
            view.lostAt = performance.now();
            return false;
        }
        view.lostAt = null;
        // Metal and Direct3D take a flat varying from a triangle's first vertex, and emulate GL's last one slowly. Ours
        // are the same at every vertex. A browser offers this only where it is faster, and forgets it with the context.
        const provoking = view.gl.getExtension('WEBGL_provoking_vertex');
        provoking?.provokingVertexWEBGL(provoking.FIRST_VERTEX_CONVENTION_WEBGL);
        view.context = GL.registerContext(view.gl, { majorVersion: 2, enableExtensionsByDefault: false });
        return GL.makeContextCurrent(view.context);
    },

    cop_canvas_context_state__deps: ['$copraViews', '$copraCanvas'],
    cop_canvas_context_state: (address) => {
        const [live, awaited, due] = [0, 1, 2];
        const view = copraViews[address];
        if (view.gl.isContextLost()) {
            view.restored = false;
            view.lostAt ??= performance.now();
        }
        if (view.lostAt === null) {
            return live;
        }
        return view.restored || performance.now() - view.lostAt > copraCanvas.patience ? due : awaited;
    },

    cop_canvas_use_context__deps: ['$copraViews', '$GL'],
    cop_canvas_use_context: (address) => {
        GL.makeContextCurrent(copraViews[address].context);
    },

    cop_canvas_fit__deps: ['$copraViews'],
    cop_canvas_fit: (address, mostPixels, measures) => {
        const view = copraViews[address];
        const { canvas, stage } = view;
        const box = canvas.getBoundingClientRect();
        const density = Math.min(view.lowDensity ? 1 : devicePixelRatio, mostPixels / Math.max(box.width, box.height));
        const [width, height] = [box.width, box.height].map((side) => Math.max(Math.round(side * density), 1));
        const wiped = width !== canvas.width || height !== canvas.height;
        if (wiped) {
            Object.assign(canvas, { width, height });
        }
        const style = getComputedStyle(canvas);
        const unsafe = ['Left', 'Top', 'Right', 'Bottom'].map((side) => parseFloat(style[`scrollPadding${side}`]) || 0);
        const fullscreen = document.fullscreenElement === stage;
        view.density = density;
        // The main pointer only, so a laptop's touch screen does not count.
        view.coarse ??= matchMedia('(pointer: coarse)');
        // An on-screen keyboard shrinks the visual viewport and leaves the page as it is. So does a pinch.
        const seen = window.visualViewport;
        const covered = seen && Math.abs(seen.scale - 1) < 0.01 ? box.bottom - seen.offsetTop - seen.height : 0;
        const keyboard = covered >= 1 ? Math.min(covered * density, height) : 0;
        const margins = unsafe.map((side) => side * density);
        HEAPF32.set([width, height, density, fullscreen, view.coarse.matches, keyboard, ...margins], measures >> 2);
        return wiped;
    },

    cop_canvas_tell_design: (width, height) => {
        Module['onGameDesign']?.(width, height);
    },

    cop_canvas_is_hidden__deps: ['$copraPage'],
    cop_canvas_is_hidden: () => copraPage.isHidden() || Boolean(Module['isCovered']),

    cop_canvas_refresh_rate__deps: ['$copraRefreshes'],
    cop_canvas_refresh_rate: () => copraRefreshes.rate,

    cop_canvas_set_title__deps: ['$UTF8ToString'],
    cop_canvas_set_title: (title) => {
        document.title = UTF8ToString(title);
    },

    cop_canvas_set_fullscreen__deps: ['$copraViews', '$copraCanvas'],
    cop_canvas_set_fullscreen: (address, fullscreen) => {
        const view = copraViews[address];
        view.wantsFullscreen = fullscreen && document.fullscreenEnabled;
        if (navigator.userActivation?.isActive ?? true) {
            copraCanvas.enterFullscreen(view);
        }
        if (!fullscreen && document.fullscreenElement === view.stage) {
            document.exitFullscreen();
        }
    },
});
