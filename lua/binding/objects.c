/* Keeps one Lua value for each handle.
 *
 * What the engine owns, such as a node, is kept in `living` with the script's fields until a sweep finds it dead. What
 * is shared, such as a texture, is only in the weak table `shared`, and is released when the collector ends it. */
#include "binding/objects.h"

#include "binding/reader.h"

/* A sweep looks at this many, and at two more for each that is new. */
enum { SWEPT_A_FRAME = 256 };
/* A shared thing may be large, and the collector does not count it. So this many new ones bring a clearing forward. */
enum { SHARED_A_CLEARING = 16 };

void objects_open(lua_State *lua) {
    binding *self = binding_of(lua);
    self->next_to_sweep = &self->objects;
    lua_newtable(lua);
    self->living = luaL_ref(lua, LUA_REGISTRYINDEX);
    lua_newtable(lua);
    lua_createtable(lua, 0, 1);
    lua_pushliteral(lua, "v");
    lua_setfield(lua, -2, "__mode");
    lua_setmetatable(lua, -2);
    self->shared = luaL_ref(lua, LUA_REGISTRYINDEX);
}

static object *push_new(lua_State *lua, uint16_t class_index, uint64_t id) {
    const api_class *class = &api_classes[class_index];
    object *made = lua_newuserdatauv(lua, sizeof *made, OBJECT_USER_VALUES);
    *made = (object){TAG_OBJECT, class_index, class->handle == &api_type_node && !class->is_part, .id = id};
    made->number = ++binding_of(lua)->objects_made;
    lua_rawgeti(lua, LUA_REGISTRYINDEX, binding_of(lua)->metatables[class_index]);
    lua_setmetatable(lua, -2);
    return made;
}

static uint16_t class_of(uint16_t class_index, uint64_t id) {
    cop_node node = {id};
    bool is_living_node = class_index == api_type_node.object_class && cop_node_is_alive(node);
    return is_living_node ? api_node_classes[cop_node_type_of(node)] : class_index;
}

/* The table that is to have it is on top of the stack. */
static void push_and_remember(lua_State *lua, uint16_t class_index, uint64_t id, bool owned) {
    binding *self = binding_of(lua);
    object *made = push_new(lua, class_of(class_index, id), id);
    made->owned = owned;
    id_map_reserve(&self->keys, lua);
    lua_pushvalue(lua, -1);
    if (api_classes[class_index].release) {
        lua_rawseti(lua, -3, made->number);
        id_map_set(&self->keys, id, made->number);
        if (owned && ++self->shared_made % SHARED_A_CLEARING == 0) {
            vm_clear_soon(lua);
        }
    } else {
        id_map_set(&self->keys, id, luaL_ref(lua, -3));
        made->next = self->objects;
        self->objects = made;
        self->made_since_sweep++;
    }
}

void push_object(lua_State *lua, uint16_t class_index, uint64_t id, bool owned) {
    const binding *self = binding_of(lua);
    const api_class *class = &api_classes[class_index];
    luaL_checkstack(lua, 5, NULL);
    if (id == 0) {
        lua_pushnil(lua);
        return;
    }
    /* A canvas cannot be asked whether it lives, and lasts for one call. */
    if (!class->is_alive) {
        push_new(lua, class_index, id);
        return;
    }
    lua_rawgeti(lua, LUA_REGISTRYINDEX, class->release ? self->shared : self->living);
    if (lua_rawgeti(lua, -1, id_map_find(&self->keys, id)) != LUA_TUSERDATA) {
        lua_pop(lua, 1);
        push_and_remember(lua, class_index, id, owned);
    }
    lua_remove(lua, -2);
}

void push_object_table(lua_State *lua, int index, int user_value) {
    if (lua_getiuservalue(lua, index, user_value) == LUA_TNIL) {
        lua_pop(lua, 1);
        lua_newtable(lua);
        lua_pushvalue(lua, -1);
        lua_setiuservalue(lua, index, user_value);
    }
}

void push_part(lua_State *lua, int node, uint16_t class_index) {
    push_object_table(lua, node, OBJECT_HELD);
    if (lua_rawgeti(lua, -1, class_index) == LUA_TNIL) {
        lua_pop(lua, 1);
        push_new(lua, class_index, object_at(lua, node)->id);
        lua_pushvalue(lua, -1);
        lua_rawseti(lua, -3, class_index);
    }
    lua_remove(lua, -2);
}

void objects_sweep(lua_State *lua) {
    binding *self = binding_of(lua);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, self->living);
    /* What a clearing finds must not depend on how far the sweep has got. */
    bool is_whole = vm_is_clearing_due(lua);
    object **link = is_whole ? &self->objects : self->next_to_sweep;
    for (size_t left = is_whole ? SIZE_MAX : SWEPT_A_FRAME + 2 * self->made_since_sweep; left > 0 && *link; left--) {
        object *each = *link;
        if (api_classes[each->class_index].is_alive(each->id)) {
            link = &each->next;
        } else {
            *link = each->next;
            luaL_unref(lua, -1, (int)id_map_find(&self->keys, each->id));
            id_map_remove(&self->keys, each->id);
        }
    }
    self->next_to_sweep = *link ? link : &self->objects;
    self->made_since_sweep = 0;
    lua_pop(lua, 1);
}

int object_collect(lua_State *lua) {
    const object *self = object_at(lua, 1);
    id_map *keys = &binding_of(lua)->keys;
    if (id_map_find(keys, self->id) == self->number) {
        id_map_remove(keys, self->id);
    }
    if (self->owned && api_classes[self->class_index].is_alive(self->id)) {
        lua_State *outer = enter_engine(lua);
        api_classes[self->class_index].release(self->id);
        leave_engine(lua, outer);
    }
    return 0;
}

int object_to_string(lua_State *lua) {
    const object *self = object_at(lua, 1);
    const api_class *class = &api_classes[self->class_index];
    bool is_gone = class->is_alive && !class->is_alive(self->id);
    const char *name = self->is_node && !is_gone ? cop_node_name((cop_node){self->id}) : "";
    lua_pushfstring(lua, name[0] ? "%s \"%s\"" : "%s%s", class->name, name);
    lua_pushfstring(lua, ": %I%s", (lua_Integer)vm_shown_number(lua, 1), is_gone ? " (gone)" : "");
    lua_concat(lua, 2);
    return 1;
}

/* What is held takes the place of what had the same key. Each of a theme's skins has its own, and each of a shader's
 * samplers, whose name is the argument before. */
static void push_key_to_hold(const reader *self, int index, const api_field *field) {
    lua_Integer item = 0;
    for (int i = 0; i < self->depth; i++) {
        item = self->path[i].name ? item : self->path[i].item;
    }
    bool is_named = index > 1 && index < self->anchors && lua_type(self->lua, index - 1) == LUA_TSTRING;
    lua_pushfstring(self->lua, "%s %I %s", field->name, item, is_named ? lua_tostring(self->lua, index - 1) : "");
}

/* The collector must not release what a step borrows, or what a getter is to give back. */
static void keep_shared(reader *self, int index, const api_field *field) {
    lua_State *lua = self->lua;
    if (self->flags & API_KEEPS) {
        lua_pushvalue(lua, index);
        reader_anchor(self);
    } else if (self->flags & API_HOLDS) {
        if (lua_isnil(lua, self->held)) {
            lua_newtable(lua);
            lua_replace(lua, self->held);
        }
        push_key_to_hold(self, index, field);
        lua_pushvalue(lua, index);
        lua_rawset(lua, self->held);
    }
}

void read_handle(reader *self, int index, const api_field *field, void *out) {
    const object *given = object_at(self->lua, index);
    if (!given || api_classes[given->class_index].handle != field->type) {
        reader_expected(self, index, field->type->name);
    }
    *(uint64_t *)out = given->id;
    if (api_classes[given->class_index].release) {
        keep_shared(self, index, field);
    }
}

void push_handle(lua_State *lua, const api_field *field, const void *value) {
    push_object(lua, field->type->object_class, *(const uint64_t *)value, field->flags & API_OWNED);
}

int part_node(lua_State *lua) {
    const object *part = object_at(lua, 1);
    if (!part || !api_classes[part->class_index].is_part) {
        raise_error(lua, "node: it needs a body or a hitbox, and not %s", push_description(lua, 1));
    }
    push_object(lua, api_type_node.object_class, part->id, false);
    return 1;
}
