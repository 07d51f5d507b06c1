#include "tiling.h"

#include <algorithm>

static uint64_t CeilDiv(uint64_t a, uint64_t b) { return (a + b - 1) / b; }

AddTiling TileAdd(uint64_t tensor_bytes) {
  return TileAdd(*platform_ascendc::PlatformAscendCManager::GetInstance(), tensor_bytes);
}

AddTiling TileAdd(const platform_ascendc::PlatformAscendC& platform, uint64_t tensor_bytes) {
  uint64_t ub_bytes = 0;
  platform.GetCoreMemSize(platform_ascendc::CoreMemType::UB, ub_bytes);

  const uint64_t units = CeilDiv(tensor_bytes, kAlignment);
  const uint64_t units_per_block = CeilDiv(units, platform.GetCoreNumAiv());
  const uint64_t units_per_tile = std::min(units_per_block, ub_bytes / kBuffers / kAlignment);
  const auto blocks = static_cast<uint32_t>(CeilDiv(units, units_per_block));
  return {blocks, units_per_block * kAlignment, units_per_tile * kAlignment};
}
