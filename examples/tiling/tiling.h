// Host-side tiling for z = x + y. It uses only CANN's interface.
#pragma once

#include "tiling/platform/platform_ascendc.h"

// x, y and z, each double-buffered.
constexpr uint64_t kBuffers = 6;
constexpr uint64_t kAlignment = 32;

struct AddTiling {
  uint32_t blocks;
  uint64_t bytes_per_block;
  uint64_t bytes_per_tile;
};

AddTiling TileAdd(const platform_ascendc::PlatformAscendC& platform, uint64_t tensor_bytes);
AddTiling TileAdd(uint64_t tensor_bytes);  // for the platform of this process
