// canvas.h: the accelerometer.
addToLibrary({
    $copraMotion: {
        // The browser's axes are the device's own, and the game's are the screen's.
        hear(view, pull) {
            if (!pull || ![pull.x, pull.y, pull.z].every(Number.isFinite)) {
                return;
            }
            // Both count anticlockwise, but an iPad's screen.orientation counts from landscape, unlike its sensor.
            const angle = window.orientation ?? screen.orientation?.angle ?? 0;
            let [x, y] = [pull.x, pull.y];
            for (let turns = (angle / 90) & 3; turns > 0; turns--) {
                [x, y] = [-y, x];
            }
            // WebKit passes on Core Motion's values, which point the opposite way to the standard's.
            const sign = navigator.vendor?.startsWith('Apple') ? -1 : 1;
            _cop_hear_acceleration(view.address, sign * x, sign * y, sign * pull.z);
        },

        // iOS asks the player, and only from within a gesture. Outside one it refuses, and the next tries again.
        askLeave(view) {
            if (view.wantsMotion && !view.hasAskedForMotion) {
                view.hasAskedForMotion = true;
                window.DeviceMotionEvent?.requestPermission?.().catch(() => (view.hasAskedForMotion = false));
            }
        },

        listen(view) {
            view.hearMotion = (event) => copraMotion.hear(view, event.accelerationIncludingGravity);
            for (const gesture of ['touchend', 'click']) {
                view.on(window, gesture, () => copraMotion.askLeave(view));
            }
        },
    },

    cop_dom_set_accelerometer__deps: ['$copraViews', '$copraMotion'],
    cop_dom_set_accelerometer: (address, enabled) => {
        const view = copraViews[address];
        view.wantsMotion = enabled;
        // The sensor uses power for as long as anything listens.
        if (enabled) {
            view.on(window, 'devicemotion', view.hearMotion);
            copraMotion.askLeave(view);
        } else {
            removeEventListener('devicemotion', view.hearMotion);
        }
    },
});
