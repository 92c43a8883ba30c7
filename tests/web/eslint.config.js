// The linter's rules for all of the project's JavaScript. It is run from the root.
import js from '@eslint/js';
import globals from 'globals';

const readOnly = (names) => Object.fromEntries(names.trim().split(/\s+/).map((name) => [name, 'readonly']));

// What Emscripten defines for a library, and what the libraries define for each other.
const linked = readOnly(`
    addToLibrary GL HEAPF32 HEAPU8 Module stackRestore stackSave stringToNewUTF8 stringToUTF8 UTF8ToString
    wasmTable _emscripten_unwind_to_js_event_loop _free
    copraCanvas copraDecode copraKeys copraLayout copraPage copraPhase copraPointers copraShelf copraSound copraTyping
    copraMotion copraPads copraRefreshes copraViews copraWithText
    _cop_hear_acceleration _cop_hear_clipboard _cop_hear_composition _cop_hear_finger _cop_hear_focus _cop_hear_key
    _cop_hear_layout _cop_hear_mouse _cop_hear_mouse_leave _cop_hear_text _cop_hear_wheel _cop_key_of_code
    _cop_key_pastes`);

export default [
    js.configs.recommended,
    {
        rules: {
            curly: 'error',
            eqeqeq: 'error',
            'max-len': ['error', 120],
            'no-shadow': 'error',
            'no-var': 'error',
            'prefer-const': 'error',
        },
    },
    {
        files: ['cmake/web/*.js', 'docs/reference/*.js'],
        languageOptions: { sourceType: 'script', globals: globals.browser },
    },
    { files: ['cmake/web/offline.js'], languageOptions: { globals: globals.serviceworker } },
    {
        files: ['src/platform/web/*.js'],
        languageOptions: { sourceType: 'script', globals: { ...globals.browser, ...linked } },
    },
    { files: ['tests/web/*.js'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
