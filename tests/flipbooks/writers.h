/* Writes ".aseprite" files and GIFs, by their specifications. There is one file at a time, in `written`. */
#ifndef TESTS_FLIPBOOKS_WRITERS_H
#define TESTS_FLIPBOOKS_WRITERS_H

#include <copra/types.h>

typedef struct written_file {
    uint8_t bytes[1 << 20];
    size_t size;
} written_file;
extern written_file written;

enum { ASE_INDEXED = 8, ASE_GRAY = 16, ASE_RGBA = 32 };
enum { ASE_LAYER_OPACITY = 1, ASE_GROUP_BLENDING = 2 };
enum { ASE_BACKGROUND = 8, ASE_REFERENCE = 64 };
enum { ASE_GROUP = 1, ASE_TILEMAP = 2 };
#define ASE_FLIP_X 0x80000000U
#define ASE_FLIP_Y 0x40000000U
#define ASE_FLIP_DIAGONAL 0x20000000U

typedef struct ase_header {
    int width, height, bits; /* Default: 1, 1 and RGBA. */
    unsigned flags;
    int transparent_index, grid_size;
} ase_header;

typedef struct ase_layer {
    const char *name;
    int type, depth, blend;
    int fade; /* 255 less its opacity. */
    unsigned flags;
    bool hidden;
} ase_layer;

typedef struct ase_cel {
    int layer, x, y, z, fade;
    int width, height; /* Default: 1. */
    const void *pixels;
    bool raw;
    const uint32_t *tiles; /* In place of pixels. With neither, it is linked to the frame `link`. */
    int link;
} ase_cel;

/* The file is whole after each call, once it has a frame. */
void ase_begin(ase_header header);
void ase_add_frame(int milliseconds);
void ase_add_layer(ase_layer layer);
void ase_add_cel(ase_cel cel);
void ase_add_palette(int first, int count, const cop_color *colors);
void ase_add_old_palette(bool six_bits, int first, int count, const cop_color *colors);
void ase_add_tag(const char *name, int from, int to, int direction, int repeats);
/* Each key is a frame, the bounds, the centre and the pivot. */
enum { ASE_KEY_SIZE = 11 };
void ase_add_slice(const char *name, int key_count, const int32_t *keys);
void ase_add_user_data(const char *text);
/* `pixels` begin with the empty tile. If they are null, the tiles are in another file. */
void ase_add_tileset(int tile_size, int count, const void *pixels);
void ase_add_chunk(int type, const void *data, size_t size);

typedef struct gif_frame {
    int x, y, width, height;
    const uint8_t *indices; /* In the order of the file. */
    int hundredths, disposal;
    int transparent; /* One more than the index, or 0. */
    bool interlaced;
    const cop_color *palette; /* Its own four colours, or null. */
    bool never_clears;        /* It goes on with a full dictionary. */
} gif_frame;

/* The palette has 2 to the power of `bits` colours. */
void gif_begin(int width, int height, int bits, const cop_color *palette);
void gif_add_loop_count(int count);
void gif_add_frame(gif_frame frame);
void gif_end(void);

#endif
