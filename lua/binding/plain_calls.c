/* Most calls in a frame pass only objects, numbers, truths, names, text and colours. Those need none of a reader's
 * memory, so they are taken straight from the interpreter's stack. Each gives what a reader would. */
#include "binding/plain_calls.h"

#include <lstate.h>
#include <ltable.h>
#include <lvm.h>
#include <string.h>

#include "binding/internals.h"
#include "binding/reader.h"

/* The flags of a field that change nothing about a value that is given in full. */
enum { HARMLESS_FLAGS = API_MAY_BE_NIL | API_LITERAL | API_NUMBER_FOR_BOTH };

static bool take_float(const TValue *value, float *out) {
    *out = ttisnumber(value) ? (float)nvalue(value) : 0;
    return ttisnumber(value);
}

/* The items of a list of just that length, or null. */
static const TValue *items_of(const TValue *value, unsigned count) {
    Table *list = ttistable(value) ? hvalue(value) : NULL;
    return list && list->alimit == count && isempty(luaH_getint(list, count + 1)) ? list->array : NULL;
}

static bool take_floats(const TValue *value, unsigned count, float *out) {
    const TValue *items = items_of(value, count);
    unsigned taken = 0;
    while (items && taken < count && take_float(&items[taken], &out[taken])) {
        taken++;
    }
    return taken == count;
}

static bool take_x_and_y(const binding *self, const TValue *value, cop_vec2 *out) {
    Table *table = ttistable(value) ? hvalue(value) : NULL;
    return table && isempty(luaH_getint(table, 1)) && isempty(luaH_getint(table, 3)) &&
           take_float(luaH_getshortstr(table, (TString *)self->hot_names[HOT_X]), &out->x) &&
           take_float(luaH_getshortstr(table, (TString *)self->hot_names[HOT_Y]), &out->y);
}

static bool take_integer(const TValue *value, const api_type *type, void *out) {
    lua_Integer whole = 0;
    bool is_whole = ttisnumber(value) && luaV_tointegerns(value, &whole, F2Ieq);
    store_integer(type, whole, out);
    return is_whole && whole >= type->least && whole <= type->most;
}

static bool take_color(const TValue *value, uint8_t channels[4]) {
    channels[3] = UINT8_MAX;
    if (ttisshrstring(value)) {
        return parse_color(getstr(tsvalue(value)), tsslen(tsvalue(value)), channels);
    }
    unsigned count = items_of(value, 3) ? 3 : 4;
    const TValue *items = items_of(value, count);
    unsigned taken = 0;
    for (; items && taken < count && ttisinteger(&items[taken]) && l_castS2U(ivalue(&items[taken])) <= UINT8_MAX;
         taken++) {
        channels[taken] = (uint8_t)ivalue(&items[taken]);
    }
    /* A reader may warn of one such as {1, 0, 0}. */
    return taken == count && (channels[0] | channels[1] | channels[2]) != 1 && channels[3] != 1;
}

/* Null unless it is a string with no zero byte. */
static const char *text_of(const TValue *value) {
    const char *text = ttisstring(value) ? getstr(tsvalue(value)) : NULL;
    return text && strlen(text) == tsslen(tsvalue(value)) ? text : NULL;
}

static bool take_value(binding *self, const TValue *value, const api_field *field, void *out) {
    const api_type *type = field->type;
    if (type == &api_type_float) {
        return take_float(value, out);
    }
    if (type == &api_type_bool) {
        *(bool *)out = ttistrue(value);
        return ttisboolean(value);
    }
    if (type == &api_type_vec2) {
        return take_floats(value, 2, out) || take_x_and_y(self, value, out);
    }
    if (type == &api_type_rect) {
        return take_floats(value, 4, out);
    }
    if (type == &api_type_color) {
        return field->flags & API_LITERAL && take_color(value, out);
    }
    if (type->read == read_integer) {
        return take_integer(value, type, out);
    }
    const char *text = text_of(value);
    if (text && type->read == read_enum) {
        return store_name(self, type, text, out);
    }
    if (text && (type->read == read_text || type->read == read_shown_text)) {
        *(const char **)out = text;
        return true;
    }
    return false;
}

/* What is shared may have to be kept from the collector. */
static bool take_handle(const TValue *value, const api_type *type, uint64_t *out) {
    const object *given = ttisfulluserdata(value) ? object_in(uvalue(value)) : NULL;
    *out = given ? given->id : 0;
    return given && api_classes[given->class_index].handle == type && !api_classes[given->class_index].release;
}

bool read_plain_arguments(lua_State *lua, const api_function *function, int count, unsigned char *arguments) {
    if (function->flags & API_KEEPS || function->part) {
        return false;
    }
    binding *self = binding_of(lua);
    StkId end = lua->top.p;
    StkId next = end - count;
    const api_field *last = function->arguments->fields + function->arguments->field_count;
    for (const api_field *field = function->arguments->fields; field < last; field++) {
        void *out = arguments + field->offset;
        bool is_taken = false;
        if (field->type == &api_type_engine) {
            *(cop_engine *)out = self->engine;
            is_taken = !COP_IS_NULL(self->engine);
        } else if (next == end || field->shape != API_VALUE || field->flags & ~HARMLESS_FLAGS) {
            is_taken = false;
        } else if (field->type->read == read_handle) {
            is_taken = take_handle(s2v(next++), field->type, out);
        } else if (field->type == &api_type_vec2 && field + 1 == last && end - next == 2) {
            cop_vec2 *vector = out;
            return take_float(s2v(next), &vector->x) && take_float(s2v(next + 1), &vector->y);
        } else {
            is_taken = take_value(self, s2v(next++), field, out);
        }
        if (!is_taken) {
            return false;
        }
    }
    return next == end;
}
