/** @file
 *  Fonts: TrueType and OpenType files, BMFont files, the system's fonts, and the built-in one. */
#ifndef COPRA_FONT_H
#define COPRA_FONT_H

#include "types.h"

COP_BEGIN_C

/** Loads a .ttf, .otf or .ttc file, or a BMFont file with its pages. It goes by the bytes, whatever the file is
 *  called. Fonts are cached by path, and each call gives a handle of its own. */
COP_API cop_font cop_font_load(cop_engine engine, const char *path);

/** The most axes that a variable font may have. */
#define COP_MAX_FONT_AXES 64

/** A value for one axis of a variable font. */
typedef struct cop_font_variation {
    /** "wght" for weight, "wdth" for width, "slnt" for slant, "opsz" for optical size, or one of the font's own. */
    const char *tag;
    float value; /**< Within the axis's range, which cop_font_describe() gives. */
} cop_font_variation;

/** A font is named by at most one of `file` and `family`. With neither, it is the built-in font. */
typedef struct cop_font_def {
    const char *file; /**< As for cop_font_load(). */
    /** One that is installed, such as "Noto Serif", or "sans-serif", "serif" or "monospace". Where it is not, the
     *  system's nearest stands in: cop_font_describe() tells which. */
    const char *family;
    int32_t face_index; /**< Which font of a collection, from 0. */
    /** Picks that style of a family, or moves a variable font's axes to it. An outline font that lacks it is thickened
     *  or slanted. */
    bool bold, italic;
    bool pixelated; /**< For pixel fonts: no smoothing, and square pixels at any scale. */
    /** For a BMFont whose pages are distance fields, and whose file does not say so, as Hiero's: how many pixels the
     *  distances span, which is twice Hiero's spread. */
    float distance_range;
    const cop_font *fallbacks; /**< Tried in order for what the font lacks. Their handles may then be released. */
    size_t fallback_count;
    /** What those lack too shows as a box. Otherwise it comes from the built-in font, or else from the system's. */
    bool no_system_fallback;
    const char *instance; /**< One of a variable font's named styles, such as "Condensed Light". */
    /** For a variable font. Each wins over `instance`, `bold` and `italic` on its own axis. */
    const cop_font_variation *axes;
    size_t axis_count;
} cop_font_def;
/** Returns a new handle, to be released, or null with an error. */
COP_API cop_font cop_font_create(cop_engine engine, const cop_font_def *def);

/** Roboto, which is compiled into the library and is the same on every machine. It has Latin, Greek and Cyrillic, with
 *  their punctuation and currency signs. It is also the first default font, but where that turns to the system for
 * other characters, this shows a box. The handle is the engine's, and releasing it does nothing. */
COP_API cop_font cop_font_built_in(cop_engine engine);

/** Labels that use the font keep it. */
COP_API void cop_font_release(cop_font font);
/** False once this handle is released. Never reports an error. */
COP_API bool cop_font_is_alive(cop_font font);

/** Sets the font of the labels that are made from now on and name none. A null `font` brings back the first default:
 *  the built-in font, with the system's fonts for what it lacks. */
COP_API bool cop_font_set_default(cop_engine engine, cop_font font);
/** Null for the first default. As with cop_label_font(), there is no need to release it. */
COP_API cop_font cop_font_default(cop_engine engine);

/** How a font's glyphs are kept. */
typedef enum cop_font_type {
    COP_FONT_BUILT_IN,       /**< See cop_font_built_in(). */
    COP_FONT_OUTLINE,        /**< TrueType or OpenType. */
    COP_FONT_BITMAP,         /**< BMFont. */
    COP_FONT_DISTANCE_FIELD, /**< BMFont with SDF or MSDF pages. */
} cop_font_type;

/** One of the ways in which a variable font can vary. Its strings last until the end of the frame. */
typedef struct cop_font_axis {
    const char *tag;  /**< Such as "wght". */
    const char *name; /**< As the font names it, such as "Weight". */
    float min, max;   /**< Its range, which includes both. */
    float initial;    /**< The font's default. */
    float value;      /**< Where this font is on it. */
} cop_font_axis;

/** The strings and arrays last until the end of the frame. The strings are never null. */
typedef struct cop_font_info {
    cop_font_type type;
    /** "truetype", "opentype", "bmfont-text", "bmfont-xml", "bmfont-json", "bmfont-binary" or "built-in". */
    const char *format;
    const char *family, *style;             /**< As the font names itself. */
    float size;                             /**< The default for its labels: a BMFont's own size, and otherwise 24. */
    float line_height, ascent, descent;     /**< At that size. The last two are from the baseline, and positive. */
    int32_t glyph_count;                    /**< Its own, without those of its fallbacks. */
    int32_t face_count;                     /**< In its file: more than one in a collection. */
    int32_t page_count, kerning_pair_count; /**< Of a BMFont. */
    float distance_range;                   /**< In a distance field's pixels. */
    bool has_color;                         /**< An outline font with coloured glyphs, such as emoji. */
    bool pixelated;                         /**< It is drawn with no smoothing. */
    const cop_font_axis *axes;              /**< Of a variable font. */
    size_t axis_count;
    const char *const *instances; /**< The names of a variable font's styles, for cop_font_def::instance. */
    size_t instance_count;
} cop_font_info;
/** What was really loaded, which for a family may be another than was asked for. */
COP_API cop_font_info cop_font_describe(cop_font font);

/** Whether the font itself has a Unicode character, without its fallbacks. */
COP_API bool cop_font_has_character(cop_font font, uint32_t character);

COP_END_C
#endif
