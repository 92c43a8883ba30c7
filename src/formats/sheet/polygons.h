/* Tells which pixels belong to a frame that was packed as a polygon, whose box may hold parts of its neighbours. */
#ifndef COP_FORMATS_SHEET_POLYGONS_H
#define COP_FORMATS_SHEET_POLYGONS_H

#include "formats/sheet/sheet.h"

/* Give the first three fields. Its memory is the reading's. */
typedef struct cop_polygon_cutter {
    cop_reading *reading;
    const cop_sheet_data *sheet;
    ptrdiff_t budget; /* Triangles could overlap without end, so each of their rows and pixels comes out of this. */
    const cop_page_data *page; /* The one that `claims` are of. */
    uint32_t *claims;          /* For each of its pixels: 0, the mark of the one frame that reaches it, or SHARED. */
    bool *kept;                /* For each upright pixel of the frame that was last masked. */
} cop_polygon_cutter;

/* Fills in `kept` for a frame that has triangles. Frames must come page by page. Returns false if the budget has run
 * out, or the reading has failed. */
bool cop_polygon_mask(cop_polygon_cutter *self, const cop_frame_data *frame);

#endif
