// canvas.h: what the files that listen to the player share. They pass what they hear on to events.c.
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

    cop_dom_listen__deps: ['$copraViews', '$copraKeys', '$copraTyping', '$copraPointers', '$copraMotion',
        '$copraSound'],
    cop_dom_listen: (address, takesF12) => {
        const view = Object.assign(copraViews[address], { takesF12 });
        for (const part of [copraKeys, copraTyping, copraPointers, copraMotion, copraSound]) {
            part.listen(view);
        }
        window.focus();
    },
});
