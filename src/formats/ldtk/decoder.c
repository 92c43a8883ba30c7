/* The one way into LDtk's reader: see formats/optional.h. */
#include "formats/ldtk/parser.h"
#include "formats/optional.h"

static const cop_world_reader reader = {cop_ldtk_read_world, cop_ldtk_read_level};

const cop_world_reader *const cop_ldtk_decoder = &reader;
