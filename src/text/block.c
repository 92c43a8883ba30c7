/* Keeps layouts. Their memory comes in a few sizes, so that text which keeps changing goes round the recycler. */
#include "text/block.h"

#include "base/hash.h"
#include "base/numbers.h"
#include "text/service.h"

enum { SMALLEST_BLOCK = 256, LARGEST_SPARE = 1 << 16 };

typedef struct cop_cached_block {
    cop_text_block block;
    uint64_t hash, frame;
    struct cop_cached_block *next_in_bucket, *next;
} cop_cached_block;

static void *append(uint8_t **room, const void *items, size_t size) {
    void *copy = *room;
    *room += size;
    return size > 0 ? memcpy(copy, items, size) : copy;
}

static void paint_spans(cop_layout *layout, const cop_text_content *content) {
    for (size_t i = 0; i < content->span_count; i++) {
        const cop_text_span *span = &content->spans[i];
        for (uint32_t j = cop_layout_grapheme_at(layout, span->start);
             j < (uint32_t)layout->metrics.grapheme_count && layout->graphemes[j].offset < span->end; j++) {
            if (layout->graphemes[j].offset >= span->start) {
                layout->graphemes[j].in_span = true;
                layout->graphemes[j].color = cop_color_from_def(span->color, COP_WHITE);
            }
        }
    }
}

/* The recycler keeps only small blocks, so the service keeps one larger: a long text that changes then takes turns with
 * it. */
static void *take_memory(cop_text_service *service, size_t size, size_t *capacity) {
    if (size <= service->spare_capacity && size > service->spare_capacity / 4) {
        void *spare = service->spare;
        *capacity = service->spare_capacity;
        service->spare = NULL;
        service->spare_capacity = 0;
        return spare;
    }
    for (*capacity = SMALLEST_BLOCK; *capacity < size;) {
        *capacity *= 2;
    }
    return cop_take(service->core, *capacity);
}

static void give_back_memory(cop_core *core, void *memory, size_t capacity) {
    cop_text_service *service = cop_text_service_of(core);
    if (service && capacity <= LARGEST_SPARE && capacity > service->spare_capacity) {
        cop_give_back(core, service->spare, service->spare_capacity);
        service->spare = memory;
        service->spare_capacity = capacity;
    } else {
        cop_give_back(core, memory, capacity);
    }
}

bool cop_text_block_set(cop_text_service *service, cop_text_block *block, const cop_text_content *content,
                        const cop_text_style *style) {
    cop_text_block made = {*style, *content, .reloads = service->reloads};
    cop_layout *layout = &made.layout;
    if (!cop_layout_make(&service->typesetter, content->text, style, layout)) {
        return false;
    }
    size_t glyphs = layout->glyph_count * sizeof *layout->glyphs;
    size_t spans = content->span_count * sizeof *content->spans;
    size_t lines = (size_t)layout->metrics.line_count * sizeof *layout->lines;
    size_t graphemes = ((size_t)layout->metrics.grapheme_count + 1) * sizeof *layout->graphemes;
    size_t text = strlen(content->text) + 1;
    uint8_t *room = made.memory = take_memory(service, glyphs + spans + lines + graphemes + text, &made.capacity);
    if (!room) {
        return false;
    }
    /* The most strictly aligned come first. */
    layout->glyphs = append(&room, layout->glyphs, glyphs);
    made.content.spans = append(&room, content->spans, spans);
    layout->lines = append(&room, layout->lines, lines);
    layout->graphemes = append(&room, layout->graphemes, graphemes);
    made.content.text = append(&room, content->text, text);
    paint_spans(layout, &made.content);
    cop_asset_hold(made.style.font);
    cop_text_block_free(service->core, block);
    *block = made;
    return true;
}

static bool same_style(const cop_text_style *a, const cop_text_style *b) {
    return a->font == b->font && a->size == b->size && a->wrap_width == b->wrap_width &&
           a->line_spacing == b->line_spacing && a->letter_spacing == b->letter_spacing &&
           a->max_lines == b->max_lines && a->align == b->align && a->direction == b->direction &&
           strcmp(a->language, b->language) == 0;
}

bool cop_text_block_has(const cop_text_block *block, const cop_text_content *content, const cop_text_style *style) {
    if (!same_style(&block->style, style) || block->content.span_count != content->span_count) {
        return false;
    }
    for (size_t i = 0; i < content->span_count; i++) {
        cop_text_span a = block->content.spans[i];
        cop_text_span b = content->spans[i];
        if (a.start != b.start || a.end != b.end || cop_color_bits(a.color) != cop_color_bits(b.color)) {
            return false;
        }
    }
    return strcmp(block->content.text, content->text) == 0;
}

void cop_text_block_free(cop_core *core, cop_text_block *block) {
    cop_asset_let_go(block->style.font);
    give_back_memory(core, block->memory, block->capacity);
}

const cop_text_block *cop_block_cache_get(cop_text_service *service, const cop_text_content *content,
                                          const cop_text_style *style) {
    cop_block_cache *cache = &service->blocks;
    const float lengths[] = {style->size, style->wrap_width};
    uint64_t hash = cop_hash_bytes(cop_hash_string(content->text), lengths, sizeof lengths);
    cop_cached_block **bucket = &cache->buckets[hash % COP_BLOCK_BUCKETS];
    cop_cached_block *entry = *bucket;
    while (entry && !(entry->hash == hash && entry->block.reloads == service->reloads &&
                      cop_text_block_has(&entry->block, content, style))) {
        entry = entry->next_in_bucket;
    }
    if (!entry) {
        entry = cop_take(service->core, sizeof *entry);
        if (!entry || !cop_text_block_set(service, &entry->block, content, style)) {
            cop_give_back(service->core, entry, sizeof *entry);
            return NULL;
        }
        entry->hash = hash;
        entry->next_in_bucket = *bucket;
        entry->next = cache->all;
        *bucket = cache->all = entry;
    }
    entry->frame = service->core->frame;
    return &entry->block;
}

void cop_block_cache_trim(cop_core *core, cop_block_cache *cache, uint64_t frame) {
    for (cop_cached_block **link = &cache->all; *link;) {
        cop_cached_block *entry = *link;
        if (entry->frame >= frame) {
            link = &entry->next;
            continue;
        }
        cop_cached_block **bucket_link = &cache->buckets[entry->hash % COP_BLOCK_BUCKETS];
        while (*bucket_link != entry) {
            bucket_link = &(*bucket_link)->next_in_bucket;
        }
        *bucket_link = entry->next_in_bucket;
        *link = entry->next;
        cop_text_block_free(core, &entry->block);
        cop_give_back(core, entry, sizeof *entry);
    }
}
