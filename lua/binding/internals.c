/* Short cuts through the interpreter, and a look at the instruction that it is running. */
#include "binding/internals.h"

#include <lfunc.h>
#include <lgc.h>
#include <lopcodes.h>
#include <lstate.h>
#include <ltable.h>
#include <string.h>

#include "binding/plain_calls.h"
#include "vm/shortcuts.h"

/* How many instructions may lie between `node.scale` and the assignment to its `x`. */
enum { LONGEST_EXPRESSION = 1000 };

void push_userdata_of(lua_State *lua, void *block, int user_values) {
    Udata *userdata = (Udata *)((char *)block - udatamemoffset((size_t)user_values));
    setuvalue(lua, s2v(lua->top.p), userdata);
    lua->top.p++;
}

int has_variables_to_close(lua_State *lua) {
    const lua_State *thread = lua_tothread(lua, 1);
    lua_pushboolean(lua, thread && thread->tbclist.p != thread->stack.p);
    return 1;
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

const char *push_failed_receiver(lua_State *lua, lua_State *thread) {
    const CallInfo *caller = thread == lua ? lua->ci->previous : thread->ci;
    if (!caller || !isLua(caller)) {
        return NULL;
    }
    const Proto *code = clLvalue(s2v(caller->func.p))->p;
    int at = (int)(caller->u.l.savedpc - code->code) - 1;
    if (at < 0 || (GET_OPCODE(code->code[at]) != OP_CALL && GET_OPCODE(code->code[at]) != OP_TAILCALL)) {
        return NULL;
    }
    int place = GETARG_A(code->code[at]);
    do {
        at--;
    } while (at >= 0 && !overwrites(code->code[at], place));
    if (at < 0 || GET_OPCODE(code->code[at]) != OP_SELF || !GETARG_k(code->code[at])) {
        return NULL;
    }
    setobjs2s(lua, lua->top.p, caller->func.p + place + 2);
    lua->top.p++;
    return getstr(tsvalue(&code->k[GETARG_C(code->code[at])]));
}

/* luaH_getshortstr, where it can be inlined. Null if the table has nothing by that name. */
static inline TValue *find(const Table *table, const TString *name) {
    Node *node = gnode(table, name->hash & ((1U << table->lsizenode) - 1));
    while (!(keyisshrstr(node) && keystrval(node) == name)) {
        if (gnext(node) == 0) {
            return NULL;
        }
        node += gnext(node);
    }
    return isempty(gval(node)) ? NULL : gval(node);
}

static const TValue *own_fields(const Udata *userdata) {
    return &userdata->uv[OBJECT_OWN_FIELDS - 1].uv;
}

/* Null if the script has not set it. No property can have been. */
static inline TValue *own_field(const Udata *userdata, const TString *name) {
    return ttistable(own_fields(userdata)) ? find(hvalue(own_fields(userdata)), name) : NULL;
}

static inline const TValue *find_member(const binding *self, const object *target, const TString *name) {
    const TValue *member = NULL;
    for (uint16_t each = target->class_index; !member && each != 0; each = api_classes[each].base) {
        member = find(self->member_tables[each], name);
    }
    return member;
}

/* Null unless the member is a property that is one setter and one getter of the engine's. */
static const api_property *simple_property(const TValue *member) {
    const api_property *property = ttislightuserdata(member) ? ((const api_member *)pvalue(member))->property : NULL;
    return property && !property->get && !property->set && !property->getters[1] ? property : NULL;
}

/* The engine may run a script's callback, such as on_error, which may move the stack and ask for room in this frame. */
typedef struct engine_call {
    lua_State *outer;
    ptrdiff_t frame_size;
} engine_call;

static inline engine_call begin_engine_call(lua_State *lua) {
    return (engine_call){enter_engine(lua), (char *)lua->ci->top.p - (char *)lua->ci->func.p};
}

static inline void end_engine_call(lua_State *lua, engine_call call) {
    lua->ci->top.p = (StkId)((char *)lua->ci->func.p + call.frame_size);
    leave_engine(lua, call.outer);
}

/* Calls a getter, or with a value a setter, if its arguments are plain. They are pushed, as those of a metamethod are,
 * into the spare room that every stack has. */
static bool call_plainly(lua_State *lua, const api_function *function, Udata *userdata, const TValue *value,
                         unsigned char *arguments) {
    int count = value ? 2 : 1;
    setuvalue(lua, s2v(lua->top.p), userdata);
    if (value) {
        setobj2s(lua, lua->top.p + 1, value);
    }
    lua->top.p += count;
    memset(arguments, 0, function->arguments->size);
    bool is_plain = read_plain_arguments(lua, function, count, arguments);
    if (is_plain) {
        engine_call call = begin_engine_call(lua);
        function->call(arguments);
        end_engine_call(lua, call);
    }
    lua->top.p -= count;
    return is_plain;
}

/* Only for the results that take no memory. */
__attribute__((noinline)) static bool get_simple(lua_State *lua, Udata *userdata, const api_function *getter,
                                                 TValue *result) {
    const api_field *field = getter->result;
    api_push_fn *push = field && field->shape == API_VALUE ? field->type->push : NULL;
    ptrdiff_t offset = (char *)result - (char *)lua->stack.p;
    _Alignas(max_align_t) unsigned char arguments[API_MAX_ARGUMENTS_SIZE];
    if ((push != push_bool && push != push_float && push != push_integer) ||
        !call_plainly(lua, getter, userdata, NULL, arguments)) {
        return false;
    }
    /* The script's frame is full, so it borrows a place of the spare room. */
    lua->ci->top.p++;
    push(lua, field, arguments + field->offset);
    lua->ci->top.p--;
    lua->top.p--;
    setobj(lua, (TValue *)((char *)lua->stack.p + offset), s2v(lua->top.p));
    return true;
}

__attribute__((noinline)) static bool get_coordinate(lua_State *lua, cop_node node, int axis, TValue *result) {
    ptrdiff_t offset = (char *)result - (char *)lua->stack.p;
    engine_call call = begin_engine_call(lua);
    cop_vec2 position = cop_node_position(node);
    end_engine_call(lua, call);
    setfltvalue((TValue *)((char *)lua->stack.p + offset), (double)(axis == 0 ? position.x : position.y));
    return true;
}

static bool get(lua_State *lua, Udata *userdata, const TValue *key, TValue *result) {
    const object *target = object_in(userdata);
    if (!target || !ttisshrstring(key)) {
        return false;
    }
    const binding *self = binding_of(lua);
    const TString *name = tsvalue(key);
    if (target->is_node && (name == self->hot_names[HOT_X] || name == self->hot_names[HOT_Y])) {
        return get_coordinate(lua, (cop_node){target->id}, name == self->hot_names[HOT_Y], result);
    }
    const TValue *found = own_field(userdata, name);
    if (!found) {
        found = find_member(self, target, name);
        if (found && ttislightuserdata(found)) {
            const api_property *property = simple_property(found);
            return property && get_simple(lua, userdata, property->getters[0], result);
        }
    }
    if (found) {
        setobj(lua, result, found);
    } else {
        setnilvalue(result);
    }
    return true;
}

__attribute__((noinline)) static bool set_by_name(lua_State *lua, Udata *userdata, const TString *name,
                                                  const TValue *value) {
    TValue *field = own_field(userdata, name);
    if (field) {
        setobj2t(lua, field, value);
        luaC_barrierback(lua, gcvalue(own_fields(userdata)), value);
        return true;
    }
    const TValue *member = find_member(binding_of(lua), object_in(userdata), name);
    const api_property *property = member ? simple_property(member) : NULL;
    _Alignas(max_align_t) unsigned char arguments[API_MAX_ARGUMENTS_SIZE];
    return property && call_plainly(lua, property->setter, userdata, value, arguments);
}

/* Inlined for each name, so that only its own case is left. */
__attribute__((always_inline)) static inline bool set_hot(lua_State *lua, cop_node node, hot_name name,
                                                          const TValue *value) {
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
    return true;
}

static bool set(lua_State *lua, Udata *userdata, const TValue *key, const TValue *value) {
    const object *target = object_in(userdata);
    if (!target || !ttisshrstring(key)) {
        return false;
    }
    const TString *name = tsvalue(key);
    if (target->is_node && ttisnumber(value)) {
        const void *const *hot = binding_of(lua)->hot_names;
        cop_node node = {target->id};
        if (name == hot[HOT_X]) {
            return set_hot(lua, node, HOT_X, value);
        }
        if (name == hot[HOT_Y]) {
            return set_hot(lua, node, HOT_Y, value);
        }
        if (name == hot[HOT_ROTATION]) {
            return set_hot(lua, node, HOT_ROTATION, value);
        }
        if (name == hot[HOT_OPACITY]) {
            return set_hot(lua, node, HOT_OPACITY, value);
        }
        if (name == hot[HOT_SCALE]) {
            return set_hot(lua, node, HOT_SCALE, value);
        }
        if (name == hot[HOT_Z] && ttisinteger(value) && ivalue(value) >= INT32_MIN && ivalue(value) <= INT32_MAX) {
            return set_hot(lua, node, HOT_Z, value);
        }
    }
    return set_by_name(lua, userdata, name, value);
}

void shortcuts_open(lua_State *lua) {
    static const char *const names[HOT_NAME_COUNT] = {"x", "y", "rotation", "opacity", "z", "scale"};
    binding *self = binding_of(lua);
    /* The node's table of members has them as keys, so they stay. */
    for (int i = 0; i < HOT_NAME_COUNT; i++) {
        lua_pushstring(lua, names[i]);
        self->hot_names[i] = lua_topointer(lua, -1);
        lua_pop(lua, 1);
    }
    vm_set_shortcuts(lua, &(vm_shortcuts){get, set});
}
