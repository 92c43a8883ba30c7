/* A reader turns the Lua values of one call into C values. It holds the memory that they point to, and knows where in
 * them it is, for its errors. */
#ifndef LUA_BINDING_READER_H
#define LUA_BINDING_READER_H

#include "binding/errors.h"

enum { READER_MAX_DEPTH = 12, READER_MAX_ZEROS = 8, READER_SPARE_SIZE = 1024 };

/* The struct whose `user` a callback that is being read will get. */
typedef struct callback_scope {
    const api_type *type;
    unsigned char *bytes;
    struct site *site; /* Made for the first callback. */
} callback_scope;

struct reader {
    lua_State *lua;
    const char *function; /* Its name. */
    uint16_t flags;       /* Of api_function_flag. */

    /* Two places on the stack, each nil until it is needed. The first has a list of all that the C values point to, and
     * the second the shared things that were given, by the name of their field. */
    int anchors, held;
    size_t spare_used;

    struct {
        const char *name; /* Null for an item of a list. */
        lua_Integer item;
    } path[READER_MAX_DEPTH];
    int depth;

    callback_scope *scope;
    struct site *sites; /* All that have been made, linked. */

    size_t loose_count; /* Of an array whose length its struct gives as a product. */

    bool makes_object;
    const char *zeros[READER_MAX_ZEROS]; /* See API_ZERO_SET_AFTER. */
    int zero_count;
    int def; /* Where on the stack those are fields of. */

    _Alignas(max_align_t) unsigned char spare[READER_SPARE_SIZE];
};

/* Pushes two values, which must stay until the engine has been called. */
void reader_begin(reader *self, lua_State *lua, const char *function, uint16_t flags);
/* Zeroed memory, which lasts as long as the reader, or with API_KEEPS as long as its anchors. The collector goes
 * by what is allocated, so `size` must be the same on every platform. */
void *reader_allocate(reader *self, size_t count, size_t size);
/* Pops a value, and keeps it for as long. */
void reader_anchor(reader *self);

void reader_enter(reader *self, const char *name, lua_Integer item);
static inline void reader_leave(reader *self) {
    self->depth--;
}

/* These raise an error that names the function and the value that is being read. */
_Noreturn void reader_fail(reader *self, const char *format, ...);
_Noreturn void reader_expected(reader *self, int index, const char *expected);

/* fields.c: one field of the struct at `bytes`, whatever its shape. */
void read_field(reader *self, int index, const api_field *field, unsigned char *bytes);
void push_field(lua_State *lua, const api_field *field, const unsigned char *bytes);
/* The length of a list that has no holes. */
size_t read_length(reader *self, int index);
/* Reads a list of the field's type into new memory. */
void *read_list(reader *self, int index, const api_field *field, size_t *count);
void push_list(lua_State *lua, const api_field *field, const void *items, size_t count);
size_t load_count(const api_field *field, const unsigned char *bytes);
void store_count(const api_field *field, unsigned char *bytes, size_t count);

/* scalars.c: a script has given 0 for a field. Returns what C is to get. */
float read_zero(reader *self, const api_field *field);
/* The bytes of a string, copied if a callback could take them away. */
const char *read_bytes(reader *self, int index, size_t *size);
void store_integer(const api_type *type, lua_Integer value, void *out);
/* Stores the enum's value of that name, if it has one. */
bool store_name(binding *owner, const api_type *type, const char *name, void *out);

/* values.c: reads such as "#ffc857". It leaves the alpha alone if the text has none. */
bool parse_color(const char *text, size_t size, uint8_t channels[4]);

/* structs.c: sets the struct's fields in the table on top of the stack. */
void fill_table(lua_State *lua, const api_field *field, const void *value);

#endif
