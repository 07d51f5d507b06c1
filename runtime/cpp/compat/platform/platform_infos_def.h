// Edit this file, and not its copy in generated/.
// In the copy, a banner takes the place of these two lines.
// Replaces CANN's platform/platform_infos_def.h.
#pragma once

#include "../ascend_soc_compat/info_structs.h"
#include "../ascend_soc_compat/infos.h"

// The vendor's header also brings names of `std` in, and code that is built with CANN's other
// headers relies on it. For any other program, those names stay free.
#ifdef __has_include
#if __has_include("exe_graph/runtime/tiling_context.h")
#include "platform_info_def.h"
#endif
#endif
