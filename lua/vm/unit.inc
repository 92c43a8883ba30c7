/* All of Lua as one unit, so that the compiler can inline across its files and a macro can hold for one of them.
 *
 * Lua's source is not patched. Each change to it is a macro here, which as a rule leads to a function in one of the
 * .inc files beside this one. Those use Lua's internals, and its names for them. */
#define LUA_CORE
#define LUA_LIB
#include "lprefix.h"

#include "vm/maths.h"
#include "vm/number_text.h"

#include <ctype.h>
#include <locale.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

/* Lua would take these from the clock and from addresses. */
#define luai_makeseed(L) 0x5bd1e995u
#define l_randomizePivot() (~0u)

#define luai_numpow(L, a, b) ((b) == 2 ? (a) * (a) : vm_pow(a, b))

#include "vm/library.h"
#include "vm/state.h"
#include "vm/vm.h"

#include "lcode.h"
#include "ldebug.h"
#include "ldo.h"
#include "lgc.h"
#include "lstring.h"
#include "ltable.h"
#include "lualib.h"
#include "lundump.h"
#include "lvm.h"

#include "vm/allocations.inc"
#include "vm/identity.inc"
#include "vm/interrupts.inc"
#include "vm/marking.inc"
#include "vm/text.inc"

#include "lctype.c"
#include "ldebug.c"
#include "ldump.c"
#include "lfunc.c"
#include "llex.c"
#include "lmem.c"
#include "lobject.c"
#include "lopcodes.c"
#include "ltm.c"
#include "lzio.c"

#include "vm/guards.inc"

#define lua_gc stock_gc
#include "lapi.c"
#undef lua_gc

#define luaK_exp2val stock_exp2val
#include "lcode.c"
#undef luaK_exp2val
#include "lparser.c"

#define luaT_gettmbyobj(L, object, event) call_metamethod_of(L, object)
#define luaV_execute(L, frame) (check_interrupt(L), luaV_execute(L, frame))
#include "ldo.c"
#undef luaV_execute
#undef luaT_gettmbyobj

#undef setdeadkey
#define setdeadkey bury_key
#pragma push_macro("gnode")
#pragma push_macro("gfasttm")
#undef gnode
#define gnode(table, index) (entries_of(table) + (index))
#undef gfasttm
#define gfasttm metamethod_for_collector
#include "lgc.c"
#pragma pop_macro("gfasttm")
#pragma pop_macro("gnode")

#define lua_closethread stock_closethread
#include "lstate.c"
#undef lua_closethread

#define luaS_new stock_new_string
#include "lstring.c"
#undef luaS_new

/* Addresses that are evenly spaced would fall in a few chains. Their hashes reach no order: see ordered_tables.inc. */
#undef point2uint
#define point2uint(p) ((unsigned)((uintptr_t)(p)*UINT64_C(0x9e3779b97f4a7c15) >> 32))
#define luaH_set stock_set
#define luaH_setint stock_setint
#define luaH_finishset stock_finishset
#define luaH_next stock_next
#define luaH_resizearray stock_resizearray
#define luaH_free stock_free
void stock_set(lua_State *L, Table *t, const TValue *key, TValue *value);
void stock_setint(lua_State *L, Table *t, lua_Integer key, TValue *value);
/* Second callers would keep these out of line, and so slow down ordinary tables. */
#define ALWAYS_INLINE __attribute__((always_inline)) static inline
ALWAYS_INLINE int stock_next(lua_State *L, Table *t, StkId key);
ALWAYS_INLINE unsigned findindex(lua_State *L, Table *t, TValue *key, unsigned asize);
ALWAYS_INLINE int numusehash(const Table *t, unsigned *nums, unsigned *pna);
ALWAYS_INLINE void setnodevector(lua_State *L, Table *t, unsigned size);
#include "ltable.c"
#undef luaH_set
#undef luaH_setint
#undef luaH_finishset
#undef luaH_next
#undef luaH_resizearray
#undef luaH_free
#include "vm/ordered_tables.inc"
#include "vm/tables.inc"

#include "vm/hints.inc"
#include "vm/shortcuts.inc"
#define luaG_typeerror explain_type_error
#define strcoll strcmp
/* Every jump and every loop reads one of these two operands. */
#undef GETARG_sJ
#define GETARG_sJ(i) (check_interrupt_at(L, pc), getarg(i, POS_sJ, SIZE_sJ) - OFFSET_sJ)
#undef GETARG_Bx
#define GETARG_Bx(i) (check_interrupt_at(L, pc), getarg(i, POS_Bx, SIZE_Bx))
#define luaD_precall(L, ...) (check_interrupt(L), luaD_precall(L, __VA_ARGS__))
#define luaD_pretailcall(L, ...) (check_interrupt(L), luaD_pretailcall(L, __VA_ARGS__))
#include "lvm.c"

/* From here on, Lua asks for an address only to show it. */
#define lua_topointer shown_address
#include "lauxlib.c"
#include "vm/collector.inc"

/* Whatever has caught an error pushes `false` next. That is where an interrupt is raised again. */
#define lua_pushboolean(L, value) (check_interrupt(L), lua_pushboolean(L, value))
/* In a loop `next` has both of its arguments, and there is nothing to set. */
#define lua_settop(L, index) (lua_gettop(L) == (index) ? (void)0 : lua_settop(L, index))
#include "lbaselib.c"
#undef lua_settop
#include "lcorolib.c"
#undef lua_pushboolean

#define sin vm_sin
#define cos vm_cos
#define tan vm_tan
#define asin vm_asin
#define acos vm_acos
#define atan2 vm_atan2
#define exp vm_exp
#include "lmathlib.c"

/* table.move and table.insert can be asked to count to 2^63. */
#define lua_geti(L, index, key) (check_interrupt(L), lua_geti(L, index, key))
#include "ltablib.c"
#undef lua_geti

#include "ldblib.c"
#include "lutf8lib.c"

#include "vm/strings.inc"
