// Fakes a platform in the ways that the vendor's unit tests do.
#define private public
#include "platform/platform_info.h"
#undef private

#include <cassert>
#include <thread>

#include "utils/tiling/platform/platform_ascendc.h"

using namespace platform_ascendc;
using namespace ascend_soc;
namespace detail {
using Section = map<string, string>;
}
using Section = detail::Section;

uint64_t size_of(const PlatformAscendC& platform, CoreMemType type) {
  uint64_t size = 1;
  platform.GetCoreMemSize(type, size);
  return size;
}

void test_from_nothing() {
  fe::PlatFormInfos infos;
  const PlatformAscendC platform(&infos);
  Section soc = {{"ai_core_cnt", "32"}, {"vector_core_cnt", "64"}, {"core_type_list", "AICore"}, {"l2_size", "7"}};
  Section core = {{"ub_size", "196608"}, {"own_key", "x"}};
  assert(infos.Init());
  infos.SetPlatformRes("SoCInfo", soc);
  infos.SetPlatformResWithLock("AICoreSpec", core);
  infos.SetCoreNumByCoreType("AICore");
  assert(platform.GetCoreNum() == 32 && platform.GetCoreNumAiv() == 32 && infos.GetCoreNumByType("AIV") == 64);
  assert(infos.GetCoreNumByType("MIX_AIV") == 32);
  assert(platform.GetSocVersion() == SocVersion::RESERVED_VERSION && platform.GetCurNpuArch() == NpuArch::DAV_RESV);
  assert(size_of(platform, CoreMemType::UB) == 196608 && size_of(platform, CoreMemType::L2) == 7);

  infos.SetPlatformRes("version", {{"Short_SoC_version", "Ascend910_93"}, {"NpuArch", "2201"}});
  assert(platform.GetSocVersion() == SocVersion::ASCEND910B && size_of(platform, CoreMemType::UB) == 196352);
  assert(platform.GetLibApiWorkSpaceSize() == 16 << 20 && platform.GetResGroupBarrierWorkSpaceSize() == 1 << 20);
  string value;
  assert(infos.GetPlatformRes("AICoreSpec", "own_key", value) && value == "x");
  assert(!infos.GetPlatformRes("DtypeMKN", "Default", value));
}

void test_on_top_of_a_soc() {
  fe::PlatFormInfos infos("Ascend910B3");
  const fe::PlatFormInfos untouched = infos;
  const PlatformAscendC platform(&infos);
  Section core;
  assert(infos.GetPlatformRes("AICoreSpec", core) && core["ub_size"] == "196608" && core["ubbank_num"] == "64");
  infos.SetPlatformRes("AICoreSpec", {{"ub_size", "1280"}});
  assert(size_of(platform, CoreMemType::UB) == 1024 && size_of(platform, CoreMemType::L0_A) == 0);
  assert(platform.GetCoreNumAiv() == 40 && untouched.GetPlatformRes("AICoreSpec", core) && core["ub_size"] == "196608");

  infos.SetAICoreIntrinsicDtype({{"Intrinsic_fix_pipe_x", {"a", "b"}}});
  assert(infos.GetAICoreIntrinsicDtype().size() == 1 && infos.GetFixPipeDtypeMap().empty());
  assert(infos.Init() && size_of(platform, CoreMemType::UB) == 196352 && !infos.GetFixPipeDtypeMap().empty());

  std::thread writer([&] { infos.SetPlatformResWithLock("DtypeMKN", {{"Default", "16,16,16"}}); });
  assert(infos.GetPlatformResWithLock("SoCInfo", core));
  writer.join();
}

void test_the_manager() {
  fe::PlatformInfoManager& manager = fe::PlatformInfoManager::Instance();
  fe::PlatformInfo info;
  fe::OptionalInfo options;
  assert(manager.InitializePlatformInfo() == 0);
  assert(manager.GetPlatformInfoWithOutSocVersion(info, options) == 0xFFFFFFFF);
  assert(manager.GetPlatformInfo("Ascend310P2", info, options) == 0xFFFFFFFF);
  assert(manager.GetPlatformInfo("Ascend910B4", info, options) == 0);
  assert(info.str_info.short_soc_version == "Ascend910B" && info.soc_info.ai_core_cnt == 20);
  assert(info.soc_info.l2_size == 96 << 20 && info.ai_core_spec.l1_size == 524288 && info.ai_core_spec.cube_freq > 1499);
  assert(info.ai_core_intrinsic_dtype_map["Intrinsic_vadd"].size() == 4);

  options.soc_version = "Ascend310P3";
  manager.SetOptionalCompilationInfo(options);
  fe::PlatFormInfos infos;
  fe::OptionalInfos more;
  assert(manager.GetPlatformInfoWithOutSocVersion(infos, more) == 0 && infos.GetCoreNum() == 0);
  infos.SetCoreNumByCoreType("AiCore");
  assert(infos.GetCoreNum() == 8);
  assert(more.GetSocVersion() == "Ascend310P3");

  info.soc_info.ai_core_cnt = 64;
  manager.platform_info_map_["Ascend310P3"] = info;
  assert(manager.GetPlatformInfoWithOutSocVersion(info, options) == 0 && info.soc_info.ai_core_cnt == 64);
  manager.platform_info_map_.clear();
  assert(manager.GetPlatformInfoWithOutSocVersion(info, options) == 0 && info.soc_info.ai_core_cnt == 8);
}

void test_the_second_manager() {
  fe::PlatformInfoManager& manager = fe::PlatformInfoManager::GeInstance();
  fe::PlatFormInfos infos, faked("Ascend310P3");
  fe::OptionalInfos options;
  assert(&manager == &fe::PlatformInfoManager::GeInstance());
  assert(manager.GetPlatformInfoWithOutSocVersion(infos, options) == 0xFFFFFFFF);
  manager.platform_infos_map_["a"] = faked;
  manager.platform_infos_map_.insert({"b", faked});
  manager.platform_infos_map_.emplace("c", faked);
  assert(manager.GetPlatformInfos("b", infos, options) == 0 && infos.GetCoreNum() == 8);
  assert(fe::PlatformInfoManager::Instance().GetPlatformInfos("b", infos, options) == 0xFFFFFFFF);

  // Its instructions are unknown, but nobody asks for them.
  fe::PlatformInfo info;
  fe::OptionalInfo plain;
  assert(manager.GetPlatformInfos("MC62CM12AA", infos, options) == 0);
  assert(manager.GetPlatformInfo("MC62CM12AA", info, plain) == 0);
}

void test_switching() {
  PlatformAscendC* platform = PlatformAscendCManager::SwitchTo("Ascend910B3");
  platform->ReserveLocalMemory(ReservedSize::RESERVED_SIZE_8K);
  assert(PlatformAscendCManager::SwitchTo("Ascend960DT_966B7") == nullptr && platform->GetCoreNum() == 40);
  assert(PlatformAscendCManager::SwitchTo("KirinDev0001") == platform);
  assert(PlatformAscendCManager::GetInstance("Ascend910B3")->GetSocVersion() == SocVersion::KIRINDEV0001);
  PlatformAscendCManager::SwitchTo("Ascend310P3");
  assert(size_of(*platform, CoreMemType::UB) == 262144);
  fe::PlatFormInfos next("Ascend960PR_969A1");
  assert(PlatformAscendC(&next).GetLibApiWorkSpaceSize() == 16 << 20);
}

int main() {
  test_from_nothing();
  test_on_top_of_a_soc();
  test_the_manager();
  test_the_second_manager();
  test_switching();
}
