/* Where the game's files are found. */
#ifndef COP_ASSETS_FILES_H
#define COP_ASSETS_FILES_H

#include "formats/reading.h"

/* For the game side. Any thread may then use the source, for as long as the engine lives. */
cop_source cop_files_source(cop_core *core);

#endif
