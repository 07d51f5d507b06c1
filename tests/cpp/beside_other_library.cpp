// Uses our headers beside other_library.cpp. With an argument, it hands us an object of that library.
namespace fe {
class PlatFormInfos;
class OptionalInfos;
}  // namespace fe
namespace platform_ascendc {
class PlatformAscendC;
}

#include <iostream>

#include "ascend_soc_platform.h"

namespace fe {
class PlatFormInfos;
}

fe::PlatFormInfos* their_infos();
fe::OptionalInfos* their_options();
std::string their_answers();

using platform_ascendc::PlatformAscendC;

uint32_t use_their_object(const std::string& way) {
  fe::PlatFormInfos ours;
  std::string value;
  if (way == "platform") return PlatformAscendC(their_infos()).GetCoreNumAiv();
  if (way == "count") return their_infos()->GetCoreNum();
  if (way == "section") return their_infos()->GetPlatformRes("SoCInfo", "ai_core_cnt", value);
  if (way == "copy") return fe::PlatFormInfos(*their_infos()).GetCoreNum();
  if (way == "take") return (ours = *their_infos()).GetCoreNum();
  if (way == "options") return their_options()->GetAICoreNum();
  if (way == "set options") return their_options()->SetCoreType("AIV"), 0;
  return (*their_infos() = ours).GetCoreNum();
}

int main(int count, char** words) {
  if (count > 1) return use_their_object(words[1]) == 0;

  fe::PlatformInfoManager& manager = fe::PlatformInfoManager::Instance();
  fe::PlatFormInfos infos;
  fe::OptionalInfos options;
  fe::PlatformInfo info;
  fe::OptionalInfo plain;
  manager.GetPlatformInfos("Ascend910B3", infos, options);
  manager.GetPlatformInfo("Ascend910B3", info, plain);
  manager.platform_info_map_["a"] = info;
  infos.Init();
  infos.SetCoreNum(3);
  manager.UpdatePlatformInfos("a", infos);
  std::cout << their_answers() << ", ours" << options.GetSocVersion() << " " << infos.GetCoreNum() << " "
            << PlatformAscendC(&infos).GetCoreNumAiv() << " "
            << platform_ascendc::PlatformAscendCManager::GetInstance("310P3")->GetCoreNum();
}
