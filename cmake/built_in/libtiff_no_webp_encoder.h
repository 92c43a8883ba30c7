/* Comes before libtiff's tif_webp.c, and makes each of its calls to the encoder fail, so that none is linked. */
#include "tif_config.h"

#ifdef WEBP_SUPPORT
#include <webp/encode.h>

#define WebPConfigInitInternal(...) 0
#define WebPEncode(...) 0
#define WebPPictureFree(...) (void)0
#define WebPPictureImportRGB(...) 0
#define WebPPictureImportRGBA(...) 0
#define WebPPictureInit(...) 0
#define WebPValidateConfig(...) 0
#endif
