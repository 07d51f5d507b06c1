// Edit this file, and not its copy in generated/.
// In the copy, a banner takes the place of these two lines.
// fe::PlatformInfo. It has only the members that the database can fill, so that the use of
// any other is an error at compile time, and not a zero.
#ifndef PLATFORM_INFO_DEF_H
#define PLATFORM_INFO_DEF_H

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "own.h"

namespace fe {

struct ASCEND_SOC_OWN StrInfo {
  std::string aic_version, ccec_aic_version, ccec_aiv_version, short_soc_version;
};

struct ASCEND_SOC_OWN SoCInfo {
  uint32_t ai_core_cnt = 0, vector_core_cnt = 0, ai_cpu_cnt = 0;
  uint64_t memory_size = 0, l2_size = 0;
};

struct ASCEND_SOC_OWN AiCoreSpec {
  double cube_freq = 0;
  uint64_t cube_m_size = 0, cube_n_size = 0, cube_k_size = 0;
  uint64_t l0_a_size = 0, l0_b_size = 0, l0_c_size = 0, l1_size = 0, ub_size = 0;
  uint64_t ubblock_size = 0, ubbank_num = 0, ubbank_group_num = 0;
};

struct ASCEND_SOC_OWN AiCoreMemoryRates {
  double ddr_rate = 0, l2_rate = 0;
};

struct ASCEND_SOC_OWN PlatformInfo {
  StrInfo str_info;
  SoCInfo soc_info;
  AiCoreSpec ai_core_spec;
  AiCoreMemoryRates ai_core_memory_rates;
  std::map<std::string, std::vector<std::string>> ai_core_intrinsic_dtype_map;
};

struct ASCEND_SOC_OWN OptionalInfo {
  std::string soc_version, core_type;
  uint32_t ai_core_num = 0;
  std::string l1_fusion_flag;
};

}  // namespace fe

#endif  // PLATFORM_INFO_DEF_H
