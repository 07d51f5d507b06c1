// Edit this file, and not its copy in generated/.
// In the copy, a banner takes the place of these two lines.
// This folder is for `-iquote`, which is searched before a project's own `-I` folders.
#include "../../platform/platform_info_def.h"
