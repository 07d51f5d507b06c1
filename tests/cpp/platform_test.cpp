// What platform_answers.csv does not cover: the infos, the enums, and racing first calls.
#include <cassert>
#include <thread>
#include <type_traits>
#include <vector>

#include "platform/platform_infos_def.h"
#include "platform/soc_spec.h"
#include "tiling/platform/platform_ascendc.h"

using namespace platform_ascendc;

static_assert(static_cast<int>(CoreMemType::RESERVED) == 9, "");
static_assert(static_cast<int>(fe::LocalMemType::HBM) == 6, "");
static_assert(static_cast<int>(SocVersion::ASCEND910_93) == 11, "");
static_assert(SocVersion::ASCEND910_95 == SocVersion::ASCEND950, "");
static_assert(SocVersion::AS31XM1 == SocVersion::ASCEND910_55, "");
static_assert(static_cast<uint32_t>(NpuArch::DAV_RESV) == 0xFFFF, "");
static_assert(!std::is_default_constructible<PlatformAscendC>::value, "");
static_assert(!std::is_convertible<fe::PlatFormInfos*, PlatformAscendC>::value, "");

std::string resource(const fe::PlatFormInfos& infos, const char* label, const char* key) {
  std::string value = "untouched";
  return infos.GetPlatformResWithLock(label, key, value) ? value : "no, " + value;
}

void test_infos() {
  fe::PlatFormInfos infos("ascend910b4-1");
  assert(resource(infos, "SoCInfo", "core_type_list") == "CubeCore,VectorCore");
  assert(resource(infos, "SoCInfo", "memory_size") == "34359738368");
  assert(resource(infos, "SoCInfo", "support_bf16") == "1");
  assert(resource(infos, "version", "Short_SoC_version") == "Ascend910B");
  assert(resource(infos, "AICoreSpec", "ub_size") == "196608");
  assert(resource(infos, "AICoreSpec", "load3d_constraints") == "no, untouched");
  assert(resource(fe::PlatFormInfos("310P3"), "AICoreSpec", "load3d_constraints") == "1");
  for (int time = 0; time < 2; ++time) assert(resource(infos, "AICoreSpec", "sparsity") == "no, untouched");
  assert(resource(fe::PlatFormInfos("Kirin9020"), "version", "AIC_version") == "no, untouched");
  assert(resource(fe::PlatFormInfos("310P3"), "SoCInfo", "support_bf16") == "no, untouched");

  uint64_t answer = 0;
  infos.GetLocalMemSize(fe::LocalMemType::UB, answer);
  assert(answer == 196608);
  const PlatformAscendC platform(&infos);
  platform.GetCoreMemSize(CoreMemType::RESERVED, answer);
  assert(answer == 0);
  infos.SetCoreNumByCoreType("AiCore");
  assert(platform.GetCoreNum() == 20);
  infos.SetCoreNumByCoreType("VectorCore");
  assert(platform.GetCoreNum() == 40);
  infos.SetCoreNum(3);
  assert(platform.GetCoreNum() == 3 && platform.GetCoreNumAiv() == 40);
  assert(platform.CalcTschNumBlocks(UINT32_MAX, 1, 3) == UINT32_MAX / 3);
}

void test_unknowns() {
  fe::PlatFormInfos nothing, no_arch("Ascend310");
  uint64_t answer = 1;
  nothing.GetLocalMemSize(fe::LocalMemType::UB, answer);
  assert(answer == 0 && nothing.GetCoreNum() == 0);
  assert(resource(nothing, "SoCInfo", "ai_core_cnt") == "no, untouched");
  assert(PlatformAscendC(&nothing).GetSocVersion() == SocVersion::RESERVED_VERSION);
  assert(PlatformAscendC(&no_arch).GetCurNpuArch() == NpuArch::DAV_RESV);
  assert(PlatformAscendC(&no_arch).GetLibApiWorkSpaceSize() == UINT32_MAX);
}

void test_first_calls() {
  for (const char* name : {"H100", "", "Ascend950", "Ascend310P2", "KirinDev0000", "310P3Vir02"}) {
    assert(PlatformAscendCManager::GetInstance(name) == nullptr);
  }
  std::vector<std::thread> threads;
  uint32_t cores[16];
  for (uint32_t& count : cores) {
    const char* name = threads.size() % 2 ? "Ascend910B1" : "Ascend310P3";
    threads.emplace_back([&count, name] { count = PlatformAscendCManager::GetInstance(name)->GetCoreNum(); });
  }
  for (std::thread& thread : threads) thread.join();
  for (uint32_t count : cores) assert(count == PlatformAscendCManager::GetInstance()->GetCoreNum());
}

int main(int argc, char**) {
  ASCENDC_ASSERT(argc == 1, { fputs("behaviour", stderr); });
  test_infos();
  test_unknowns();
  test_first_calls();
}
