/* A game's page, its manifest and its scripts, from the templates in cmake/web. */
#ifndef COMMAND_BUNDLE_PAGE_H
#define COMMAND_BUNDLE_PAGE_H

#include "bundle/icons.h"

enum { HASH_TEXT_SIZE = sizeof "0123456789" };
enum { PART_SCRIPT, PART_CODE, PART_DATA, PART_COUNT };

typedef struct page_file {
    const char *name;
    char address[64]; /* It is new for each version of the file, so that no cache can give one for another. */
    uint64_t size;
    uint32_t checksum;
} page_file;

typedef struct page_facts {
    const char *title, *orientation; /* As in web_def. */
    page_file parts[PART_COUNT], icons[ICON_KINDS], manifest;
    char stamp[32]; /* What the script is known by, in place of a checksum. */
} page_facts;

void hash_to_text(uint64_t hash, char text[HASH_TEXT_SIZE]);

void write_manifest(const page_facts *page, output *to);
/* Without its comments, which players need not download. */
void write_script(const char *templates, const char *name, output *to);
void write_page(const page_facts *page, const char *templates, output *to);

#endif
