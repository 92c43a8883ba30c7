/* Text input and the clipboard, on the game side. */
#include <copra/clipboard.h>

#include "input/input.h"

/* A commit is the late one while either of these has yet to pass. */
#define LATE_COMMIT_TIME (COP_TICKS_PER_SECOND / 4)
enum { LATE_COMMIT_FRAMES = 2 };

static int32_t to_pixel(float value) {
    return (int32_t)cop_clamp(value, 0, COP_MAX_SURFACE_SIZE);
}

static void start(cop_engine engine, cop_rect area, bool secret, const char *call) {
    cop_input *input = cop_module_find(engine, COP_MODULE_INPUT, call);
    if (input) {
        cop_rect pixels = cop_transform_rect(input->store->viewport.to_pixels, area);
        input->typing.wanted |= COP_REQUEST_TEXT_INPUT;
        input->typing.text_input = true;
        input->typing.secret = secret;
        input->typing.text_area =
            (cop_pixel_rect){to_pixel(pixels.x), to_pixel(pixels.y), to_pixel(pixels.width), to_pixel(pixels.height)};
    }
}

void cop_text_input_start(cop_engine engine, cop_rect area) {
    start(engine, area, false, __func__);
}

void cop_text_input_start_password(cop_engine engine, cop_rect area) {
    start(engine, area, true, __func__);
}

void cop_text_input_stop(cop_engine engine) {
    cop_input *input = cop_module_find(engine, COP_MODULE_INPUT, __func__);
    if (input) {
        input->typing.wanted |= COP_REQUEST_TEXT_INPUT;
        input->typing.text_input = false;
        input->typing.secret = false;
    }
}

void cop_typing_drop_composition(cop_input *input) {
    cop_typing *typing = &input->typing;
    if (typing->composing) {
        typing->wanted |= COP_REQUEST_TEXT_INPUT;
        typing->composing = false;
        typing->drop_composition = true;
        typing->late_commit.expected = true;
        typing->late_commit.time = input->now;
        typing->late_commit.frame = input->core->frame;
    }
}

static bool expects_late_commit(const cop_input *input) {
    const cop_typing *typing = &input->typing;
    return typing->late_commit.expected && (input->now - typing->late_commit.time < LATE_COMMIT_TIME ||
                                            input->core->frame - typing->late_commit.frame <= LATE_COMMIT_FRAMES);
}

void cop_typing_dispatch(cop_input *input, const cop_event *event) {
    cop_typing *typing = &input->typing;
    bool is_text = event->type == COP_EVENT_TEXT;
    bool was_composing = typing->composing;
    if (!is_text || !expects_late_commit(input)) {
        cop_dispatch(input, event);
    }
    bool was_dropped = was_composing && !typing->composing;
    typing->composing = !is_text && !was_dropped && *event->text.utf8;
    typing->late_commit.expected &= !is_text && !typing->composing;
}

/* `text` may lie in the clipboard itself, and then needs no more room. */
bool cop_typing_keep(const cop_core *core, cop_typing *typing, const char *text) {
    size_t length = strnlen(text, COP_MAX_CLIPBOARD_SIZE);
    if (!cop_array_reserve(core, &typing->clipboard, length + 1)) {
        return false;
    }
    memmove(typing->clipboard.items, text, length);
    typing->clipboard.items[length] = '\0';
    typing->clipboard.count = (uint32_t)length + 1;
    return true;
}

void cop_typing_paste(cop_input *input, const char *text) {
    cop_typing *typing = &input->typing;
    typing->pastes++;
    typing->unread = true;
    input->core->starved |= !cop_typing_keep(input->core, typing, text);
}

void cop_typing_send(cop_core *core, cop_typing *typing, cop_draw_list *list) {
    if (!typing->wanted) {
        return;
    }
    if (typing->wanted & COP_REQUEST_COPY) {
        list->copied.count = 0;
        uint8_t *room = cop_bytes_extend(core, &list->copied, typing->clipboard.count);
        list->requests.copied = room ? memcpy(room, typing->clipboard.items, typing->clipboard.count) : NULL;
        core->starved |= !room;
    }
    list->requests.wanted |= typing->wanted;
    list->requests.text_input = typing->text_input;
    list->requests.text_area = typing->text_area;
    list->requests.password = typing->secret;
    list->requests.drop_composition = typing->drop_composition;
    typing->drop_composition = false;
    typing->wanted = 0;
}

bool cop_clipboard_set_text(cop_engine engine, const char *text) {
    cop_input *input = cop_module_find(engine, COP_MODULE_INPUT, __func__);
    text = text ? text : "";
    if (!input) {
        return false;
    }
    if (strnlen(text, COP_MAX_CLIPBOARD_SIZE + 1) > COP_MAX_CLIPBOARD_SIZE) {
        return cop_error(input->core, __func__, "the text is longer than %d bytes", COP_MAX_CLIPBOARD_SIZE);
    }
    if (!cop_typing_keep(input->core, &input->typing, text)) {
        return cop_error_memory(input->core, __func__);
    }
    input->typing.unread = false;
    input->typing.wanted |= COP_REQUEST_COPY;
    return true;
}

const char *cop_clipboard_text(cop_engine engine) {
    cop_input *input = cop_module_find(engine, COP_MODULE_INPUT, __func__);
    if (!input) {
        return "";
    }
    cop_typing *typing = &input->typing;
    if (typing->unread && typing->observer.fn) {
        typing->unread = false;
        typing->observer.fn(typing->observer.user);
    }
    return cop_typing_clipboard(typing);
}

void cop_clipboard_fetch(cop_engine engine) {
    cop_input *input = cop_module_find(engine, COP_MODULE_INPUT, __func__);
    if (input) {
        input->typing.wanted |= COP_REQUEST_PASTE;
    }
}
