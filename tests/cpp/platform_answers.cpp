// Prints a row of platform_answers.csv for the SoC that is named.
#include <iostream>

#include "tiling/platform/platform_ascendc.h"

using namespace platform_ascendc;

int main(int, char** argv) {
  PlatformAscendC* platform = PlatformAscendCManager::GetInstance(argv[1]);
  if (!platform) return 1;
  const auto print = [](uint64_t answer) { std::cout << ',' << answer; };
  const uint32_t aic = platform->GetCoreNumAic(), aiv = platform->GetCoreNumAiv();
  uint64_t answer = 1;

  print(static_cast<uint64_t>(platform->GetSocVersion()));
  print(static_cast<uint64_t>(platform->GetCurNpuArch()));
  for (uint32_t count : {platform->GetCoreNum(), aic, aiv, platform->GetCoreNumVector(),
                         platform->GetVecRegLen(), platform->GetLibApiWorkSpaceSize(),
                         platform->GetResCubeGroupWorkSpaceSize(),
                         platform->GetResGroupBarrierWorkSpaceSize()}) {
    print(count);
  }
  for (auto ask : {&PlatformAscendC::GetCoreMemSize, &PlatformAscendC::GetCoreMemBw}) {
    for (CoreMemType type : {CoreMemType::L0_A, CoreMemType::L0_B, CoreMemType::L0_C,
                             CoreMemType::L1, CoreMemType::L2, CoreMemType::UB,
                             CoreMemType::HBM, CoreMemType::FB, CoreMemType::BT}) {
      (platform->*ask)(type, answer);
      print(answer);
    }
  }
  for (uint32_t slices : {7u, aiv, aiv + 1}) print(platform->CalcTschNumBlocks(slices, aic, aiv));
  print(platform->CalcTschNumBlocks(7, 0, aiv));
  print(platform->CalcTschBlockDim(7, aic, aiv));
  for (ReservedSize size : {ReservedSize::RESERVED_SIZE_8K, ReservedSize::RESERVED_SIZE_16K,
                            ReservedSize::RESERVED_SIZE_32K}) {
    platform->ReserveLocalMemory(size);
    platform->GetCoreMemSize(CoreMemType::UB, answer);
    print(answer);
  }
}
