/* Lists of the pairs that a thing is in. A pair holds one link for each of its two members. */
#ifndef COP_PHYSICS_LINKS_H
#define COP_PHYSICS_LINKS_H

#include <stddef.h>

typedef struct cop_link {
    struct cop_link *next, **back; /* `back` is null while it is in no list. */
    void *pair;
    void *other; /* The pair's other member. */
} cop_link;

static inline void cop_link_insert(cop_link **list, cop_link *link, void *pair, void *other) {
    *link = (cop_link){*list, list, pair, other};
    if (*list) {
        (*list)->back = &link->next;
    }
    *list = link;
}

static inline void cop_link_remove(cop_link *link) {
    if (link->back) {
        *link->back = link->next;
        if (link->next) {
            link->next->back = link->back;
        }
        link->back = NULL;
    }
}

/* The pair of two members, or null, in the time that the shorter of their lists takes. */
static inline void *cop_link_find(const cop_link *of_first, const void *first, const cop_link *of_second,
                                  const void *second) {
    for (; of_first && of_second; of_first = of_first->next, of_second = of_second->next) {
        if (of_first->other == second) {
            return of_first->pair;
        }
        if (of_second->other == first) {
            return of_second->pair;
        }
    }
    return NULL;
}

#endif
