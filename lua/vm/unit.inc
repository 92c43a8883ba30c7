/* All of Lua as one unit, so that the compiler can inline across its files and a macro can hold for one of them. */
#define LUA_CORE
#define LUA_LIB
#include "lprefix.h"

#include "vm/state.h"

#include "lapi.c"
#include "lcode.c"
#include "lctype.c"
#include "ldebug.c"
#include "ldo.c"
#include "ldump.c"
#include "lfunc.c"
#include "lgc.c"
#include "llex.c"
#include "lmem.c"
#include "lobject.c"
#include "lopcodes.c"
#include "lparser.c"
#include "lstate.c"
#include "lstring.c"
#include "ltable.c"
#include "ltm.c"
#include "lundump.c"
#include "lzio.c"

#include "vm/interrupts.inc"
#include "vm/shortcuts.inc"
#define luaT_callTMres vm_index_shortcut
#define luaT_callTM vm_newindex_shortcut
#undef GETARG_sJ
#define GETARG_sJ(i) (check_interrupt_at(L, pc), getarg(i, POS_sJ, SIZE_sJ) - OFFSET_sJ)
#undef GETARG_Bx
#define GETARG_Bx(i) (check_interrupt_at(L, pc), getarg(i, POS_Bx, SIZE_Bx))
#define luaD_precall(L, ...) (check_interrupt(L), luaD_precall(L, __VA_ARGS__))
#define luaD_pretailcall(L, ...) (check_interrupt(L), luaD_pretailcall(L, __VA_ARGS__))
#include "lvm.c"

#include "lauxlib.c"
#include "lualib.h"
#define lua_pushboolean(L, value) (check_interrupt(L), lua_pushboolean(L, value))
#include "lbaselib.c"
#include "lcorolib.c"
#undef lua_pushboolean
#include "lmathlib.c"
#include "lstrlib.c"
#include "ltablib.c"
#include "lutf8lib.c"
