// Runs the tiling for every SoC that has values, and for a faked one, with no CANN and no NPU.
#include <ascend_soc/soc.hpp>
#include <iostream>

#include "tiling.h"

using platform_ascendc::PlatformAscendC;
using platform_ascendc::PlatformAscendCManager;

constexpr uint64_t kTensorBytes = 100000000;

bool Check(const char* name, const AddTiling& tiling, uint64_t ub_bytes) {
  const bool good = tiling.blocks * tiling.bytes_per_block >= kTensorBytes && tiling.bytes_per_tile > 0 &&
                    kBuffers * tiling.bytes_per_tile <= ub_bytes;
  std::cout << name << ": " << tiling.blocks << " blocks, tiles of " << tiling.bytes_per_tile << " bytes"
            << (good ? "\n" : " FAILED\n");
  return good;
}

int main() {
  bool good = true;

  // Code that calls GetInstance() runs for one SoC after another.
  for (const ascend_soc::Spec& spec : ascend_soc::socs()) {
    const char* name = ascend_soc::name(spec.soc);
    if (const PlatformAscendC* platform = PlatformAscendCManager::SwitchTo(name)) {
      uint64_t ub_bytes = 0;
      platform->GetCoreMemSize(platform_ascendc::CoreMemType::UB, ub_bytes);
      good &= Check(name, TileAdd(kTensorBytes), ub_bytes);
    }
  }

  // A real SoC with one section replaced: what if the buffer were tiny?
  fe::PlatFormInfos infos("Ascend910B3");
  infos.SetPlatformRes("AICoreSpec", {{"ub_size", "4096"}});
  good &= Check("faked", TileAdd(PlatformAscendC(&infos), kTensorBytes), 4096);
  return !good;
}
