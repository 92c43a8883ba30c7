/* Short cuts through the interpreter, and a look at the instruction that it is running. */
#include "binding/internals.h"

#include <lfunc.h>
#include <lgc.h>
#include <lopcodes.h>
#include <lstate.h>
#include <ltable.h>

#include "binding/objects.h"
#include "vm/shortcuts.h"

/* How many instructions may lie between `node.scale` and the assignment to its `x`. */
enum { LONGEST_EXPRESSION = 1000 };

void push_userdata_of(lua_State *lua, void *block, int user_values) {
    Udata *userdata = (Udata *)((char *)block - udatamemoffset((size_t)user_values));
    setuvalue(lua, s2v(lua->top.p), userdata);
    lua->top.p++;
}

static bool is_table_read(OpCode op) {
    return op == OP_GETFIELD || op == OP_GETI || op == OP_GETTABLE;
}

static bool overwrites(Instruction instruction, int place) {
    OpCode op = GET_OPCODE(instruction);
    bool sets_several = op == OP_CALL || op == OP_LOADNIL || op == OP_VARARG || op == OP_SELF || op == OP_CONCAT;
    bool returns = op == OP_RETURN || op == OP_RETURN0 || op == OP_RETURN1 || op == OP_TAILCALL;
    return returns ||
           (testAMode(op) && (GETARG_A(instruction) == place || (sets_several && GETARG_A(instruction) < place)));
}

/* The value has gone to a register. Unless that is a local variable, its one use comes before it is next written. */
bool is_read_for_assignment(lua_State *lua) {
    const CallInfo *caller = lua->ci->previous;
    if (!isLua(caller)) {
        return false;
    }
    const Proto *code = clLvalue(s2v(caller->func.p))->p;
    int next = (int)(caller->u.l.savedpc - code->code);
    Instruction read = code->code[next - 1];
    int place = GETARG_A(read);
    if ((!is_table_read(GET_OPCODE(read)) && GET_OPCODE(read) != OP_GETTABUP) ||
        luaF_getlocalname(code, place + 1, next)) {
        return false;
    }
    for (int at = next; at < code->sizecode && at < next + LONGEST_EXPRESSION; at++) {
        Instruction each = code->code[at];
        OpCode op = GET_OPCODE(each);
        if ((op == OP_SETFIELD || op == OP_SETI || op == OP_SETTABLE) && GETARG_A(each) == place) {
            return !luaF_getlocalname(code, place + 1, at);
        }
        bool goes_deeper = is_table_read(op) && GETARG_A(each) == place && GETARG_B(each) == place;
        if (!goes_deeper && overwrites(each, place)) {
            return false;
        }
    }
    return false;
}

static const object *object_in(const TValue *value) {
    return (const object *)((char *)uvalue(value) + udatamemoffset(OBJECT_USER_VALUES));
}

static hot_name hot_name_of(const binding *self, const TValue *key) {
    int name = 0;
    while (name < HOT_NAME_COUNT && self->hot_names[name] != tsvalue(key)) {
        name++;
    }
    return (hot_name)name;
}

/* Null if the script has not set it. */
static TValue *own_field(const TValue *value, const TValue *key) {
    const TValue *fields = &uvalue(value)->uv[OBJECT_OWN_FIELDS - 1].uv;
    const TValue *field = ttistable(fields) ? luaH_getshortstr(hvalue(fields), tsvalue(key)) : NULL;
    return field && !isempty(field) ? (TValue *)field : NULL;
}

/* An error of the engine's may run the script's on_error, which may move the stack and ask for room in this frame. */
typedef struct engine_call {
    lua_State *outer;
    ptrdiff_t frame_size;
} engine_call;

static engine_call begin_engine_call(lua_State *lua) {
    return (engine_call){enter_engine(lua), lua->ci->top.p - lua->ci->func.p};
}

static void end_engine_call(lua_State *lua, engine_call call) {
    lua->ci->top.p = lua->ci->func.p + call.frame_size;
    leave_engine(lua, call.outer);
}

static void get_hot(lua_State *lua, cop_node node, hot_name name, TValue *result) {
    ptrdiff_t offset = (char *)result - (char *)lua->stack.p;
    engine_call call = begin_engine_call(lua);
    TValue value;
    switch (name) {
    case HOT_X: setfltvalue(&value, (double)cop_node_position(node).x) break;
    case HOT_Y: setfltvalue(&value, (double)cop_node_position(node).y) break;
    case HOT_ROTATION: setfltvalue(&value, (double)cop_node_rotation(node)) break;
    case HOT_OPACITY: setfltvalue(&value, (double)cop_node_opacity(node)) break;
    default: setivalue(&value, cop_node_z(node)) break;
    }
    end_engine_call(lua, call);
    setobj(lua, (TValue *)((char *)lua->stack.p + offset), &value);
}

static bool get(lua_State *lua, const TValue *value, const TValue *key, TValue *result) {
    if (!ttisshrstring(key)) {
        return false;
    }
    const binding *self = binding_of(lua);
    const object *target = object_in(value);
    const TValue *found = own_field(value, key);
    hot_name name = !found && target->is_node ? hot_name_of(self, key) : HOT_NAME_COUNT;
    if (name < HOT_SCALE) {
        get_hot(lua, (cop_node){target->id}, name, result);
        return true;
    }
    for (uint16_t each = target->class_index; !found && each != 0; each = api_classes[each].base) {
        const TValue *member = luaH_getshortstr((Table *)self->member_tables[each], tsvalue(key));
        if (ttislightuserdata(member)) {
            return false;
        }
        found = isempty(member) ? NULL : member;
    }
    if (found) {
        setobj(lua, result, found);
    } else {
        setnilvalue(result);
    }
    return true;
}

static void set_hot(lua_State *lua, cop_node node, hot_name name, const TValue *value) {
    float number = (float)nvalue(value);
    engine_call call = begin_engine_call(lua);
    switch (name) {
    case HOT_X: set_coordinate(binding_of(lua), node, 0, number); break;
    case HOT_Y: set_coordinate(binding_of(lua), node, 1, number); break;
    case HOT_ROTATION: cop_node_set_rotation(node, number); break;
    case HOT_OPACITY: cop_node_set_opacity(node, number); break;
    case HOT_SCALE: cop_node_set_scale(node, (cop_vec2){number, number}); break;
    default: cop_node_set_z(node, (int32_t)ivalue(value)); break;
    }
    end_engine_call(lua, call);
}

static bool set(lua_State *lua, const TValue *value, const TValue *key, const TValue *new_value) {
    if (!ttisshrstring(key)) {
        return false;
    }
    const object *target = object_in(value);
    hot_name name = target->is_node ? hot_name_of(binding_of(lua), key) : HOT_NAME_COUNT;
    if (name < HOT_NAME_COUNT) {
        bool is_z = ttisinteger(new_value) && ivalue(new_value) >= INT32_MIN && ivalue(new_value) <= INT32_MAX;
        bool fits = name == HOT_Z ? is_z : ttisnumber(new_value);
        if (fits) {
            set_hot(lua, (cop_node){target->id}, name, new_value);
        }
        return fits;
    }
    TValue *field = own_field(value, key);
    if (field) {
        setobj2t(lua, field, new_value);
        luaC_barrierback(lua, gcvalue(&uvalue(value)->uv[OBJECT_OWN_FIELDS - 1].uv), new_value);
    }
    return field;
}

void shortcuts_open(lua_State *lua, lua_CFunction index, lua_CFunction newindex) {
    static const char *const names[HOT_NAME_COUNT] = {"x", "y", "rotation", "opacity", "z", "scale"};
    binding *self = binding_of(lua);
    /* The node's table of members has them as keys, so they stay. */
    for (int i = 0; i < HOT_NAME_COUNT; i++) {
        lua_pushstring(lua, names[i]);
        self->hot_names[i] = lua_topointer(lua, -1);
        lua_pop(lua, 1);
    }
    vm_set_shortcuts(lua, &(vm_shortcuts){index, get, newindex, set});
}
