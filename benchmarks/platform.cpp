// Usage: platform SOC FILE. Prints the nanoseconds of the first GetInstance and of three
// calls, each for ours and then for the baseline; and last, of our calls after SetPlatformRes.
#include <cstdio>

#include "string_map_platform.h"
#include "tiling/platform/platform_ascendc.h"
#include "timing.h"

using namespace platform_ascendc;

// The time of the three calls. `sum` is their answer.
static double TimeCalls(PlatformAscendC* platform, uint64_t& sum) {
  return nanoseconds_each(200000, [&](int) {
    escape(platform);
    uint64_t size;
    platform->GetCoreMemSize(CoreMemType::UB, size);
    sum = size + platform->GetCoreNumAiv() + static_cast<uint64_t>(platform->GetSocVersion());
    escape(sum);
  });
}

int main(int, char** argv) {
  PlatformAscendC* ours = nullptr;
  StringMapPlatform* baseline = nullptr;
  nanoseconds([] {});  // the clock's own first call is slow
  const double our_start = nanoseconds([&] { ours = PlatformAscendCManager::GetInstance(argv[1]); });
  const double baseline_start = nanoseconds([&] { baseline = StringMapPlatform::GetInstance(argv[2]); });

  uint64_t our_sum = 0, baseline_sum = 0, faked_sum = 0;
  const double our_calls = TimeCalls(ours, our_sum);
  const double baseline_calls = nanoseconds_each(2000, [&](int) {
    escape(baseline);
    baseline_sum = baseline->GetUbSize() + baseline->GetCoreNumAiv() + baseline->GetSocVersion();
    escape(baseline_sum);
  });

  fe::PlatFormInfos infos(argv[1]);
  infos.SetPlatformRes("AICoreSpec", {{"ub_size", "196608"}});
  PlatformAscendC faked(&infos);
  const double faked_calls = TimeCalls(&faked, faked_sum);

  std::printf("%f %f %f %f %f\n", our_start, baseline_start, our_calls, baseline_calls, faked_calls);
  return our_sum != baseline_sum || faked_sum != baseline_sum;
}
