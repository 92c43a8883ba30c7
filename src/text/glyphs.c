/* A hash table of glyphs, and a list of them by their last use. All the phases of a glyph are made together, so a score
 * that has shown each digit once never needs another. */
#include "text/glyphs.h"

#include "base/hash.h"

/* An entry counts for some pixels too, so that blank glyphs cannot pile up. */
enum { FIRST_BUCKETS = 256, ENTRY_PIXELS = 64 };

typedef struct cop_cached_glyph {
    uint64_t glyph; /* With its face's serial. */
    uint64_t style;
    uint64_t frame;
    struct cop_cached_glyph *next_in_bucket, *newer, *older;
    cop_glyph_picture pictures[COP_GLYPH_PHASES];
    uint32_t pixels;
} cop_cached_glyph;

static cop_cached_glyph **bucket_of(const cop_glyph_cache *cache, uint64_t glyph, uint64_t style) {
    return &cache->buckets[cop_hash_word(cop_hash_word(0, glyph), style) & (cache->bucket_count - 1)];
}

static void link_into_bucket(cop_glyph_cache *cache, cop_cached_glyph *entry) {
    cop_cached_glyph **bucket = bucket_of(cache, entry->glyph, entry->style);
    entry->next_in_bucket = *bucket;
    *bucket = entry;
}

static bool grow(cop_glyph_cache *cache) {
    uint32_t count = COP_MAX(2 * cache->bucket_count, FIRST_BUCKETS);
    void *buckets = cop_allocate_zeroed(cache->images->core, count * sizeof(cop_cached_glyph *));
    if (!buckets) {
        return false;
    }
    cop_free(cache->images->core, (void *)cache->buckets, cache->bucket_count * sizeof(cop_cached_glyph *));
    cache->buckets = (cop_cached_glyph **)buckets;
    cache->bucket_count = count;
    for (cop_cached_glyph *entry = cache->oldest; entry; entry = entry->newer) {
        link_into_bucket(cache, entry);
    }
    return true;
}

static void leave_list(cop_glyph_cache *cache, const cop_cached_glyph *entry) {
    *(entry->newer ? &entry->newer->older : &cache->newest) = entry->older;
    *(entry->older ? &entry->older->newer : &cache->oldest) = entry->newer;
}

static void join_list(cop_glyph_cache *cache, cop_cached_glyph *entry) {
    entry->frame = cache->images->core->frame;
    entry->newer = NULL;
    entry->older = cache->newest;
    *(cache->newest ? &cache->newest->newer : &cache->oldest) = entry;
    cache->newest = entry;
}

static void free_entry(cop_glyph_cache *cache, cop_cached_glyph *entry) {
    for (size_t i = 0; i < COP_GLYPH_PHASES; i++) {
        cop_image_let_go(cache->images, entry->pictures[i].image);
    }
    cop_give_back(cache->images->core, entry, sizeof *entry);
}

/* Returns false if memory ran out. */
static bool rasterise(cop_glyph_cache *cache, const cop_face *face, cop_raster_request request) {
    cop_rasterising result = cop_face_rasterise(face, &request, &cache->shape);
    if (result == COP_RASTER_IMPOSSIBLE) {
        const cop_face *built_in = cop_built_in_face(cache->built_in, false, false);
        request.glyph = COP_MISSING_GLYPH;
        result = built_in ? cop_face_rasterise(built_in, &request, &cache->shape) : COP_RASTER_STARVED;
    }
    return result == COP_RASTERISED;
}

static uint64_t glyph_key_of(const cop_face *face, uint32_t glyph) {
    return (uint64_t)face->serial << 32 | glyph;
}

static uint64_t key_of(cop_glyph_style style) {
    return (uint64_t)style.size << 18 | (uint64_t)style.radius << 2 | (uint64_t)style.hinted << 1 | style.phased;
}

/* What the draw hash takes for a picture that FreeType or a browser made: all that was asked of it. */
static uint32_t name_of(const cop_face *face, uint32_t glyph, cop_glyph_style style, int phase) {
    uint64_t name = cop_hash_word(face->identity, (uint64_t)glyph << 8 | (uint8_t)phase);
    return (uint32_t)cop_hash_word(name, key_of(style));
}

static bool make_picture(cop_glyph_cache *cache, const cop_face *face, uint32_t glyph, cop_glyph_style style, int phase,
                         cop_glyph_picture *picture) {
    cop_raster_request request = {glyph, (float)style.size / COP_SIZE_STEPS, (float)phase / COP_GLYPH_PHASES,
                                  style.hinted};
    uint16_t radius = style.radius;
    bool pixelated = face->info.pixelated;
    cache->shape.core = cache->outline.core = cache->images->core;
    if (!rasterise(cache, face, request) ||
        (radius && !cop_raster_thicken(&cache->outline, &cache->shape, (float)radius / COP_RADIUS_STEPS, pixelated))) {
        return false;
    }
    const cop_raster *raster = radius ? &cache->outline : &cache->shape;
    if (raster->width == 0) {
        return true;
    }
    cop_bitmap bitmap = cop_raster_bitmap(raster);
    uint32_t options = cache->images->default_options | (pixelated ? COP_TEXTURE_NEAREST : 0);
    *picture = (cop_glyph_picture){cop_images_add(cache->images, &bitmap, options), (int16_t)raster->left,
                                   (int16_t)raster->top, raster->colored};
    if (!picture->image) {
        return false;
    }
    cop_image_hold(picture->image);
    if (!face->sheets) {
        cop_resources_name_last_write(&cache->images->resources, name_of(face, glyph, style, phase));
    }
    return true;
}

static cop_cached_glyph *make_entry(cop_glyph_cache *cache, const cop_face *face, uint32_t glyph,
                                    cop_glyph_style style) {
    cop_cached_glyph *entry = cop_take(cache->images->core, sizeof *entry);
    for (int phase = 0; entry && phase < (style.phased ? COP_GLYPH_PHASES : 1); phase++) {
        if (!make_picture(cache, face, glyph, style, phase, &entry->pictures[phase])) {
            free_entry(cache, entry);
            return NULL;
        }
        const cop_image *image = entry->pictures[phase].image;
        entry->pixels += ENTRY_PIXELS + (image ? (uint32_t)(image->width * image->height) : 0);
    }
    return entry;
}

static COP_COLD cop_cached_glyph *add_entry(cop_glyph_cache *cache, const cop_face *face, uint32_t glyph,
                                            cop_glyph_style style) {
    cop_cached_glyph *entry =
        cache->count < cache->bucket_count || grow(cache) ? make_entry(cache, face, glyph, style) : NULL;
    if (entry) {
        entry->glyph = glyph_key_of(face, glyph);
        entry->style = key_of(style);
        link_into_bucket(cache, entry);
        join_list(cache, entry);
        cache->count++;
        cache->pixels += entry->pixels;
    }
    return entry;
}

const cop_glyph_picture *cop_glyph_cache_get(cop_glyph_cache *cache, const cop_face *face, uint32_t glyph,
                                             const cop_glyph_style *style) {
    uint64_t glyph_key = glyph_key_of(face, glyph);
    uint64_t style_key = key_of(*style);
    cop_cached_glyph *entry = cache->buckets ? *bucket_of(cache, glyph_key, style_key) : NULL;
    while (entry && (entry->glyph != glyph_key || entry->style != style_key)) {
        entry = entry->next_in_bucket;
    }
    if (!COP_LIKELY(entry)) {
        entry = add_entry(cache, face, glyph, *style);
    } else if (entry->frame != cache->images->core->frame) {
        leave_list(cache, entry);
        join_list(cache, entry);
    }
    return entry ? entry->pictures : NULL;
}

static void evict_oldest(cop_glyph_cache *cache) {
    cop_cached_glyph *entry = cache->oldest;
    cop_cached_glyph **link = bucket_of(cache, entry->glyph, entry->style);
    while (*link != entry) {
        link = &(*link)->next_in_bucket;
    }
    *link = entry->next_in_bucket;
    leave_list(cache, entry);
    cache->count--;
    cache->pixels -= entry->pixels;
    free_entry(cache, entry);
}

void cop_glyph_cache_trim(cop_glyph_cache *cache, uint64_t frame) {
    while (cache->pixels > COP_GLYPH_BUDGET && cache->oldest->frame < frame) {
        evict_oldest(cache);
    }
}

void cop_glyph_cache_free(cop_glyph_cache *cache) {
    while (cache->oldest) {
        evict_oldest(cache);
    }
    cop_free(cache->images->core, (void *)cache->buckets, cache->bucket_count * sizeof(cop_cached_glyph *));
    cop_raster_free(&cache->shape);
    cop_raster_free(&cache->outline);
}
