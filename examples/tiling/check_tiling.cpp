// Runs the tiling for every SoC that has figures, with no CANN and no NPU.
#include <ascend_soc/soc.hpp>
#include <iostream>

#include "tiling.h"

int main() {
  const uint64_t tensor_bytes = 100000000;
  int failures = 0;
  for (const ascend_soc::Spec& spec : ascend_soc::socs()) {
    if (!spec.ai_cores.has_value() || !spec.ub_usable_bytes.has_value()) continue;

    fe::PlatFormInfos infos(ascend_soc::name(spec.soc));
    const AddTiling tiling = TileAdd(&infos, tensor_bytes);
    const bool good = tiling.blocks * tiling.bytes_per_block >= tensor_bytes &&
                      tiling.bytes_per_tile > 0 &&
                      kBuffers * tiling.bytes_per_tile <= spec.ub_usable_bytes;
    std::cout << ascend_soc::name(spec.soc) << ": " << tiling.blocks << " blocks, tiles of "
              << tiling.bytes_per_tile << " bytes" << (good ? "\n" : " FAILED\n");
    failures += !good;
  }
  return failures != 0;
}
