// Edit this file, and not its copy in generated/.
// In the copy, a banner takes the place of these two lines.
// CANN has this header under several paths.
#include "../tiling/platform/platform_ascendc.h"
