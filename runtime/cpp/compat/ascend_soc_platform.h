// Edit this file, and not its copy in generated/.
// In the copy, a banner takes the place of these two lines.
// Everything that replaces CANN's platform headers, for tests. Put it first with `-include`: it defines
// the vendor's include guards, so the vendor's copies are empty wherever other headers reach for them.
#pragma once

#include "ascend_soc_compat/info_manager.h"
#include "tiling/platform/platform_ascendc.h"
