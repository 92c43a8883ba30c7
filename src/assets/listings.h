/* Listings: the names in folders on the disk, kept so that a name in the wrong case costs no search of its folder.
 * Any thread may use them. */
#ifndef COP_ASSETS_LISTINGS_H
#define COP_ASSETS_LISTINGS_H

#include "platform/files.h"

typedef struct cop_listings cop_listings;

/* Null if memory ran out. */
cop_listings *cop_listings_create(const cop_core *core);
/* `listings` may be null. */
void cop_listings_destroy(cop_listings *listings);

/* Joins `folder` to the name in it that is `name`, or else to the least of those that cop_name_compare finds equal.
 * False if there is none. */
bool cop_listings_find(cop_listings *listings, const char *folder, const char *name, char path[COP_PATH_SIZE]);

#endif
