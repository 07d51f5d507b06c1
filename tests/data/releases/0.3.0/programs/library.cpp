#include <ascend_soc/soc.hpp>
#include <iostream>

#include "platform/platform_info.h"

int main() {
  std::cout << ascend_soc::resolve("910B3").spec->image_tag << ' '
            << ascend_soc::slice_of("910B4vir05_1c_8g").for_containers.value() << '\n';

  fe::PlatFormInfos infos;
  fe::OptionalInfos options;
  std::cout << fe::PlatformInfoManager::GeInstance().GetPlatformInfos("Ascend910B3", infos, options) << '\n';
  std::cout << infos.GetCoreNum() << '\n';
  infos.SetCoreNumByCoreType("AiCore");
  std::cout << infos.GetCoreNum() << '\n';
}
