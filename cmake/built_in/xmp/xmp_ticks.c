/* The one file that looks inside libxmp. It holds two of the library's files, each with one function renamed, so that
 * the rest of the library calls ours in its place. */
#include "xmp_ticks.h"

#define libxmp_mixer_softmixer mix_tick
#include <mixer.c> /* NOLINT(bugprone-suspicious-include) */
#undef libxmp_mixer_softmixer

#define libxmp_load_sample load_sample
#include <loaders/sample.c> /* NOLINT(bugprone-suspicious-include) */
#undef libxmp_load_sample

#include <period.h>
#include <rng.h>

/* Many modules that play well lack the last few bytes of their last sample. */
enum { FORGIVEN_BYTES = 64 };
/* An Amiga has each channel wholly on one side, which is tiring on headphones. Today's trackers play it at half. */
enum { AMIGA_SEPARATION = 50 };

typedef struct pace {
    int speed, bpm, volume;
} pace;

struct cop_xmp {
    struct context_data library;
    cop_xmp_problem problem;
    int32_t sample;
    int64_t sample_bytes;
    bool has_restart_pace;
    pace restart_pace;
};

/* xmp_play_frame() calls this last. */
void libxmp_mixer_softmixer(struct context_data *library) {
    (void)library;
}

/* The full library reads ModPlug's ADPCM and Vorbis. This part of it would play their bytes as noise. */
static bool is_packed(HIO_HANDLE *file, int flags) {
    char head[8] = "";
    long at = hio_tell(file);
    hio_read(head, 1, MIN(sizeof head, (size_t)MAX(hio_size(file) - at, 0)), file);
    hio_seek(file, at, SEEK_SET);
    return (flags & SAMPLE_FLAG_ADPCM) || memcmp(head, "ADPCM", 5) == 0 || memcmp(head + 4, "OggS", 4) == 0;
}

int libxmp_load_sample(struct module_data *module, HIO_HANDLE *file, int flags, struct xmp_sample *sample,
                       const void *unpacked) {
    cop_xmp *self = (cop_xmp *)((char *)module - offsetof(cop_xmp, library.m));
    int64_t size = (int64_t)MAX(sample->len, 0) * (sample->flg & XMP_SAMPLE_16BIT ? 2 : 1) *
                   (sample->flg & XMP_SAMPLE_STEREO ? 2 : 1);
    self->sample = (int32_t)(sample - module->mod.xxs) + 1;
    self->sample_bytes += size;
    if (file && size > 0 && is_packed(file, flags)) {
        self->problem = COP_XMP_SAMPLE_IS_PACKED;
    } else if (file && size > MAX(hio_size(file) - hio_tell(file), 0) + FORGIVEN_BYTES) {
        self->problem = COP_XMP_SAMPLE_IS_CUT;
    } else if (self->sample_bytes > COP_XMP_MAX_SAMPLE_BYTES) {
        self->problem = COP_XMP_SAMPLES_ARE_TOO_LARGE;
    }
    return self->problem ? -1 : load_sample(module, file, flags, sample, unpacked);
}

cop_xmp *cop_xmp_create(void) {
    xmp_context library = xmp_create_context();
    cop_xmp *self = library ? realloc(library, sizeof *self) : NULL;
    if (!self) {
        free(library);
        return NULL;
    }
    memset(&self->problem, 0, sizeof *self - offsetof(cop_xmp, problem));
    xmp_set_player((xmp_context)self, XMP_PLAYER_DEFPAN, AMIGA_SEPARATION);
    return self;
}

void cop_xmp_destroy(cop_xmp *self) {
    if (self) {
        xmp_free_context((xmp_context)self);
    }
}

/* The library takes a MOD of four channels for an Amiga's, and would bend into its three octaves any note that a later
 * tracker has put outside them. */
static void allow_all_octaves(struct module_data *module) {
    for (int i = 0; module->period_type == PERIOD_MODRNG && i < module->mod.trk; i++) {
        const struct xmp_track *track = module->mod.xxt[i];
        for (int row = 0; track && row < track->rows; row++) {
            int note = track->event[row].note - 1;
            if (note >= 0 && (note < MIN_NOTE_MOD || note > MAX_NOTE_MOD)) {
                module->period_type = PERIOD_AMIGA;
            }
        }
    }
}

cop_xmp_problem cop_xmp_load(cop_xmp *self, const uint8_t *bytes, size_t size, int32_t *sample) {
    int result = xmp_load_module_from_memory((xmp_context)self, bytes, (long)size);
    *sample = self->sample;
    if (result != 0 && !self->problem) {
        return result == -XMP_ERROR_SYSTEM ? COP_XMP_STARVED : COP_XMP_DAMAGED;
    }
    if (result == 0) {
        allow_all_octaves(&self->library.m);
    }
    return self->problem;
}

int32_t cop_xmp_seconds(const cop_xmp *self) {
    return self->library.p.scan[0].time / 1000;
}

bool cop_xmp_start(cop_xmp *self, bool silent) {
    xmp_end_player((xmp_context)self);
    /* Each spare voice costs time in every tick. */
    self->library.s.numvoc = silent ? MAX(self->library.m.mod.chn, 1) : SMIX_NUMVOC;
    if (xmp_start_player((xmp_context)self, COP_XMP_RATE, 0) != 0) {
        return false;
    }
    self->library.s.interp = XMP_INTERP_SPLINE;
    if (silent) {
        self->library.p.master_vol = self->library.p.smix_vol = 0;
    }
    /* Its own seed is the time of day. */
    libxmp_set_random(&self->library.rng, 1);
    self->has_restart_pace = false;
    return true;
}

cop_xmp_tick cop_xmp_step(cop_xmp *self) {
    const struct player_data *player = &self->library.p;
    const struct module_data *module = &self->library.m;
    pace before = {player->speed, player->bpm, player->gvol};
    if (xmp_play_frame((xmp_context)self) != 0) {
        return (cop_xmp_tick){0};
    }
    bool is_restart = player->frame == 0 && player->ord == player->scan[0].ord && player->row == player->scan[0].row;
    if (is_restart && !self->has_restart_pace) {
        self->has_restart_pace = true;
        self->restart_pace = before;
    }
    /* As libxmp_mixer_prepare() has it. */
    int frames = libxmp_mixer_get_ticksize(COP_XMP_RATE, module->time_factor, module->rrate, player->bpm);
    frames = frames < 0 ? XMP_MAX_FRAMESIZE / 2 : MIN(frames, XMP_MAX_FRAMESIZE / 2);
    return (cop_xmp_tick){frames, is_restart, player->loop_count > 0};
}

const int32_t *cop_xmp_mix(cop_xmp *self) {
    mix_tick(&self->library);
    return self->library.s.buf32;
}

/* The mixer adds nothing for a voice with no volume, and in mono it has half as much to clear. */
void cop_xmp_skip(cop_xmp *self) {
    struct virt_control *voices = &self->library.p.virt;
    int volumes[SMIX_NUMVOC];
    const int count = voices->maxvoc;
    for (int i = 0; i < count; i++) {
        volumes[i] = voices->voice_array[i].vol;
        voices->voice_array[i].vol = 0;
    }
    self->library.s.format = XMP_FORMAT_MONO;
    mix_tick(&self->library);
    self->library.s.format = 0;
    for (int i = 0; i < count; i++) {
        if (voices->voice_array[i].chn >= 0) {
            voices->voice_array[i].vol = volumes[i];
        }
    }
}

void cop_xmp_prepare_repeat(cop_xmp *self) {
    struct player_data *player = &self->library.p;
    if (self->has_restart_pace) {
        player->speed = self->restart_pace.speed;
        player->bpm = self->restart_pace.bpm;
        player->gvol = self->restart_pace.volume;
        /* The row is over, whatever the speed now is. */
        player->frame = INT_MAX / 2;
    }
}
