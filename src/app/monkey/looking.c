/* Reads what the game listens for, and where. It reads between frames, as the inspector does. */
#include "app/monkey/state.h"
#include "base/hash.h"
#include "scene/camera.h"
#include "scene/transform.h"
#include "ui/widget.h"

/* A game may ask about a key only now and then, such as while its hero is on the ground. */
enum { TURNS_REMEMBERED = 120, TRIES_AT_A_TARGET = 12 };

static void *module_of(const cop_monkey *self, cop_module module) {
    return cop_module_of(self->app->core->engine.id, module);
}

const cop_controls *cop_monkey_controls(const cop_monkey *self) {
    return module_of(self, COP_MODULE_CONTROLS);
}

void cop_monkey_note_polling(cop_monkey *self) {
    uint64_t *asked = self->input->polled.asked;
    for (unsigned word = 0; word < COP_COUNT_OF(self->input->polled.asked); word++) {
        for (unsigned which = word * 64; asked[word]; which++, asked[word] >>= 1) {
            self->polled_at[which] = asked[word] & 1 ? self->turn : self->polled_at[which];
        }
    }
}

bool cop_monkey_is_polled(const cop_monkey *self, unsigned which) {
    return self->polled_at[which] && self->turn - self->polled_at[which] < TURNS_REMEMBERED;
}

static bool polls_any(const cop_monkey *self, unsigned first, unsigned end) {
    while (first < end && !cop_monkey_is_polled(self, first)) {
        first++;
    }
    return first < end;
}

/* Null unless it would hear an event now. */
static const cop_listener_data *listener_at(const cop_monkey *self, const cop_channel *channel, uint32_t index) {
    const cop_listener_data *listener = channel->listeners.items[index];
    return !listener->ended && cop_listener_can_hear(self->input, listener) ? listener : NULL;
}

/* The listeners of the controls and of the widget kit are there whatever the game wants, and do not count. */
static bool is_heard(const cop_monkey *self, cop_event_type type) {
    const cop_channel *channel = cop_channel_of(self->input, type);
    for (uint32_t i = channel->first; i < channel->listeners.count; i++) {
        const cop_listener_data *listener = listener_at(self, channel, i);
        const void *user = listener ? listener->owned.user : NULL;
        if (listener && !(user && (user == cop_monkey_controls(self) || user == module_of(self, COP_MODULE_UI)))) {
            return true;
        }
    }
    return false;
}

static const cop_widget *focused_widget(const cop_monkey *self) {
    const cop_ui *ui = module_of(self, COP_MODULE_UI);
    return ui ? cop_widget_of(ui, ui->focused) : NULL;
}

cop_monkey_view cop_monkey_look(const cop_monkey *self) {
    const cop_controls *controls = cop_monkey_controls(self);
    unsigned first_on_mouse = cop_pointer_switch(COP_POINTER_LEFT);
    bool hears_pointers = is_heard(self, COP_EVENT_POINTER) || is_heard(self, COP_EVENT_POINTERS) ||
                          polls_any(self, first_on_mouse, first_on_mouse + COP_POINTER_BUTTONS);
    return (cop_monkey_view){
        .has_controls = controls && controls->all.count > 0,
        .has_polled = polls_any(self, 0, COP_SWITCHES),
        .has_focus = focused_widget(self) != NULL,
        .hears_keys = is_heard(self, COP_EVENT_KEY),
        .hears_gamepads = is_heard(self, COP_EVENT_GAMEPAD_BUTTON) || is_heard(self, COP_EVENT_GAMEPAD_AXIS),
        .hears_pointers = hears_pointers,
        .hears_wheel = hears_pointers || is_heard(self, COP_EVENT_WHEEL),
    };
}

uint64_t cop_monkey_front_scene(const cop_monkey *self) {
    const cop_scenes *scenes = &self->app->director->stack.plan;
    return scenes->count > 0 ? scenes->items[scenes->count - 1]->node.id : 0;
}

/* A point of the owner's box may be hidden, clipped or off the screen. */
static bool find_pixel_on(cop_monkey *self, const cop_listener_data *listener, cop_vec2 *pixel) {
    const cop_store *store = self->input->store;
    cop_spot owner = cop_store_spot(self->input->store, cop_id_index(listener->owner.id));
    cop_rect box = cop_spot_box(owner);
    float x = cop_monkey_between(self, box.x, box.x + box.width);
    float y = cop_monkey_between(self, box.y, box.y + box.height);
    cop_vec2 in_world = cop_transform_point(cop_spot_world_transform(owner, true), (cop_vec2){x, y});
    cop_transform to_world = COP_IDENTITY;
    cop_transform to_screen;
    cop_store_screen_to_world(store, owner.index, cop_rect_center(store->viewport.bounds), &to_world);
    if (!cop_transform_invert(to_world, &to_screen)) {
        return false;
    }
    cop_vec2 point = cop_transform_point(to_screen, in_world);
    *pixel = cop_transform_point(store->viewport.to_pixels, point);
    return cop_rect_contains(store->viewport.bounds, point) && cop_listener_is_hit(self->input, listener, point);
}

bool cop_monkey_find_target(cop_monkey *self, cop_event_type type, cop_vec2 *pixel) {
    const cop_channel *channel = cop_channel_of(self->input, type);
    uint32_t count = channel->listeners.count - channel->first;
    for (int tries = 0; count > 0 && tries < TRIES_AT_A_TARGET; tries++) {
        const cop_listener_data *listener = listener_at(self, channel, channel->first + cop_monkey_below(self, count));
        if (listener && listener->hit_test && find_pixel_on(self, listener, pixel)) {
            return true;
        }
    }
    return false;
}

/* The first that a pointer would reach, as far as the order of the last event still holds. */
static const cop_widget *widget_under(const cop_monkey *self, cop_vec2 pixel) {
    const cop_ui *ui = module_of(self, COP_MODULE_UI);
    const cop_channel *channel = cop_channel_of(self->input, COP_EVENT_POINTER);
    cop_vec2 point = cop_transform_point(self->input->store->viewport.to_screen, pixel);
    for (uint32_t i = channel->first; ui && i < channel->listeners.count; i++) {
        const cop_listener_data *listener = listener_at(self, channel, i);
        const cop_widget *widget = listener && listener->built_in ? cop_widget_of(ui, listener->owner) : NULL;
        if (widget && cop_widget_has(widget, COP_TRAIT_FOCUSABLE) &&
            cop_listener_is_hit(self->input, listener, point)) {
            return widget;
        }
    }
    return NULL;
}

static uint64_t hash_name(uint64_t hash, cop_node node) {
    cop_spot spot;
    const char *name = cop_node_locate(node, &spot) ? cop_spot_name(spot) : NULL;
    return cop_hash_word(hash, cop_hash_string(name ? name : ""));
}

/* A widget is known by its name and its text, however it is pressed. Anything else is known by the binding and,
 * roughly, by the screen that it is pressed on. */
uint32_t cop_monkey_name_deed(const cop_monkey *self, cop_binding binding, cop_vec2 pixel, bool *is_on_widget) {
    bool accepts = binding == COP_KEY_ENTER || binding == COP_KEY_KEYPAD_ENTER || binding == COP_KEY_SPACE ||
                   binding == COP_BIND_SOUTH;
    const cop_widget *focus = focused_widget(self);
    const cop_widget *widget = binding == COP_BIND_MOUSE_LEFT ? widget_under(self, pixel) : NULL;
    widget = accepts ? focus : widget;
    *is_on_widget = widget != NULL;
    uint64_t screen = hash_name(self->app->director->stack.plan.count, (cop_node){cop_monkey_front_scene(self)});
    if (widget) {
        return (uint32_t)hash_name(cop_hash_word(screen, cop_hash_string(cop_caption_text(&widget->caption))),
                                   widget->base.node);
    }
    return (uint32_t)cop_hash_word(cop_hash_word(screen, focus != NULL), (uint64_t)binding);
}
