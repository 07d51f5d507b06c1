#include <ascend_soc/soc.hpp>
#include <iostream>

#include "platform/platform_ascendc.h"
#include "platform/platform_info.h"

int main() {
  const ascend_soc::Slice slice = ascend_soc::slice_of("910B4vir05_1c_8g");
  std::cout << slice.template_name << ' ' << slice.ai_cores.value() << ' ' << ascend_soc::equals("A2", "A2") << ' '
            << ascend_soc::contains(ascend_soc::Soc::Ascend910B3) << '\n';

  using platform_ascendc::PlatformAscendCManager;
  PlatformAscendCManager::SwitchTo("Ascend910B3");
  std::cout << PlatformAscendCManager::GetInstance()->GetCoreNumAiv() << '\n';

  fe::PlatFormInfos infos;
  fe::OptionalInfos options;
  std::cout << fe::PlatformInfoManager::Instance().GetPlatformInfos("Ascend910B3", infos, options) << '\n';
  infos.SetPlatformRes("SoCInfo", {{"ai_core_cnt", "3"}});
  std::cout << infos.GetCoreNumByType("AiCore") << ' ' << infos.GetAICoreIntrinsicDtype()["Intrinsic_vadd"][0] << '\n';
}
