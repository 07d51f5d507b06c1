// Edit this file, and not its copy in generated/.
// In the copy, a banner takes the place of these two lines.
// Replaces CANN's platform/platform_info.h.
#pragma once

#include <array>
#include <unordered_set>

#include "../ascend_soc_compat/info_manager.h"
#include "platform_info_def.h"
