// An operator's host code, for one family. A SoC passes to and from Python as its id.
#include <ascend_soc/soc.hpp>

constexpr auto kFamily = static_cast<ascend_soc::Family>(FAMILY_ID);
static_assert(ascend_soc::spec(kFamily).default_soc.has_value(), "this family has no default SoC");

// The SoC that the vendor builds this family's operators for.
extern "C" uint32_t default_soc_id() { return static_cast<uint32_t>(ascend_soc::spec(kFamily).default_soc.value()); }

// The rows for each vector core. It is -1 for a SoC of another family, or of unknown cores.
extern "C" int64_t rows_per_core(uint32_t soc_id, int64_t rows) {
  const auto soc = static_cast<ascend_soc::Soc>(soc_id);
  if (!ascend_soc::contains(soc) || ascend_soc::spec(soc).family != kFamily) return -1;
  const int64_t cores = ascend_soc::spec(soc).vector_cores.value_or(0);
  return cores == 0 ? -1 : (rows + cores - 1) / cores;
}
