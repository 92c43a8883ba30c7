// canvas.h: the mouse, its wheel, pens and fingers.
addToLibrary({
    $copraPointers__deps: ['$copraPhase'],
    $copraPointers: {
        place(view, event) {
            const box = view.canvas.getBoundingClientRect();
            return [(event.clientX - box.left) * view.density, (event.clientY - box.top) * view.density];
        },

        // A finger takes the lowest number that is free.
        touch(view, event, phase) {
            let number = view.fingers.indexOf(event.pointerId);
            if (number < 0 && phase === copraPhase.began) {
                number = [...view.fingers, null].indexOf(null);
            }
            if (number >= 0) {
                view.fingers[number] = phase <= copraPhase.changed ? event.pointerId : null;
                _cop_hear_finger(view.address, phase, number, ...copraPointers.place(view, event));
            }
        },

        // A second button comes as a move. The bits of `buttons` are in the order of cop_pointer_button.
        mouse(view, event, phase) {
            const place = copraPointers.place(view, event);
            const changed = event.buttons ^ view.buttons;
            if (!changed && phase === copraPhase.changed) {
                _cop_hear_mouse(view.address, phase, 0, ...place);
            }
            view.buttons = event.buttons;
            for (let button = 0; button < 5; button++) {
                if (changed & (1 << button)) {
                    const down = event.buttons & (1 << button);
                    _cop_hear_mouse(view.address, down ? copraPhase.began : copraPhase.ended, button, ...place);
                }
            }
        },

        listen(view) {
            const stage = view.stage;
            Object.assign(view, { fingers: [], buttons: 0 });
            ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'].forEach((type, phase) => {
                view.on(stage, type, (event) => {
                    if (phase === copraPhase.began && event.isTrusted) {
                        stage.setPointerCapture(event.pointerId);
                        // In a frame of another page, the keys go elsewhere until then.
                        window.focus();
                    }
                    (event.pointerType === 'touch' ? copraPointers.touch : copraPointers.mouse)(view, event, phase);
                });
            });
            view.on(stage, 'pointerleave', (event) => {
                if (event.pointerType !== 'touch') {
                    _cop_hear_mouse_leave(view.address);
                }
            });
            view.on(stage, 'contextmenu', (event) => event.preventDefault());
            // The middle button would scroll or paste, and the side buttons would leave the page.
            for (const type of ['mousedown', 'mouseup', 'auxclick']) {
                view.on(stage, type, (event) => [1, 3, 4].includes(event.button) && event.preventDefault());
            }
            view.on(stage, 'wheel', (event) => {
                // The deltas are in pixels, lines or pages.
                const notch = [100, 3, 1][event.deltaMode];
                const place = copraPointers.place(view, event);
                _cop_hear_wheel(view.address, ...place, event.deltaX / notch, event.deltaY / notch);
                event.preventDefault();
            });
        },
    },
});
