// Usage: platform SOC FILE. Prints the nanoseconds of the first GetInstance, then of three
// questions; each for the replacement, then for the baseline.
#include <cstdio>

#include "string_map_platform.h"
#include "tiling/platform/platform_ascendc.h"
#include "timing.h"

using namespace platform_ascendc;

int main(int, char** argv) {
  PlatformAscendC* ours = nullptr;
  StringMapPlatform* baseline = nullptr;
  nanoseconds([] {});  // the clock's own first call is slow
  const double our_start = nanoseconds([&] { ours = PlatformAscendCManager::GetInstance(argv[1]); });
  const double baseline_start = nanoseconds([&] { baseline = StringMapPlatform::GetInstance(argv[2]); });

  uint64_t our_sum = 0, baseline_sum = 0;
  const double our_calls = nanoseconds_each(200000, [&](int) {
    escape(ours);
    uint64_t size;
    ours->GetCoreMemSize(CoreMemType::UB, size);
    our_sum = size + ours->GetCoreNumAiv() + static_cast<uint64_t>(ours->GetSocVersion());
    escape(our_sum);
  });
  const double baseline_calls = nanoseconds_each(2000, [&](int) {
    escape(baseline);
    baseline_sum = baseline->GetUbSize() + baseline->GetCoreNumAiv() + baseline->GetSocVersion();
    escape(baseline_sum);
  });
  std::printf("%f %f %f %f\n", our_start, baseline_start, our_calls, baseline_calls);
  return our_sum != baseline_sum;
}
