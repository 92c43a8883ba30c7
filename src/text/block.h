/* A block: a text, its spans, its style and their layout, in one piece of memory. */
#ifndef COP_TEXT_BLOCK_H
#define COP_TEXT_BLOCK_H

#include "text/layout.h"

typedef struct cop_text_service cop_text_service;

typedef struct cop_text_content {
    const char *text;
    const cop_text_span *spans;
    size_t span_count;
} cop_text_content;

/* A zeroed one is empty, and may only be set or freed. */
typedef struct cop_text_block {
    cop_text_style style; /* It holds the font. */
    cop_text_content content;
    cop_layout layout;
    uint32_t reloads; /* The service's, when it was laid out. */
    void *memory;
    size_t capacity;
} cop_text_block;

/* The arguments may be the block's own. Returns false, with the block as it was, if memory ran out. */
bool cop_text_block_set(cop_text_service *service, cop_text_block *block, const cop_text_content *content,
                        const cop_text_style *style);
bool cop_text_block_has(const cop_text_block *block, const cop_text_content *content, const cop_text_style *style);
void cop_text_block_free(cop_core *core, cop_text_block *block);

enum { COP_BLOCK_BUCKETS = 1024 };

/* The blocks of text that is drawn by hand, kept for as long as it goes on being drawn. A zeroed one is empty. */
typedef struct cop_block_cache {
    struct cop_cached_block *buckets[COP_BLOCK_BUCKETS];
    struct cop_cached_block *all;
} cop_block_cache;

/* The block lasts until the next frame. Null if memory ran out. */
const cop_text_block *cop_block_cache_get(cop_text_service *service, const cop_text_content *content,
                                          const cop_text_style *style);
/* Frees the blocks that were last used before that frame. */
void cop_block_cache_trim(cop_core *core, cop_block_cache *cache, uint64_t frame);

#endif
