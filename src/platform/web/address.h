/* The query of the page's address. Only in a browser. */
#ifndef COP_PLATFORM_WEB_ADDRESS_H
#define COP_PLATFORM_WEB_ADDRESS_H

#include <stdbool.h>
#include <stdint.h>

/* `changes` is as cop_window_requests::query. With `push`, the address before them stays in the history. */
void cop_dom_change_query(const char *changes, int32_t size, bool push);

#endif
