// Edit this file, and not its copy in generated/.
// In the copy, a banner takes the place of these two lines.
// Replaces CANN's platform/platform_info_def.h.
#pragma once

#include "../ascend_soc_compat/info_structs.h"

// The vendor's header does this too, and operator code relies on it.
using std::map;
using std::string;
using std::vector;
