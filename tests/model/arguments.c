/* Random numbers, text and paths. */
#include "arguments.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* SplitMix64. */
uint64_t roll(void) {
    uint64_t mixed = now.dice += 0x9E3779B97F4A7C15U;
    mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9U;
    mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EBU;
    return mixed ^ mixed >> 31;
}

int between(int low, int high) {
    return (int)(low + (int64_t)(roll() % (uint64_t)((int64_t)high - low + 1)));
}

bool one_in(int count) {
    return between(1, count) == 1;
}

bool coin(void) {
    return one_in(2);
}

bool odd(void) {
    return between(1, 1000) <= now.oddness;
}

struct loan {
    struct loan *next;
    max_align_t bytes[];
};

void *borrow(size_t size) {
    struct loan *loan = calloc(1, sizeof *loan + size);
    REQUIRE(loan, "the test itself is out of memory");
    loan->next = now.turn->loans;
    now.turn->loans = loan;
    return loan->bytes;
}

void end_loans(turn *ended) {
    while (ended->loans) {
        struct loan *loan = ended->loans;
        ended->loans = loan->next;
        free(loan);
    }
}

void *or_null(void *pointer) {
    return odd() ? NULL : pointer;
}

const void *def_or_null(const void *def) {
    if (!odd()) {
        return def;
    }
    now.turn->null_def = true;
    if (now.turn->ticket) {
        now.turn->ticket->owed_drop = false;
    }
    return NULL;
}

static float traced(float value) {
    if (tracing) {
        printf("%*s(%g)\n", 2 * so_far->depth, "", (double)value);
    }
    return value;
}

float number(float low, float high) {
    if (now.vast && one_in(12)) {
        float size = ONE_OF(float, FLT_TRUE_MIN, 1e-30f, 1e-6f, 1e3f, 1e6f, 1e7f, 1e19f, 1e30f, FLT_MAX);
        return traced(low < 0 && coin() ? -size : size);
    }
    if (odd()) {
        float size = ONE_OF(float, 0, 1, FLT_TRUE_MIN, FLT_MIN, 1e-20f, 1e-6f, 1e3f, 1e5f, 1e6f, 1e7f, 3e9f, 1e19f,
                            1e30f, FLT_MAX, FLT_MAX, INFINITY, NAN);
        return traced(one_in(3) ? -size : size);
    }
    float value = low + (high - low) * (float)between(0, 1000) / 1000;
    return one_in(4) && high - low >= 4 ? fmaxf(low, floorf(value)) : value;
}

double long_number(double low, double high) {
    return odd() && coin() ? ONE_OF(double, DBL_MAX, -DBL_MAX, DBL_MIN, 1e15, 1e100) : number((float)low, (float)high);
}

int32_t integer(int32_t low, int32_t high) {
    if (odd()) {
        int32_t value = ONE_OF(int32_t, 0, -1, 1, low - 1, high + 1, 1000, 65536, 1 << 30, INT32_MAX, INT32_MIN);
        traced((float)value);
        return value;
    }
    return between(low, high);
}

int32_t side(int32_t high) {
    return odd() ? ONE_OF(int32_t, 0, -1, COP_MAX_IMAGE_SIZE + 1, INT32_MAX, INT32_MIN) : between(1, high);
}

size_t position_in(size_t count) {
    return odd() ? ONE_OF(size_t, count, UINT32_MAX, SIZE_MAX / 2 + 1, SIZE_MAX) : roll() % count;
}

unsigned any_enum(unsigned last) {
    return odd() ? ONE_OF(unsigned, last + 1, 256, INT32_MAX, 1U << 31, UINT32_MAX) : (unsigned)between(0, (int)last);
}

uint32_t bits(void) {
    return ONE_OF(uint32_t, 0, 1, 1, 1, 2, 3, UINT32_MAX, UINT32_MAX);
}

float share(void) {
    return number(0, 1);
}

float angle(void) {
    return one_in(4) ? 90 * (float)between(-4, 4) : number(-400, 400);
}

float duration(void) {
    return one_in(8) ? 0 : number(0, 0.3f);
}

float length(void) {
    return number(1, 40);
}

cop_vec2 vector(float low, float high) {
    float x = number(low, high);
    return (cop_vec2){x, one_in(8) ? x : number(low, high)};
}

cop_vec2 point(void) {
    return vector(-10, 70);
}

cop_vec2 offset(void) {
    return vector(-30, 30);
}

cop_vec2 extent(void) {
    return vector(1, 50);
}

cop_vec2 factors(void) {
    return one_in(5) ? vector(-2, 2) : vector(0.5f, 2);
}

cop_rect area(void) {
    cop_vec2 corner = point();
    cop_vec2 size = extent();
    return (cop_rect){corner.x, corner.y, size.x, size.y};
}

cop_transform any_transform(void) {
    return (cop_transform){number(0, 2), RARE(number(-1, 1)), RARE(number(-1, 1)), number(0, 2), length(), length()};
}

cop_color color(void) {
    uint64_t any = roll();
    return (cop_color){(uint8_t)any, (uint8_t)(any >> 8), (uint8_t)(any >> 16), ONE_OF(uint8_t, 255, 255, 128, 0)};
}

cop_cell cell(void) {
    return one_in(4) ? (cop_cell){integer(-20, 20), integer(-20, 20)} : (cop_cell){integer(0, 5), integer(0, 5)};
}

/* Half of the lists go once round a centre, so that they make simple polygons. */
cop_vec2 *points(size_t count) {
    cop_vec2 *list = borrow(count * sizeof *list);
    bool in_turn = coin();
    for (size_t i = 0; i < count; i++) {
        list[i] = in_turn ? cop_vec2_scale(cop_vec2_from_angle(360 * (float)i / (float)count), length()) : point();
        list[i] = i > 0 && one_in(30) ? list[i - 1] : list[i];
    }
    return or_null(list);
}

float *numbers(size_t count) {
    float *list = borrow(count * sizeof *list);
    for (size_t i = 0; i < count; i++) {
        list[i] = i < 8 ? number(-1, 1) : list[i - 7];
    }
    return or_null(list);
}

cop_optional optional(float value) {
    bool given = one_in(4);
    return (cop_optional){given || one_in(50) ? value : 0, given};
}

cop_vec2 rare_vector(float low, float high) {
    return one_in(4) ? vector(low, high) : (cop_vec2){0, 0};
}

cop_rect rare_area(void) {
    return one_in(6) ? (cop_rect){number(0, 2), number(0, 2), number(1, 3), number(1, 3)} : (cop_rect){0};
}

cop_color rare_color(void) {
    return one_in(3) ? color() : (cop_color){0};
}

static const char *repeated(const char *text, size_t size, size_t times) {
    char *copy = borrow(size * times + 1);
    for (size_t i = 0; i < times; i++) {
        memcpy(copy + i * size, text, size);
    }
    if (tracing) {
        printf("%*s(\"%.*s\" x %zu)\n", 2 * so_far->depth, "", (int)size, text, times);
    }
    return copy;
}

static const char *odd_text(void) {
    const char *text = ONE_OF(const char *, NULL, NULL, "", "x", "ab ", "\xFF\xFE", "\xC3", "\xE6\xB8", "\xED\xA0\x80",
                              "\xF4\x90\x80\x80", "\xC0\x80", "%s%n%999d", "\n", "\xCC\x81", "[color=#ff0000]", "a/");
    return text ? repeated(text, strlen(text), one_in(4) ? ONE_OF(size_t, 70, 300, 2000) : 1) : NULL;
}

const char *word(const char *words) {
    if (odd()) {
        return odd_text();
    }
    const char *chosen = words;
    int seen = 1;
    for (const char *bar = strchr(words, '|'); bar; bar = strchr(bar + 1, '|')) {
        chosen = one_in(++seen) ? bar + 1 : chosen;
    }
    return repeated(chosen, strcspn(chosen, "|"), 1);
}

const char *any_text(void) {
    return word("AB|ABBA AB|Score: 120|One two three, four-five.\nSix\tseven\r\n|uma informa\u00E7\u00E3o \u00FAtil|"
                "a [color=#ff8000]b[[c[/color] [x] [color=#ff800080]d|\u05E9\u05DC\u05D5\u05DD 12 abc (\u05D0)|"
                "\u0645\u0631\u062D\u0628\u0627 \u0628\u0643|\u6E38\u620F\uFF0C\u6E38\u620F\u3002|"
                "e\u0301\u200D\U0001F44D\U0001F3FD fi\u00ADne|  | |12.5|");
}

const char *any_name(void) {
    return word("a|b|c|tiles|Ground|walls|things|door");
}

const char *frame_name(void) {
    return word("green|blue|0|1|2|trimmed|panel|box");
}

const char *animation_name(void) {
    return word("blink|blink|walk");
}

const char *path_of(cop_file_type kind) {
    static const char *const paths[] = {
        [COP_FILE_UNKNOWN] = "missing.png|Art|.|Art/tiles.tsx|wobble.glsl|pack.zip|one.png|in/one.png",
        [COP_FILE_IMAGE] = "Art/tiles.png|Art/tiles.png|Art/blue.png|art\\GREEN.png|Art/../Art/trimmed.png|one.png",
        [COP_FILE_SHEET] = ("hero.json|hero.json|hero.json|hero.json|sheet.json|sheet.plist|sheet.xml|sheet.atlas|"
                            "indexed.aseprite|disposals.gif"),
        [COP_FILE_MAP] = ("world.tmx|world.tmx|world.tmx|world.tmx|level.tmx|level.tmj|maps/collection.tmj|"
                          "rooms.ldtk|rooms.ldtk#a|rooms.ldtk#a|rooms.ldtk#b|rooms.ldtk#z|maps.world|"
                          "maps/groups.tmx|maps/images.tmx|maps/objects.tmx|maps/isometric-objects.tmx|"
                          "maps/hexagonal-turns.tmx|maps/staggered-x-odd-infinite.tmx|maps/orthogonal-infinite.tmx"),
        [COP_FILE_WORLD] = "rooms.ldtk|rooms.ldtk|maps.world",
        [COP_FILE_FONT] = "font.fnt|outline.ttf|variable.ttf",
        [COP_FILE_EMITTER] = "sparks.pex",
        [COP_FILE_SOUND] = "tone.ogg|tone.flac|tone.flac|stereo.mp3|held.it",
        [COP_FILE_SHADER] = "wobble.glsl|Wobble.glsl",
        [COP_FILE_SKELETON] = "puppet.json|puppet.json|puppet-ess.json",
    };
    return word(paths[kind == COP_FILE_UNKNOWN || odd() ? roll() % COUNT_OF(paths) : kind]);
}

const char *path_to_write(void) {
    return odd() ? ONE_OF(const char *, NULL, "", "written", "written/missing/a.png") : "written/picture.png";
}
