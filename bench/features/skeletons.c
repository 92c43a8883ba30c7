/* 200 rigs of one skeleton, which it makes itself: 60 bones in ten limbs, each limb a mesh of 50 vertices with three
 * weights each. Every bone turns and every third one moves, along curved keys, and each rig is at a time of its own. It
 * prints its figures as bench_copra does.
 *
 * usage: bench_skeletons SECONDS [fading | unseen] [the standard flags]
 *
 *   fading   every rig is always fading from one animation to another
 *   unseen   they all lie far out of view */
#include <copra/copra.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "../workload.h"

enum { RIG_COUNT = 200, LIMBS = 10, LIMB_BONES = 6, ROWS = 10, COLUMNS = 5, WEIGHTS = 3, KEYS = 5, FADE_FRAMES = 30 };
#define BONE_LENGTH 8.0
#define LIMB_WIDTH 10.0

typedef struct run {
    stopwatch watch;
    bool fading, unseen;
    cop_node rigs[RIG_COUNT];
} run;

static char json[1 << 19];
static size_t json_size;

/* With ' for ". It drops the comma that ends a list. */
static COP_PRINTF(1, 2) void put(const char *format, ...) {
    char text[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    for (const char *c = text; *c && json_size < sizeof json; c++) {
        json_size -= (*c == ']' || *c == '}') && json[json_size - 1] == ',';
        json[json_size++] = (char)(*c == '\'' ? '"' : *c);
    }
}

/* The first bone of the first limb is the root. */
static void put_bones(void) {
    put("'bones':[{'name':'0'},");
    for (int bone = 1; bone < LIMBS * LIMB_BONES; bone++) {
        bool starts_limb = bone % LIMB_BONES == 0;
        put("{'name':'%d','parent':'%d','x':%g,'rotation':%d},", bone, starts_limb ? 0 : bone - 1,
            starts_limb ? 0 : BONE_LENGTH, starts_limb ? bone / LIMB_BONES * 360 / LIMBS : 0);
    }
    put("],");
}

static void put_mesh(int limb) {
    put("'%d':{'limb':{'type':'mesh','uvs':[", limb);
    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < COLUMNS; column++) {
            put("%g,%g,", column / (COLUMNS - 1.0), row / (ROWS - 1.0));
        }
    }
    put("],'triangles':[");
    for (int i = 0; i < (ROWS - 1) * COLUMNS; i++) {
        if (i % COLUMNS < COLUMNS - 1) {
            put("%d,%d,%d,%d,%d,%d,", i, i + 1, i + COLUMNS, i + 1, i + COLUMNS + 1, i + COLUMNS);
        }
    }
    put("],'vertices':[");
    for (int i = 0; i < ROWS * COLUMNS; i++) {
        int row = i / COLUMNS;
        int first = row * (LIMB_BONES - WEIGHTS + 1) / ROWS;
        put("%d,", WEIGHTS);
        for (int bone = first; bone < first + WEIGHTS; bone++) {
            put("%d,%g,%g,%g,", limb * LIMB_BONES + bone, (row * LIMB_BONES / (ROWS - 1.0) - bone) * BONE_LENGTH,
                (i % COLUMNS / (COLUMNS - 1.0) - 0.5) * LIMB_WIDTH, bone == first + 1 ? 0.5 : 0.25);
        }
    }
    put("]}},");
}

/* One second of keys that ease in and out, and end where they began. */
static void put_keys(const char *timeline, const char *field, float most) {
    double values[KEYS];
    for (int key = 0; key < KEYS; key++) {
        values[key] = key < KEYS - 1 ? (double)random_between(-most, most) : values[0];
    }
    put("'%s':[", timeline);
    for (int key = 0; key < KEYS; key++) {
        double gap = 1.0 / (KEYS - 1);
        put("{'time':%g,'%s':%g,", key * gap, field, values[key]);
        if (key < KEYS - 1) {
            put("'curve':[%g,%g,%g,%g]", (key + 0.3) * gap, values[key], (key + 0.7) * gap, values[key + 1]);
        }
        put("},");
    }
    put("],");
}

static void put_animation(const char *name) {
    put("'%s':{'events':[{'time':0.25,'name':'step'},{'time':0.75,'name':'step'}],'bones':{", name);
    for (int bone = 0; bone < LIMBS * LIMB_BONES; bone++) {
        put("'%d':{", bone);
        put_keys("rotate", "value", 20);
        if (bone % 3 == 0) {
            put_keys("translatex", "value", 2);
            put_keys("translatey", "value", 2);
        }
        put("},");
    }
    put("}},");
}

static void put_skeleton(void) {
    put("{'skeleton':{'spine':'4.2.0'},'events':{'step':{}},");
    put_bones();
    put("'slots':[");
    for (int limb = 0; limb < LIMBS; limb++) {
        put("{'name':'%d','bone':'%d','attachment':'limb'},", limb, limb * LIMB_BONES);
    }
    put("],'skins':[{'name':'default','attachments':{");
    for (int limb = 0; limb < LIMBS; limb++) {
        put_mesh(limb);
    }
    put("}}],'animations':{");
    put_animation("swim");
    put_animation("flail");
    put("}}");
}

static void mount_files(cop_engine engine) {
    char path[] = "/tmp/copra-bench-XXXXXX";
    int file = mkstemp(path);
    if (file < 0 || close(file) != 0 || !write_images(0, 1, path)) {
        cop_engine_fail(engine, "cannot write an image in /tmp");
    }
    cop_file_data image = cop_file_load(engine, path);
    remove(path);
    char atlas[128];
    snprintf(atlas, sizeof atlas, "squid.png\nsize: %d,%d\nlimb\nbounds: 0,0,%d,%d\n", SPRITE_WIDTH, SPRITE_HEIGHT,
             SPRITE_WIDTH, SPRITE_HEIGHT);
    put_skeleton();
    cop_mount_create(engine, &(cop_mount_def){.name = "squid.png", .bytes = image.bytes, .size = image.size});
    cop_mount_create(engine, &(cop_mount_def){.name = "squid.atlas", .bytes = atlas, .size = strlen(atlas)});
    cop_mount_create(engine, &(cop_mount_def){.name = "squid.json", .bytes = json, .size = json_size});
    cop_file_release(image);
}

static void update(cop_node node, float seconds, void *user) {
    (void)seconds;
    run *self = user;
    cop_engine engine = cop_node_engine(node);
    for (int i = 0; i < RIG_COUNT; i++) {
        bool flails = self->fading && (self->watch.frame + i) / FADE_FRAMES % 2 == 1;
        cop_rig_play(self->rigs[i], flails ? "flail" : "swim");
    }
    if (stopwatch_tick(&self->watch)) {
        printf("draw_calls %u\n", (unsigned)cop_engine_stats(engine).draw_calls);
        cop_engine_quit(engine);
    }
}

static void start(cop_engine engine, void *user) {
    run *self = user;
    mount_files(engine);
    cop_node scene = cop_scene_create(engine);
    for (int i = 0; i < RIG_COUNT; i++) {
        cop_rig_def def = {
            .file = "squid.json",
            .animation = "swim",
            .position = random_point(SCREEN_WIDTH, SCREEN_HEIGHT),
            COP_PLAY_FADE(FADE_FRAMES * FRAME_SECONDS),
        };
        def.position.x += self->unseen ? 2 * SCREEN_WIDTH : 0;
        self->rigs[i] = cop_rig_create(scene, &def);
        cop_rig_seek(self->rigs[i], 0, random_between(0, 1));
    }
    cop_schedule_update(scene, &(cop_update_def){.fn = update, .user = self});
    cop_director_push(engine, scene, NULL);
}

int main(int argc, char **argv) {
    static run self;
    if (argc < 2) {
        fputs("usage: bench_skeletons SECONDS [fading | unseen] [standard flags]\n", stderr);
        return EXIT_FAILURE;
    }
    self.watch.seconds = strtod(argv[1], NULL);
    self.fading = argc > 2 && strcmp(argv[2], "fading") == 0;
    self.unseen = argc > 2 && strcmp(argv[2], "unseen") == 0;
    cop_engine_def def = {
        .design_size = {SCREEN_WIDTH, SCREEN_HEIGHT},
        .display = COP_DISPLAY_OFFSCREEN,
        .on_start = start,
        .user = &self,
        .strict = true,
    };
    return cop_app_run(&def, argc, argv);
}
