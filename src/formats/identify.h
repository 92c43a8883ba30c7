/* Tells what a file is from what it holds. */
#ifndef COP_FORMATS_IDENTIFY_H
#define COP_FORMATS_IDENTIFY_H

#include <copra/files.h>

#include "formats/reading.h"

/* COP_FILE_UNKNOWN once it has failed the reading. It leaves nothing behind in the reading's memory. */
cop_file_type cop_identify(cop_reading *reading, const cop_file *file);

#endif
