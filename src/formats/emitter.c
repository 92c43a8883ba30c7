/* Particle Designer's two exports. A property list has a key for each number, such as "gravityx"; a .pex file has an
 * element for each setting, with its numbers as attributes. The names are the same, but for the case of their letters.
 */
#include "formats/emitter.h"

#include "base/format.h"
#include "base/numbers.h"
#include "base/scan.h"
#include "formats/document.h"
#include "formats/encoding.h"

enum { MAX_EMBEDDED_BYTES = 1 << 26 };
/* OpenGL's blend factors. */
enum {
    ZERO = 0,
    ONE = 1,
    SOURCE_COLOR = 768,
    INVERSE_SOURCE_COLOR = 769,
    SOURCE_ALPHA = 770,
    INVERSE_SOURCE_ALPHA = 771,
    TARGET_ALPHA = 772,
    TARGET_COLOR = 774,
    INVERSE_TARGET_COLOR = 775
};

#define MOST 1e6f
/* What Starling takes as the shortest life when it works out the rate. */
#define SHORTEST_LIFE 0.01f

static bool is_pex(const cop_value *root) {
    return root->document->syntax == COP_SYNTAX_XML;
}

static const cop_value *find_word(const cop_value *parent, const char *name) {
    COP_FOR_CHILDREN(child, parent) {
        if (cop_same_word(child->name, name)) {
            return child;
        }
    }
    return NULL;
}

/* `part` is "x", "red" and so on, or "" for a setting that is one number. */
static const cop_value *find(const cop_value *root, const char *name, const char *part) {
    if (is_pex(root)) {
        return find_word(find_word(root, name), part[0] != '\0' ? part : "value");
    }
    char key[64];
    cop_format(key, sizeof key, "%s%s", name, part);
    return find_word(root, key);
}

static float number(const cop_value *root, const char *name, const char *part, float fallback) {
    const cop_value *value = find(root, name, part);
    bool blank = value && value->type == COP_VALUE_STRING && value->text[0] == '\0';
    float found = blank ? fallback : cop_value_float(value, fallback);
    if (fabsf(found) > MOST) {
        cop_value_fail(value, "\"%s\" is past the limit of a million", name);
        return fallback;
    }
    return found;
}

static cop_varied varied(const cop_value *root, const char *name, const char *variance) {
    return (cop_varied){number(root, name, "", 0), fabsf(number(root, variance, "", 0))};
}

static uint8_t channel(const cop_value *root, const char *name, const char *part) {
    return cop_unit_to_byte(number(root, name, part, 0));
}

static cop_color color(const cop_value *root, const char *name) {
    return (cop_color){channel(root, name, "red"), channel(root, name, "green"), channel(root, name, "blue"), 255};
}

static void read_emission(const cop_value *root, cop_particle_settings *settings) {
    const cop_value *most = find(root, "maxParticles", "");
    float count = floorf(cop_value_float(most, 0));
    if (!(count >= 1 && count <= COP_MAX_PARTICLES)) {
        cop_value_fail(most, "\"maxParticles\" is %g, and should be from 1 to %d", (double)count, COP_MAX_PARTICLES);
        return;
    }
    settings->max_particles = (int32_t)count;
    settings->lifetime = varied(root, "particleLifespan", "particleLifespanVariance");
    if (settings->lifetime.variance == 0) {
        settings->lifetime.value = fmaxf(settings->lifetime.value, SHORTEST_LIFE);
    }
    float full_rate = fminf(count / fmaxf(settings->lifetime.value, SHORTEST_LIFE), MOST);
    settings->rate = cop_or(fmaxf(number(root, "emissionRate", "", 0), 0), full_rate);
    /* With a duration of zero, cocos2d emits for one frame. */
    float duration = number(root, "duration", "", -1);
    settings->duration = duration < 0 ? 0 : cop_or(duration, 1.0f / 60);
    settings->shape_size = (cop_vec2){fminf(2 * fabsf(number(root, "sourcePositionVariance", "x", 0)), MOST),
                                      fminf(2 * fabsf(number(root, "sourcePositionVariance", "y", 0)), MOST)};
    bool spread = settings->shape_size.x > 0 || settings->shape_size.y > 0;
    settings->shape = spread ? COP_EMITTER_RECTANGLE : COP_EMITTER_POINT;
    /* cocos2d's free, relative and grouped, in that order. */
    settings->space = (cop_particle_space)cop_value_integer(find(root, "positionType", ""), 0, 2, 0);
}

static void read_motion(const cop_value *root, cop_particle_settings *settings) {
    settings->motion = (cop_particle_motion)cop_value_integer(find(root, "emitterType", ""), 0, 1, 0);
    settings->angle = varied(root, "angle", "angleVariance");
    if (settings->motion == COP_PARTICLE_MOTION_GRAVITY) {
        settings->speed = varied(root, "speed", "speedVariance");
        settings->gravity = (cop_vec2){number(root, "gravity", "x", 0), number(root, "gravity", "y", 0)};
        settings->radial_acceleration = varied(root, "radialAcceleration", "radialAccelVariance");
        settings->tangential_acceleration = varied(root, "tangentialAcceleration", "tangentialAccelVariance");
        settings->aligned = cop_value_bool(find(root, "rotationIsDir", ""), false);
        return;
    }
    settings->start_radius = varied(root, "maxRadius", "maxRadiusVariance");
    settings->end_radius = varied(root, "minRadius", "minRadiusVariance");
    settings->keep_radius = settings->end_radius.value == -1;
    settings->orbit_speed = varied(root, "rotatePerSecond", "rotatePerSecondVariance");
    /* These tools put a particle on the far side of the centre from its angle. */
    settings->angle.value += 180;
}

static void negate(float *value) {
    *value = 0 - *value;
}

/* Brings the file's axes to ours. Starling's y points down, and cocos2d's up, as Particle Designer's own does. */
static void convert_axes(const cop_value *root, cop_particle_settings *settings) {
    float flipped = number(root, "yCoordFlipped", "", 0);
    bool y_up = !is_pex(root) || flipped > 0;
    bool thrown = settings->motion == COP_PARTICLE_MOTION_GRAVITY;
    if (!is_pex(root) && flipped < 0 && thrown) {
        /* cocos2d-x then moves each particle against its velocity, on both axes. */
        settings->angle.value += 180;
        negate(&settings->gravity.x);
        negate(&settings->gravity.y);
        negate(&settings->radial_acceleration.value);
        negate(&settings->tangential_acceleration.value);
    } else if (flipped < 0) {
        y_up = false;
    }
    if (y_up) {
        negate(&settings->angle.value);
        negate(&settings->gravity.y);
        negate(&settings->tangential_acceleration.value);
        negate(&settings->orbit_speed.value);
    }
    /* cocos2d's rotations are clockwise, whichever way y points. */
    if (y_up && is_pex(root)) {
        negate(&settings->start_rotation.value);
        negate(&settings->end_rotation.value);
    }
    settings->angle.value = fmodf(fmodf(settings->angle.value, 360) + 360, 360);
    /* Only Starling keeps a picture's proportions. */
    settings->aspect = is_pex(root) && flipped <= 0 ? 0 : 1;
}

/* The nearest of our modes to a pair of factors. */
static void read_blend(const cop_value *root, cop_particle_settings *settings) {
    int source = (int)number(root, "blendFuncSource", "", SOURCE_ALPHA);
    int target = (int)number(root, "blendFuncDestination", "", INVERSE_SOURCE_ALPHA);
    if (source == INVERSE_TARGET_COLOR || target == INVERSE_SOURCE_COLOR) {
        settings->blend = COP_BLEND_SCREEN;
    } else if (target == ONE || target == TARGET_ALPHA) {
        settings->blend = COP_BLEND_ADD;
        if (source == ONE || source == TARGET_ALPHA) {
            /* These factors add the whole colour, whatever the particle's alpha. */
            settings->start_opacity = settings->end_opacity = (cop_varied){1, 0};
        }
    } else if (source == TARGET_COLOR || (source == ZERO && target == SOURCE_COLOR)) {
        settings->blend = COP_BLEND_MULTIPLY;
    }
}

static void read_looks(const cop_value *root, cop_particle_settings *settings) {
    settings->start_size = varied(root, "startParticleSize", "startParticleSizeVariance");
    settings->end_size = varied(root, "finishParticleSize", "finishParticleSizeVariance");
    settings->keep_size = settings->end_size.value == -1;
    settings->start_rotation = varied(root, "rotationStart", "rotationStartVariance");
    settings->end_rotation = varied(root, "rotationEnd", "rotationEndVariance");
    settings->start_color = color(root, "startColor");
    settings->end_color = color(root, "finishColor");
    settings->start_color_variance = color(root, "startColorVariance");
    settings->end_color_variance = color(root, "finishColorVariance");
    settings->start_opacity =
        (cop_varied){number(root, "startColor", "alpha", 1), fabsf(number(root, "startColorVariance", "alpha", 0))};
    settings->end_opacity =
        (cop_varied){number(root, "finishColor", "alpha", 1), fabsf(number(root, "finishColorVariance", "alpha", 0))};
    read_blend(root, settings);
}

static bool read_embedded(cop_reading *reading, const cop_value *data, cop_bitmap *bitmap) {
    const char *path = data->document->path;
    cop_file packed = {path, (const uint8_t *)data->text, data->count};
    if (data->type != COP_VALUE_DATA &&
        !cop_decode_base64(reading, path, data->line, cop_value_text(data, ""), &packed)) {
        return false;
    }
    cop_file image = packed;
    if (cop_is_compressed(&packed) && !cop_inflate(reading, &packed, data->line, MAX_EMBEDDED_BYTES, &image)) {
        return false;
    }
    image.path = path;
    return cop_reading_decode(reading, &image, bitmap) || cop_reading_blame(reading, path, data->line);
}

/* A file beside the emitter's comes before the embedded copy, as in cocos2d. */
static bool read_picture(cop_reading *reading, const cop_value *root, cop_bitmap *bitmap) {
    const char *path = root->document->path;
    const cop_value *name = is_pex(root) ? find(root, "texture", "name") : find(root, "textureFileName", "");
    const cop_value *data = is_pex(root) ? find(root, "texture", "data") : find(root, "textureImageData", "");
    bool embedded = data && (data->type == COP_VALUE_DATA ? data->count > 0 : *cop_skip_spaces(data->text) != '\0');
    /* With a copy to fall back on, a stray byte in the name does no harm. */
    const char *named = embedded && name ? name->text : cop_value_text(name, "");
    const char *bare = named + strlen(named);
    while (bare > named && bare[-1] != '/' && bare[-1] != '\\') {
        bare--;
    }
    const char *candidates[] = {bare[0] != '\0' ? cop_reading_path(reading, path, named) : "",
                                bare[0] != '\0' ? cop_reading_path(reading, path, bare) : "",
                                embedded ? "" : cop_reading_sibling(reading, path, ".png")};
    size_t chosen = 0;
    while (chosen < COP_COUNT_OF(candidates) && !cop_reading_exists(reading, candidates[chosen])) {
        chosen++;
    }
    if (chosen == COP_COUNT_OF(candidates) && (embedded || bare[0] == '\0')) {
        return !embedded || read_embedded(reading, data, bitmap);
    }
    cop_file file;
    return (cop_reading_file(reading, candidates[chosen % COP_COUNT_OF(candidates)], &file) &&
            cop_reading_decode(reading, &file, bitmap)) ||
           cop_reading_blame(reading, path, name ? name->line : 0);
}

bool cop_emitter_file_read(cop_reading *reading, const cop_file *file, cop_emitter_file *emitter) {
    const cop_value *root = cop_document_parse(reading, file);
    if (!root) {
        return false;
    }
    if (!find(root, "maxParticles", "")) {
        return cop_value_fail(root, "it is not a particle emitter: it has no \"maxParticles\"");
    }
    read_emission(root, &emitter->settings);
    read_motion(root, &emitter->settings);
    read_looks(root, &emitter->settings);
    convert_axes(root, &emitter->settings);
    cop_cause cause;
    if (!reading->failed && !cop_particle_settings_settle(&emitter->settings, &cause)) {
        return cop_value_fail(root, "%s", cause.text);
    }
    return !reading->failed && read_picture(reading, root, &emitter->bitmap) && !reading->failed;
}
