/** @file
 *  Meshes: triangles with an image and a colour at each corner. Their edges are not antialiased. */
#ifndef COPRA_MESH_H
#define COPRA_MESH_H

#include "node.h"
#include "texture.h"

COP_BEGIN_C

/** These are the most that one mesh can have. */
#define COP_MAX_MESH_VERTICES 65536
#define COP_MAX_MESH_INDICES 1048576

/** One corner. */
typedef struct cop_mesh_vertex {
    cop_vec2 position; /**< In the node's own space. */
    cop_vec2 uv;       /**< From 0 to 1 across the frame, trimmed margins included, wherever that is kept. */
    cop_color color;   /**< All zero is white. Any other is literal, so a corner can be transparent. */
} cop_mesh_vertex;

/** The geometry of a mesh. */
typedef struct cop_triangles {
    const cop_mesh_vertex *vertices; /**< The triangles may be wound either way. */
    size_t vertex_count;
    const uint16_t *indices; /**< Three for each triangle. Default: each three vertices in turn. */
    size_t index_count;
} cop_triangles;

/** The picture is named as in cop_sprite_def, and is plain white by default. The rest is as in cop_node_def. */
typedef struct cop_mesh_def {
    cop_triangles triangles; /**< They are copied. */
    const char *image;
    cop_texture texture;
    const char *sheet_file;
    cop_sheet sheet;
    const char *frame;
    cop_rect source;
    cop_vec2 position, scale;
    float rotation;
    int32_t z;
    cop_color tint;
    cop_anchor anchor; /**< Default: the vertices' own (0, 0). */
    const char *name;
    bool hidden;
    cop_blend blend;
} cop_mesh_def;

/** Draws what a mesh made from `def` would show. `z` and `name` are not used. */
COP_API void cop_draw_mesh(cop_canvas canvas, const cop_mesh_def *def);

/** Its size is that of its vertices' bounds. cop_animate() works on it. */
COP_API cop_node cop_mesh_create(cop_node parent, const cop_mesh_def *def);
/** Replaces the vertices from `first` on, which the mesh must have. It never allocates. */
COP_API bool cop_mesh_set_vertices(cop_node mesh, size_t first, const cop_mesh_vertex *vertices, size_t count);
/** Those from `first` on. Returns how many there are, and writes up to `capacity` of them. */
COP_API size_t cop_mesh_vertices(cop_node mesh, size_t first, cop_mesh_vertex *vertices, size_t capacity);
/** Allocates only for more vertices or indices than the mesh has ever had. */
COP_API bool cop_mesh_set_triangles(cop_node mesh, const cop_triangles *triangles);
/** The mesh's own arrays. They last until it is changed or dies. */
COP_API cop_triangles cop_mesh_triangles(cop_node mesh);
/** A frame that names no picture makes it plain. */
COP_API bool cop_mesh_set_frame(cop_node mesh, const cop_frame *frame);
/** All zero if it has no picture. Its text lasts until the picture is changed or reloaded. */
COP_API cop_frame cop_mesh_frame(cop_node mesh);

COP_END_C
#endif
