// canvas.h: typed text and compositions.
addToLibrary({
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
            // Ctrl+A selects the field's space too. What is copied is the game's to say.
            for (const type of ['copy', 'cut']) {
                view.on(field, type, () => field.setSelectionRange(field.value.length, field.value.length));
            }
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
});
