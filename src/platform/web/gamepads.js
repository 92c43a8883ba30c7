// canvas.h: gamepads, in the order of the standard mapping.
addToLibrary({
    $copraPads: {
        // The names of those that have been left out.
        unknown: [],

        // As Linux's driver numbers the parts of an Xbox pad and its many copies. Its triggers and D-pad are axes.
        fromXboxOnLinux(buttons, axes) {
            const [south, east, west, north, left, right, back, start, guide, leftStick, rightStick] = buttons;
            const [leftX, leftY, leftTrigger, rightX, rightY, rightTrigger, padX, padY] = axes;
            // A trigger rests at -1, but reads 0 until it has first moved.
            const triggers = [leftTrigger, rightTrigger].map((value) => value && (value + 1) / 2);
            const pad = [-padY, padY, -padX, padX].map((value) => Math.max(value, 0));
            return [[south, east, west, north, left, right, ...triggers, back, start, leftStick, rightStick, ...pad,
                guide], [leftX, leftY, rightX, rightY]];
        },

        // The buttons and the axes. Any other device is left out, as on the desktop: a guess at its parts would press
        // the wrong buttons, and hold a stick over for a trigger that is at rest.
        read({ id, mapping, buttons, axes }) {
            const values = buttons.map((button) => button.value);
            if (mapping === 'standard') {
                return [values, axes];
            }
            if (buttons.length === 11 && axes.length === 8 && navigator.userAgent.includes('X11')) {
                return copraPads.fromXboxOnLinux(values, axes);
            }
            if (!copraPads.unknown.includes(id)) {
                copraPads.unknown.push(id);
                console.warn('This gamepad is left out, because the browser does not know its layout:', id);
            }
            return null;
        },
    },

    cop_dom_read_gamepad__deps: ['$copraPads'],
    cop_dom_read_gamepad: (index, values, buttons, axes) => {
        let pad;
        try {
            pad = navigator.getGamepads?.()[index];
        } catch {
            // The page that frames the game does not allow them.
        }
        const parts = pad?.connected && copraPads.read(pad);
        if (parts) {
            HEAPF32.set(parts[0].slice(0, buttons), values >> 2);
            HEAPF32.set(parts[1].slice(0, axes), (values >> 2) + buttons);
        }
        return Boolean(parts);
    },
});
