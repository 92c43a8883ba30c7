/* The decoders that a game may be without. Each is reached only through its pointer here, which is null if the build
 * has left it out.
 *
 * On the web, copra_bundle() defines the pointers that a game has no use for as null, in a file of the game's own. The
 * linker then never takes those decoders from the library. So each pointer must be the only symbol that its file
 * shows, and cmake/bundle/choose_decoders.cmake must know its name. */
#ifndef COP_FORMATS_OPTIONAL_H
#define COP_FORMATS_OPTIONAL_H

#include "formats/bitmap.h"
#include "formats/encoding.h"
#include "formats/flipbook.h"
#include "formats/sound/decoder.h"

extern cop_bitmap_decoder *const cop_tiff_decoder, *const cop_webp_decoder;
extern const cop_flipbook_decoder *const cop_aseprite_decoder, *const cop_gif_decoder;
extern const cop_codec *const cop_flac_decoder, *const cop_mp3_decoder;
extern const cop_codec *const cop_opus_decoder, *const cop_tracker_decoder;
extern const struct cop_world_reader *const cop_ldtk_decoder;
extern cop_inflater *const cop_zstd_decoder;

/* Why a file is refused when its decoder is null. `name` is the format's name in CMake. */
#ifdef __EMSCRIPTEN__
#define COP_LEFT_OUT(format, name) \
    "it is " format ", and the game was linked without that decoder; add FORMATS " name " to its copra_bundle()"
#else
#define COP_LEFT_OUT(format, name) \
    "it is " format ", and Copra was built without " name "; use another format, or build Copra with it"
#endif

#endif
