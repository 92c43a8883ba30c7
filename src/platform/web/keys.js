// canvas.h: the keyboard, its layout and the clipboard.
addToLibrary({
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

    $copraKeys__deps: ['$copraLayout', '$copraPage', '$copraPhase', '$copraWithText'],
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

        // The game hears these too, but the browser must act on them, or a player with no mouse could not leave.
        isForBrowser(view, event) {
            // Whatever is held with them, these would only edit the hidden field, or open a menu over the game.
            if (/^(Shift|Control|Alt|Meta|Backspace|Delete|Enter|NumpadEnter)/.test(event.code)) {
                return false;
            }
            const keyOf = (code) => copraWithText(code, _cop_key_of_code);
            const isUsed = (code) => copraPage.gameKeys[keyOf(code)];
            // A player who fires with Alt and walks with Left must not go back a page.
            const isPlay = ['AltLeft', 'AltRight'].some((alt) => view.held.has(alt) && isUsed(alt)) &&
                isUsed(event.code);
            const isChord = (event.ctrlKey || event.altKey) && !event.getModifierState('AltGraph') && !isPlay;
            // Ctrl is a button in many games, and with these it would only scroll the page that frames the game.
            const scrolls = !event.altKey && /^(Arrow|Home|End|Space)/.test(event.code);
            const movesFocus = ['F6', 'F10'].includes(event.code) && !copraPage.inspecting;
            return event.metaKey || (isChord && !scrolls) || movesFocus || !keyOf(event.code);
        },

        press(view, event) {
            copraKeys.finishPaste(view);
            if (!copraKeys.isForGame(view, event)) {
                return;
            }
            copraLayout.learn(view, event);
            const pastes = (name) => _cop_key_pastes(view.address, name, ...copraKeys.modifiers(event));
            view.held.add(event.code);
            if (!event.repeat && copraWithText(event.code, pastes)) {
                view.pasteKey = event;
                setTimeout(() => copraKeys.finishPaste(view), 50);
                return;
            }
            copraKeys.send(view, event.code, event.repeat ? copraPhase.changed : copraPhase.began, event);
            const writes = [...event.key].length === 1 || event.key === 'Dead';
            if (!(writes && view.typing) && !copraKeys.isForBrowser(view, event)) {
                event.preventDefault();
            }
        },

        release(view, event) {
            copraKeys.finishPaste(view);
            // Firefox opens its menu bar as Alt goes up, and the menu then takes the keys.
            if (event.key === 'Alt' && view.held.has(event.code)) {
                event.preventDefault();
            }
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
});
