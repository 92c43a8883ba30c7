/* Tells the compiler that the interpreter's operands are mostly of the right type. It would guess that a test for
 * equality fails, and so put the common case of nearly every instruction out of line. */
#undef ttisinteger
#define ttisinteger(value) luai_likely(checktag(value, LUA_VNUMINT))
#undef ttisfloat
#define ttisfloat(value) luai_likely(checktag(value, LUA_VNUMFLT))
#undef ttisnumber
#define ttisnumber(value) luai_likely(checktype(value, LUA_TNUMBER))
#undef ttistable
#define ttistable(value) luai_likely(checktag(value, ctb(LUA_VTABLE)))
#undef isempty
#define isempty(value) luai_unlikely(ttisnil(value))
