/* The list of examples. To add one, write topics/NAME.c, which defines NAME_example: CMake lists those in catalog.h. */
#include "catalog.h"

#include <stdlib.h>
#include <string.h>

#include "gallery.h"

#define DECLARE(name) extern const example name##_example;
#define ADDRESS(name) &name##_example,
FOR_EACH_EXAMPLE(DECLARE)
static const example *examples[] = {FOR_EACH_EXAMPLE(ADDRESS)};

static int compare_places(const void *a, const void *b) {
    const example *first = *(const example *const *)a;
    const example *second = *(const example *const *)b;
    return first->place != second->place ? first->place - second->place : strcmp(first->name, second->name);
}

catalog list_examples(void) {
    qsort((void *)examples, COUNT_OF(examples), sizeof(const example *), compare_places);
    return (catalog){examples, COUNT_OF(examples)};
}

const example *find_example(const char *name) {
    for (size_t i = 0; i < COUNT_OF(examples); i++) {
        if (strcmp(examples[i]->name, name) == 0) {
            return examples[i];
        }
    }
    return NULL;
}
