// Edit this file, and not its copy in generated/.
// In the copy, a banner takes the place of these two lines.
// The numbers that tiling code asks for, read once from a platform's text.
#pragma once

#include "../platform/soc_spec.h"
#include "socs.h"

namespace ascend_soc_compat {

constexpr size_t memory_type_count = 9;

// As in the vendor's interface, an unknown count or size is 0.
struct Numbers {
  Rules rules;
  NpuArch arch;
  uint32_t api_workspace;
  uint32_t ai_cores, vector_cores, cube_tasks, vector_tasks, vector_register_bytes;
  uint64_t l2_rate, memory_rate;
  uint64_t sizes[memory_type_count];  // by CoreMemType
};

constexpr Numbers no_numbers() { return {no_rules(), NpuArch::DAV_RESV, UINT32_MAX, 0, 0, 0, 0, 0, 0, 0, {}}; }

// The digits at the start of a text, as the vendor reads them; 0 if there are none.
inline uint64_t number_in(const char* text) {
  uint64_t number = 0;
  while (*text == ' ') ++text;
  for (; *text >= '0' && *text <= '9'; ++text) number = 10 * number + static_cast<uint64_t>(*text - '0');
  return number;
}

// `text` gives the text under a Key, and never null.
template <class Text>
Numbers read_numbers(Text text) {
  const auto size = [&](Key key) { return number_in(text(key)); };
  const auto count = [&](Key key) { return static_cast<uint32_t>(size(key)); };
  const bool is_split = strcmp(text(key_core_types), "CubeCore,VectorCore") == 0;
  const uint32_t arch = count(key_arch);
  return {rules_of(text(key_family)),
          arch ? static_cast<NpuArch>(arch) : NpuArch::DAV_RESV,
          arch && arch != static_cast<uint32_t>(NpuArch::DAV_RESV) ? api_workspace_of(arch) : UINT32_MAX,
          count(key_ai_cores),
          count(key_vector_cores),
          count(is_split ? key_cube_cores : key_ai_cores),
          count(is_split ? key_vector_cores : key_ai_cores),
          count(key_vector_register_bytes),
          size(key_l2_bytes_per_cycle),
          size(key_memory_bytes_per_cycle),
          {size(key_l0a_bytes), size(key_l0b_bytes), size(key_l0c_bytes), size(key_l1_bytes), size(key_l2_bytes),
           size(key_ub_bytes), size(key_memory_bytes), size(key_fb_bytes), size(key_bt_bytes)}};
}

}  // namespace ascend_soc_compat
