/* Has FreeType read our lists of modules and options in place of its own. */
#define FT_CONFIG_MODULES_H "freetype_modules.h"
#define FT_CONFIG_OPTIONS_H "freetype_options.h"
