/* Keeps a script's functions for the engine, and calls them. */
#include "binding/callbacks.h"

#include <string.h>

#include "binding/events.h"
#include "binding/internals.h"

/* The keys of a site's table, besides the slots of its functions. */
enum { SITE_ANCHORS = 0, SITE_RESULT = -1 };

/* A site's user values. */
enum { SITE_TABLE = 1, SITE_USER_VALUES = SITE_TABLE };

typedef struct invocation {
    site *site;
    lua_Integer key;
    const api_callback *callback;
    unsigned char *arguments;
} invocation;

static lua_Integer key_of(int slot, lua_Integer item) {
    return slot + item * API_CALLBACK_SLOTS;
}

static void push_functions(lua_State *lua, site *self) {
    push_userdata_of(lua, self, SITE_USER_VALUES);
    lua_getiuservalue(lua, -1, SITE_TABLE);
}

static void drop_site(void *user) {
    const site *self = user;
    luaL_unref(self->binding->spare, LUA_REGISTRYINDEX, self->reference);
}

site *site_of_scope(reader *self, callback_scope *scope) {
    if (scope->site) {
        return scope->site;
    }
    lua_State *lua = self->lua;
    site *made = lua_newuserdatauv(lua, sizeof *made, SITE_USER_VALUES);
    *made = (site){binding_of(lua), self->sites, scope->type->drop_offset != API_NO_OFFSET};
    lua_createtable(lua, 0, 1);
    lua_setiuservalue(lua, -2, SITE_TABLE);
    reader_anchor(self);
    self->sites = scope->site = made;
    void *user = made;
    memcpy(scope->bytes + scope->type->user_offset, &user, sizeof user);
    if (made->is_dropped_by_engine) {
        cop_drop_fn drop = drop_site;
        memcpy(scope->bytes + scope->type->drop_offset, &drop, sizeof drop);
    }
    return made;
}

void sites_commit(reader *self) {
    lua_State *lua = self->lua;
    for (site *each = self->sites; each; each = each->next) {
        if (!each->is_dropped_by_engine) {
            continue;
        }
        push_functions(lua, each);
        if (self->flags & API_KEEPS) {
            lua_pushvalue(lua, self->anchors);
            lua_rawseti(lua, -2, SITE_ANCHORS);
        }
        lua_pop(lua, 1);
        each->reference = luaL_ref(lua, LUA_REGISTRYINDEX);
    }
}

void read_callback(reader *self, int index, const api_field *field, void *out) {
    lua_State *lua = self->lua;
    if (!lua_isfunction(lua, index)) {
        reader_expected(self, index, "a function");
    }
    bool is_of_item = self->depth > 1 && !self->path[self->depth - 2].name;
    push_functions(lua, site_of_scope(self, self->scope));
    lua_pushvalue(lua, index);
    lua_rawseti(lua, -2, key_of(field->slot, is_of_item ? self->path[self->depth - 2].item : 0));
    lua_pop(lua, 2);
    memcpy(out, &field->trampoline, sizeof field->trampoline);
}

/* The engine reads what a result points to after the callback has returned, so the site keeps that. */
static void read_result(lua_State *lua, const invocation *call, int functions) {
    int result = lua_gettop(lua);
    reader from;
    reader_begin(&from, lua, "a callback", API_KEEPS);
    read_field(&from, result, call->callback->result, call->arguments);
    lua_pushvalue(lua, from.anchors);
    lua_rawseti(lua, functions, SITE_RESULT);
}

/* Most callbacks get the same node each time, so their site saves looking for its value. It does not hold the value,
 * which lasts for as long as the node lives. */
static void push_own_node(lua_State *lua, site *self, cop_node node) {
    if (self->last_node.id == node.id && cop_node_is_alive(node)) {
        push_userdata_of(lua, self->last_object, OBJECT_USER_VALUES);
    } else {
        push_object(lua, api_type_node.object_class, node.id, false);
        self->last_node = node;
        self->last_object = lua_touserdata(lua, -1);
    }
}

static int invoke(lua_State *lua) {
    const invocation *call = lua_touserdata(lua, 1);
    const api_type *arguments = call->callback->arguments;
    push_functions(lua, call->site);
    int functions = lua_gettop(lua);
    if (lua_rawgeti(lua, functions, call->key) == LUA_TNIL) {
        return 0;
    }
    for (size_t i = 0; i < arguments->field_count; i++) {
        const api_field *field = &arguments->fields[i];
        if (i == 0 && field->type == &api_type_node && field->shape == API_VALUE) {
            push_own_node(lua, call->site, *(const cop_node *)(call->arguments + field->offset));
        } else {
            push_field(lua, field, call->arguments);
        }
    }
    lua_call(lua, arguments->field_count, call->callback->result != NULL);
    if (call->callback->result) {
        read_result(lua, call, functions);
    }
    return 0;
}

static void invoke_protected(invocation *call) {
    binding *self = call->site->binding;
    heard_event heard = {.outer = self->heard};
    self->heard = &heard;
    call_protected(self, invoke, call);
    self->heard = heard.outer;
}

void callback_invoke(void *user, int slot, const api_callback *callback, void *arguments) {
    invoke_protected(&(invocation){user, key_of(slot, 0), callback, arguments});
}

void callback_invoke_item(void *user, int slot, const api_callback *callback, void *arguments) {
    cop_node owner = ((const site *)user)->made;
    if (cop_node_is_alive(owner)) {
        int32_t item =
            cop_node_type_of(owner) == COP_NODE_TYPE_MENU ? cop_menu_choice(owner) : cop_dialog_choice(owner);
        invoke_protected(&(invocation){user, key_of(slot, item + 1), callback, arguments});
    }
}
