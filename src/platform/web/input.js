// canvas.h: the keyboard, text, the clipboard, pointers and devices, passed on to events.c.
addToLibrary({
    // As cop_phase.
    $copraPhase: { began: 0, changed: 1, ended: 2, cancelled: 3 },

    $copraWithText__deps: ['$stringToNewUTF8', 'free'],
    $copraWithText: (text, use) => {
        const pointer = stringToNewUTF8(text);
        if (pointer) {
            const result = use(pointer);
            _free(pointer);
            return result;
        }
    },

    // Only Chromium tells the whole layout, and only in a secure page. Otherwise each key tells its own when pressed.
    $copraLayout__deps: ['$copraWithText'],
    $copraLayout: {
        // Returns whether that was news.
        send(view, code, text) {
            const hear = (name) => _cop_hear_layout(view.address, name, text.codePointAt(0));
            return [...text].length === 1 && copraWithText(code, hear);
        },

        // The map may be of another of the player's layouts, so `isCurrent` can check it.
        fetch(view, isCurrent = () => true) {
            navigator.keyboard?.getLayoutMap?.().then(
                (map) => {
                    if (!view.closing.signal.aborted && isCurrent(map)) {
                        map.forEach((text, code) => copraLayout.send(view, code, text));
                    }
                },
                () => {},
            );
        },

        learn(view, event) {
            const small = event.key.toLowerCase();
            // Shift changes only the case of a letter, but the whole of anything else. So do Alt and an accent key.
            const isAltered = (event.shiftKey && small === event.key) || event.altKey ||
                event.getModifierState('AltGraph') || view.afterAccent;
            view.afterAccent = event.key === 'Dead' || (view.afterAccent && event.key === 'Shift');
            // No event tells of a change of layout, but a key that has changed gives it away.
            if (!isAltered && copraLayout.send(view, event.code, small)) {
                copraLayout.fetch(view, (map) => map.get(event.code) === small);
            }
        },
    },

    $copraKeys__deps: ['$copraLayout', '$copraPhase', '$copraWithText'],
    $copraKeys: {
        // As the last three arguments of cop_hear_key.
        modifiers(event) {
            const bits = event.shiftKey | (event.ctrlKey << 1) | (event.altKey << 2) | (event.metaKey << 3);
            return [bits, /^(Mac|iP)/.test(navigator.platform), event.getModifierState?.('AltGraph') ?? false];
        },

        send(view, code, phase, event = {}) {
            copraWithText(code, (name) => _cop_hear_key(view.address, name, phase, ...copraKeys.modifiers(event)));
        },

        sendClipboard(view, text) {
            copraWithText(text, (pointer) => _cop_hear_clipboard(view.address, pointer));
        },

        // The game must have the clipboard before the keys that ask for it, and the browser gives it after them.
        finishPaste(view) {
            if (view.pasteKey) {
                copraKeys.send(view, view.pasteKey.code, copraPhase.began, view.pasteKey);
                view.pasteKey = null;
            }
        },

        // The rest of the page keeps its own fields and buttons, and the browser its reload, full screen and tools.
        isForGame(view, event) {
            const isOurs = view.fields.includes(event.target);
            const inPage = !isOurs && event.target.closest?.('input, textarea, select, button, a');
            const reserved = ['F5', 'F11', ...(view.takesF12 ? [] : ['F12'])].includes(event.code);
            return !inPage && !reserved && !event.isComposing && event.keyCode !== 229;
        },

        press(view, event) {
            copraKeys.finishPaste(view);
            if (!copraKeys.isForGame(view, event)) {
                return;
            }
            copraLayout.learn(view, event);
            const command = event.ctrlKey || event.metaKey;
            const pastes = (name) => _cop_key_pastes(view.address, name, ...copraKeys.modifiers(event));
            view.held.add(event.code);
            if (!event.repeat && copraWithText(event.code, pastes)) {
                view.pasteKey = event;
                setTimeout(() => copraKeys.finishPaste(view), 50);
                return;
            }
            copraKeys.send(view, event.code, event.repeat ? copraPhase.changed : copraPhase.began, event);
            const writes = [...event.key].length === 1 || event.key === 'Dead';
            if (!writes || !(command || view.typing)) {
                event.preventDefault();
            }
        },

        release(view, event) {
            copraKeys.finishPaste(view);
            // macOS tells of no key that goes up while Command is down.
            const isModifier = (code) => /^(Shift|Control|Alt|Meta)/.test(code);
            for (const code of view.held) {
                if (code === event.code || (event.key === 'Meta' && !isModifier(code))) {
                    view.held.delete(code);
                    copraKeys.send(view, code, copraPhase.ended, event);
                }
            }
        },

        listen(view) {
            view.held = new Set();
            view.on(window, 'keydown', (event) => copraKeys.press(view, event));
            view.on(window, 'keyup', (event) => copraKeys.release(view, event));
            copraLayout.fetch(view);
            view.on(window, 'focus', () => {
                copraLayout.fetch(view);
                _cop_hear_focus(view.address, true);
            });
            view.on(window, 'blur', () => {
                view.held.clear();
                _cop_hear_focus(view.address, false);
            });
            view.on(document, 'paste', (event) => {
                if (view.pasteKey) {
                    event.preventDefault();
                    copraKeys.sendClipboard(view, event.clipboardData.getData('text/plain'));
                    copraKeys.finishPaste(view);
                }
            });
        },
    },

    // Input methods and screen keyboards work only on a real field, so an invisible one lies over the game's.
    $copraTyping__deps: ['$copraKeys', '$copraPhase', '$copraWithText'],
    $copraTyping: {
        // A screen keyboard sends no Backspace from an empty field.
        reset(field) {
            field.value = ' ';
        },

        type(view, text) {
            if (text) {
                copraWithText(text, (pointer) => _cop_hear_text(view.address, pointer));
            }
        },

        compose(view, text) {
            copraWithText(text, (pointer) => _cop_hear_composition(view.address, pointer, [...text].length));
        },

        edit(view, event) {
            if (event.isComposing || event.inputType.includes('Composition')) {
                return;
            }
            event.preventDefault();
            const key = { deleteContentBackward: 'Backspace', insertLineBreak: 'Enter' }[event.inputType];
            if (key) {
                copraKeys.send(view, key, copraPhase.began);
                copraKeys.send(view, key, copraPhase.ended);
            } else if (event.inputType.startsWith('insert')) {
                copraTyping.type(view, event.data);
            }
        },

        addField(view, tag) {
            const field = view.stage.appendChild(document.createElement(tag));
            Object.assign(field, { hidden: true, spellcheck: false, autocomplete: 'off', autocapitalize: 'off' });
            // iOS zooms in on a field with smaller text.
            field.style.cssText = 'position: absolute; width: 1px; opacity: 0; pointer-events: none; font-size: 16px';
            view.closing.signal.addEventListener('abort', () => field.remove());
            view.on(field, 'beforeinput', (event) => copraTyping.edit(view, event));
            view.on(field, 'compositionupdate', (event) => copraTyping.compose(view, event.data));
            view.on(field, 'compositionend', (event) => {
                copraTyping.compose(view, '');
                copraTyping.type(view, view.dropping ? '' : event.data);
                copraTyping.reset(field);
            });
            return field;
        },

        listen(view) {
            view.field = copraTyping.addField(view, 'textarea');
            view.fields = [view.field];
            // A click takes the focus away, and a phone shows its keyboard only for a focus that comes with a tap.
            view.on(view.stage, 'click', () => view.typing && view.field.focus({ preventScroll: true }));
            view.on(view.stage, 'mousedown', (event) => view.typing && event.preventDefault());
        },
    },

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
            view.on(stage, 'wheel', (event) => {
                // The deltas are in pixels, lines or pages.
                const notch = [100, 3, 1][event.deltaMode];
                const place = copraPointers.place(view, event);
                _cop_hear_wheel(view.address, ...place, event.deltaX / notch, event.deltaY / notch);
                event.preventDefault();
            });
        },
    },

    cop_dom_listen__deps: ['$copraViews', '$copraKeys', '$copraTyping', '$copraPointers', '$copraSound'],
    cop_dom_listen: (address, takesF12) => {
        const view = Object.assign(copraViews[address], { takesF12 });
        for (const part of [copraKeys, copraTyping, copraPointers, copraSound]) {
            part.listen(view);
        }
        window.focus();
    },

    cop_dom_set_text_input__deps: ['$copraViews', '$copraTyping'],
    cop_dom_set_text_input: (address, wanted, password, x, y, height) => {
        const view = copraViews[address];
        const { density, fields } = view;
        // Only on demand, since password managers act on any page that has one.
        if (password) {
            fields[1] ??= Object.assign(copraTyping.addField(view, 'input'), { type: 'password' });
        }
        const field = fields[password ? 1 : 0];
        const starts = wanted && field.hidden;
        Object.assign(view, { field, typing: wanted });
        for (const each of fields) {
            each.hidden = !wanted || each !== field;
        }
        for (const [name, pixels] of Object.entries({ left: x, top: y, height })) {
            field.style[name] = `${pixels / density}px`;
        }
        if (starts) {
            copraTyping.reset(field);
            field.focus({ preventScroll: true });
        }
    },

    // A field ends its composition as it loses the focus.
    cop_dom_drop_composition__deps: ['$copraViews'],
    cop_dom_drop_composition: (address) => {
        const view = copraViews[address];
        view.dropping = true;
        view.field.blur();
        view.dropping = false;
        view.field.focus({ preventScroll: true });
    },

    cop_dom_copy__deps: ['$UTF8ToString'],
    cop_dom_copy: (text) => {
        navigator.clipboard?.writeText(UTF8ToString(text)).catch(() => {});
    },

    cop_dom_fetch_clipboard__deps: ['$copraViews', '$copraKeys'],
    cop_dom_fetch_clipboard: (address) => {
        const view = copraViews[address];
        navigator.clipboard?.readText?.().then(
            (text) => view.closing.signal.aborted || copraKeys.sendClipboard(view, text),
            () => {},
        );
    },

    cop_dom_set_accelerometer__deps: ['$copraViews'],
    cop_dom_set_accelerometer: (address, enabled) => {
        const view = copraViews[address];
        view.hearMotion ??= ({ accelerationIncludingGravity: pull }) => {
            if (pull && [pull.x, pull.y, pull.z].every(Number.isFinite)) {
                _cop_hear_acceleration(address, pull.x, pull.y, pull.z);
            }
        };
        if (enabled) {
            view.on(window, 'devicemotion', view.hearMotion);
        } else {
            removeEventListener('devicemotion', view.hearMotion);
        }
    },

    cop_dom_read_gamepad: (index, values, buttons, axes) => {
        let pad;
        try {
            pad = navigator.getGamepads?.()[index];
        } catch {
            // The page that frames the game does not allow them.
        }
        if (!pad?.connected) {
            return false;
        }
        HEAPF32.set(pad.buttons.slice(0, buttons).map((button) => button.value), values >> 2);
        HEAPF32.set(pad.axes.slice(0, axes), (values >> 2) + buttons);
        return true;
    },
});
