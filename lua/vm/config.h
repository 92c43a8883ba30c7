/* lua.h includes this after Lua's own settings. It changes a struct, so all code that uses Lua must see it. */
#ifndef LUA_VM_CONFIG_H
#define LUA_VM_CONFIG_H

/* It would follow the word size, and a buffer that outgrows it makes an object. */
#undef LUAL_BUFFERSIZE
#define LUAL_BUFFERSIZE 512

#endif
