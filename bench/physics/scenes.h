/* The scenes of the physics table as plain data, which both sides build. Units are centimetres and degrees, y down. */
#ifndef BENCH_PHYSICS_SCENES_H
#define BENCH_PHYSICS_SCENES_H

#include "../workload.h"

#define GRAVITY 981.0f
#define FRICTION 0.6f

typedef enum shape { SHAPE_BOX, SHAPE_CIRCLE, SHAPE_CAPSULE } shape;

typedef struct pose {
    point position;
    float rotation;
} pose;

/* A dynamic body of one shape, which fills `size`. A capsule is longer in y than in x. */
typedef struct piece {
    shape shape;
    point size;
    pose start;
    uint32_t group; /* Pieces of one group, other than 0, never meet. */
} piece;

/* Holds the middle of a piece's top or bottom end to another piece. */
typedef struct hinge {
    size_t piece, other;
    point anchor;               /* In the piece's own space. */
    float min_angle, max_angle; /* Of the piece against the other, from how they start. */
} hinge;

/* One box of the body that holds the pieces, which is at the origin. */
typedef struct wall {
    point center, size;
} wall;

typedef struct layout {
    piece *pieces;
    hinge *hinges;
    wall walls[4];
    size_t piece_count, hinge_count, wall_count;
    float turning;     /* Of the walls, in degrees a second. At 0 they are static. */
    cop_rect inside;   /* Where every piece must stay, in the walls' space. */
    float most_travel; /* How far a piece may move, if the scene is to stand still. */
    int settling_frames;
} layout;

/* `times` multiplies the number of pieces. Returns false if there is no such scene. */
bool lay_out(layout *scene, const char *name, int times);
/* Whether the pieces are still inside, apart, joined and standing. Prints its figures, and why not. */
bool is_sane(const layout *scene, const pose *poses, float walls_rotation);

point turn_point(point p, float degrees);
/* Takes a point from a piece's own space to the world's. */
point place_point(pose at, point p);

enum { MOST_COPIES = 10 };

/* Each side defines these. A step moves every scene that has been built, and the poses are those of the last. */
void build_scene(const layout *scene);
void step_scene(void);
pose piece_pose(size_t index);
float walls_rotation(void);

#endif
