/* The public API as tables, which scripts/write-api generates into api_tables.c. The rest of this folder reads them.
 *
 * The arguments and the result of a function or a callback are described as one struct. So the code that converts a def
 * converts those too. */
#ifndef LUA_BINDING_API_H
#define LUA_BINDING_API_H

#include <copra/copra.h>
#include <lua.h>

typedef struct api_field api_field;
typedef struct api_type api_type;
typedef struct reader reader;

enum { API_NO_OFFSET = UINT16_MAX, API_MAX_ARGUMENTS_SIZE = 512, API_MAX_PROPERTY_PARTS = 4 };

/* How a field holds values of its type. */
typedef enum api_shape {
    API_VALUE,
    API_POINTER,   /* To one, or null. */
    API_ARRAY,     /* A pointer, with a count at `count_offset`. */
    API_FIXED,     /* `capacity` of them, in place. */
    API_BYTES,     /* An array that is a string in Lua. */
    API_IN_OUT,    /* A pointer to one, whose changes go back into the script's table. */
    API_OUT,       /* A pointer to one, which the call fills if it returns true. */
    API_OUT_ARRAY, /* Room for the count at `count_offset`, or for `capacity`. The call returns how many there are. */
} api_shape;

typedef enum api_field_flag {
    API_MAY_BE_NIL = 1 << 0,      /* An argument that is then zero, or a list that then has its default. */
    API_LITERAL = 1 << 1,         /* A colour whose zero alpha is transparent, and not the default. */
    API_OWNED = 1 << 2,           /* A result that the caller must release. */
    API_SHALLOW = 1 << 3,         /* A pointer back to what holds this struct, whose arrays are left out. */
    API_NUMBER_FOR_BOTH = 1 << 4, /* A vector that may be given as one number. */
    /* In C a zero in this field means its default, so a script's 0 is passed in another way: */
    API_ZERO_AS_TINY = 1 << 5,   /* as a float too small to tell from it; */
    API_ZERO_AS_NONE = 1 << 6,   /* as COP_UI_NONE; */
    API_ZERO_REFUSED = 1 << 7,   /* or not at all. */
    API_ZERO_SET_AFTER = 1 << 8, /* Where the call makes an object, its property of this name is set too. */
    API_SHARES_COUNT = 1 << 9,   /* An array that must be as long as the one before it. */
} api_field_flag;

/* Converts the value at an absolute index of the stack, or raises an error. `out` starts as zeros. */
typedef void api_read_fn(reader *self, int index, const api_field *field, void *out);
/* Pushes one value. */
typedef void api_push_fn(lua_State *lua, const api_field *field, const void *value);
typedef void api_any_fn(void);

struct api_field {
    const char *name;
    const api_type *type;
    uint16_t offset;
    uint16_t flags;
    api_shape shape;
    uint16_t count_offset, count_size, capacity;
    uint16_t slot;          /* Of a callback: its key among those that share a `user`. */
    api_any_fn *trampoline; /* What the engine calls for it. */
};

typedef struct api_name {
    const char *text;
    int32_t value;
} api_name;

struct api_type {
    const char *name; /* For messages. */
    uint16_t size;
    uint16_t room; /* At least its size, and the same on every platform: see reader_allocate. */
    api_read_fn *read;
    api_push_fn *push;
    int64_t least, most; /* Of an integer, or of an enum that also takes numbers. */

    const api_name *names; /* Of an enum. */
    uint16_t name_count;

    uint16_t object_class; /* Of a handle: an index of api_classes. */

    const api_field *fields; /* Of a struct. */
    uint16_t field_count;
    uint16_t user_offset, drop_offset;
    const api_field *shorthand; /* What a value that is no table stands for. */
    const char *metatable;      /* The name of the namespace that has its methods. */
};

typedef enum api_function_flag {
    API_BEFORE_START = 1 << 0, /* It only reads files, so it works before the game has started. */
    API_KEEPS = 1 << 1,        /* What it is given is used after it returns. */
    API_HOLDS = 1 << 2,        /* Its object goes on using the shared things that it is given. */
} api_function_flag;

typedef struct api_function {
    const char *name; /* As a script writes it, such as "node:destroy". */
    void (*call)(void *arguments);
    const api_type *arguments;
    const api_field *result; /* Or null. */
    uint16_t flags;
    uint16_t part;                   /* The class of the part that it puts on its node, or 0. */
    const struct api_function *with; /* Its twin that takes a def, for when it is given a table. */
} api_function;

/* A setter with its getter. A setter of several values has a getter and a property for each. */
typedef struct api_property {
    const char *name; /* As a script writes it, such as "node.position". */
    const api_function *setter;
    const api_function *getters[API_MAX_PROPERTY_PARTS];
    uint16_t part;
    bool is_table;
    lua_CFunction get, set; /* In place of those, for one that is written by hand. */
} api_property;

/* Exactly one of those after `name` is set. */
typedef struct api_member {
    const char *name;
    const api_function *function;
    const api_property *property;
    lua_CFunction by_hand;
    uint16_t part;       /* The class of what `node.body` and the like give. */
    const char *refusal; /* Why a script cannot assign to this name. */
} api_member;

/* A kind of object, or a namespace such as cop.director. */
typedef struct api_class {
    const char *name;
    const api_member *members;
    uint16_t member_count;
    uint16_t base; /* The class whose members it also has, or 0. */
    const api_type *handle;
    bool (*is_alive)(uint64_t id); /* Of a part: whether the node has it. */
    void (*release)(uint64_t id);  /* Only of what is shared. */
    bool is_part;
} api_class;

typedef struct api_callback {
    const api_type *arguments;
    const api_field *result; /* Or null. */
} api_callback;

typedef struct api_constant {
    const char *name, *text;
    double number;
    bool is_integer;
} api_constant;

/* The first class is none, and the first namespace is `cop` itself. */
extern const api_class api_classes[], api_namespaces[];
extern const api_constant api_constants[];
extern const size_t api_namespace_count, api_constant_count;
/* The class of each cop_node_type. */
extern const uint16_t api_node_classes[];

#include "binding/api_tables.h"

#endif
