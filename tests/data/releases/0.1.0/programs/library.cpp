#include <ascend_soc/soc.hpp>
#include <cstdio>

#include "platform/platform_infos_def.h"
#include "platform/soc_spec.h"
#include "tiling/platform/platform_ascendc.h"

using namespace platform_ascendc;

struct map {};  // the headers leave this name free

int main() {
  const fe::PlatFormInfos infos("ascend310p3");
  const map unused = map();
  (void)unused;
  std::string memory;
  uint64_t ub = 0;
  PlatformAscendC* platform = PlatformAscendCManager::GetInstance("910b4");
  platform->GetCoreMemSize(CoreMemType::UB, ub);
  const bool known = infos.GetPlatformRes("SoCInfo", "memory_size", memory);
  std::printf("%d %s %u %u %lu %d %d\n", known, memory.c_str(), infos.GetCoreNum(), platform->GetCoreNumAiv(), ub,
              static_cast<int>(platform->GetSocVersion()), platform->GetCurNpuArch() == NpuArch::DAV_2201);
  const char* generation = ascend_soc::spec(ascend_soc::Soc::Ascend910B3).generation;
  std::printf("%s\n", generation);
}
