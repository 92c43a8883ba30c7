/* What the monkey types, composes and pastes, on a US keyboard with an input method and a clipboard of its own. */
#include "app/monkey/state.h"

enum { MOST_REPEATS = 300 };

/* Text that games and text engines get wrong. All of it is valid UTF-8, as what a system sends is. */
static const char *const awkward_texts[] = {
    "\u00E9",
    "e\u0301",
    "\u0301\u0302\u0303\u0304\u0305",
    "\u00DF\u0130\uFB03",
    "\u65E5\u672C\u8A9E",
    "\uD55C\u1112\u1161\u11AB",
    "\u0645\u0631\u062D\u0628\u0627",
    "a\u05D0\u05D1 1,5 (b)",
    "\u0915\u094D\u0937\u093F",
    "\u0E19\u0E49\u0E33",
    "\U0001F600",
    "\U0001F468\u200D\U0001F469\u200D\U0001F467",
    "\U0001F1EC\U0001F1E7\U0001F1EB",
    "\u2764\uFE0F",
    "\u200D",
    "\u200B\u00AD\uFEFF",
    "\xE2\x80\xAE", /* The mark that turns all after it right to left. */
    "\u00A0\u3000",
    "\uFFFD\uE000\U0010FFFF",
    "%s%n%d",
    "[b]<i>{0}&amp;",
    "\"'\\",
    "a/b:c*?",
    "-1",
    "0",
    "1e999",
    "99999999999999999999",
    "   ",
};

/* Only a paste can bring these. */
static const char *const pasted_texts[] = {"", "\n", "one\r\ntwo\r\n", "\t", "a\u2028b", "\x01\x1B\x7F"};

/* Each of its steps, and then what it commits. */
static const char *const compositions[][4] = {
    {"n", "\u306B", "\u306B\u307B\u3093", "\u65E5\u672C"},
    {"\u314E", "\uD558", "\uD55C", "\uD55C"},
    {"\u00B4", "\u00B4", "\u00B4", "\u00E1"},
    {"n", "ni h", "ni hao", "\u4F60\u597D"},
};

static void send_text(cop_monkey *self, const char *text) {
    cop_monkey_send(self, (cop_signal){.type = COP_SIGNAL_TEXT}, text);
}

void cop_monkey_end_composition(cop_monkey *self) {
    if (self->composing) {
        self->composing = false;
        cop_monkey_send(self, (cop_signal){.type = COP_SIGNAL_COMPOSITION}, "");
    }
}

static void compose(cop_monkey *self) {
    const char *const *steps = compositions[self->mood.taste % COP_COUNT_OF(compositions)];
    if (self->composing && cop_monkey_one_in(self, 2)) {
        cop_monkey_end_composition(self);
        if (!cop_monkey_one_in(self, 4)) {
            send_text(self, steps[3]);
        }
        return;
    }
    const char *text = steps[cop_monkey_below(self, 3)];
    uint32_t length = 0;
    for (const char *next = text; *next; length++) {
        cop_utf8_next(&next);
    }
    uint32_t cursor = cop_monkey_below(self, length + 1);
    uint32_t selected = cop_monkey_below(self, length - cursor + 1);
    self->composing = true;
    cop_monkey_send(self, (cop_signal){COP_SIGNAL_COMPOSITION, .code = (int32_t)cursor, .detail = (int32_t)selected},
                    text);
}

/* As if the player had copied something in another program. */
static void refill_clipboard(cop_monkey *self) {
    size_t used = 0;
    uint32_t repeats = cop_monkey_one_in(self, 6) ? cop_monkey_below(self, MOST_REPEATS) : cop_monkey_below(self, 3);
    for (uint32_t i = 0; i <= repeats; i++) {
        bool is_typable = !cop_monkey_one_in(self, 3);
        const char *piece = is_typable ? COP_MONKEY_PICK(self, awkward_texts) : COP_MONKEY_PICK(self, pasted_texts);
        cop_utf8_copy(self->clipboard + used, sizeof self->clipboard - used, piece);
        used += strlen(self->clipboard + used);
    }
}

void cop_monkey_send_clipboard(cop_monkey *self) {
    if (cop_monkey_one_in(self, 2)) {
        refill_clipboard(self);
    }
    cop_monkey_send(self, (cop_signal){.type = COP_SIGNAL_CLIPBOARD}, self->clipboard);
}

void cop_monkey_announce_key(cop_monkey *self, cop_key key, int32_t modifiers) {
    /* An input method would have kept the key for itself. */
    cop_monkey_end_composition(self);
    if (cop_key_asks_to_paste(key, modifiers)) {
        cop_monkey_send_clipboard(self);
    }
}

void cop_monkey_type_key(cop_monkey *self, cop_key key, int32_t modifiers) {
    /* From COP_KEY_A to COP_KEY_SLASH, with a tilde for those that type nothing. */
    static const char plain[] = "abcdefghijklmnopqrstuvwxyz1234567890~~~~ -=[]\\~;'`,./";
    static const char shifted[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ!@#$%^&*()~~~~ _+{}|~:\"~<>?";
    bool is_command = modifiers & (COP_MODIFIER_CONTROL | COP_MODIFIER_ALT | COP_MODIFIER_SUPER);
    size_t index = (size_t)key - COP_KEY_A;
    if (self->input->typing.text_input && !is_command && index < sizeof plain - 1 && plain[index] != '~') {
        send_text(self, (char[]){(modifiers & COP_MODIFIER_SHIFT ? shifted : plain)[index], '\0'});
    }
}

static void edit(cop_monkey *self) {
    static const cop_key modifiers[] = {0, 0, 0, COP_KEY_LEFT_SHIFT, COP_KEY_LEFT_SHIFT, COP_KEY_LEFT_CONTROL};
    static const cop_key keys[] = {COP_KEY_BACKSPACE, COP_KEY_BACKSPACE, COP_KEY_DELETE, COP_KEY_LEFT,
                                   COP_KEY_LEFT,      COP_KEY_RIGHT,     COP_KEY_HOME,   COP_KEY_END,
                                   COP_KEY_UP,        COP_KEY_DOWN,      COP_KEY_ENTER};
    cop_key modifier = COP_MONKEY_PICK(self, modifiers);
    cop_monkey_press_with(self, modifier, (cop_binding)COP_MONKEY_PICK(self, keys));
}

static void type_character(cop_monkey *self) {
    cop_key modifier = cop_monkey_one_in(self, 6) ? COP_KEY_LEFT_SHIFT : COP_KEY_NONE;
    bool is_punctuation = cop_monkey_one_in(self, 4);
    cop_binding key = is_punctuation ? COP_KEY_SPACE + (cop_binding)cop_monkey_below(self, 6)
                                     : COP_KEY_A + (cop_binding)cop_monkey_below(self, COP_KEY_0 - COP_KEY_A + 1);
    cop_monkey_press_with(self, modifier, key);
}

void cop_monkey_act_type(cop_monkey *self) {
    enum { CHARACTER, AWKWARD, EDIT, SHORTCUT, COMPOSE, WAYS };
    static const uint32_t weights[WAYS] = {[CHARACTER] = 8, [AWKWARD] = 3, [EDIT] = 5, [SHORTCUT] = 3, [COMPOSE] = 2};
    static const cop_key shortcuts[] = {COP_KEY_V, COP_KEY_V, COP_KEY_A, COP_KEY_C, COP_KEY_X, COP_KEY_Z, COP_KEY_Y};
    uint32_t way = self->composing ? COMPOSE : cop_monkey_draw_lots(self, weights, WAYS);
    const cop_typing *typing = &self->input->typing;
    if (way == AWKWARD && typing->text_input) {
        send_text(self, COP_MONKEY_PICK(self, awkward_texts));
    } else if (way == COMPOSE && typing->text_input) {
        compose(self);
    } else if (way == EDIT) {
        edit(self);
    } else if (way == SHORTCUT) {
        cop_monkey_press_with(self, COP_KEY_LEFT_CONTROL, (cop_binding)COP_MONKEY_PICK(self, shortcuts));
    } else {
        type_character(self);
    }
}
