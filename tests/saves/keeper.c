/* A game that makes random calls of saved data, and prints a digest of all that they told it. Samples in tests/replays
 * were recorded from it, so what it does for a given seed must stay as it is.
 *
 *   stray   makes other calls from frame 10 on
 *   runs    is untitled and has no save_folder; it only counts its runs, in a value and in a save */
#include <copra/copra.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

typedef struct keeper {
    bool strays;
    uint64_t digest;
} keeper;

static void take_in(keeper *self, const void *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) {
        self->digest = self->digest * 1000003 + ((const uint8_t *)bytes)[i];
    }
}

static void take_in_number(keeper *self, int64_t number) {
    self->digest = self->digest * 1000003 + (uint64_t)number;
}

static void take_in_text(keeper *self, const char *text) {
    take_in(self, text, strlen(text) + 1);
}

/* The wording is printed, and left out of the digest, so that it can be improved. */
static void on_error(cop_engine engine, const char *message, void *user) {
    (void)engine;
    take_in(user, message, strcspn(message, ":"));
    puts(message);
}

static void read_value(keeper *self, cop_engine engine, const char *key, int32_t how) {
    size_t size = 0;
    const void *bytes = NULL;
    switch (how) {
    case 0: take_in_number(self, cop_storage_int(engine, key, -1)); break;
    case 1: take_in_number(self, (int64_t)(cop_storage_number(engine, key, -1) * 8)); break;
    case 2: take_in_number(self, cop_storage_bool(engine, key, false)); break;
    case 3: take_in_text(self, cop_storage_text(engine, key, "none")); break;
    case 4: bytes = cop_storage_bytes(engine, key, &size); break;
    default: take_in_number(self, cop_storage_type_of(engine, key)); break;
    }
    take_in(self, bytes, size);
}

static bool set_value(cop_engine engine, const char *key, int32_t how, int32_t number) {
    switch (how) {
    case 0: return cop_storage_set_int(engine, key, number);
    case 1: return cop_storage_set_number(engine, key, number / 8.0);
    case 2: return cop_storage_set_bool(engine, key, number % 2);
    case 3: return cop_storage_set_text(engine, key, &"some text"[number]);
    case 4: return cop_storage_set_bytes(engine, key, "\0\1\2\3", (size_t)number);
    default: return cop_storage_remove(engine, key);
    }
}

static void use_save(keeper *self, cop_engine engine, const char *name, int32_t how, int32_t version) {
    if (how < 2) {
        cop_save save = cop_save_read(engine, name, version);
        take_in_number(self, 10 * (int64_t)save.status + save.version);
        take_in(self, save.bytes, save.bytes ? save.size + 1 : 0);
    } else if (how == 2) {
        take_in_number(self, cop_save_write(engine, name, version, "progress", (size_t)version + 3));
    } else if (how == 3) {
        take_in_number(self, version == 0 && cop_save_remove(engine, name));
    } else if (how == 4) {
        take_in_number(self, cop_save_exists(engine, name));
    } else {
        cop_save_names saves = cop_save_list(engine);
        for (size_t i = 0; i < saves.count; i++) {
            take_in_text(self, saves.names[i]);
        }
    }
}

static void make_a_call(keeper *self, cop_engine engine) {
    int32_t what = cop_random_int(engine, 0, 199);
    int32_t how = cop_random_int(engine, 0, 5);
    int32_t number = cop_random_int(engine, 0, 3);
    char key[] = {'k', (char)('a' + cop_random_int(engine, 0, 23)), '\0'};
    if (what < 90) {
        read_value(self, engine, key, how);
    } else if (what < 140) {
        take_in_number(self, set_value(engine, key, how, number));
    } else if (what < 175) {
        use_save(self, engine, (const char *[]){"a", "Slot 2", "c"}[key[1] % 3], how, number);
    } else if (what < 190) {
        take_in_number(self, (int64_t)cop_storage_count(engine));
    } else if (what < 196) {
        take_in_number(self, cop_storage_flush(engine));
    } else if (what < 199) {
        for (size_t i = 0; cop_storage_key(engine, i); i++) {
            const char *listed = cop_storage_key(engine, i);
            read_value(self, engine, listed, how);
            take_in_text(self, listed);
        }
    } else if (number == 0) {
        take_in_number(self, cop_storage_clear(engine));
    }
}

static void update(cop_node scene, float seconds, void *user) {
    (void)seconds;
    keeper *self = user;
    cop_engine engine = cop_node_engine(scene);
    uint64_t frame = cop_engine_stats(engine).frames + 1;
    if (self->strays && frame == 10) {
        cop_random_int(engine, 0, 9);
        cop_save_write(engine, "stray", 0, "own", 3);
        printf("read back: %s\n", (const char *)cop_save_read(engine, "stray", 0).bytes);
    }
    make_a_call(self, engine);
    if (frame % 50 == 0) {
        cop_input_inject(engine, &(cop_event){.type = COP_EVENT_LIFECYCLE, .lifecycle = COP_LIFECYCLE_SUSPEND});
        cop_input_inject(engine, &(cop_event){.type = COP_EVENT_LIFECYCLE, .lifecycle = COP_LIFECYCLE_RESUME});
    }
}

static void start(cop_engine engine, void *user) {
    cop_node scene = cop_scene_create(engine);
    cop_schedule_update(scene, &(cop_update_def){.fn = update, .user = user});
    cop_director_push(engine, scene, NULL);
    make_a_call(user, engine);
}

static void stop(cop_engine engine, void *user) {
    keeper *self = user;
    for (int i = 0; i < 5; i++) {
        make_a_call(self, engine);
    }
    printf("%" PRIu64 " frames, digest %016" PRIx64 "\n", cop_engine_stats(engine).frames, self->digest);
}

static void count_runs(cop_engine engine, void *user) {
    (void)user;
    int64_t runs = cop_storage_int(engine, "runs", 0) + 1;
    size_t saved = cop_save_read(engine, "runs", 0).size + 1;
    cop_storage_set_int(engine, "runs", runs);
    cop_save_write(engine, "runs", 0, (char[100]){0}, saved);
    printf("run %d, save %d\n", (int)runs, (int)saved);
    cop_engine_quit(engine);
}

int main(int argc, char **argv) {
    const char *mode = argc > 1 ? argv[1] : "";
    keeper self = {.strays = strcmp(mode, "stray") == 0};
    cop_engine_def def = {.title = "keeper", .design_size = {16, 16}, .user = &self, .save_folder = "saves"};
    def.on_start = start;
    def.on_stop = stop;
    def.on_error = on_error;
    if (strcmp(mode, "runs") == 0) {
        def = (cop_engine_def){.design_size = {16, 16}, .on_start = count_runs};
    }
    return cop_app_run(&def, argc, argv);
}
