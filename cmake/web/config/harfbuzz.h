/* HarfBuzz at its smallest, which still shapes every script by its OpenType tables. */
#define HB_TINY
#define HB_CONFIG_OVERRIDE_H "harfbuzz_kept.h"
