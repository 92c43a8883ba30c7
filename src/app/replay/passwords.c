/* Hiding a password's text is not enough. It could also be read from the key presses, from their releases after the
 * focus has left, from Shift, and from the layout signal that a browser sends when a key is first pressed. */
#include "app/replay/passwords.h"

#include <copra/label.h>
#include <string.h>

#include "app/replay/format.h"

#define STAND_IN_KEY COP_KEY_KEYPAD_MULTIPLY
#define STAND_IN_TEXT "*"
#define STAND_IN_ACCENT "\xCC\x81"

static bool is_modifier(int32_t key) {
    return key >= COP_KEY_LEFT_CONTROL && key <= COP_KEY_RIGHT_SUPER;
}

static bool is_key_press(const cop_signal *signal) {
    return signal->type == COP_SIGNAL_KEY && signal->phase <= COP_PHASE_CHANGED;
}

static bool is_typing_press(const cop_signal *signal) {
    bool types = cop_key_types_text(signal->code) || signal->code == COP_KEY_CAPS_LOCK;
    return is_key_press(signal) && types && !cop_modifiers_make_shortcut(signal->detail);
}

static bool is_hiding(const cop_password_filter *filter) {
    return filter->typing->secret && !filter->hides_nothing;
}

static void add(cop_password_filter *filter, cop_signals *to, cop_signal signal, const char *text) {
    filter->starved |= !cop_signals_add(filter->core, to, signal, text);
}

static void copy(cop_password_filter *filter, cop_signals *to, const cop_signals *from, const cop_signal *signal) {
    const char *text = cop_signal_has_text(signal->type) ? cop_signal_text(from, signal) : NULL;
    if (signal->type == COP_SIGNAL_PIXELS) {
        filter->starved |= !cop_signals_add_bytes(filter->core, to, *signal, text, (size_t)signal->detail);
    } else {
        add(filter, to, *signal, text);
    }
}

static bool may_move_focus(const cop_typing *typing, const cop_signal *signal) {
    switch (signal->type) {
    case COP_SIGNAL_KEY:
        return is_key_press(signal) && !is_typing_press(signal) && !is_modifier(signal->code) &&
               signal->code != COP_KEY_BACKSPACE;
    /* A form may move on to its password once another field is full. */
    case COP_SIGNAL_TEXT: return typing->secret_fields > 0 && !typing->secret;
    case COP_SIGNAL_POINTER: return signal->phase != COP_PHASE_CHANGED;
    case COP_SIGNAL_GAMEPAD_BUTTON:
    case COP_SIGNAL_GAMEPAD_AXIS: return true;
    default: return false;
    }
}

/* Keys count only while there is a field to type in, so that ordinary play is never delayed. */
static bool may_be_typing(const cop_typing *typing, const cop_signal *signal) {
    if (is_typing_press(signal) || (is_key_press(signal) && is_modifier(signal->code)) ||
        signal->type == COP_SIGNAL_KEY_LAYOUT) {
        return typing->text_input || typing->secret_fields > 0;
    }
    return signal->type == COP_SIGNAL_TEXT || signal->type == COP_SIGNAL_COMPOSITION ||
           signal->type == COP_SIGNAL_CLIPBOARD;
}

void cop_password_filter_delay(cop_password_filter *filter, cop_signals *signals) {
    cop_signals *all = &filter->made;
    cop_signals_swap(all, &filter->waiting);
    cop_signals_clear(&filter->waiting);
    for (uint32_t i = 0; i < signals->list.count; i++) {
        copy(filter, all, signals, &signals->list.items[i]);
    }
    cop_signals_clear(signals);
    /* The focus that a game gives as it starts takes effect in its first frame. */
    bool unsure = !filter->has_run && filter->typing->secret_fields > 0;
    bool waits = false;
    for (uint32_t i = 0; i < all->list.count; i++) {
        const cop_signal *signal = &all->list.items[i];
        bool is_urgent = signal->type == COP_SIGNAL_FAULT || signal->type == COP_SIGNAL_LIFECYCLE;
        waits |= unsure && may_be_typing(filter->typing, signal);
        unsure |= may_move_focus(filter->typing, signal);
        copy(filter, waits && !is_urgent ? &filter->waiting : signals, all, signal);
    }
    filter->has_run = true;
}

static void append(cop_password_filter *filter, const char *bytes, size_t size) {
    uint8_t *room = cop_bytes_extend(filter->core, &filter->text, size);
    filter->starved |= !room;
    if (room) {
        memcpy(room, bytes, size);
    }
}

/* Whether the character would become part of the grapheme before it, as an accent that is typed by itself does. */
static bool joins_on(uint32_t character) {
    char pair[2 + COP_UTF8_MAX] = "a";
    cop_utf8_put(character, pair + 1);
    return cop_text_next_grapheme(pair, 0) > 1;
}

/* Line breaks and other control characters stay, since a field does not show each of those as a dot. */
static const char *mask_text(cop_password_filter *filter, const char *text) {
    filter->text.count = 0;
    for (size_t size; *text; text += size) {
        size = cop_text_next_grapheme(text, 0);
        uint32_t first = cop_utf8_next(&(const char *){text});
        if (first < ' ' || (first >= 0x7F && first < 0xA0) || first == 0x2028 || first == 0x2029) {
            append(filter, text, size);
        } else {
            const char *stand_in = filter->text.count == 0 && joins_on(first) ? STAND_IN_ACCENT : STAND_IN_TEXT;
            append(filter, stand_in, strlen(stand_in));
        }
    }
    append(filter, "", 1);
    return filter->starved ? "" : (const char *)filter->text.items;
}

/* Records the presses of the hidden modifiers that are still down. A Shift+click needs them, as does any input after
 * the password. */
static void reveal_modifiers(cop_password_filter *filter) {
    for (int32_t key = COP_KEY_LEFT_CONTROL; key <= COP_KEY_RIGHT_SUPER; key++) {
        if (filter->hidden[key]) {
            filter->hidden[key] = false;
            add(filter, &filter->made, (cop_signal){COP_SIGNAL_KEY, COP_PHASE_BEGAN, .code = key}, NULL);
        }
    }
}

static void mask_key(cop_password_filter *filter, cop_signal signal) {
    bool *hidden = &filter->hidden[signal.code];
    bool began = signal.phase == COP_PHASE_BEGAN;
    if (is_hiding(filter) && is_key_press(&signal) && (is_typing_press(&signal) || is_modifier(signal.code))) {
        *hidden |= began;
        if (began && !is_modifier(signal.code)) {
            add(filter, &filter->made, (cop_signal){COP_SIGNAL_KEY, COP_PHASE_BEGAN, .code = STAND_IN_KEY}, NULL);
            add(filter, &filter->made, (cop_signal){COP_SIGNAL_KEY, COP_PHASE_ENDED, .code = STAND_IN_KEY}, NULL);
        }
        return;
    }
    if (*hidden && !began) {
        *hidden = signal.phase == COP_PHASE_CHANGED;
        return;
    }
    *hidden = false;
    if (signal.code < COP_LAYOUT_KEYS && filter->untold[signal.code]) {
        cop_signal layout = {COP_SIGNAL_KEY_LAYOUT, .code = signal.code, .detail = filter->untold[signal.code]};
        filter->untold[signal.code] = 0;
        add(filter, &filter->made, layout, NULL);
    }
    add(filter, &filter->made, signal, NULL);
}

/* Whether the signal at `index` is what a browser sends just ahead of the key that it learned it from. */
static bool comes_from_typing(const cop_signals *signals, uint32_t index) {
    const cop_signal *signal = &signals->list.items[index];
    return index + 1 < signals->list.count && is_typing_press(signal + 1) && signal[1].code == signal->code;
}

const cop_signals *cop_password_filter_mask(cop_password_filter *filter, const cop_signals *signals) {
    bool hiding = is_hiding(filter);
    cop_signals *made = &filter->made;
    cop_signals_clear(made);
    if (!hiding) {
        reveal_modifiers(filter);
    }
    for (uint32_t i = 0; i < signals->list.count; i++) {
        const cop_signal *signal = &signals->list.items[i];
        cop_signal_type type = signal->type;
        if (type == COP_SIGNAL_POINTER && signal->phase == COP_PHASE_BEGAN) {
            reveal_modifiers(filter);
        }
        if (type == COP_SIGNAL_KEY_LAYOUT && (uint32_t)signal->code < COP_LAYOUT_KEYS) {
            bool secret = hiding && comes_from_typing(signals, i);
            filter->untold[signal->code] = secret ? signal->detail : 0;
            if (secret) {
                continue;
            }
        }
        if (type == COP_SIGNAL_KEY) {
            mask_key(filter, *signal);
        } else if (type == COP_SIGNAL_CLIPBOARD || (type == COP_SIGNAL_COMPOSITION && hiding)) {
            add(filter, made, (cop_signal){type}, "");
        } else if (type == COP_SIGNAL_TEXT && hiding) {
            add(filter, made, *signal, mask_text(filter, cop_signal_text(signals, signal)));
        } else {
            copy(filter, made, signals, signal);
        }
    }
    return made;
}

const char *cop_password_filter_clipboard(cop_password_filter *filter) {
    const cop_typing *typing = filter->typing;
    /* With no field at all in focus, the text may be for a Paste button beside a password field. */
    bool is_secret = typing->secret || (typing->secret_fields > 0 && !typing->text_input);
    return is_secret && !filter->hides_nothing ? mask_text(filter, cop_typing_clipboard(typing))
                                               : cop_typing_clipboard(typing);
}

void cop_password_filter_free(cop_password_filter *filter) {
    cop_signals_free(filter->core, &filter->waiting);
    cop_signals_free(filter->core, &filter->made);
    cop_array_free(filter->core, &filter->text);
}
