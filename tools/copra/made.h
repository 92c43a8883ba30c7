/* Each file and folder that has been made, newest first, so that a failure can take them back. A call that fails says
 * why. */
#ifndef COMMAND_MADE_H
#define COMMAND_MADE_H

#include <stdbool.h>

typedef struct made made;

bool remember(made **newest, const char *path, bool is_folder);
/* Makes each folder that lies before a separator in `path`. */
bool ensure_folders(made **newest, char *path);
void forget_all(made *newest, bool take_back);

#endif
